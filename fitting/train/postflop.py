"""Fits `equilibrium::postflop::Model`: postflop.py OUT STEPS FOLDER..."""

import sys
from pathlib import Path

import jax
import jax.numpy as jnp
import optax  # type: ignore[import-untyped]
from jax import Array
from jax.nn import log_softmax, relu

import network
import rows
from network import Network, mean

SPOT, HAND, HANDS, ACTIONS, SLOTS = 72, 32, 32, 7, 8
WIDTH = SPOT + ACTIONS * SLOTS + HANDS * (HAND + 2 * ACTIONS + 2)
SHAPES = [
    *[(SPOT, 64, 1.4), (64, 64, 1.4), (64, 144, 0.2)],
    *[(HAND, 64, 1.2), (64, 32, 1.4), (32, 16, 0.3)],
    *[(HAND + 32 + 64, 96, 1.2), (96, 48, 1.4), (48, 32, 0.3)],
]
REGRET_SCALE = 0.03
# How much a pot of expected regret counts, against matching the solver's frequencies.
CAUTION = 60.0
# There are few boards and pairs of ranges, and without noise the spot's features would tell them apart.
SPOT_NOISE = 0.12
SHUT = -1e9


def outputs(model: Network, spot: Array, hands: Array) -> tuple[Array, Array]:
    """The glance and the closer look."""
    spot = relu(model[1](relu(model[0](spot))))[:, None]
    first, gains, second, exits = rows.columns(model[2](spot), 64, 32, 32)
    hidden = relu(model[3](hands) + first) @ model[4].weights
    hidden = relu(hidden * (1 + gains) + second + model[4].bias)
    by_hand, by_spot = model[6].weights[: HAND + 32], model[6].weights[HAND + 32 :]
    closer = relu(jnp.concatenate([hands, hidden], -1) @ by_hand + (spot @ by_spot + model[6].bias))
    return model[5](hidden) + exits, model[8](relu(model[7](closer)))


def log_chances(logits: Array, slots: Array) -> Array:
    """As `Decision::frequencies`: whether to fold, go on or bet, and then the size."""
    is_raise = slots[..., 2:].sum(-1) > 0
    kinds = jnp.stack([slots[..., 0], slots[..., 1], is_raise], -1)
    kind_logits = jnp.stack([logits[..., 0], jnp.zeros_like(logits[..., 0]), logits[..., 1]], -1)
    by_kind = log_softmax(jnp.where(kinds.sum(1)[:, None] > 0, kind_logits, -40.0)) @ kinds.mT
    by_size = log_softmax(jnp.where(is_raise[:, None], logits @ slots.mT, SHUT))
    return jnp.where(
        slots.sum(-1)[:, None] > 0, by_kind + jnp.where(is_raise[:, None], by_size, 0), -40.0
    )


def loss(model: Network, batch: Array, key: Array | None) -> tuple[Array, dict[str, Array]]:
    spot, slots, hands = rows.columns(batch, SPOT, ACTIONS * SLOTS)
    slots = slots.reshape(-1, ACTIONS, SLOTS)
    hands, frequencies, regrets, value, is_likely = rows.columns(
        hands.reshape(len(batch), HANDS, -1), HAND, ACTIONS, ACTIONS, 1
    )
    streets, is_likely = spot[:, :3], is_likely[..., 0]
    if key is not None:
        # The first features tell of the betting, which is exact.
        spot += SPOT_NOISE * jax.random.normal(key, spot.shape) * (jnp.arange(SPOT) >= 31)
    glance, look = outputs(model, spot, hands)
    weights = 0.4 + 0.6 * is_likely

    def surprise(chances: Array) -> Array:
        return mean(-(frequencies * chances).sum(-1), weights)

    def choosing(logits: Array) -> Array:
        chances = log_chances(logits, slots)
        return (
            0.5 * surprise(chances)
            + CAUTION * mean((jnp.exp(chances) * jnp.minimum(regrets, 0.5)).sum(-1), weights) / 2
        )

    frequency = surprise(log_chances(glance[..., :SLOTS], slots))
    preference = (glance[..., SLOTS:] + look[..., SLOTS : 2 * SLOTS]) / 2
    guessed, true = look[..., :SLOTS] @ slots.mT, jnp.arcsinh(regrets / REGRET_SCALE)
    # A guess under zero is taken as zero, so it is as good as that.
    regret = mean(
        optax.huber_loss(
            jnp.where(true < 0.02, relu(guessed) + 0.2 * jnp.minimum(guessed, 0), guessed),
            true,
            delta=0.7,
        ),
        weights[..., None] * (slots.sum(-1) > 0)[:, None],
    )
    worth = mean(optax.huber_loss(look[..., 2 * SLOTS], value[..., 0], delta=1.5), weights)
    total = (
        frequency
        + 0.3 * choosing(glance[..., SLOTS:])
        + 0.7 * choosing(preference)
        + 2 * regret
        + 3 * worth
    )

    chances, is_raise = (
        jnp.exp(log_chances(preference, slots)),
        (slots[..., 2:].sum(-1) > 0)[:, None],
    )
    top = jnp.argmax(
        jnp.where(is_raise, (chances * is_raise).sum(-1, keepdims=True), chances) + 1e-3 * chances,
        -1,
    )
    lost = 100 * jnp.take_along_axis(regrets, top[..., None], -1)[..., 0]
    figures = {
        f"{name} loss": mean(lost, is_likely * streets[:, place, None])
        for place, name in enumerate(["flop", "turn", "river"])
    }
    return total, figures | {
        "blunders": mean(100.0 * (lost > 5), is_likely),
        "frequency": frequency,
        "regret": regret,
        "value": worth,
    }


def main(out: str, steps: str, *folders: str) -> None:
    fitted, held_out = (
        rows.read([Path(folder) for folder in folders], WIDTH, held_out=which)
        for which in (False, True)
    )
    print(f"{len(fitted)} rows of {HANDS} hands")
    model = network.fit(
        network.new(SHAPES), loss, fitted, held_out, steps=int(steps), batch=64, decay=0.08
    )
    network.write(model, Path(out))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Fits `equilibrium::preflop::Model`: preflop.py OUT STEPS FOLDER"""

import sys
from pathlib import Path

import jax.numpy as jnp
import optax  # type: ignore[import-untyped]
from jax import Array
from jax.nn import log_softmax, relu

import network
import rows
from network import Network, mean

SPOT, HAND, HANDS, TRAITS, CHOICES, OUTPUTS = 36, 4, 169, 32, 4, 6
WIDTH = SPOT + 2 * CHOICES + 1 + HANDS * (HAND + 2 * CHOICES + 1)
SHAPES = [(SPOT, 80, 1.4), (80, 48, 1.4), (48, 256, 0.1), (HANDS, TRAITS, 4.0), (HAND, TRAITS, 0.7)]
# How much a pot of expected regret counts, against matching the solver's frequencies.
CAUTION = 30.0


def outputs(model: Network, spot: Array, hands: Array) -> Array:
    coefficients = model[2](relu(model[1](relu(model[0](spot)))))
    shifts, constants, weights, _ = rows.columns(
        coefficients, TRAITS, OUTPUTS, (TRAITS + HAND) * OUTPUTS
    )
    traits = relu(model[3].weights + model[3].bias + shifts[:, None] + hands @ model[4].weights)
    return (
        jnp.concatenate([traits, hands], -1) @ weights.reshape(len(spot), -1, OUTPUTS)
        + constants[:, None]
    )


def loss(model: Network, batch: Array, _: Array | None) -> tuple[Array, dict[str, Array]]:
    spot, is_open, units, weight, hands = rows.columns(batch, SPOT, CHOICES, CHOICES, 1)
    hands, frequencies, values, held = rows.columns(
        hands.reshape(len(batch), HANDS, -1), HAND, CHOICES, CHOICES
    )
    is_open, units, held = is_open[:, None], units[:, None], held[..., 0] / held.sum(1)
    # A hand that should not be here still gets advice.
    weights = weight * (held + 0.25 / HANDS)
    logits, guessed = rows.columns(outputs(model, spot, hands), 3)
    chances = log_softmax(jnp.where(is_open > 0, jnp.pad(logits, [(0, 0), (0, 0), (1, 0)]), -40.0))
    regrets = relu((frequencies * values).sum(-1, keepdims=True) - values) * is_open

    surprise = mean(-(frequencies * chances).sum(-1), weights)
    risk = mean((jnp.exp(chances) * jnp.minimum(regrets / units[..., :1], 1.0)).sum(-1), weights)
    errors = guessed - (values / units)[..., 1:]
    value = mean(optax.huber_loss(errors, delta=0.05) / 0.05, weights[..., None] * is_open[..., 1:])
    lost = jnp.take_along_axis(regrets / units[..., :1], jnp.argmax(chances, -1)[..., None], -1)[
        ..., 0
    ]
    figures = {"loss": 100 * mean(lost, weight * held), "frequency": surprise, "value": value}
    return surprise + CAUTION * risk + 6 * value, figures


def main(out: str, steps: str, folder: str) -> None:
    fitted, held_out = (rows.read([Path(folder)], WIDTH, held_out=which) for which in (False, True))
    print(f"{len(fitted)} decisions")
    model = network.fit(
        network.new(SHAPES), loss, fitted, held_out, steps=int(steps), batch=48, decay=0.01
    )
    network.write(model, Path(out))


if __name__ == "__main__":
    main(*sys.argv[1:])

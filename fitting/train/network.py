"""Dense layers, how they are fitted, and the file that `equilibrium::Layer` reads."""

import struct
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax  # type: ignore[import-untyped]
from jax import Array

from rows import Rows

# A weight is stored as a whole number up to this. More would be a larger download and no better a fit.
LEVELS = 31
# The last part of a fit is made with the weights as they will be stored.
ROUNDED_FROM = 0.7


class Layer(NamedTuple):
    weights: Array
    bias: Array

    def __call__(self, inputs: Array) -> Array:
        return inputs @ self.weights + self.bias

    def scales(self) -> Array:
        return jnp.abs(self.weights).max(axis=0) / LEVELS + 1e-12

    def levels(self) -> Array:
        return jnp.round(self.weights / self.scales())

    def rounded(self) -> "Layer":
        """Gradients pass through the rounding as if it were not there."""
        error = jax.lax.stop_gradient(self.levels() * self.scales() - self.weights)
        return Layer(self.weights + error, self.bias)


Network = list[Layer]
# The loss to lower, and figures to print beside it. The key is absent for held-out rows.
Loss = Callable[[Network, Array, Array | None], tuple[Array, dict[str, Array]]]


def new(shapes: Sequence[tuple[int, int, float]]) -> Network:
    """Each shape is a layer's inputs, its outputs, and how large its first outputs are."""
    rng = np.random.default_rng(0)
    return [
        Layer(
            jnp.asarray(rng.normal(0, gain / inputs**0.5, (inputs, outputs)), jnp.float32),
            jnp.zeros(outputs),
        )
        for inputs, outputs, gain in shapes
    ]


def write(network: Network, path: Path) -> None:
    parts = [
        struct.pack("<HH", *layer.weights.shape)
        + np.asarray([layer.scales(), layer.bias], "<f4").tobytes()
        + np.asarray(layer.levels(), np.int8).tobytes()
        for layer in network
    ]
    path.write_bytes(b"".join(parts))


def batches(rows: Rows, size: int) -> Iterator[Rows]:
    rng = np.random.default_rng(0)
    while True:
        order = rng.permutation(len(rows))
        for first in range(0, len(rows) - size + 1, size):
            yield rows[order[first : first + size]]


def fit(
    network: Network,
    loss: Loss,
    rows: Rows,
    held_out: Rows,
    *,
    steps: int,
    batch: int,
    decay: float,
) -> Network:
    rate = optax.warmup_cosine_decay_schedule(0.0, 4e-3, steps // 50, steps, 2e-5)
    decayed = [Layer(True, False) for _ in network]  # type: ignore[arg-type]
    optimiser = optax.chain(
        optax.clip_by_global_norm(1.0),
        optax.adamw(rate, b2=0.99, weight_decay=decay, mask=lambda _: decayed),
    )

    def stored(network: Network) -> Network:
        return [layer.rounded() for layer in network]

    @jax.jit(static_argnames="is_rounded")
    def step(
        network: Network, state: optax.OptState, rows: Array, number: int, is_rounded: bool
    ) -> tuple[Network, optax.OptState]:
        key = jax.random.key(number)
        gradient = jax.grad(
            lambda network: loss(stored(network) if is_rounded else network, rows, key)[0]
        )(network)
        updates, state = optimiser.update(gradient, state, network)
        return optax.apply_updates(network, updates), state

    measure = jax.jit(lambda network, rows: loss(stored(network), rows, None)[1])
    state, began = optimiser.init(network), time.monotonic()
    for number, some in zip(range(1, steps + 1), batches(rows, batch), strict=False):
        network, state = step(
            network, state, some, number, is_rounded=number > ROUNDED_FROM * steps
        )
        if number % (steps // 5) == 0:
            for name, part in [
                ("fitted", rows[:: max(1, len(rows) // 3000)]),
                ("held out", held_out[:: max(1, len(held_out) // 5000)]),
            ]:
                figures = "  ".join(
                    f"{label} {figure:.3f}" for label, figure in measure(network, part).items()
                )
                print(f"{time.monotonic() - began:4.0f} s  {name:8}  {figures}", flush=True)
    return network


def mean(numbers: Array, weights: Array) -> Array:
    weights = jnp.broadcast_to(weights, numbers.shape)
    return (numbers * weights).sum() / (weights.sum() + 1e-9)

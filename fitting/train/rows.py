"""Reads the rows that the Rust half wrote."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from jax import Array
from numpy.typing import NDArray

Rows = NDArray[np.float32]

# The games of these seeds are never fitted to.
HELD_OUT_EVERY = 10


def read(folders: Sequence[Path], width: int, *, held_out: bool) -> Rows:
    paths = [path for folder in folders for path in sorted(folder.glob("*.bin"))]
    chosen = [path for path in paths if (int(path.stem) % HELD_OUT_EVERY == 0) == held_out]
    return np.concatenate([np.fromfile(path, "<f4") for path in chosen]).reshape(-1, width)


def columns(rows: Array, *widths: int) -> list[Array]:
    """Splits the last axis into parts of these widths, and the rest."""
    edges = [0, *np.cumsum(widths), rows.shape[-1]]
    return [rows[..., edges[part] : edges[part + 1]] for part in range(len(widths) + 1)]

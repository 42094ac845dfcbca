"""Fits how a hand's share of the pot differs from its equity: realisation.py OUT FOLDER"""

import json
import sys
from pathlib import Path

import numpy as np

import rows

HANDS = 169
# Stack over pot.
DEPTHS = [0.8, 2.0, 4.5, 10.0, 20.0, 45.0]
# The games that count towards a depth, as a distance on a logarithmic scale.
NEARNESS = 0.4
# The flops were solved with few raises and few rivers to come, which flatters weak hands that can bluff: taken as it is,
# the fit has the big blind defend 90% of hands against the small blind. So a hand's edge in position and equity counts
# for more, and how it plays for less.
EDGE, PLAYABILITY = 1.1, 0.7


def at_depth(depth: float, games: rows.Rows) -> dict[str, object]:
    """By least squares, in the form that `Realisation` in the Rust half takes."""
    held, equity, share = games[:, 1:].reshape(-1, 2, HANDS, 3).transpose(3, 0, 1, 2)
    held = held / held.sum(-1, keepdims=True)
    nearness = np.exp(-0.5 * (np.log(games[:, 0] / depth) / NEARNESS) ** 2)
    normal, target = 1e-4 * np.eye(HANDS + 3), np.zeros(HANDS + 3)
    for game, player in np.ndindex(len(games), 2):
        leads = 2 * equity[game, player] - 1
        shared = np.tile([2 * player - 1, leads @ held[game, player]], (HANDS, 1))
        terms = np.column_stack([shared, leads, np.eye(HANDS) - held[game, 1 - player]])
        weighed = terms.T * nearness[game] * (held[game, player] + 0.5 / HANDS)
        normal += weighed @ terms
        target += weighed @ (share - equity)[game, player]
    position, range_lead, lead, *playability = np.linalg.solve(normal, target).round(4).tolist()
    return {
        "stack_to_pot": depth,
        "position": EDGE * position,
        "range_lead": range_lead,
        "lead": EDGE * lead,
        "playability": [PLAYABILITY * each for each in playability],
    }


def main(out: str, folder: str) -> None:
    games = np.concatenate(
        [rows.read([Path(folder)], 1 + 2 * HANDS * 3, held_out=which) for which in (False, True)]
    )
    Path(out).write_text(json.dumps([at_depth(depth, games) for depth in DEPTHS]))


if __name__ == "__main__":
    main(*sys.argv[1:])

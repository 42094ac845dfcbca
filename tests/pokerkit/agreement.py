"""Checks that Cardcaddy and PokerKit replay each other's hands to the same result.

Usage: agreement.py PATH_TO_CARDCADDY
"""

import json
import random
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

from pokerkit import Automation, HandHistory, NoLimitTexasHoldem

LINE_UPS = [
    "coach,base,base,base,base,base",
    "random,random,random,always-call,always-bet,always-fold",
    "always-shove,always-call,random,fit-or-fold",
    "random,always-bet",
]
HANDS_PER_LINE_UP = 300
RANDOM_HANDS = 1000


def disagreements_on_our_hands(cardcaddy: str, folder: Path) -> list[str]:
    found = []
    path = folder / "simulated.phhs"
    for seats in LINE_UPS:
        options = ["--seats", seats, "--hands", str(HANDS_PER_LINE_UP)]
        command = [cardcaddy, "simulate", *options, "--seed", "1", "--out", str(path)]
        subprocess.run(command, check=True, capture_output=True)
        histories = list(HandHistory.loads_all(path.read_text()))
        if len(histories) != HANDS_PER_LINE_UP:
            found.append(f"{seats}: PokerKit read {len(histories)} hands")
        for number, history in enumerate(histories, 1):
            *_, state = history
            if state.status or list(state.stacks) != history.finishing_stacks:
                found.append(f"{seats}, hand {number}: PokerKit has {state.stacks}")
    return found


def random_hand(rng: random.Random) -> tuple[HandHistory, list[int]]:
    """A hand full of short stacks, antes and straddles, with each player's net."""
    players = rng.randint(2, 6)
    blinds = [2, 5, 10 if players > 3 and rng.random() < 0.2 else 0, 0, 0, 0][:players]
    antes, trimmed = rng.choice([([0] * 6, True), ([1] * 6, True), ([0, 5] + [0] * 4, False)])
    deepest = rng.choice([15, 60, 400])
    stacks = [rng.randint(1, deepest) for _ in range(players)]
    game = NoLimitTexasHoldem(tuple(Automation), trimmed, antes[:players], blinds, 5)
    state = game(stacks, players)
    while state.status:
        least = state.min_completion_betting_or_raising_to_amount
        most = state.max_completion_betting_or_raising_to_amount
        roll = rng.random()
        if roll < 0.2 and state.checking_or_calling_amount:
            state.fold()
        elif roll < 0.5 and least is not None and most is not None:
            state.complete_bet_or_raise_to(rng.choice([least, most, rng.randint(least, most)]))
        else:
            state.check_or_call()
    history = HandHistory.from_game_state(game, state, finishing_stacks=list(state.stacks))
    return history, list(state.payoffs)


def disagreements_on_its_hands(cardcaddy: str, folder: Path) -> list[str]:
    # PokerKit shuffles with the global generator.
    random.seed(1)
    rng = random.Random(1)
    hands = [random_hand(rng) for _ in range(RANDOM_HANDS)]
    path = folder / "pokerkit.phhs"
    path.write_text(HandHistory.dumps_all(history for history, _ in hands))
    command = [cardcaddy, "replay", "--json", str(path)]
    printed = subprocess.run(command, check=False, capture_output=True, text=True).stdout
    return [
        f"PokerKit has {nets}, and Cardcaddy {line}"
        for line, (_, nets) in zip(printed.splitlines(), hands, strict=True)
        if [player["net"] for player in json.loads(line).get("players", [])] != nets
    ]


def main(cardcaddy: str) -> int:
    # PokerKit warns of folds that were free, and of our own `_` fields.
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder:
        found = disagreements_on_our_hands(cardcaddy, Path(folder))
        found += disagreements_on_its_hands(cardcaddy, Path(folder))
    total = len(LINE_UPS) * HANDS_PER_LINE_UP + RANDOM_HANDS
    print(*found, f"{total - len(found)} of {total} hands agree", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))

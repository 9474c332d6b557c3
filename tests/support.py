"""What several test modules share."""

import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from rules.loading.lineage import bundled_games
from rules.loading.loader import load_game
from rules.referee.settle import settle
from rules.referee.typed.rounds import read_round

ROOT = Path(__file__).parent.parent
SCENARIOS = ROOT / "scenarios"
COMMAND = [sys.executable, "-m", "pitbook"]

GAMES = {name: load_game(name) for name in bundled_games()}
POKER = GAMES["three-card-poker"]
RUMMY = GAMES["three-card-rummy"]
THREE_CARD = [name for name in GAMES if name.startswith("three-card")]
SIX_CARD = GAMES["three-card-poker-six-card-bonus"]
# Counting one of these needs a compiled kernel, however small its deck.
LARGE = [
    "caribbean-stud",
    "caribbean-stud-progressive",
    "casino-holdem",
    "face-up-pai-gow-poker",
    "four-card-poker",
    "pai-gow-poker",
    "ultimate-texas-holdem",
]


def slow(*values):
    """One case of a parametrised test, which plain `pytest` leaves out."""
    return pytest.param(*values, marks=pytest.mark.slow)


def compiled(*values):
    """One case of a parametrised test, which needs a compiled kernel."""
    return pytest.param(*values, marks=pytest.mark.compiled)


def counting(name, *values):
    """One case of a parametrised test, which counts the bundled game or a variant of it."""
    if name in LARGE:
        return compiled(name, *values)
    return pytest.param(name, *values)


def every_game(*, counts=False, long=False, by_rounds=False):
    """Runs a test on each bundled game, whose `name` it is given.

    `counts` says that the test counts the game's deals, which for a large game needs a kernel.
    `long` says that it takes long on any game, so it is slow for all but the two three-card games.
    `by_rounds` says that it needs seats and single rounds, which a game whose bets last has not.
    Such a game is held to the same by `every_game_with_runs`, and in test_conformance_of_runs.py.
    """
    cases = []
    for name in GAMES:
        if by_rounds and GAMES[name].has_runs:
            continue
        if counts and name in LARGE:
            cases.append(compiled(name))
        elif long and name not in ("three-card-poker", "three-card-rummy"):
            cases.append(slow(name))
        else:
            cases.append(name)
    return pytest.mark.parametrize("name", cases)


def every_game_with_runs(test):
    """Runs a slow test on each bundled game whose bets last, whose `name` it is given."""
    names = [slow(name) for name, game in GAMES.items() if game.has_runs]
    return pytest.mark.parametrize("name", names)(test)


def settled(game, player, dealer, choice=None, **stakes):
    cards = {"player": player, "dealer": dealer} if dealer else {"player": player}
    texts = [(bet, str(stake)) for bet, stake in stakes.items()]
    return settle(game, read_round(game, cards.items(), texts, [choice] if choice else []))


def ruled(game, bets, choose=(), **cards):
    """As `settled`, for a game of any shape."""
    game = GAMES[game] if isinstance(game, str) else game
    stakes = [(bet, str(stake)) for bet, stake in bets.items()]
    return settle(game, read_round(game, cards.items(), stakes, choose))


def pdf_text(path):
    from pypdf import PdfReader

    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


def program(name):
    """CI installs it and must have it. Elsewhere its test is skipped without it."""
    if not (path := shutil.which(name)):
        (pytest.fail if os.environ.get("NEED_ALL_PROGRAMS") else pytest.skip)(
            f"{name} is not installed"
        )
    return path


def hear_ctrl_c():
    """For a child process: tests that run in the background would hand down a deaf ear."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)

"""The keys of best play, which are frozen, and its titles, which are not."""

from fractions import Fraction

import pytest

from certification.analysis.best_play import titles
from certification.analysis.best_play.keys import best_play_key
from certification.analysis.best_play.summary import (
    Band,
    Between,
    ByShownCard,
    ByStrength,
    Frequencies,
    Just,
    Mixed,
    NeverAsked,
    OneChoice,
    OrBetter,
    OrWorse,
    Share,
    ShownRanks,
)
from rules.equipment.cards import parse_cards
from tests.support import POKER, RUMMY

FOLD, PLAY = POKER.decisions[0].by_wager
CARDS = POKER.hands["player"].ranking
POINTS = RUMMY.hands["player"].ranking
MIXED = Mixed(
    (
        Share(PLAY, 1200, (parse_cards("Qc 6d 3h"), parse_cards("2s"))),
        Share(FOLD, 36, (parse_cards("Qc 6d 3c"), parse_cards("2c"))),
    )
)
MIXED_KEY = (
    "play 1,200 of 1,236 (such as Qc 6d 3h / 2s) and fold 36 of 1,236 (such as Qc 6d 3c / 2c)"
)
BANDS = (
    Band(OrBetter((0, 13)), PLAY),
    Band(Between((0, 12, 11, 9), (0, 12, 6, 4)), FOLD),
    Band(Just((0, 12, 6, 3)), MIXED),
    Band(OrWorse((0, 12, 6, 2)), FOLD),
)
BY_SHOWN = (ShownRanks(2, 10, OneChoice(PLAY)), ShownRanks(14, 14, OneChoice(FOLD)))
SHARES = [
    {"play": Fraction(2, 3), "fold": Fraction(0)},
    {"play": Fraction(0)},
    {"pull": Fraction(1)},
]

KEYS = {
    "no decision ever comes up": NeverAsked(),
    "always play": OneChoice(PLAY),
    f"no threshold is exact: {MIXED_KEY}": MIXED,
    "play king high or better; otherwise fold": ByStrength(CARDS, BANDS[:1], FOLD),
    "play with 20 or less; otherwise fold": ByStrength(
        POINTS, (Band(OrBetter((-20,)), PLAY),), FOLD
    ),
    "no threshold is exact: play king high or better; fold Q-J-9 to Q-6-4; "
    f"with Q-6-3, {MIXED_KEY}; fold Q-6-2 or worse": ByStrength(CARDS, BANDS, None),
    "if the dealer shows 2 to 10, always play. If the dealer shows A, always fold": ByShownCard(
        "dealer", BY_SHOWN
    ),
    "as a share of all deals, play 66.67%; then pull 100.00%": Frequencies(SHARES),
}


@pytest.mark.parametrize("key", KEYS, ids=lambda key: key[:30])
def test_a_key_is_spelled_as_certificates_store_it(key):
    assert best_play_key(KEYS[key]) == key


@pytest.fixture
def reword(monkeypatch):
    def reword():
        monkeypatch.setattr(titles, "best_play_key", lambda summary: "as the oracle says")
        monkeypatch.setattr(titles, "simple_play_key", lambda play: "by guesswork")

    return reword


def test_reworded_titles_reach_people(run, reword):
    reword()
    shown = run("certify", "three-card-poker", "--bet", "ante").words
    assert "Best play: as the oracle says." in shown
    assert "by guesswork" in shown
    assert "never fold" not in shown
    assert "Best play: as the oracle says." in run("strategy", "three-card-poker").words


def test_reworded_titles_break_no_certificate(run, reword):
    run("certify", "three-card-poker", "--bet", "ante", "--certificate", "c.json")
    reword()
    assert run("verify", "c.json").status == 0


def test_reworded_titles_leave_json_alone(run, reword):
    reword()
    strategy = run("strategy", "three-card-poker", "--format", "json").json
    assert strategy["best_play"] == "play Q-6-4 or better; otherwise fold"

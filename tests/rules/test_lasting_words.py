"""The keys and the words of a table's marks and of bets that last."""

from pathlib import Path

import pytest

from rules.keys.conditions import condition_key
from rules.loading.loader import load_game
from rules.wording.conditions import condition_in_words, condition_title

CRAPS = str(Path(__file__).parents[2] / "scenarios/variants/craps.yaml")


@pytest.fixture(scope="module")
def craps():
    return load_game(CRAPS)


@pytest.mark.parametrize(
    ("bet", "rule", "key", "title", "words"),
    [
        (
            "pass",
            0,
            "no point and (dice total 7 or dice total 11)",
            "no point and dice total 7 or 11 (natural)",
            "there is no point and the dice total 7 or 11 (natural)",
        ),
        ("pass", 3, "seven-out", "seven out", 'the call is "seven out"'),
        ("come", 2, "dice total its number", "dice total its number", "the dice total its number"),
        ("all", 0, "it has them all", "it has collected them all", "it has collected them all"),
    ],
)
def test_a_condition_has_a_key_a_title_and_words(craps, bet, rule, key, title, words):
    when = craps.bets[bet].rules[rule].when
    assert condition_key(craps, when).stable == key
    assert condition_title(craps, when) == title
    assert condition_in_words(craps, when) == words

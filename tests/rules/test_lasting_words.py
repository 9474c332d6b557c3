"""The keys and the words of a table's marks and of bets that last."""

import pytest

from rules.comparing.differences import differences
from rules.keys.conditions import condition_key
from rules.loading.loader import load_game
from rules.wording.conditions import condition_in_words, condition_title
from rules.wording.sections import rules_in_words

CRAPS = "craps"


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


def sentences_on(game, title):
    return next(section.sentences for section in rules_in_words(game) if section.title == title)


def test_a_place_bet_is_told_in_full(craps):
    assert sentences_on(craps, "Place") == [
        "Made before any roll.",
        "It is put on a number: 4, 5, 6, 8, 9 or 10.",
        "It is off when there is no point, and then neither wins nor loses. The player can call "
        "it on or off.",
        "If the dice total its number, it pays on its number, by the Place paytable.",
        "Otherwise, if the dice total 7, it loses.",
        "Otherwise it stays up.",
        "After a win its stake stays up.",
        "It can be taken down before any roll.",
        "The Place paytable: 9 to 5 on 4 or 10; 7 to 5 on 5 or 9; 7 to 6 on 6 or 8.",
    ]


@pytest.mark.parametrize(
    ("title", "said"),
    [
        ("The point", 'the dice total 7, the call is "seven out", and the point is cleared.'),
        ("Pass", "It can be taken down only when there is no point."),
        ("Come", "A total of 4, 5, 6, 8, 9 or 10 moves it there."),
        ("Pass Odds", "3 times on 4 or 10; 4 times on 5 or 9; 5 times on 6 or 8."),
        ("Come Odds", "It is handed back if the Come bet comes down without it."),
        ("Don't Pass Odds", "It may be up to 6 times the Don't Pass bet."),
        ("Fire", 'straight after one on which the call is "seven out".'),
        ("Fire", "It cannot be taken down."),
        ("All Small", "It collects 2, 3, 4, 5 and 6, each once, as they come."),
    ],
)
def test_each_term_has_its_sentence(craps, title, said):
    assert said in " ".join(sentences_on(craps, title))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "subject", "after"),
    [
        ("options: {field-12: 2 to 1}", "field: 12", "2 to 1"),
        ("paytables: {place: {6: 6 to 5}}", "place: 6", "6 to 5"),
        ("options: {hardways-on-a-come-out: 'off'}", "hard off and on", "off when there is no"),
        ("options: {odds-on-6-and-8: 10}", "pass-odds limit behind", "10 times on 6"),
        ("bets: {put: {lasts: {taken-down: always}}}", "put is taken down", "before any roll"),
    ],
)
def test_a_change_is_listed_under_its_own_subject(craps, write, change, subject, after):
    changes = differences(craps, load_game(write(f"extends: {CRAPS}\nname: Ours\n{change}\n")))
    assert changes[0].what == subject
    assert after in changes[0].after
    assert not any(each.what.endswith(" lasting") for each in changes)

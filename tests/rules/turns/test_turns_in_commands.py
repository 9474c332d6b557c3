"""Games that have a turn, as `new`, `show`, `games` and `hand` give them."""

from pathlib import Path

import pytest

from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game
from rules.wording.sections import rules_in_words
from tests.rules.turns.blackjack_files import BLACKJACK, FAMILY, PONTOON_TEXT
from tests.support import GAMES


def in_words(game):
    return " ".join(text for section in rules_in_words(game) for text in section.sentences)


@pytest.mark.parametrize("name", FAMILY)
def test_a_new_variant_lists_every_option_and_plays_as_its_parent(run, name):
    run("new", name, "mine.yaml")
    text = Path("mine.yaml").read_text("utf-8")
    for option in BLACKJACK.options:
        assert f"\n  {option}: " in text
    assert "\n    blackjack: 3 to 2\n" in text
    assert "#ace" not in text
    assert fingerprint(load_game("mine.yaml")) == fingerprint(GAMES[name])


def test_a_new_variant_can_switch_insurance_off(run, edited):
    run("new", "blackjack", "mine.yaml")
    game = edited(Path("mine.yaml").read_text("utf-8"), "insurance: yes", "insurance: no")
    assert list(game.bets) == ["main"]


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        (
            "blackjack",
            "The dealer draws on 16 or less, and stands on any other total, hard or soft.",
        ),
        ("blackjack", "The dealer peeks for blackjack."),
        ("blackjack", "A hand is finished, with no choice left, once it busts or has 21."),
        ("blackjack", "The player may not hit if the hand came from split aces."),
        ("blackjack", "Jacks, queens and kings count 10. Aces count 1 or 11."),
        ("blackjack", "The Main paytable gives 3 to 2 for blackjack; 1 to 1 for any other hand."),
        ("spanish-21", "The dealer draws on 16 or less and on soft 17, and stands on any other"),
        ("spanish-21", "6-7-8 means exactly a six, a seven and an eight."),
        ("spanish-21", "if the player chose to double and to surrender, it loses, but only on"),
        ("free-bet-blackjack", "If the hand has hard 9-11, the new stake is free"),
        ("blackjack-side-bets", "It pays on the three-card hand, by the 21+3 paytable."),
    ],
)
def test_the_rules_in_words(name, sentence):
    assert sentence in in_words(GAMES[name])


def test_a_table_whose_lines_take_back_from_each_other_is_told_line_by_line(edited):
    game = edited(PONTOON_TEXT, "soft 17, draws-on: 17", "5 cards, draws-on: nothing")
    assert "If the dealer has 5 cards, the dealer stands. Otherwise the dealer" in in_words(game)


@pytest.mark.parametrize(
    ("text", "changed"),
    [("options: {soft-17: hit}", "The round"), ("paytables: {main: {bj: 6 to 5}}", "Main")],
)
def test_a_section_that_a_variant_changes_is_not_marked_inherited(table, text, changed):
    inherited = {section.title: section.inherited for section in rules_in_words(table(text))}
    assert not inherited[changed]
    assert inherited["Paying"]


def test_games_and_show_name_the_offered_bet_and_the_choices(run):
    assert " blackjack main, insurance " in run("games").words
    choices = run("show", "blackjack", "--format", "json").json["choices"]
    assert choices == [["insure", "decline"], ["stand", "hit", "double", "split"]]


@pytest.mark.parametrize(
    ("name", "cards", "said"),
    [
        ("blackjack", "5s Ad Ah 5c", "12: 5s counts 5, Ad counts 1, Ah counts 1, 5c counts 5"),
        (
            "blackjack",
            "As Ad Ah 6c",
            "Soft 19: As counts 11, Ad counts 1, Ah counts 1, 6c counts 6",
        ),
        ("blackjack", "As Kd", "Blackjack: As counts 11, Kd counts 10"),
        ("blackjack", "Ks Qd 2c", "22 (bust): Ks counts 10, Qd counts 10, 2c counts 2"),
        (
            "spanish-21",
            "6s 7s 8s",
            "Spade 6-7-8, a total of 21: 6s counts 6, 7s counts 7, 8s counts 8",
        ),
    ],
)
def test_a_hand_on_its_own(run, name, cards, said):
    assert run("hand", name, cards).words == said

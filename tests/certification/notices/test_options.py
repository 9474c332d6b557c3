"""The notices stay true and whole when an option changes which rule comes first."""

import pytest

from rules.guests.made import made_text
from tests.certification.notices.reading import said
from tests.support import GAMES


@pytest.mark.parametrize(
    ("game", "option", "piece", "words"),
    [
        ("spanish-21", "charlie: 5", "card", "has not bust wins 1 to 1 or as listed."),
        ("blackjack", "charlie: 5", "card", "has not bust wins 1 to 1."),
        ("free-bet-blackjack", "charlie: 5", "sign", "blackjack, unless the player has 5 cards"),
        ("free-bet-blackjack", "charlie: 5", "card", "blackjack, unless the player has 5 cards"),
        ("casino-war", "second-tie: loses", "sign", "Raise: Loses if"),
        ("french-roulette", "zero-rule: prison", "sign", "Goes to prison if the wheel shows"),
    ],
)
def test_a_notice_tells_what_an_option_does(variant, game, option, piece, words):
    assert words in getattr(said(variant(f"options: {{{option}}}", game)), piece)


def test_no_limit_on_split_hands_is_told_where_none_can_be_split(variant):
    game = variant("options: {split-hands: 1}", "free-bet-blackjack")
    assert "after splitting" not in " ".join(made_text(game).notes)


def test_a_class_of_hand_takes_its_article(variant):
    change = "bets: {lucky: {when: player has pair, pays: 3 to 1, after-fold: live}}"
    assert "you have a pair" in made_text(variant(change, "three-card-poker")).bets["lucky"]


def test_one_row_of_the_sheet_tells_a_bet_that_has_one_win_and_an_exception():
    row = "Small 1 to 1 Loses if the dice show 3 alike. Otherwise it wins if the dice total 4-10."
    assert row in said(GAMES["sic-bo"]).sheet


@pytest.mark.slow
def test_single_odds_are_not_one_times():
    assert "is once on 2 or 12; twice on 3 or 11" in said(GAMES["crapless-craps"]).sheet

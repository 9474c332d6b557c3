"""What a rack card says of a game with a turn."""

import pytest

from rules.loading.loader import load_game
from tests.certification.notices.reading import said
from tests.support import GAMES, SCENARIOS


def test_the_sign_says_what_the_felt_does():
    sign = said(GAMES["blackjack"]).sign
    assert "Dealer stands on all 17s" in sign
    assert "Blackjack 3 to 2" in sign
    assert "Insurance Pays 2 to 1" in sign


@pytest.mark.parametrize(
    ("change", "before", "after"),
    [
        (
            "paytables: {main: {blackjack: 6 to 5}}",
            "Blackjack 3 to 2",
            "Blackjack 6 to 5",
        ),
        ("options: {double-on: 10-11}", "Only with 2 cards.", "on hard 10-11"),
        ("options: {double-after-split: no}", "Allowed after a split", "Not after a split"),
        ("options: {split-hands: 2}", "up to 4 hands", "up to 2 hands"),
        ("options: {split-hands: 1}", "Split:", None),
        ("options: {resplit-aces: yes}", "Aces are split only once", None),
        ("options: {hit-split-aces: yes}", "Split aces get one card each", None),
        ("options: {surrender: late}", None, "Surrender: give the hand up. It loses half."),
        ("options: {hole-card: none}", None, "There is no peek"),
        ("options: {charlie: 5}", None, "Charlie: any hand with 5 cards"),
        ("options: {insurance: no}", "Insurance", None),
        ("moves: {stand: {when: player has 15 or more}}", None, "Only on 15 or more"),
    ],
)
def test_the_card_follows_each_house_rule(variant, change, before, after):
    old = said(GAMES["blackjack"]).card
    new = said(variant(change, "blackjack")).card
    if before:
        assert before in old
        assert before not in new
    if after:
        assert after in new
        assert after not in old


@pytest.mark.parametrize(
    ("change", "headline"),
    [
        ("soft-17: hit", "Dealer hits soft 17"),
        ("ties: dealer", "Dealer wins ties"),
        ("hole-card: none", "No peek"),
        ("surrender: late", "Surrender loses half"),
    ],
)
def test_the_sign_follows_the_rules_that_change_a_result(variant, change, headline):
    assert headline not in said(GAMES["blackjack"]).sign
    assert headline in said(variant(f"options: {{{change}}}", "blackjack")).sign


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("free-bet-blackjack", "Free on hard 9-11"),
        ("free-bet-blackjack", "A hand pushes if the dealer has 22"),
        ("free-bet-blackjack", "Free except on two 10-value cards"),
        ("spanish-21", "A player's 21 always wins."),
        ("spanish-21", "Any other 21 1 to 1"),
        ("spanish-21", "21 after choosing to double 1 to 1"),
        ("spanish-21", "7 or more cards"),
        ("blackjack-side-bets", "dealer has blackjack 1,000 to 1"),
        ("blackjack-side-bets", "3-4 cards 2 to 1"),
    ],
)
def test_a_card_has_what_sets_a_game_apart(name, phrase):
    assert phrase in said(GAMES[name]).card


def test_a_name_that_says_it_all_is_not_explained():
    assert "6-7-8 means" not in said(GAMES["spanish-21"]).card


def test_a_bet_with_no_paytable_has_its_rules_as_its_pays():
    card, sign, _ = said(load_game(SCENARIOS / "variants" / "pontoon.yaml"))
    assert "pontoon 2 to 1" in sign
    assert "Player has 5 cards 2 to 1" in sign
    assert card.count("Player has 5 cards 2 to 1") == 1


@pytest.mark.parametrize(
    ("name", "win"), [("blackjack", "not bust wins 1 to 1"), ("spanish-21", "21 always wins")]
)
def test_with_no_peek_a_sure_win_has_its_exception(variant, name, win):
    assert f"{win}." in said(variant("options: {charlie: 5}", name)).card
    card, _, _ = said(variant("options: {charlie: 5, hole-card: none}", name))
    assert f"{win}, unless a dealer's blackjack beats it." in card


def test_a_21_that_can_tie_is_not_said_to_win():
    assert "always wins" not in " ".join(said(GAMES["blackjack"]))


def test_a_table_that_only_a_listed_hand_reaches_has_no_row_for_others(variant):
    rules = "[{when: player has blackjack, paytable: main}, {pays: loses}]"
    game = variant(f"bets: {{main: {{settle: {rules}}}}}", "blackjack")
    card, sign, sheet = said(game)
    assert "Any other" not in card + sign
    assert "Any other hand" not in sheet

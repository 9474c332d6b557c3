"""What a rack card says of a game with a turn."""

import pytest

from certification.notices.rack_card import table_notices
from rules.loading.loader import load_game
from tests.support import GAMES, SCENARIOS


def pages(game):
    """The front, the back, the sign and the dealer's sheet, each as one text."""
    texts = []
    for notice in table_notices(game):
        items = [f"{item.text} {item.pay}" for column in notice.columns for item in column]
        texts.append(" ".join(" ".join([notice.subtitle, *items]).split()))
    return texts


def test_the_sign_says_what_the_felt_does():
    felt = "Blackjack pays 3 to 2 Dealer stands on all 17s Insurance pays 2 to 1"
    assert pages(GAMES["blackjack"])[2].startswith(felt)


@pytest.mark.parametrize(
    ("change", "before", "after"),
    [
        (
            "paytables: {main: {blackjack: 6 to 5}}",
            "Blackjack pays 3 to 2",
            "Blackjack pays 6 to 5",
        ),
        ("options: {soft-17: hit}", "stands on all 17s", "hits soft 17"),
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
        ("options: {ties: dealer}", None, "The dealer wins ties."),
        ("moves: {stand: {when: player has 15 or more}}", None, "Only on 15 or more"),
    ],
)
def test_the_card_and_the_sign_follow_each_house_rule(variant, change, before, after):
    def card_and_sign(game):
        front, back, sign, _ = pages(game)
        return [f"{front} {back}", sign]

    old_pages = card_and_sign(GAMES["blackjack"])
    new_pages = card_and_sign(variant(change, "blackjack"))
    for old, new in zip(old_pages, new_pages, strict=True):
        if before:
            assert before in old
            assert before not in new
        if after:
            assert after in new
            assert after not in old


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("free-bet-blackjack", "Free on hard 9-11"),
        ("free-bet-blackjack", "A hand pushes if the dealer has 22"),
        ("free-bet-blackjack", "Free except on two 10-value cards"),
        ("spanish-21", "A player's 21 always wins."),
        ("spanish-21", "Any other 21 1 to 1"),
        ("spanish-21", ", it pays 1 to 1."),
        ("spanish-21", "7 or more cards"),
        ("blackjack-side-bets", "dealer has blackjack 1,000 to 1"),
        ("blackjack-side-bets", "3-4 cards 2 to 1"),
    ],
)
def test_a_sign_has_what_sets_a_game_apart(name, phrase):
    assert phrase in pages(GAMES[name])[2]


def test_a_name_that_says_it_all_is_not_explained():
    assert "6-7-8 means" not in pages(GAMES["spanish-21"])[1]


def test_a_bet_with_no_paytable_has_its_rules_as_its_pays():
    _, back, sign, _ = pages(load_game(SCENARIOS / "variants" / "pontoon.yaml"))
    assert sign.startswith("Pontoon pays 2 to 1")
    assert "Player has 5 cards 2 to 1" in sign
    assert back.count("Player has 5 cards 2 to 1") == 1


@pytest.mark.parametrize(
    ("name", "win"), [("blackjack", "not bust wins 1 to 1"), ("spanish-21", "21 always wins")]
)
def test_with_no_peek_a_sure_win_has_its_exception(variant, name, win):
    assert f"{win}." in pages(variant("options: {charlie: 5}", name))[0]
    front, _, sign, _ = pages(variant("options: {charlie: 5, hole-card: none}", name))
    assert f"{win}, unless a dealer's blackjack beats it." in front
    assert f"{win}, unless a dealer's blackjack beats it." in sign


def test_a_21_that_can_tie_is_not_said_to_win():
    assert "always wins" not in " ".join(pages(GAMES["blackjack"]))


def test_a_table_that_only_a_listed_hand_reaches_has_no_row_for_others(variant):
    rules = "[{when: player has blackjack, paytable: main}, {pays: loses}]"
    game = variant(f"bets: {{main: {{settle: {rules}}}}}", "blackjack")
    assert "Any other" not in " ".join(pages(game))

"""The sentences that are made for a guest from the rules alone, and follow each change in them."""

from random import Random

import pytest

from rules.guests.made import made_text
from rules.loading.loader import load_game
from tests.certification.random_rounds import random_game
from tests.support import GAMES, POKER, SCENARIOS


def all_said(game):
    text = made_text(game)
    return " ".join([text.welcome, *text.steps, *text.bets.values(), *text.notes])


def test_three_card_poker_is_told_in_five_steps():
    assert made_text(POKER).steps == (
        "Place your Ante. You may also bet Pair Plus, with or without an Ante.",
        "You and the dealer each get three cards.",
        "Look at your cards. To stay in, make a Play bet equal to your Ante. "
        "Or fold and lose your Ante and Pair Plus bets.",
        "The dealer needs queen high or better to qualify. "
        "If not, your Ante wins 1 to 1 and your Play bet is returned.",
        "If the dealer qualifies, the higher hand wins. "
        "If you beat the dealer, your Ante and Play bets win 1 to 1. "
        "On a tie, they are returned. If the dealer beats you, they lose.",
    )


def test_the_bets_that_the_steps_leave_out_have_their_own_sentences():
    assert made_text(POKER).bets == {
        "ante-bonus": "This is paid on your Ante, with no extra bet. "
        "It goes by your cards, no matter who wins. It is not paid if you fold.",
        "pair-plus": "It goes by your cards, no matter who wins. It is lost if you fold.",
    }


@pytest.mark.parametrize("name", GAMES)
def test_a_bundled_game_takes_eight_steps_at_most(name):
    assert 3 <= len(made_text(GAMES[name]).steps) <= 8


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("three-card-rummy", "The dealer needs 20 or less to qualify."),
        ("three-card-rummy", "If the dealer qualifies, the lower total wins."),
        ("three-card-rummy", "Place your Ante. You may add a side bet on Bonus."),
        (
            "ultimate-texas-holdem",
            "your Ante is returned, and your Blind and Play bets play on.",
        ),
        ("ultimate-texas-holdem", "or fold and lose your Ante and Blind."),
        ("mississippi-stud", "Or fold and lose your Ante and any bets you have added."),
        ("let-it-ride", "You may ride, or take back your Second bet."),
        ("casino-holdem", "It goes by your cards and the first three shared cards,"),
        ("casino-war", "or surrender and lose half of your Main bet."),
        ("casino-war", "ties with the dealer's second card, your Raise bet wins 2 to 1."),
        ("pai-gow-poker", "A tied hand goes to the dealer."),
        ("pai-gow-poker", "if you win both hands, it wins 1 to 1 less 5% commission;"),
        ("blackjack", "your bet wins 1 to 1 (3 to 2 with blackjack). On a tie, it is returned."),
        ("free-bet-blackjack", "22 and you do not have blackjack, your bet is returned."),
        ("spanish-21", "If you double and you surrender, it loses on the first stake only."),
        ("baccarat", "It wins if Banker beats Player. If the hands tie, it is returned."),
        ("dragon-tiger", "The higher card wins, and aces are low."),
        ("andar-bahar", "to Andar and Bahar in turn, starting with Andar, until one matches"),
        ("french-roulette", "It wins if the wheel shows red. If the wheel shows 0, it loses half."),
        ("sic-bo", "It wins if the dice total 4-10. But if the dice show 3 alike, it loses."),
        ("craps", "the dice total 4, 5, 6, 8, 9 or 10, that total becomes the point."),
        ("craps", "If there is no point, it is off, unless you call it on."),
    ],
)
def test_each_kind_of_rule_is_told(name, said):
    assert said in all_said(GAMES[name])


@pytest.mark.parametrize(
    ("parent", "change", "no_longer", "now"),
    [
        (
            "three-card-poker",
            "options: {ties: player}",
            "On a tie",
            "If you beat or tie the dealer, your Ante and Play bets win 1 to 1.",
        ),
        (
            "three-card-poker",
            "options: {ties: dealer}",
            "On a tie",
            "If the dealer beats or ties you, they lose.",
        ),
        ("three-card-poker", "options: {qualifier: K high}", "queen", "needs king high or better"),
        ("three-card-poker", "options: {qualifier: none}", "qualif", "The higher hand wins."),
        (
            "three-card-poker",
            "bets: {pair-plus: {after-fold: live}}",
            "lose your Ante and Pair Plus",
            "It stays in play if you fold.",
        ),
        (
            "three-card-poker",
            "bets: {pair-plus: {needs: ante}}",
            "with or without",
            "It needs an Ante.",
        ),
        (
            "three-card-poker",
            "bets: {play: {settle: [{when: player wins, pays: 3 for 1}, {pays: loses}]}}",
            "your Play bet is returned",
            "your Ante wins 1 to 1 and your Play bet wins 3 for 1.",
        ),
        (
            "three-card-poker",
            "bets: {play: {settle: [{when: player has a flush, pays: push}, "
            "{when: player wins, pays: 1 to 1}, {pays: loses}]}}",
            "Ante and Play bets win",
            "If you have a flush, your Play bet is returned. "
            "Otherwise, if you beat the dealer, it wins 1 to 1. Otherwise it loses.",
        ),
        ("caribbean-stud", "options: {raise-sizes: 2 or 4}", "twice", "of 2 or 4 times your Ante"),
        ("blackjack", "options: {soft-17: hit}", "all 17s", "draws to 16 and hits soft 17."),
        ("blackjack", "options: {split-hands: 1}", "or split", "You may also double, as"),
        ("blackjack", "options: {hole-card: none}", "checks for", "gets one more card face up."),
        (
            "blackjack",
            "paytables: {main: {blackjack: 6 to 5}}",
            "3 to 2",
            "6 to 5 with blackjack",
        ),
        (
            "blackjack",
            "options: {surrender: late}",
            "double or split,",
            "If you surrender, your bet loses half.",
        ),
        (
            "blackjack",
            "options: {surrender: late, hole-card: none}",
            "checks for",
            "the dealer beats you, your bet loses. Otherwise, if you surrender, it loses half.",
        ),
        (
            "french-roulette",
            "options: {zero-rule: prison}",
            "loses half",
            "But if it is in prison and the wheel shows red, it is returned.",
        ),
    ],
)
def test_a_changed_rule_changes_the_sentences(variant, parent, change, no_longer, now):
    said = all_said(variant(change, extends=parent))
    assert no_longer in all_said(GAMES[parent])
    assert no_longer not in said
    assert now in said


def test_a_surrender_takes_half_of_its_own_bets_and_all_of_a_side_bet(variant):
    game = variant("""
        round:
          - {deal: 3, to: player}
          - {deal: 3, to: dealer, face: down}
          - decide:
              play: {bet: play, times: 1}
              fold: {forfeits: half of ante}
    """)
    assert "lose half of your Ante, and all of your Pair Plus bet." in all_said(game)


def test_moves_go_by_the_names_that_the_game_gives_them():
    pontoon = load_game(SCENARIOS / "variants" / "pontoon.yaml")
    assert "twist to take a card, or stick to take no more" in all_said(pontoon)


@pytest.mark.parametrize("seed", range(25))
def test_a_game_of_any_shape_gets_whole_sentences_on_every_bet(write, seed):
    game = load_game(write(random_game(Random(seed))))
    text = made_text(game)
    for words in (*text.steps, *text.bets.values()):
        assert words[0].isupper()
        assert words.endswith(".")
    for bet in game.bets.values():
        assert bet.name in text.bets or bet.label in " ".join(text.steps)

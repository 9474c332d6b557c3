"""The commonest house rules keep a bundled game's own wording, and change what it says."""

import pytest

from rules.guests.text import guest_text
from tests.certification.notices.reading import said

pytestmark = pytest.mark.slow


@pytest.mark.slow
@pytest.mark.parametrize(
    ("parent", "change", "words"),
    [
        ("blackjack", "options: {soft-17: hit}", "and also on a soft 17"),
        ("blackjack", "options: {surrender: late}", "lose half your bet"),
        ("blackjack", "options: {double-on: 10-11}", "On the totals in the house rules"),
        ("blackjack", "options: {double-after-split: no}", "Not after a split"),
        ("blackjack", "options: {charlie: 6}", "reaches 6 cards"),
        ("blackjack", "options: {ties: dealer}", "the dealer wins."),
        ("blackjack", "options: {insurance: no, split-hands: 2}", "split them into two hands"),
        ("blackjack", "paytables: {main: {blackjack: 6 to 5}}", "blackjack pays 6 to 5"),
        ("spanish-21", "options: {soft-17: stand}", "stands on all 17s"),
        ("baccarat", "bets: {tie: {pays: 9 to 1}}", "Tie pays 9 to 1"),
        ("baccarat", "bets: {banker: {commission: 4%}}", "less 4% commission"),
        ("baccarat", "deck: {decks: 6}", "six decks"),
        ("roulette-double-zero", "options: {even-money-on-zero: loses half}", "half of each"),
        ("french-roulette", "options: {zero-rule: prison}", "goes to prison for one spin"),
        ("craps", "options: {odds-on-4-and-10: 10, field-12: 2 to 1}", "Up to 10x on 4 or 10"),
        ("craps", "options: {commission-due: when bet}", "the commission as you bet"),
    ],
)
def test_the_wording_follows_a_house_rule(variant, parent, change, words):
    game = variant(change, extends=parent)
    assert guest_text(game).left_out == ()
    assert words in said(game).card


def test_a_table_with_no_splitting_says_nothing_of_splits(variant):
    options = "split-hands: 1, resplit-aces: yes, hit-split-aces: yes, double-after-split: no"
    text = guest_text(variant(f"options: {{{options}}}", extends="blackjack"))
    assert text.left_out == ()
    assert "split" not in " ".join([*text.steps, *text.notes]).lower()

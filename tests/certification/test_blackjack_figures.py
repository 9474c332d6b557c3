"""Blackjack's figures, against counts that were made apart from Pitbook.

The edges and the standard deviation with two hands agree with Eric Farmer's public calculator,
except the Charlie and the European game. Those, and the twenty seeded mixes of options in
blackjack-mixes.json, come from a special-purpose exact program.
"""

import json
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

from certification.analysis.analyser import Analyser
from certification.counting.by_totals import Cell, Heading, HeadingKind
from rules.basics.numbers import rounded, rounded_root
from rules.equipment.cards import ACE
from tests.support import GAMES, slow

MIXES = json.loads(Path(__file__).with_name("blackjack-mixes.json").read_text("utf-8"))
UP_CARDS = [*range(2, 11), ACE]


@pytest.fixture
def house(variant):
    def house(decks, options="", pays="3 to 2"):
        text = f"""
            deck: {{decks: {decks}}}
            options: {{{options}}}
            paytables: {{main: {{blackjack: {pays}}}}}
        """
        return Analyser(variant(text, "blackjack"))

    return house


@pytest.fixture(scope="module")
def six_decks():
    return Analyser(GAMES["blackjack-side-bets"])


def per_cent(share, places):
    return str(rounded(100 * share, places))


def test_the_edge_of_the_usual_game(six_decks):
    assert per_cent(six_decks.analyse("main").house_edge, 12) == "0.402870236115"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("decks", "options", "pays", "edge"),
    [
        slow(6, "soft-17: hit", "3 to 2", "0.615389122925"),
        slow(6, "soft-17: hit", "6 to 5", "1.975078754407"),
        slow(6, "double-after-split: no", "3 to 2", "0.544565160874"),
        slow(6, "split-hands: 2", "3 to 2", "0.456886297293"),
        slow(6, "split-hands: 3", "3 to 2", "0.410486536511"),
        slow(6, "resplit-aces: yes, surrender: late", "3 to 2", "0.261401351177"),
        slow(6, "double-on: 10-11", "3 to 2", "0.594905858023"),
        slow(8, "", "3 to 2", "0.430580628970"),
        # The dealer's counts come nearest to overflowing here.
        (8, "soft-17: hit", "3 to 2", "0.644553851920"),
        slow(2, "soft-17: hit", "3 to 2", "0.380445075471"),
        (1, "split-hands: 2", "3 to 2", "-0.153119995794"),
        slow(1, "soft-17: hit", "6 to 5", "1.403508026813"),
        slow(8, "charlie: 5", "3 to 2", "-1.091264019680"),
        slow(6, "hole-card: none, double-on: 9-11, resplit-aces: yes", "3 to 2", "0.546559694911"),
    ],
)
def test_the_edge_under_other_rules(house, decks, options, pays, edge):
    assert per_cent(house(decks, options, pays).analyse("main").house_edge, 12) == edge


@pytest.mark.slow
@pytest.mark.parametrize("mix", MIXES, ids=range(len(MIXES)))
def test_a_mix_of_options_has_the_same_fraction(house, mix):
    options = ", ".join(f"{name}: {value}" for name, value in mix["options"].items())
    analysis = house(mix["decks"], options, mix["pays"]).analyse("main")
    assert analysis.house_edge == Fraction(mix["house_edge"])


@pytest.mark.slow
def test_a_shoe_too_large_for_machine_integers_is_still_exact(house):
    # With 40 decks the dealer's counts need about 90 bits.
    assert per_cent(house(40, "soft-17: hit").analyse("main").house_edge, 12) == "0.714040904612"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "deviation"),
    [("split-hands: 2", "1.1465400580"), ("", "1.1540246737"), ("soft-17: hit", "1.1604425629")],
)
def test_the_standard_deviation(house, options, deviation):
    variance = house(6, options).with_variance("main").variance
    assert rounded_root(variance, 10) == Decimal(deviation)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "options", "edge"),
    [
        ("spanish-21", "", "0.7774"),
        ("spanish-21", "soft-17: stand", "0.3646"),
        ("free-bet-blackjack", "", "1.0144"),
    ],
)
def test_the_edge_of_a_relative(variant, game, options, edge):
    analyser = Analyser(variant(f"options: {{{options}}}", game))
    assert per_cent(analyser.analyse("main").house_edge, 4) == edge


@pytest.mark.parametrize("decks", range(1, 9))
def test_insurance(house, decks):
    assert house(decks).analyse("insurance").house_edge == Fraction(4 * decks - 1, 52 * decks - 1)


@pytest.mark.parametrize(("bet", "edge"), [("21+3", "4059/125333"), ("perfect-pairs", "19/311")])
def test_a_side_bet_has_its_fraction(six_decks, bet, edge):
    assert six_decks.analyse(bet).house_edge == Fraction(edge)


@pytest.mark.parametrize(
    ("change", "bet", "edge"),
    [
        ("", "lucky-ladies", "24.7089"),
        ("", "buster", "8.2462"),
        ("options: {soft-17: hit}", "buster", "6.2143"),
        ("options: {hole-card: none}", "buster", "8.2462"),
        ("deck: {decks: 8}", "perfect-pairs", "4.0964"),
    ],
)
def test_a_side_bet_has_its_published_edge(variant, change, bet, edge):
    analyser = Analyser(variant(change, "blackjack-side-bets"))
    assert per_cent(analyser.analyse(bet).house_edge, 4) == edge


@pytest.mark.slow
def test_what_split_hands_leave_unknown_is_none(six_decks):
    main = six_decks.analyse("main")
    assert main.hit_frequency is None
    assert main.variance is None


@pytest.mark.slow
def test_the_chart_of_totals_has_its_published_edge(six_decks):
    assert per_cent(six_decks.under_chart().house_edge, 4) == "0.4059"


@pytest.mark.parametrize(
    ("kind", "number", "row"),
    [
        (HeadingKind.HARD, 8, "h h h h h h h h h h"),
        (HeadingKind.HARD, 9, "h d d d d h h h h h"),
        (HeadingKind.HARD, 10, "d d d d d d d d h h"),
        (HeadingKind.HARD, 11, "d d d d d d d d d h"),
        (HeadingKind.HARD, 12, "h h s s s h h h h h"),
        (HeadingKind.HARD, 16, "s s s s s h h h h h"),
        (HeadingKind.SOFT, 13, "h h h d d h h h h h"),
        (HeadingKind.SOFT, 15, "h h d d d h h h h h"),
        (HeadingKind.SOFT, 17, "h d d d d h h h h h"),
        (HeadingKind.SOFT, 18, "s d d d d s s h h h"),
        (HeadingKind.PAIR, 2, "p p p p p p h h h h"),
        (HeadingKind.PAIR, 4, "h h h p p h h h h h"),
        (HeadingKind.PAIR, 6, "p p p p p h h h h h"),
        (HeadingKind.PAIR, 9, "p p p p p s p p s s"),
        (HeadingKind.PAIR, ACE, "p p p p p p p p p p"),
    ],
)
def test_the_chart_is_the_familiar_one(six_decks, kind, number, row):
    words = {"h": "hit", "s": "stand", "d": "double", "p": "split"}
    cells = six_decks.turn_strategy().by_totals.cells
    columns = [Heading(HeadingKind.ONE_CARD, rank) for rank in UP_CARDS]
    first_moves = [cells[Cell((), Heading(kind, number), column)][0].word for column in columns]
    assert first_moves == [words[letter] for letter in row.split()]

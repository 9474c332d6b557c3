"""The analyser and the referee agree on every deal of a small shoe, in games that have a turn."""

from fractions import Fraction

import pytest

from certification.analysis.analyser import Analyser
from tests.certification.every_turn import assert_the_analyser_agrees, best_played_rounds

TWENTY = "As As 3s 3s 6s 6s " + 6 * "8s " + 8 * "Ks "
# Few kinds of card, so that four hands can be dealt out in every way within seconds.
EIGHTS = "As 6s 6s " + 6 * "8s " + 9 * "Ks "
LOW_CARDS = "As 3s 3s 6s 6s " + 4 * "8s " + 6 * "Ks "
ACES = 6 * "As " + "6s 6s " + 13 * "Ks "
SEVENS_IN_SUITS = "6s 6s 8s 7s 7s 7s 7h 7h " + 7 * "Ks "
QUEENS_IN_SUITS = "Ah 6h 6d " + 4 * "8h " + "Qh Qh " + 6 * "Ks "

BOTH_UP = """
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer, face: up}
  - {peek: dealer, for: blackjack}
  - {turn: player, bet: main, until: player has 21}
  - {draw: dealer, repeats: yes, table: [{draws-on: 16 or less}]}
hands: {up-card: removed}
bets: {insurance: removed}
"""
BOTH_DOWN = """
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer, face: down}
  - {peek: dealer, for: blackjack}
  - {turn: player, bet: main, until: player has 4 cards}
  - {draw: dealer, repeats: yes, table: [{draws-on: 16 or less}]}
moves:
  stand: {when: player has 15 or more}
  double: {when: removed, then: [stand, hit]}
hands: {up-card: removed}
bets: {insurance: removed}
"""
BOTH_BUST_PUSHES = """
bets:
  main:
    settle:
      - {when: player wins, paytable: main}
      - {when: tie, pays: push}
      - {pays: loses}
"""
AGAINST_A_SIX = """
moves:
  double: {when: up-card has 6, adds: 2, then: [stand, double]}
"""
TENS_MUST_BE_SPLIT = """
moves:
  stand: {unless: [player has 20]}
  hit: {unless: [player has 20]}
  double: {unless: [player has 20]}
"""


def case(name, game, cards, options, more="", *, slow=True):
    marks = [pytest.mark.slow] if slow else []
    return pytest.param(game, cards, options, more, id=name, marks=marks)


CASES = [
    case("three hands", "blackjack", EIGHTS, "split-hands: 3", slow=False),
    case("no splitting", "blackjack", LOW_CARDS, "split-hands: 1, surrender: late, soft-17: hit"),
    case("four hands", "blackjack", EIGHTS, "split-hands: 4"),
    case("aces split again", "blackjack", ACES, "resplit-aces: yes"),
    case("aces draw", "blackjack", ACES, "hit-split-aces: yes, split-hands: 2"),
    case("charlie", "blackjack", LOW_CARDS, "charlie: 4, split-hands: 2, ties: dealer"),
    case("european", "european-blackjack", EIGHTS, "split-hands: 4"),
    case("european aces", "european-blackjack", ACES, "split-hands: 3, surrender: late"),
    case("free bet", "free-bet-blackjack", EIGHTS, "split-hands: 4"),
    case("free doubles", "free-bet-blackjack", LOW_CARDS, "split-hands: 2"),
    case("spanish", "spanish-21", SEVENS_IN_SUITS, "split-hands: 3, insurance: no"),
    case("side bets", "blackjack-side-bets", QUEENS_IN_SUITS, "split-hands: 3"),
    case("both up", "blackjack", EIGHTS, "split-hands: 2, ties: dealer", BOTH_UP),
    case("both down", "blackjack", ACES, "split-hands: 2, ties: dealer", BOTH_DOWN),
    case("both bust", "blackjack", EIGHTS, "split-hands: 2", BOTH_BUST_PUSHES),
    case("against a six", "blackjack", EIGHTS, "split-hands: 2", AGAINST_A_SIX),
    case("only a split", "blackjack", EIGHTS, "split-hands: 2", TENS_MUST_BE_SPLIT),
    case(
        "equal ranks",
        "blackjack",
        "As 6s 6s 6s Qs Qs Qs Qs Ks Ks Ks Ks",
        "split-hands: 2",
        "moves: {split: {splits: equal ranks}}",
    ),
]


@pytest.fixture
def small(variant):
    def small(extends, cards, options, more=""):
        removed = ", remove: removed" if extends == "spanish-21" else ""
        deck = f"deck: {{decks: 1, cards: {cards}{removed}}}"
        return variant(f"{deck}\noptions: {{{options}}}\n{more}", extends)

    return small


@pytest.mark.slow
@pytest.mark.parametrize(("extends", "cards", "options", "more"), CASES)
def test_every_deal(small, extends, cards, options, more):
    game = small(extends, cards, options, more)
    rounds = best_played_rounds(game)
    assert_the_analyser_agrees(Analyser(game), rounds)
    most_hands = game.turn.split.splits.most_hands
    assert max(len(dealt.by_hand) for dealt, _ in rounds) == most_hands


@pytest.mark.parametrize(
    ("hands", "edge"), [(2, "-2811481/21162960"), (4, "-1634147323/10475665200")]
)
def test_a_shoe_of_twenty_has_the_edge_that_was_counted_apart(small, hands, edge):
    game = small("blackjack", TWENTY, f"split-hands: {hands}")
    assert Analyser(game).analyse("main").house_edge == Fraction(edge)

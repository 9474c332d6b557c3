"""Side bets on what a hand holds: figures from outside, and the referee against the analyser."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb, prod

import pytest

from certification.analysis.analyser import Analyser
from certification.counting.card_rows import stock_of
from certification.counting.questions import Questions
from certification.counting.tally import add_up
from certification.methods.at_once import pooled, suit_by_suit
from rules.loading.loader import load_game
from tests.certification.every_deal import assert_the_analyser_agrees, best_played_rounds
from tests.support import compiled, slow

SEVEN = """
name: Seven
round: [{deal: 7, to: player}]
hands: {player: {ranking: five-card}}
"""
PRIME = """
extends: three-card-poker
rankings:
  three-card:
    specials: {one colour: {colour: same}}
  six-colour:
    best-of: 6
    ace: high
    hands: [{name: high card}]
    specials: {six of a colour: {colour: same}}
hands:
  all-six: {cards: [player, dealer], ranking: six-colour}
bets:
  prime:
    after-fold: live
    settle:
      - {when: all-six %s, pays: 4 to 1}
      - {when: player %s, pays: 3 to 1}
      - {pays: loses}
"""
ONE_COLOUR = """
extends: three-card-poker
rankings:
  five-card:
    specials:
      one colour: {colour: same, from: %s}
hands:
  all-six: {cards: [player, dealer], ranking: five-card}
bets:
  prime: {after-fold: live, hand: all-six, paytable: prime}
paytables:
  prime: {one colour: 4 to 1}
"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        path = tmp_path / "game.yaml"
        path.write_text(text)
        return load_game(str(path))

    return load


def side_bet(*lines, name="side", hand="player"):
    """A bet whose first line pays 1, its second 2, and so on."""
    pays = ", ".join(f"{line}: {pay}" for pay, line in enumerate(lines, 1))
    bet = f"bets: {{{name}: {{hand: {hand}, paytable: side}}}}"
    return f"{bet}\npaytables: {{side: {{{pays}}}}}\n"


def chances(game, bet="side"):
    """The chance of each net."""
    analysis = Analyser(game).analyse(bet)
    found = Counter()
    for outcome in analysis.outcomes:
        found[outcome.net] += analysis.probability(outcome)
    return found


def hands_paid(game, hands, bet="side"):
    return {net: chance * hands for net, chance in chances(game, bet).items() if net > 0 and chance}


@pytest.mark.parametrize(
    ("said", "hands"),
    [
        ("holds an ace", 4804),
        ("has an ace", 3840),
        ("does not hold an ace", comb(48, 3)),
        ("holds no aces", comb(48, 3)),
        ("holds exactly one ace", 4 * comb(48, 2)),
        ("holds 2 sevens", 6 * 48 + 4),
        ("holds 2 or more 7s", 6 * 48 + 4),
        ("holds at most 1 face card", comb(40, 3) + 12 * comb(40, 2)),
        ("holds the ace of spades", comb(51, 2)),
        ("holds a red queen", comb(52, 3) - comb(50, 3)),
        ("holds 3 hearts", comb(13, 3)),
        ("has 2 red cards", comb(52, 3) // 2),
        ("holds 3 of a colour", 2 * comb(26, 3)),
        ("holds exactly 2 of a suit", 4 * comb(13, 2) * 39),
        ("holds a pair", 3744 + 52),
        ("holds a run of 3", 12 * 4**3),
        ("holds a suited run of 3", 12 * 4),
    ],
)
def test_three_card_hands(load, said, hands):
    bet = f"{{when: player {said}, pays: 1, after-fold: live}}"
    game = load(f"extends: three-card-poker\nbets: {{side: {bet}}}")
    assert hands_paid(game, comb(52, 3)) == {1: hands}


@pytest.mark.parametrize(
    "words",
    [("has six of a colour", "has one colour"), ("holds 6 of a colour", "has 3 of a colour")],
)
def test_a_pool_of_two_places_with_a_hand_inside_it(load, words):
    found = chances(load(PRIME % words), "prime")
    assert -sum(net * chance for net, chance in found.items()) == Fraction(405, 11186)


def test_a_special_from_any_five_of_six_cards(load):
    assert hands_paid(load(ONE_COLOUR % "any cards"), comb(52, 6), "prime") == {4: 3_881_020}


def test_the_gap_between_two_cards(load):
    two_cards = """
name: Gaps
round: [{deal: 2, to: player}]
rankings: {top: {best-of: 1, ace: high, hands: [{name: high card}]}}
hands: {player: {ranking: top}}
"""
    lines = side_bet("gap of 4 or more", "gap of 1", "neighbours", "holds a pair", "gap of 2-3")
    # Each two ranks make 16 hands, and 12 - n of them have n ranks between.
    expected = {1: 16 * sum(range(9)), 2: 16 * 11, 3: 16 * 12, 4: 13 * 6, 5: 16 * (10 + 9)}
    assert hands_paid(load(two_cards + lines), comb(52, 2)) == expected


@pytest.mark.parametrize("decks", [1, 8])
def test_the_longest_flush_in_seven_cards(load, decks):
    lines = side_bet(*[f"{length} of a suit" for length in range(4, 8)])
    game = load(f"{SEVEN}deck: {{decks: {decks}}}\n{lines}")
    expected = {n - 3: 4 * comb(13 * decks, n) * comb(39 * decks, 7 - n) for n in range(4, 8)}
    assert hands_paid(game, comb(52 * decks, 7)) == expected


def longest_run(ranks):
    line = "".join("x" if rank in ranks else " " for rank in [14, *range(2, 15)])
    return max(map(len, line.split()), default=0)


def test_the_longest_run_in_seven_cards(load):
    # The hands that have just some given ranks, by inclusion and exclusion.
    expected = Counter()
    for size in range(3, 8):
        hands = sum(
            (-1) ** out * comb(size, out) * comb(4 * (size - out), 7) for out in range(size)
        )
        for ranks in combinations(range(2, 15), size):
            if longest_run(ranks) >= 3:
                expected[longest_run(ranks) - 2] += hands
    lines = side_bet(*[f"run of {length}" for length in range(3, 8)])
    assert hands_paid(load(SEVEN + lines), comb(52, 7)) == expected


def hands_with_no_longer_suited_run(length, copies):
    """Seven-card hands, as a product of four polynomials with a term for each number of cards."""
    one_suit = Counter()
    for size in range(8):
        sets = sum(longest_run(ranks) <= length for ranks in combinations(range(2, 15), size))
        for cards in range(8):
            terms = range(size + 1)
            ways = sum((-1) ** n * comb(size, n) * comb(copies * (size - n), cards) for n in terms)
            one_suit[cards] += sets * ways
    shares = [(a, b, c, 7 - a - b - c) for a in range(8) for b in range(8) for c in range(8)]
    return sum(prod(one_suit[cards] for cards in share) for share in shares)


@pytest.mark.parametrize("decks", [slow(1), slow(6)])
def test_the_longest_suited_run_in_seven_cards(load, decks):
    up_to = {length: hands_with_no_longer_suited_run(length, decks) for length in range(2, 8)}
    expected = {length - 2: up_to[length] - up_to[length - 1] for length in range(3, 8)}
    lines = side_bet(*[f"suited run of {length}" for length in range(3, 8)])
    game = load(f"{SEVEN}deck: {{decks: {decks}}}\n{lines}")
    assert hands_paid(game, comb(52 * decks, 7)) == expected


@pytest.mark.slow
def test_holdings_beside_poker_hands_in_seven_cards(load):
    lines = side_bet("flush", "full house", "straight flush", "royal flush", "holds 4 aces")
    # The well-known numbers of seven-card hands. None of these has room for four aces.
    expected = {1: 4_047_644, 2: 3_473_184, 3: 37_260, 4: 4_324, 5: comb(48, 3)}
    assert hands_paid(load(SEVEN + lines), comb(52, 7)) == expected


# Small decks.

FACTS = [
    "holds an ace",
    "holds exactly 2 kings",
    "holds the ace of spades",
    "holds no clubs",
    "holds 2 hearts",
    "holds 2-3 red cards",
    "holds a black face card",
    "holds 2 of a rank",
    "holds 3 of a suit",
    "holds exactly 3 of a colour",
    "holds a run of 3",
    "holds a suited run of 2",
]
DECKS = ["As Ks Qs Ah Kh 2h 3h 2d 3c", "As As Ks 2s 2h 2h 3h Qd"]
RANKINGS = """
rankings:
  high: {best-of: 2, ace: high, hands: [{name: pair, sets: [2]}, {name: high card}]}
  low: {wins: low, points: {A: 1, J: 10, Q: 10, K: 10}}
  three-card:
    ace-low-run: %s
    specials:
      any red: {colour: red, from: any cards}
      any run: {hand: straight, from: any cards}
      any flush: {hand: flush, from: any cards}
      any hearts: {suit: hearts, from: any cards}
      any royal: {ranks: [A, K, Q], from: any cards}
      best spades: {suit: spades}
      best suited: {suited: true}
"""
SPECIALS = ["any red", "any run", "any flush", "any hearts", "any royal", "best spades"]


def small_game(deck, steps, hands, conditions, low_run="lowest"):
    bets = [f"  bet-{n}: {{when: {when}, pays: 1}}" for n, when in enumerate(conditions)]
    parts = ["name: Small", f"deck: {{cards: {deck}}}", f"round: {steps}", f"hands: {hands}"]
    return "\n".join([*parts, RANKINGS % low_run, "bets:", *bets])


def assert_agrees(game):
    assert_the_analyser_agrees(Analyser(game), best_played_rounds(game))


@pytest.fixture(params=["listed", "merged"])
def any_listing(request, monkeypatch):
    """With tiny batches, a small deck is counted in the ways that a full one is."""
    if request.param == "merged":
        monkeypatch.setattr(pooled, "_ROWS_IN_BATCH", 8)


@pytest.mark.slow
@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("ranking", ["three-card", "high", "low"])
def test_each_fact_on_every_deal(load, any_listing, deck, ranking):
    conditions = [f"player {fact}" for fact in FACTS]
    if ranking == "three-card":
        conditions += [f"player has {special}" for special in SPECIALS]
    hands = f"{{player: {{ranking: {ranking}}}}}"
    assert_agrees(load(small_game(deck, "[{deal: 4, to: player}]", hands, conditions)))


@pytest.mark.slow
@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("ranking", ["high", "low"])
def test_facts_of_overlapping_hands_on_every_deal(load, deck, ranking):
    conditions = [f"all {fact} and player does not hold a king" for fact in FACTS]
    conditions += [f"player holds {gap}" for gap in ("neighbours", "a gap of 1", "a gap of 9+")]
    steps = "[{deal: 2, to: player}, {deal: 1, to: board}, {deal: 1, to: extra}]"
    pool = "{cards: [player, board, extra], ranking: three-card}"
    hands = f"{{player: {{ranking: {ranking}}}, all: {pool}}}"
    assert_agrees(load(small_game(deck, steps, hands, conditions)))


@pytest.mark.slow
@pytest.mark.parametrize("copies", [1, 2])
@pytest.mark.parametrize(
    "test",
    [
        *FACTS,
        "has flush",
        "has straight",
        *[f"has {name}" for name in SPECIALS[2:]],
        "has best suited",
        "has any red",
    ],
)
def test_suit_by_suit_against_a_list_of_every_hand(load, copies, test):
    deck = " ".join(["As Ks Qs 2s Ah Kh Qh 2h 3h Ad 2d 3d Kc 3c"] * copies)
    hands = "{player: {ranking: three-card}}"
    game = load(small_game(deck, "[{deal: 6, to: player}]", hands, [f"player {test}"], "highest"))
    questions = Questions.asked_by(game, game.bets.values())
    stock = stock_of(game.shoe)

    def totals(rows):
        return add_up(questions.encode(game.deals, rows.cards), rows.ways)

    assert totals(suit_by_suit.every_pool(stock, questions)) == totals(pooled.draw(stock, 6))


# Rounds with play, whose methods merge the suits that no rule tells apart.

EVEN_SUITS = "As Ah Ad Ac Ks Kh Kd Kc"


@pytest.mark.parametrize(
    ("base", "deck"),
    [
        ("three-card-poker", EVEN_SUITS),
        compiled("caribbean-stud", f"{EVEN_SUITS} 2s 2h 2d"),
        slow("casino-holdem", f"{EVEN_SUITS} 2s"),
    ],
)
@pytest.mark.parametrize("fact", ["holds the ace of hearts", "holds 3 of a colour"])
def test_a_fact_that_tells_suits_apart_in_a_round_with_play(load, base, deck, fact):
    bonus = f"{{paid-on: ante, when: player {fact} and dealer holds 2 diamonds, pays: 3}}"
    assert_agrees(load(f"extends: {base}\ndeck: {{cards: {deck}}}\nbets: {{extra: {bonus}}}"))


def test_facts_of_hands_that_draw(load):
    bet = "{when: player holds 2 hearts and banker does not hold a run of 2, pays: 3}"
    deck = "Ah 2h 2s 3d Kh Qs"
    assert_agrees(
        load(f"extends: baccarat\ndeck: {{decks: 1, cards: {deck}}}\nbets: {{side: {bet}}}")
    )


@pytest.mark.parametrize("place", ["second highest", "highest"])
@pytest.mark.parametrize(
    ("base", "ranking", "deck"),
    [
        ("three-card-poker", "three-card", "As Ah 2s 3s 4h Ks Qh Js"),
        compiled("caribbean-stud", "five-card", "As Ah 2s 3s 4h 5s Ks Qh Js Ts 9h"),
        compiled("casino-holdem", "five-card", "As 2s 3s 4h 5s 6h 7d Ks 5h"),
    ],
)
def test_the_run_from_the_ace_on_every_deal(load, base, ranking, deck, place):
    moved = f"rankings: {{{ranking}: {{ace-low-run: {place}}}}}"
    assert_agrees(load(f"extends: {base}\ndeck: {{cards: {deck}}}\n{moved}"))


@pytest.mark.parametrize(("place", "runs"), [("lowest", 12), ("second highest", 2), ("highest", 1)])
def test_the_runs_that_are_as_good_as_the_one_from_the_ace(load, place, runs):
    bet = "{when: player has three-high straight flush or better, pays: 1, after-fold: live}"
    moved = f"rankings: {{three-card: {{ace-low-run: {place}}}}}"
    game = load(f"extends: three-card-poker\n{moved}\nbets: {{side: {bet}}}")
    assert hands_paid(game, comb(52, 3)) == {1: 4 * runs}


@pytest.mark.parametrize(
    ("meant", "is_warned"), [("11-12", True), ("[11-12, holds an ace]", False)]
)
def test_only_its_own_mark_lets_a_holding_undercut_a_line(run, write, meant, is_warned):
    table = f"{{holds an ace: 1, meant: {meant}}}"
    said = run("validate", write(f"extends: three-card-rummy\npaytables: {{bonus: {table}}}")).err
    said = " ".join(said.split())
    assert ('takes hands from "11-12"' in said) is is_warned

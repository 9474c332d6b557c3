"""The referee's reading of wild cards, against a search of every card and published counts."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product
from math import comb, prod
from random import Random

import pytest

from rules.equipment.cards import FULL_DECK, JOKER, RANKS, SUITS, Card, parse_dealt_cards
from rules.referee.lone_hand import name_hand
from tests.rules.wild.wild_games import BUG_GAME, DEUCES_GAME, JOKER_GAME, value_of

STRAIGHT, FLUSH, STRAIGHT_FLUSH = 4, 5, 8
LEVELS_OF_SETS = {(5,): 9, (4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}


def plain_strength(cards, wheel_is_second):
    """Five cards as they are printed. A card that is there twice makes no flush."""
    copies = Counter(card.rank for card in cards)
    ranks = sorted(copies, key=lambda rank: (copies[rank], rank), reverse=True)
    if len(ranks) < 5:
        return (LEVELS_OF_SETS[tuple(copies[rank] for rank in ranks)], *ranks)
    is_flush = len({card.suit for card in cards}) == 1
    run_level = STRAIGHT_FLUSH if is_flush else STRAIGHT
    if ranks == [14, 5, 4, 3, 2]:
        return (run_level, 13 if wheel_is_second else 5)
    if ranks[0] - ranks[4] == 4:
        is_passed_by_the_wheel = wheel_is_second and ranks[0] < 14
        return (run_level, ranks[0] - 1 if is_passed_by_the_wheel else ranks[0])
    return (FLUSH if is_flush else 0, *ranks)


def by_trying_every_card(cards, wild_rank, is_bug):
    best = (0,)
    for five in combinations(cards, 5):
        naturals = [card for card in five if card.rank != wild_rank]
        for stand_ins in combinations_with_replacement(FULL_DECK, 5 - len(naturals)):
            strength = plain_strength([*naturals, *stand_ins], wheel_is_second=is_bug)
            is_completed = strength[0] in (STRAIGHT, FLUSH, STRAIGHT_FLUSH)
            if not is_bug or is_completed or all(card.rank == 14 for card in stand_ins):
                best = max(best, strength)
    return best


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "wild_cards", "size", "hands"),
    [
        pytest.param(BUG_GAME, "Jk", 5, 400, id="a bug in five"),
        pytest.param(BUG_GAME, "Jk", 7, 60, id="a bug in seven"),
        pytest.param(JOKER_GAME, "Jk", 6, 100, id="a joker in six"),
        pytest.param(JOKER_GAME, "Jk Jk", 5, 40, id="two jokers in five"),
        pytest.param(DEUCES_GAME, "2c 2h", 6, 10, id="two deuces in six"),
    ],
)
def test_the_referee_agrees_with_trying_every_card(game, wild_cards, size, hands):
    rng = Random(16)
    wild_cards = parse_dealt_cards(wild_cards)
    wild_rank = wild_cards[0].rank
    for _ in range(hands):
        # Few suits and neighbouring ranks, so that runs and flushes are common.
        suits = rng.sample(SUITS, rng.choice([1, 2, 4]))
        start = rng.randrange(13)
        ranks = [*RANKS, *RANKS][start : start + rng.choice([7, 8, 13])]
        pool = [Card(rank, suit) for rank, suit in product(ranks, suits) if rank != wild_rank]
        cards = (*wild_cards, *rng.sample(pool, size - len(wild_cards)))
        expected = by_trying_every_card(cards, wild_rank, is_bug=game is BUG_GAME)
        assert game.hands["player"].ranking.value(cards).strength == expected, cards


def five_card_hands(natural_ranks, wild_cards):
    """One hand of each kind, with the number of hands that are like it."""
    for wild_count in range(len(wild_cards) + 1):
        held = wild_cards[:wild_count]
        ways = comb(len(wild_cards), wild_count)
        for ranks in combinations_with_replacement(natural_ranks, 5 - wild_count):
            in_all = prod(comb(4, copies) for copies in Counter(ranks).values())
            suited = 4 if len(set(ranks)) == len(ranks) else 0
            mixed = [Card(rank, SUITS[place % 4]) for place, rank in enumerate(ranks)]
            yield (*held, *mixed), ways * (in_all - suited)
            if suited:
                yield (*held, *(Card(rank, "h") for rank in ranks)), ways * suited


# In the order of the published tables.
NAMES = [
    *["natural royal flush", "five of a kind", "wild royal flush", "straight flush"],
    *["four of a kind", "full house", "flush", "straight", "three of a kind", "two pair"],
    *["pair", "high card"],
]
BUG_COUNTS = [4, 1, 20, 180, 828, 4368, 7804, 20532, 63360, 138600, 1215024, 1418964]
JOKER_COUNTS = [4, 13, 20, 180, 3120, 6552, 7804, 20532, 137280, 123552, 1268088, 1302540]
DEUCE_COUNTS = [4, 672, 480, 2068, 31552, 12672, 14472, 62232, 355080, 95040, 1225008, 799680]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "wild_cards", "counts"),
    [
        pytest.param(BUG_GAME, "Jk", BUG_COUNTS, id="bug"),
        pytest.param(JOKER_GAME, "Jk", JOKER_COUNTS, id="joker"),
        pytest.param(DEUCES_GAME, "2c 2d 2h 2s", DEUCE_COUNTS, id="deuces"),
    ],
)
def test_every_five_card_hand_gives_the_published_counts(game, wild_cards, counts):
    wild_cards = parse_dealt_cards(wild_cards)
    natural_ranks = [rank for rank in RANKS if rank != wild_cards[0].rank]
    found = Counter()
    for cards, ways in five_card_hands(natural_ranks, wild_cards):
        if ways:
            found[name_hand(game, cards).name] += ways
    assert found == dict(zip(NAMES, counts, strict=True))


def described(game, text):
    return name_hand(game, parse_dealt_cards(text)).description


@pytest.mark.parametrize(
    ("cards", "description"),
    [
        ("5h 6h Jk 8h 9h Kc Kd", "nine-high straight flush (joker as 7h)"),
        ("Ah 2c Jk 4d 5s 9c Jd", "five-high straight (joker as a three)"),
        ("Jk 2c 3h 4d 5s 9c Jd", "five-high straight (joker as an ace)"),
        ("Ah Ac Ad Jk 9s 7c 3d", "four aces with 9 (joker as an ace)"),
        ("Ah Ac Ad As Jk 7c 3d", "five aces (joker as an ace)"),
        ("Ah Qh 9h 5h 3h Jk 7c", "A-K-Q-9-5 flush (joker as Kh)"),
        ("Kh Kc Kd Ks Jk 7c 3d", "four kings with A (joker as an ace)"),
        ("Kh Kc 9d 5s Jk", "pair of kings with A-9-5 (joker as an ace)"),
        ("Ah Kh Qh Jh Th Jk 3d", "ace-high straight flush"),
    ],
    ids=[
        "in a straight flush",
        "within A-2-3-4-5",
        "as the ace of A-2-3-4-5",
        "three aces and the joker are four",
        "five aces",
        "improving a natural flush",
        "no five kings",
        "no three kings",
        "not needed",
    ],
)
def test_the_bug_is_read(cards, description):
    assert described(BUG_GAME, cards) == description


def test_a_wild_card_makes_no_flush_with_two_aces():
    assert described(JOKER_GAME, "Ah Kh 9h 4h Jk") == "A-K-Q-9-4 flush (joker as Qh)"


def test_a_wild_hand_ties_with_a_natural_one():
    wild = value_of(DEUCES_GAME, "9h 2c Kd 5s 4c")
    assert wild.strength == value_of(DEUCES_GAME, "9c Kh Ks 5d 4h").strength


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("Ah 2h 3h 4h 5h 6h 7h", "natural long straight flush"),
        ("8s 9s Ts Js Qs Ks Jk", "wild long straight flush"),
        ("Ks As 2s 3s 4s 5s Jk", "straight flush"),
        ("As Ks Qs Js Ts Kh Qh", "royal match"),
        ("As Jk Qs Js Ts Kh Qh", "royal match"),
        ("As Ks Qs Js Ts Kh Jk", "natural royal flush"),
        ("As Ks Qs Js Ts Kh Qd", "natural royal flush"),
        ("9s Ks Qs Js Ts Jk 2d", "wild royal flush"),
    ],
)
def test_special_hands_of_seven_cards(cards, name):
    assert name_hand(BUG_GAME, parse_dealt_cards(cards)).name == name


@pytest.mark.slow
def test_the_rarest_hands_of_seven_have_their_published_counts():
    spades = [card for card in FULL_DECK if card.suit == "s"]
    hands = set(combinations([*spades, JOKER], 7))
    royal = [card for card in spades if card.rank >= 10]
    others = [card for card in FULL_DECK if card.suit != "s" and card.rank in (12, 13)]
    hands.update(combinations([*royal, *others, JOKER], 7))
    in_spades = Counter()
    for cards in hands:
        in_spades[name_hand(BUG_GAME, cards).name] += 1
    assert 4 * in_spades["natural long straight flush"] == 32
    assert 4 * in_spades["wild long straight flush"] == 196
    assert 4 * in_spades["royal match"] == 72

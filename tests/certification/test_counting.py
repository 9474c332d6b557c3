"""The counting routines against plain enumeration. A kernel's helpers run here as Python."""

from collections import Counter
from itertools import combinations, permutations, product

import numpy as np
import pytest

from certification.counting.card_rows import draw, row_count, stock_of
from certification.counting.facts import Facts, HandComparison
from certification.counting.questions import Questions
from certification.counting.symmetry import one_of_each_class
from certification.methods.board.standings import standings_of
from certification.methods.compiled.holdings import HandTables, rank_pairs, sort_into_kinds
from certification.methods.compiled.results import LOSS, TIE, WIN, result_column
from certification.methods.compiled.rivals import count_rivals
from rules.equipment.cards import FULL_DECK
from tests.support import GAMES

HOLDEM = GAMES["casino-holdem"]
RANKING = HOLDEM.hands["player"].ranking
# Nines to kings, in every suit. Cards are numbered from the two of clubs.
SHORT_DECK = np.arange(28, 48, dtype=np.int8)
# By places in that deck.
BOARDS = {
    "no suit matters": [0, 5, 6, 15, 16],
    "three clubs": [0, 1, 4, 10, 12],
    "four clubs": [0, 4, 12, 16, 17],
    "a straight flush": [0, 4, 8, 12, 16],
}


@pytest.mark.parametrize("size", range(5))
def test_draws_are_the_physical_draws_with_copies_merged(size):
    stock = np.array([2, 0, 3, 1])
    physical = Counter(combinations([0, 0, 2, 2, 2, 3], size))
    cards, ways = draw(stock, size)
    assert dict(zip(map(tuple, cards.tolist()), ways.tolist(), strict=True)) == physical
    assert row_count(stock, size) == len(physical)


def test_two_cards_make_the_169_starting_hands():
    classes = one_of_each_class(draw(stock_of(HOLDEM.shoe), 2), [[0, 1, 2, 3]])
    assert Counter(classes.ways.tolist()) == {6: 13, 4: 78, 12: 78}


def test_each_comparison_has_two_bits_of_a_code():
    questions = Questions(hands=(), tests=(), compared=(("a", "b"), ("a", "c")))
    bits = {1: 0b01, 0: 0b00, -1: 0b11}
    for with_b, with_c in product(bits, repeat=2):
        facts = Facts(
            signs=frozenset([HandComparison("a", "b", with_b), HandComparison("a", "c", with_c)])
        )
        code = bits[with_b] + 4 * bits[with_c]
        assert questions.code_of(facts) == code
        assert questions.decode(code) == facts


def rivals_by_the_referee(board, is_in_upper_band):
    """For each holding, the number of rival holdings in each result column."""
    free = [card for card in range(len(SHORT_DECK)) if card not in board]
    strengths = {}
    for holding in combinations(free, 2):
        cards = tuple(FULL_DECK[card] for card in SHORT_DECK[[*holding, *board]])
        strengths[holding] = RANKING.value(cards).strength
    rivals = {holding: [0] * 6 for holding in strengths}
    for holding, rival in permutations(strengths, 2):
        if set(holding) & set(rival):
            continue
        if strengths[holding] > strengths[rival]:
            result = WIN
        elif strengths[holding] == strengths[rival]:
            result = TIE
        else:
            result = LOSS
        rivals[holding][result_column(is_in_upper_band(strengths[rival]), result)] += 1
    return rivals


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_a_board_has_the_rivals_that_the_referee_finds(board):
    straight = RANKING.named["straight"].level
    standings = standings_of(RANKING, 7)
    band_of = (standings.strengths >= straight * 16**5).astype(np.int64)
    tables = HandTables(
        deck=SHORT_DECK.astype(np.int64),
        best_of=5,
        with_rank=standings.with_rank,
        unsuited=standings.unsuited,
        suited=standings.suited,
        group_of=band_of,
        band_of=band_of,
    )
    kinds = sort_into_kinds(np.array(board), tables)
    pairs = rank_pairs(np.array(board), tables, kinds)
    counted = count_rivals(pairs, kinds.copies, band_of).tolist()
    by_kinds = dict(zip(zip(pairs.one, pairs.other, strict=True), counted, strict=True))

    expected = rivals_by_the_referee(board, lambda strength: strength[0] >= straight)
    for holding, rivals in expected.items():
        assert by_kinds[tuple(sorted(kinds.of_card[list(holding)]))] == rivals

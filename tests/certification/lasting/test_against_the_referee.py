"""The referee plays every roll from every state, and must come to the analyser's figures."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from certification.analysis.analyser import Analyser
from rules.loading.loader import load_game
from rules.referee.runs.memory import is_off
from rules.referee.runs.rolling import Fate, roll
from rules.referee.runs.staking import set_stake
from rules.referee.runs.table import empty_table
from tests.certification.lasting.dice_games import CRAPS, PRISON, SMALL_DICE

# No pay of these games is rounded at this stake.
STAKE = 2640_00
ENDINGS = (Fate.WON, Fate.LOST, Fate.PUSHED, Fate.HANDED_BACK)
WORKING_ROLLS = "working rolls"

BETS = """
  line:
    lasts: {made-when: no point}
    settle:
      - {when: no point and dice total 4, pays: 1 to 1}
      - {when: no point and dice total 2, pays: push}
      - {when: point made, pays: 3 to 2}
      - {when: four out, pays: loses}
  traveller:
    lasts: {moves-to: box number}
    settle:
      - {when: it has no number and dice total 2, pays: loses half}
      - {when: dice total its number, paytable: numbers, by: its number}
      - {when: it has a number and dice total 4, pays: loses}
  put:
    on-totals: box number
    lasts: {taken-down: never}
    when: dice total its number
    pays: 1 to 1
    loses-when: dice total 4
  odds:
    on-totals: box number
    lasts: {behind: put, off-when: pair is set}
    settle:
      - {when: dice total its number, paytable: numbers, by: its number}
      - {when: dice total 4, pays: loses}
  place:
    on-totals: box number
    lasts: {off-when: no point, after-a-win: stays up}
    settle:
      - {when: dice total its number, paytable: numbers, by: its number}
      - {when: dice total the pair, pays: loses}
      - {when: four out, pays: loses}
  points:
    lasts: {made-after: four out, collects: box number, collects-when: point made}
    settle:
      - {when: {any: [four out, it has them all]}, paytable: points, by: how many it has}
  every:
    lasts: {collects: 2 3 5 6}
    when: it has them all
    pays: 9 to 1
    loses-when: dice total 4
  jailed:
    lasts: {goes-to-prison: dice total 2}
    settle:
      - {when: it is in prison and dice show 2 alike, pays: push}
      - {when: dice total 4 to 6, paytable: totals}
      - {when: it is in prison, pays: loses}
paytables:
  numbers: {3: 7 to 5, 5: 4 to 3, 6: 5 to 2}
  points: {1: 1 to 1, 2: 4 to 1, 3: 20 to 1, otherwise: loses}
  totals: {5: 1 to 1, 6: 3 to 1, otherwise: loses}
"""


def by_the_referee(game, *bets):
    """The chance of each net of the last of these bets, and its mean number of working rolls."""
    table = empty_table(game)
    for bet in bets:
        table = set_stake(table, bet, STAKE)[0]
    rolls = list(product(game.shoe.contents, repeat=game.deals[0].cards))
    share = Fraction(1, len(rolls))
    # For each state, the chance that one roll leads to each other state or result.
    rows = {}
    waiting = [(table, bets[-1])]
    while waiting:
        table, name = waiting.pop()
        if state_of(table) in rows:
            continue
        row = rows[state_of(table)] = Counter()
        for faces in rolls:
            rolled = roll(table, faces)
            effect = rolled.effects[name]
            if not is_off(game, table.marks, effect.before):
                row[WORKING_ROLLS] += share
            if effect.fate in ENDINGS:
                row[Fraction(effect.net_cents, STAKE)] += share
            else:
                row[state_of(rolled.after)] += share
                waiting.append((rolled.after, effect.after.name))
    results = from_the_first_state(rows)
    working_rolls = results.pop(WORKING_ROLLS)
    return results, working_rolls


def state_of(table):
    return table.marks, tuple(table.standing.values())


def from_the_first_state(rows):
    """Writes each state's row into those that lead to it, until only the first is left."""
    while rows:
        state, row = rows.popitem()
        leaving = 1 - row.pop(state, 0)
        row = {target: chance / leaving for target, chance in row.items()}
        for other in rows.values():
            if arriving := other.pop(state, 0):
                other.update({target: arriving * chance for target, chance in row.items()})
    return row


def assert_they_agree(game, *bets):
    figures = Analyser(game).analyse(bets[-1])
    chances, working_rolls = by_the_referee(game, *bets)
    assert figures.chances == chances
    assert figures.mean_rolls == working_rolls


@pytest.mark.parametrize(
    "bets",
    [
        ["line"],
        ["traveller"],
        ["put 3"],
        ["put 5", "odds 5"],
        ["put 6", "odds 6"],
        ["place 3"],
        ["place 6"],
        ["points"],
        ["every"],
        ["jailed"],
    ],
    ids=lambda bets: bets[-1],
)
def test_on_small_dice(write, bets):
    assert_they_agree(load_game(write(SMALL_DICE + BETS.lstrip("\n"))), *bets)


@pytest.mark.parametrize("bet", ["pass", "dont-pass", "buy 4", "lay 9", "hard 8", "hop 2-3"])
def test_in_craps(bet):
    assert_they_agree(CRAPS, bet)


@pytest.mark.slow
@pytest.mark.parametrize("bet", ["fire", "all-small"])
def test_on_the_bets_of_craps_that_collect(bet):
    assert_they_agree(CRAPS, bet)


def test_in_prison():
    assert_they_agree(PRISON, "red")

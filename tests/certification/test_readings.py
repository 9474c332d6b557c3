"""Wording with two readings keeps its meaning and draws a warning, whose spellings draw none."""

import re
from fractions import Fraction
from math import comb

import pytest

from certification.analysis.analyser import Analyser
from certification.checks.readings.gathering import doubtful_wording
from certification.checks.review import review
from rules.loading.lineage import bundled_games
from rules.loading.loader import load_game

THREE_CARDS = """\
round: [{deal: 3, to: player}]
hands: {player: {ranking: three-card}}
bets:
  x:
    pays: 1 to 1
    when: %s
"""
# Each of the four cards is as likely, and the dealer qualifies with a king or an ace.
HIGH_CARD = """\
deck: {cards: [2s, 3s, Ks, As]}
rankings: {one: {best-of: 1, ace: high, hands: [{name: high card}]}}
round: [{deal: 1, to: player}, {deal: 1, to: dealer}]
hands: {player: {ranking: one}, dealer: {ranking: one}}
showdown: {between: [player, dealer], qualifier: K}
bets:
  x:
    pays: 1 to 1
    when: %s
"""
POINTS = """\
deck: {cards: [2s, 5s, 7s, Ks]}
rankings: {sum: {points: {A: 1, J: 10, Q: 10, K: 10}, wins: high}}
round: [{deal: 2, to: player}, {deal: 1, to: dealer}]
hands: {player: {ranking: sum}, dealer: {ranking: sum}}
showdown: {between: [player, dealer]}
bets:
  x:
    pays: 1 to 1
    when: %s
"""
# The totals are 14, 17, 19 and 22.
BUSTING = POINTS.replace("wins: high", "wins: high, bust: over 21").replace("deal: 2", "deal: 3")
DICE = """\
dice: {faces: 1 to 6}
round: [{roll: 3}]
bets:
  x:
    pays: 1 to 1
    when: %s
"""
HANDS = comb(52, 3)


def spellings_in(warning):
    return re.findall(r'write "([^"]*)"', warning.message)


def only_warning(game):
    (warning,) = dict.fromkeys(doubtful_wording(game))
    return warning


def chance(game):
    return Analyser(game).analyse("x").hit_frequency


# Each phrase has the number of deals on which it holds as it is read, and under the other reading.
@pytest.mark.parametrize(
    ("text", "phrase", "as_read", "otherwise", "deals"),
    [
        (THREE_CARDS, "player has an ace", 3840, HANDS - comb(48, 3), HANDS),
        (THREE_CARDS, "player has a king", 3240, HANDS - comb(48, 3), HANDS),
        (THREE_CARDS, "player does not have an ace", HANDS - 3840, comb(48, 3), HANDS),
        (THREE_CARDS, "player has A-K", 600, HANDS - 2 * comb(48, 3) + comb(44, 3), HANDS),
        (THREE_CARDS, "player has a pair", 3744, 5660, HANDS),
        (THREE_CARDS, "player does not have a pair", HANDS - 3744, HANDS - 5660, HANDS),
        (THREE_CARDS, "player has flush", 1096, 1096 + 720 + 52 + 48, HANDS),
        (THREE_CARDS, "player has aces", 288, 288 + 1916, HANDS),
        (HIGH_CARD, "player wins", 6, 7, 12),
        (HIGH_CARD, "dealer wins", 6, 5, 12),
        (POINTS, "player has a 7", 1, 3, 6),
        (POINTS, "player wins by 10", 1, 4, 12),
        (BUSTING, "player has 17 or more", 3, 2, 4),
        (DICE, "dice show 4", 91, 3, 216),
        (DICE, "dice show 2 alike", 90, 96, 216),
        (DICE + "    spots: any 1", "dice show its number twice", 15, 16, 216),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_clause_with_two_readings(write, text, phrase, as_read, otherwise, deals):
    game = load_game(write(text % phrase))
    warning = only_warning(game)
    assert phrase in warning.location.source
    assert chance(game) == Fraction(as_read, deals)
    for spelling, wins in zip(spellings_in(warning), [as_read, otherwise], strict=True):
        respelled = load_game(write(text % spelling))
        assert list(doubtful_wording(respelled)) == []
        assert chance(respelled) == Fraction(wins, deals)


WHEEL = "wheel: {pockets: 0 to 9%s}\nround: [{spin: wheel}]\nbets: {x: {%s, pays: 1 to 1}}"


@pytest.mark.parametrize(
    ("text", "phrase", "as_read", "otherwise"),
    [
        (WHEEL % (", groups: {low: %s}", "when: wheel shows low"), "1-4", "2/10", "4/10"),
        (WHEEL % ("", "spots: [%s], when: wheel shows its number"), "1-4", "2/10", "4/10"),
        (
            "dice: {faces: %s}\nround: [{roll: 1}]\nbets: {x: {when: dice total 1, pays: 1}}",
            "1-6",
            "1/2",
            "1/6",
        ),
        (
            "dice: {faces: 1 to 6}\nround: [{roll: 3}]\nbets: {x: {pays: 1, when: %s}}",
            "dice show 1-1-3",
            "152/216",
            "3/216",
        ),
    ],
    ids=["group", "spot", "faces", "several faces"],
)
def test_numbers_with_two_readings(write, text, phrase, as_read, otherwise):
    game = load_game(write(text % phrase))
    assert chance(game) == Fraction(as_read)
    spellings = spellings_in(only_warning(game))
    for spelling, expected in zip(spellings, [as_read, otherwise], strict=True):
        respelled = load_game(write((text % spelling).replace("when: spots", "spots")))
        assert list(doubtful_wording(respelled)) == []
        assert chance(respelled) == Fraction(expected)


@pytest.mark.parametrize(
    ("pay", "as_read", "otherwise"),
    [("1 for 1", 0, 1), ("2 to 3", "2/3", "3/2"), ("1:40", "1/40", 40)],
)
def test_a_pay_with_two_readings(variant, pay, as_read, otherwise):
    text = "paytables:\n  pair-plus:\n    pair: %s"
    spellings = spellings_in(only_warning(variant(text % pay)))
    for spelling, expected in zip(spellings, [as_read, otherwise], strict=True):
        game = variant(text % spelling)
        assert list(doubtful_wording(game)) == []
        assert game.bets["pair-plus"].lines()[-1].pay == Fraction(expected)


def test_drawing_on_one_score(write):
    text = POINTS.replace("dealer}]", "dealer}, {draw: dealer, table: [{draws-on: %s}]}]", 1)
    spellings = spellings_in(only_warning(load_game(write(text % ("5", "tie")))))
    for spelling, lowest in zip(spellings, [5, 0], strict=True):
        game = load_game(write(text % (spelling, "tie")))
        assert list(doubtful_wording(game)) == []
        scores = game.draws[0].rules[0].on
        assert (scores.low, scores.high) == (lowest, 5)


def test_a_special_of_the_best_cards(write):
    # Two of the five hands hold the three red cards, and in both a spade is among the best three.
    text = """\
        deck: {cards: [As, Ks, 2h, 5d, 9h]}
        rankings: {three-card: {specials: {all red: {colour: red, %s}}}}
        round: [{deal: 4, to: player}]
        hands: {player: {ranking: three-card}}
        bets: {x: {when: player has all red, pays: 1}}
    """
    game = load_game(write(text % ""))
    assert chance(game) == 0
    for spelling, hands in zip(spellings_in(only_warning(game)), [0, 2], strict=True):
        respelled = load_game(write(text % spelling))
        assert list(doubtful_wording(respelled)) == []
        assert chance(respelled) == Fraction(hands, 5)


@pytest.mark.parametrize(
    ("parent", "text", "words"),
    [
        ("three-card-poker", "paytables: {pair-plus: {ace: 1}}", 'write "ace high"'),
        ("three-card-poker", "bets: {pair-plus: {label: Ante}}", 'both answer to "ante"'),
        ("roulette-single-zero", "wheel: {groups: {odd: [1, 3, 3]}}", "3 more than once"),
        ("roulette-single-zero", "bets: {street: {spots: [1-1-2]}}", "1 more than once"),
        ("baccarat", "bets: {x: {when: player drew 10, pays: 1}}", 'write "player drew 0"'),
        (
            "blackjack",
            "bets: {x: {paytable: x, hand: dealer}}\npaytables: {x: {20 or more: 1}}",
            'write "20-21" and "22 or more"',
        ),
        (
            "dragon-tiger",
            "rankings: {r: {best-of: 1, ace: high, hands: [{name: a}, {name: b}]}}\n"
            "hands: {x: {cards: dragon, ranking: r}}",
            'No hand is ever "b"',
        ),
    ],
)
def test_other_wording_that_misleads(variant, parent, text, words):
    game = variant(text, parent)
    warning = only_warning(game)
    assert words in warning.message
    assert game.origin.is_own(warning.location)


@pytest.mark.parametrize(
    "phrase",
    [
        "player has three of a kind",
        "player has high card",
        "player has ace high",
        "{any: [player has a flush, player has a straight flush]}",
    ],
)
def test_no_warning_where_the_writer_can_mean_nothing_else(write, phrase):
    assert list(doubtful_wording(load_game(write(THREE_CARDS % phrase)))) == []


@pytest.mark.parametrize("name", bundled_games())
def test_no_bundled_game_has_doubtful_wording(name):
    assert list(doubtful_wording(load_game(name))) == []


def test_a_variant_that_makes_an_inherited_line_doubtful_is_told_at_its_own(variant):
    game = variant("round: [{roll: 4}]", "sic-bo")
    warning = next(doubtful_wording(game))
    assert warning.location.source == "round: [{roll: 4}]"
    assert "of sic-bo.yaml" in warning.message


def messages(game):
    return [warning.message for warning in review(game).warnings]


def test_a_bet_on_a_tie_cannot_win_where_ties_go_to_the_player(write):
    text = HIGH_CARD.replace("3s, Ks", "2h, Ks").replace("qualifier: K", "ties: player")
    (warning,) = review(load_game(write(text % "tie"))).warnings
    assert "The X bet can never win" in warning.message
    (spelling,) = spellings_in(warning)
    game = load_game(write(text % spelling))
    assert messages(game) == []
    assert chance(game) == Fraction(2, 12)


def test_a_bet_that_cannot_win_in_a_variant(variant):
    game = variant(
        "options: {ties: player}\nbets:\n  tie: {when: tie, pays: 500 to 1, after-fold: live}"
    )
    (warning,) = [one for one in review(game).warnings if "never" in one.message]
    assert "The Tie bet can never win" in warning.message
    assert warning.location.line == 4


@pytest.mark.parametrize(
    ("phrase", "words"),
    [("dice total 19", "can never win"), ("dice total 3-18", "can never lose")],
)
def test_a_bet_with_one_result(write, phrase, words):
    assert any(words in message for message in messages(load_game(write(DICE % phrase))))


def test_a_settle_line_that_an_earlier_one_hides(write):
    game = load_game(
        write("""
            dice: {faces: 1 to 6}
            round: [{roll: 2}]
            bets:
              x:
                settle:
                  - {when: dice total 10-12, pays: 2 to 1}
                  - {when: dice total 12, pays: 30 to 1}
                  - {pays: loses}
        """)
    )
    (warning,) = review(game).warnings
    assert "never reached" in warning.message
    assert warning.location.line == 7

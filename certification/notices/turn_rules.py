"""The rules of a game that has a turn, as players expect to find them on a rack card."""

from certification.notices.moves import move_on_the_card
from certification.notices.terms import unless_it_has_won, wins_tried_before
from rules.basics.words import sentence
from rules.guests.made.turns import moves_in_order
from rules.model.bets import Lookup, Rule
from rules.model.conditions import Chose, Compares, Condition, Has, Verb, parts_of
from rules.model.game import Game
from rules.model.pays import LOSES, PUSH, pay_words
from rules.model.steps import Turn
from rules.rankings.matchers import Score
from rules.rankings.points import PointsRanking
from rules.wording.conditions import condition_in_words
from rules.wording.hand_titles import line_title
from rules.wording.round import shoe_in_words
from rules.wording.turns.house_rules import (
    charlie_rule,
    cost_of_giving_up,
    occasion,
)
from rules.wording.turns.standing_totals import soft_rule, standing_totals


def turn_headlines(game: Game, turn: Turn) -> list[str]:
    """For a sign: the dealer's rule, and a warning where there is no peek."""
    headlines = []
    draw = game.repeating_draw
    if draw and (totals := standing_totals(game, draw)):
        headlines.append(f"{sentence(draw.to)} {soft_rule(totals)}")
    if _without_a_peek(game, turn):
        headlines.append("No peek")
    return headlines


def costs_of_giving_up(game: Game, turn: Turn) -> list[str]:
    """For a sign, a line for each move that gives a hand up: "Surrender loses half"."""
    lines = []
    for move in moves_in_order(turn):
        if move.gives_up and (costs := cost_of_giving_up(game, turn, move)):
            lines.append(f"{sentence(move.word)} {', or else '.join(costs)}")
    return lines


def house_rules(game: Game, turn: Turn) -> list[str]:
    """For a card: the shoe, the moves on which houses differ, and any odd ways to win or push."""
    sentences = [shoe_in_words(game.shoe)]
    for move in moves_in_order(turn):
        if move.wager or move.gives_up or (move.stands and move.conditions):
            sentences.append(move_on_the_card(game, turn, move))
    sentences += [*_without_a_peek(game, turn), *_sure_win(game, turn), *_charlie(game, turn)]
    for rule in game.bets[turn.bet].rules:
        if rule.pays == PUSH and not isinstance(rule.when, Compares):
            unless = unless_it_has_won(game, game.bets[turn.bet], rule)
            sentences.append(f"A hand pushes if {condition_in_words(game, rule.when)}{unless}.")
    return sentences


def _ranking(game: Game, turn: Turn) -> PointsRanking:
    ranking = game.hands[turn.hand].ranking
    assert isinstance(ranking, PointsRanking)
    return ranking


def _without_a_peek(game: Game, turn: Turn) -> list[str]:
    """A warning, where a hand that is not peeked for takes what moves have staked too."""
    for rule in game.bets[turn.bet].rules:
        if not turn.peek and (hand := _natural_that_takes(game, turn, rule)):
            taken = "only the first stake" if rule.first_stake_only else "all that is staked"
            return [f"There is no peek, and {hand} takes {taken} on each hand that it beats."]
    return []


def _natural_that_takes(game: Game, turn: Turn, rule: Rule) -> str | None:
    """The other side's special hand to which a rule loses: "a dealer's blackjack"."""
    busting = _ranking(game, turn).busting
    if busting is None or rule.pays != LOSES:
        return None
    for part in parts_of(rule.when):
        if (
            isinstance(part, Has)
            and part.hand != turn.hand
            and part.matcher in busting.above_scores
        ):
            return f"a {part.hand}'s {line_title(part.matcher)}"
    return None


def _unless_beaten(game: Game, turn: Turn, win: Rule) -> str:
    """The exception to a win, where a hand that is not peeked for comes before it."""
    rules = game.bets[turn.bet].rules
    for rule in rules[: rules.index(win)]:
        if not turn.peek and (hand := _natural_that_takes(game, turn, rule)):
            return f", unless {hand} beats it"
    return ""


def _sure_win(game: Game, turn: Turn) -> list[str]:
    """The sentence on the highest total, where it wins with no showdown."""
    busting = _ranking(game, turn).busting
    assert busting
    highest = Has(turn.hand, Score(busting.limit, busting.limit))
    giving_up = [Chose(move.word) for move in turn.moves.values() if move.gives_up]
    for rule in game.bets[turn.bet].rules:
        if rule.when == highest and _only_wins(rule):
            unless = _unless_beaten(game, turn, rule)
            return [f"A {turn.hand}'s {busting.limit} always wins{unless}."]
        parts = parts_of(rule.when)
        is_bust = any(_is_bust_of(turn, part) for part in parts)
        is_given_up = highest in turn.until and any(part in giving_up for part in parts)
        if not (
            is_bust or is_given_up or _only_wins(rule) or _natural_that_takes(game, turn, rule)
        ):
            break
    return []


def _is_bust_of(turn: Turn, when: Condition) -> bool:
    return isinstance(when, Has) and when.hand == turn.hand and when.verb is Verb.BUSTS


def _only_wins(rule: Rule) -> bool:
    pays = rule.pays
    if not isinstance(pays, Lookup):
        return pays > 0
    if pays.otherwise is None:
        return False
    return pays.otherwise > 0 and all(line.pay > 0 for line in pays.table.lines)


def _charlie(game: Game, turn: Turn) -> list[str]:
    if charlie := charlie_rule(game, turn):
        when = occasion(game, charlie.when)
        unless = _unless_beaten(game, turn, charlie)
        pay = _result(game, turn, charlie)
        return [f"Charlie: any hand {when} that has not bust wins {pay}{unless}."]
    return []


def _result(game: Game, turn: Turn, rule: Rule) -> str:
    """What a rule pays, allowing for any win that is tried before it and pays otherwise."""
    assert not isinstance(rule.pays, Lookup)
    earlier = wins_tried_before(game, game.bets[turn.bet], rule)
    if any(win.pays != rule.pays for win in earlier):
        return f"{pay_words(rule.pays)} or as listed"
    return pay_words(rule.pays)

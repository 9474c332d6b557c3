"""The round of a game that has a turn, cut into subjects such as "soft 17" and "double".

Each subject says only what sets this game apart from the other, which has a turn too.
"""

from typing import TypeAlias, assert_never

from rules.basics.words import listing
from rules.comparing.subjects import Subject
from rules.model.bets import Rule
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.pays import Pay, pay_words
from rules.model.steps import Arrange, Deal, DealUntil, Decision, Draw, Offer, Step, Turn
from rules.rankings.matchers import Score
from rules.rankings.values import Count
from rules.wording.bets.settling import rules_in_turn
from rules.wording.draws import draw_in_words
from rules.wording.hand_titles import line_title
from rules.wording.turns.house_rules import (
    MoveInBrief,
    charlie_rule,
    cost_of_giving_up,
    deals_in_brief,
    move_in_brief,
    occasion,
    offer_in_brief,
    other_ends,
    rules_about,
)
from rules.wording.turns.standing_totals import standing_totals

# For each subject, such as "ante cap", what one game's rules say of it.
Terms: TypeAlias = dict[str, str]


def turn_terms(game: Game, other: Game) -> Terms:
    """All of the round, and how the bet of the turn is settled."""
    turn = _turn_of(game)
    terms = {f"{place}'s cards": deals_in_brief(game, place) for place in game.places}
    if turn.peek:
        terms["the peek"] = f"the {turn.peek.hand} peeks for {line_title(turn.peek.matcher)}"
    for offer in game.offers:
        # A bet that only one game has is told once, as a whole.
        if offer.bet in other.bets:
            terms[Subject(offer.bet, "offer")] = f"{offer.word} for {offer_in_brief(game, offer)}"
    if sorted(_step_titles(game)) == sorted(_step_titles(other)):
        terms["order of the round"] = ", ".join(_step_titles(game))
    for draw in game.draws:
        terms |= drawing_terms(game, draw, other)
    for word, move in turn.moves.items():
        terms[word] = _move_in_contrast(game, move, other)
    terms |= _finishing_terms(game, turn)
    terms["the bet that is played"] = turn.bet
    if turn.bet == _turn_of(other).bet and (rules := _rules_in_contrast(game, other)):
        terms[Subject(turn.bet, "settlement")] = " ".join(rules)
    return terms


def _turn_of(game: Game) -> Turn:
    assert game.turn
    return game.turn


def _step_titles(game: Game) -> list[str]:
    """The steps as far as the turn. The deals after it are told with their places' cards."""
    steps = game.steps[: game.steps.index(_turn_of(game))]
    return list(map(_step_title, steps))


def _step_title(step: Step) -> str:
    match step:
        case DealUntil():
            return listing(step.to)
        case Arrange():
            return f"the {step.hand}'s hand is set"
        case Deal() | Draw():
            return step.to
        case Offer():
            return f"{step.bet} offer"
        case Decision() | Turn():
            return "the player chooses"
        case _:
            assert_never(step)


# The dealer.


def drawing_terms(game: Game, draw: Draw, other: Game) -> Terms:
    """The totals on which only one game's hand draws, or else the whole table."""
    own = others = None
    if draw.repeats and other.repeating_draw and other.repeating_draw.to == draw.to:
        own = standing_totals(game, draw)
        others = standing_totals(other, other.repeating_draw)
    if own is None or others is None or own == others:
        return {f"{draw.to}'s draw": " ".join(draw_in_words(game, draw))}
    terms = {}
    for kind, here, there in zip((Count.HARD, Count.SOFT), own, others, strict=True):
        if here != there:
            between = Score(min(here, there), max(here, there) - 1, kind)
            action = "hits" if here > there else "stands"
            terms[line_title(between)] = f"the {draw.to} {action}"
    return terms


# The moves.


def _move_in_contrast(game: Game, move: Move, other: Game) -> str:
    """The points on which a move is unlike its namesake, or all of them if it has none."""
    namesake = _turn_of(other).moves.get(move.word)
    own = move_in_brief(game, move)
    if namesake is None:
        return _whole_move(game, move, own)
    if not move.can_be_made and namesake.can_be_made:
        return "not allowed"
    others = move_in_brief(other, namesake)
    barred = sorted({*own.barred, *others.barred})
    pairs = zip(_points(own, barred), _points(others, barred), strict=True)
    return "; ".join(point for point, others_point in pairs if point != others_point)


def _points(move: MoveInBrief, occasions: list[str]) -> list[str]:
    """A phrase for every point, so that two moves' lists line up."""
    points = [
        move.deed,
        move.hands or "one hand",
        _only(move.cards) or "with any number of cards",
        _only(move.totals) or "on any total",
        _only(move.needs) or "with no other condition",
        f"then {move.then or 'any move'}",
        move.free or "never free",
    ]
    for when in occasions:
        points.append(f"not {when}" if when in move.barred else f"allowed {when}")
    return points


def _only(when: str) -> str:
    if not when:
        return ""
    return f"only {when}"


def _whole_move(game: Game, move: Move, brief: MoveInBrief) -> str:
    turn = _turn_of(game)
    points = [brief.deed, brief.hands, _only(brief.cards), _only(brief.totals), _only(brief.needs)]
    points += [f"not {when}" for when in brief.barred]
    if brief.then:
        points.append(f"then {brief.then}")
    points.append(brief.free)
    if move.gives_up:
        points.append(", or else ".join(cost_of_giving_up(game, turn, move)))
    return "; ".join(filter(None, points))


def _finishing_terms(game: Game, turn: Turn) -> Terms:
    """What finishes a hand with no move, and the Charlie, which also wins it."""
    terms = {}
    charlie = charlie_rule(game, turn)
    if charlie and isinstance(charlie.pays, Pay):
        terms["charlie"] = f"wins {pay_words(charlie.pays)} {occasion(game, charlie.when)}"
    if ends := other_ends(game, turn):
        terms["a hand is finished"] = ", or ".join(sorted(occasion(game, end) for end in ends))
    return terms


# Settling.


def _rules_in_contrast(game: Game, other: Game) -> list[str]:
    """The rules that the other game lacks, or all of them if those in common are in a new order."""
    own = _rules_in_words(game)
    others = _rules_in_words(other)
    in_common = [words for words, _ in own if words in dict(others)]
    in_others_order = [words for words, _ in others if words in dict(own)]
    if in_common != in_others_order:
        return [words for words, _ in own]
    told = _rules_told_elsewhere(game, other)
    return [words for words, rule in own if words not in in_common and rule not in told]


def _rules_in_words(game: Game) -> list[tuple[str, Rule]]:
    bet = game.bets[_turn_of(game).bet]
    return [(rules_in_turn(game, bet, [rule])[0], rule) for rule in bet.rules]


def _rules_told_elsewhere(game: Game, other: Game) -> list[Rule]:
    """The Charlie's, and those for giving up a hand where only this game has that move."""
    turn = _turn_of(game)
    rules = []
    if charlie := charlie_rule(game, turn):
        rules.append(charlie)
    for word, move in turn.moves.items():
        if move.gives_up and word not in _turn_of(other).moves:
            rules += rules_about(game, turn, move)
    return rules

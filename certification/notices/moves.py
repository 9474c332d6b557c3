"""A turn's moves as they are printed for players, a short paragraph for each."""

from dataclasses import replace

from rules.basics.words import listing, sentence
from rules.keys.conditions import pair_that_was_split
from rules.model.conditions import AllOf, Has, Not, Verb, parts_of, simple_parts
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.steps import Turn
from rules.wording.turns.house_rules import cost_of_giving_up, move_in_brief


def move_on_the_card(game: Game, turn: Turn, move: Move) -> str:
    brief = move_in_brief(game, _without_what_the_split_tells(turn, move))
    sentences = [", ".join(filter(None, [brief.deed, brief.hands]))]
    if brief.then:
        sentences[0] += f", then {brief.then}"
    if move.gives_up and (costs := cost_of_giving_up(game, turn, move)):
        sentences.append(f"It {', or else '.join(costs)}")
    if needed := ", ".join(filter(None, [brief.cards, brief.totals, brief.needs])):
        sentences.append(f"Only {needed}")
    elif move.adds:
        sentences.append("With any number of cards")
    if _may_follow_a_split(turn, move):
        sentences.append("Allowed after a split")
    if brief.barred:
        sentences.append(f"Not {listing(brief.barred, 'or')}")
    if move.splits:
        sentences += _on_split_pairs(game, turn, move)
    if brief.free:
        sentences.append(f"{sentence(brief.free)}: the house stakes it, and you keep the win")
    return f"{sentence(move.word)}: {'. '.join(sentences)}."


def _without_what_the_split_tells(turn: Turn, move: Move) -> Move:
    """The move without its limits on split pairs, where the paragraph on splitting has them."""
    if move.splits:
        told = _pairs_barred(move)
    elif move.takes_a_card:
        told = _pairs_that_get_one_card(turn)
    else:
        return move
    limits = [Not(pair) for pair in told]
    parts = [part for part in parts_of(move.when) if part not in limits]
    return replace(move, when=AllOf(tuple(parts)))


def _on_split_pairs(game: Game, turn: Turn, split: Move) -> list[str]:
    sentences = []
    for pair in _pairs_barred(split):
        sentences.append(f"{sentence(pair_that_was_split(game, pair))} are split only once")
    for pair in _pairs_that_get_one_card(turn):
        sentences.append(f"Split {pair_that_was_split(game, pair)} get one card each")
    return sentences


def _pairs_barred(move: Move) -> list[Has]:
    """The pairs after whose splitting a move is not allowed."""
    pairs = []
    for part in parts_of(move.when):
        test = part.part if isinstance(part, Not) else None
        if isinstance(test, Has) and test.verb is Verb.SPLIT_A_PAIR:
            pairs.append(test)
    return pairs


def _pairs_that_get_one_card(turn: Turn) -> list[Has]:
    barred = [_pairs_barred(move) for move in turn.moves.values() if move.takes_a_card]
    if not barred:
        return []
    return [pair for pair in barred[0] if all(pair in of_move for of_move in barred)]


def _may_follow_a_split(turn: Turn, move: Move) -> bool:
    """Whether a move that adds a stake is open to split hands, which players look for."""
    if not move.adds or turn.split is None or not turn.split.can_be_made:
        return False
    tests = [part for part in simple_parts([move.when]) if isinstance(part, Has)]
    return not any(test.verb is Verb.HAS_SPLIT for test in tests)

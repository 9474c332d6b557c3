"""A turn: the step that names its moves, and the notes on it."""

from collections.abc import Iterator
from dataclasses import replace

from rules.basics.words import listing, sentence
from rules.guests.made.clauses import clause
from rules.guests.made.names import is_a_side, joined, who
from rules.model.conditions import AllOf, Condition, Has, Not, Verb, parts_of
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.steps import Turn
from rules.wording.hand_titles import line_title
from rules.wording.turns.house_rules import move_in_brief, occasion


def moves_in_order(turn: Turn) -> list[Move]:
    """Hit, stand, double, split and surrender, whatever they are called."""

    def place(move: Move) -> tuple[bool, bool, int, bool, str]:
        return move.gives_up, move.splits is not None, move.adds, not move.takes_a_card, move.word

    return sorted((move for move in turn.moves.values() if move.can_be_made), key=place)


def _is_plain(move: Move) -> bool:
    return move.only_draws or move.stands


def turn_in_words(turn: Turn) -> str:
    moves = moves_in_order(turn)
    plain = []
    for move in filter(_is_plain, moves):
        deed = "take a card" if move.takes_a_card else "take no more"
        plain.append(f"{move.word} to {deed}")
    sentences = ["Play your hand."]
    if plain:
        sentences = [f"Play your hand: {', or '.join(plain)}."]
    if others := [move.word for move in moves if not _is_plain(move)]:
        also = "also " if plain else ""
        sentences.append(f"You may {also}{listing(others, 'or')}, as the house rules allow.")
    return joined(sentences)


def notes_on_a_turn(game: Game, turn: Turn) -> Iterator[str]:
    """The peek, what ends a hand, and the terms of a move that takes a card and costs nothing.

    The card has the terms of every other move among its house rules.
    """
    if turn.peek and is_a_side(game, game.hands[turn.peek.hand]):
        holder, sought = who(game, turn.peek.hand), line_title(turn.peek.matcher)
        yield f"{sentence(holder)} checks for {sought} before you play."
    elif turn.peek:
        yield f"If {clause(game, turn.peek)}, you make no move."
    for move in moves_in_order(turn):
        if move.takes_a_card and not move.wager:
            yield _terms_of(game, _without_idle_limits(turn, move))
    if turn.until:
        ends = listing((occasion(game, end) for end in turn.until), "or")
        yield f"Your hand stands by itself {ends}."


def _without_idle_limits(turn: Turn, move: Move) -> Move:
    """The move without its limits on split hands, where no hand can be split."""
    if turn.split and turn.split.can_be_made:
        return move
    parts = [part for part in parts_of(move.when) if not _bars_a_split_hand(part)]
    return replace(move, when=AllOf(tuple(parts)))


def _bars_a_split_hand(condition: Condition) -> bool:
    match condition:
        case Not(Has(verb=Verb.HAS_SPLIT | Verb.SPLIT_A_PAIR)):
            return True
        case _:
            return False


def _terms_of(game: Game, move: Move) -> str:
    brief = move_in_brief(game, move)
    sentences = []
    if needed := ", ".join(filter(None, [brief.cards, brief.totals, brief.needs])):
        sentences.append(f"You may {move.word} only {needed}.")
    if brief.barred:
        sentences.append(f"You may not {move.word} {listing(brief.barred, 'or')}.")
    if brief.then:
        sentences.append(f"After you {move.word}, you may only {brief.then}.")
    return joined(sentences)

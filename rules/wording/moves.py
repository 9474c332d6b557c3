"""Offers, turns and moves in plain words: what they are, and why one is not allowed."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TypeGuard

from rules.basics.numbers import exact_text
from rules.basics.words import counted, listing
from rules.equipment.cards import Card, cards_text
from rules.model.conditions import ALWAYS, Condition, Has, Not, parts_of
from rules.model.game import Game
from rules.model.moves import Move, Splitting
from rules.model.steps import Offer, Turn
from rules.wording.conditions import condition_in_words

# The rules.


def offer_in_words(game: Game, offer: Offer) -> str:
    """An offer, worded to follow its condition."""
    bet, goes_with = game.bets[offer.bet].label, game.bets[offer.goes_with].label
    share = "half" if offer.share == Fraction(1, 2) else f"{exact_text(offer.share)} times"
    return f"the player may {offer.word}: the {bet} bet, of up to {share} the {goes_with} bet"


def turn_in_words(game: Game, turn: Turn) -> Iterator[str]:
    """The sentences on the peek, on how a turn goes, and on each of its moves."""
    if turn.peek:
        found = condition_in_words(game, turn.peek)
        yield f"The {turn.peek.hand} peeks. If {found}, no hand is played."
    ends = ["it stands", "it busts", *(condition_in_words(game, end) for end in turn.until)]
    yield f"The {turn.hand} plays each hand in turn, until {listing(ends, 'or')}."
    # By name, so that the order of a file's keys changes nothing.
    for move in sorted(
        turn.moves.values(), key=lambda move: (move.gives_up, move.wager, move.word)
    ):
        is_ruled_out = move.splits is not None and move.splits.most_hands == 1
        if not is_ruled_out and not (move.stands and move.when is ALWAYS):
            yield move_in_words(game, move)


def move_in_words(game: Game, move: Move) -> str:
    """What one move does, and when it is allowed."""
    sentences = [f"To {move.word} is to {listing(_what_it_does(move))}."]
    needed, barring = [], []
    for part in parts_of(move.when):
        if _is_an_exception(part):
            barring.append(condition_in_words(game, part.part))
        else:
            needed.append(condition_in_words(game, part))
    if needed:
        sentences.append(f"It is allowed only if {listing(needed)}.")
    if barring:
        sentences.append(f"It is not allowed if {listing(barring, 'or')}.")
    if move.then is not None:
        sentences.append(f"After it the hand can only {listing(sorted(move.then), 'or')}.")
    if move.free_when is ALWAYS:
        sentences.append("The new stake is free: it wins, but cannot be lost.")
    elif move.free_when:
        when = condition_in_words(game, move.free_when)
        sentences.append(f"If {when}, the new stake is free: it wins, but cannot be lost.")
    return " ".join(sentences)


def _is_an_exception(part: Condition) -> TypeGuard[Not]:
    """Whether a part of a move's condition came from its `unless`."""
    return isinstance(part, Not) and not part.own_verb


def _what_it_does(move: Move) -> list[str]:
    if move.splits:
        most = counted(move.splits.most_hands, "hand")
        return [f"make two hands of {_pair(move.splits)}, with equal stakes, up to {most}"]
    if move.gives_up:
        return ["give the hand up"]
    deeds = []
    if move.adds:
        amount = "the stake again" if move.adds == 1 else f"{move.adds} times the stake"
        deeds.append(f"add up to {amount}" if move.for_less else f"add {amount}")
    deeds.append("take one card" if move.takes_a_card else "take no more cards")
    return deeds


def _pair(splits: Splitting) -> str:
    return "two cards of one rank" if splits.by_rank else "two cards of equal points"


# Why a move is not allowed. Each follows a colon.

HAS_BUST = "the hand has bust"
IS_FINISHED = "the hand is finished"


def hand_called(cards: tuple[Card, ...], number: int, hands: int) -> str:
    """One of a seat's hands, counted from 0, in a message: "8c 6h", or "hand 2 (8d Ac)"."""
    if hands == 1:
        return cards_text(cards)
    return f"hand {number + 1} ({cards_text(cards)})"


def cut_short(game: Game, peek: Has) -> str:
    return f"{condition_in_words(game, peek)}, so no hand is played"


def ended_by(game: Game, end: Condition) -> str:
    return f"a hand is finished once {condition_in_words(game, end)}"


def left_after(made: Move) -> str:
    if made.then is None:
        return f'"{made.word}" has finished the hand'
    return f'after "{made.word}" the hand can only {listing(sorted(made.then), "or")}'


def needs_a_pair(splits: Splitting) -> str:
    return f"it needs {_pair(splits)}, and no others"


def most_hands(splits: Splitting) -> str:
    return f"a seat may have {counted(splits.most_hands, 'hand')} at most"


def allowed_only(game: Game, part: Condition) -> str:
    """For a part of a move's condition that does not hold."""
    if _is_an_exception(part):
        return condition_in_words(game, part.part)
    return f"it may be chosen only if {condition_in_words(game, part)}"

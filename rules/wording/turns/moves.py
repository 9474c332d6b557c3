"""Offers, turns and moves in plain words: what they are, and why one is not allowed."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TypeGuard

from rules.basics.numbers import exact_text
from rules.basics.words import counted, listing, sentence
from rules.equipment.cards import Card, cards_text
from rules.model.conditions import ALWAYS, Condition, Has, Not, parts_of
from rules.model.game import Game
from rules.model.moves import Move, Splitting
from rules.model.steps import Offer, Turn
from rules.wording.conditions import condition_in_words, only_if
from rules.wording.hand_titles import line_title
from rules.wording.turns.hand_in_play import in_play_in_words, said_of_the_hand

# The rules.


def offer_in_words(game: Game, offer: Offer) -> str:
    """An offer, worded to follow its condition."""
    bet, goes_with = game.bets[offer.bet].label, game.bets[offer.goes_with].label
    most = _multiple(offer.share, f"the {goes_with} bet")
    return f"the player may {offer.word}, by making the {bet} bet for up to {most}"


def _multiple(times: Fraction, stake: str) -> str:
    if times == 1:
        return f"as much as {stake}"
    if times == Fraction(1, 2):
        return f"half {stake}"
    return f"{exact_text(times)} times {stake}"


def offer_as_a_sentence(game: Game, offer: Offer) -> str:
    """When a bet is offered, and for how much, as a sentence."""
    return only_if(game, offer.when, offer_in_words(game, offer))


def turn_in_words(game: Game, turn: Turn) -> Iterator[str]:
    """The sentences on the peek, on how a turn goes, and on each of its moves."""
    if turn.peek:
        yield _peek_in_words(game, turn, turn.peek)
    # By name, so that the order of a file's keys changes nothing.
    moves = sorted(turn.moves.values(), key=lambda move: (move.gives_up, move.wager, move.word))
    moves = [move for move in moves if move.can_be_made]
    words = listing((move.word for move in moves), "or")
    if any(move.splits for move in moves):
        yield f"The {turn.hand} may {words}, and finishes one hand before playing the next."
    else:
        yield f"The {turn.hand} may {words}."
    yield ends_in_words(game, turn)
    for move in moves:
        if not (move.stands and move.when is ALWAYS):
            yield move_in_words(game, move)


def ends_in_words(game: Game, turn: Turn) -> str:
    """The sentence on what finishes a hand with no move."""
    ends = listing(["busts", *(_end_in_words(game, end) for end in turn.until)], "or")
    return f"A hand is finished, with no choice left, once it {ends}."


def what_follows_in_words(game: Game, move: Move) -> str:
    """The sentence on what may still be done after a move that limits it."""
    assert move.then is not None
    return f"After a {move.word}, {_what_is_left(game, move.then, adverb='')}."


def _peek_in_words(game: Game, turn: Turn, peek: Has) -> str:
    found = f"If {condition_in_words(game, peek)}, the {turn.hand} makes no move."
    hidden = [deal for deal in game.deals if game.hands[peek.hand].takes(deal) and not deal.face_up]
    if not hidden:
        return found
    return f"The dealer peeks for {line_title(peek.matcher)}. {found}"


def _end_in_words(game: Game, end: Condition) -> str:
    """The words that follow "once it"."""
    return said_of_the_hand(game, end) or f"is so that {in_play_in_words(game, [end])}"


def move_in_words(game: Game, move: Move) -> str:
    """What one move does, and when it is allowed."""
    sentences = [f"To {move.word}, the player {_what_it_does(move)}."]
    if move.then is not None:
        sentences.append(f"{sentence(_what_is_left(game, move.then))}.")
    needed, barring = [], []
    for part in parts_of(move.when):
        if _is_an_exception(part):
            barring.append(part.part)
        else:
            needed.append(part)
    if needed:
        sentences.append(f"The player may {move.word} only if {in_play_in_words(game, needed)}.")
    if barring:
        when = in_play_in_words(game, barring, "or")
        sentences.append(f"The player may not {move.word} if {when}.")
    if move.free_when:
        sentences.append(free_stake_in_words(game, move.free_when))
    return " ".join(sentences)


def free_stake_in_words(game: Game, free_when: Condition) -> str:
    """When the house puts up the stake of a move, as a sentence."""
    terms = "the new stake is free: it can win, but costs nothing if it loses."
    if free_when is ALWAYS:
        return sentence(terms)
    return f"If {in_play_in_words(game, [free_when])}, {terms}"


def _what_is_left(game: Game, words: frozenset[str], adverb: str = "then ") -> str:
    assert game.turn
    if all(game.turn.moves[word].stands for word in words):
        return f"the hand is {adverb}finished"
    return f"the player can {adverb}only {listing(sorted(words), 'or')}"


def _is_an_exception(part: Condition) -> TypeGuard[Not]:
    """Whether a part of a move's condition came from its `unless`."""
    return isinstance(part, Not) and not part.own_verb


def _what_it_does(move: Move) -> str:
    if move.splits:
        return (
            f"parts {_pair(move.splits)} into two hands with equal stakes, and each gets a second "
            f"card. {sentence(limit_on_hands(move.splits))}"
        )
    if move.gives_up:
        return "gives the hand up"
    cards = "takes one card" if move.takes_a_card else "takes no more cards"
    if not move.adds:
        return cards
    amount = _multiple(Fraction(move.adds), "the hand's stake")
    if move.for_less:
        return f"adds {amount}, or less, and {cards}"
    return f"adds {amount} and {cards}"


def _pair(splits: Splitting) -> str:
    return "two cards of one rank" if splits.by_rank else "two cards of equal value"


# Why a move is not allowed. Each follows a colon.

HAS_BUST = "the hand has bust"
IS_FINISHED = "the hand is finished"


def hand_called(cards: tuple[Card, ...], number: int, hands: int) -> str:
    """One of a seat's hands, counted from 0, in a message: "8c 6h", or "hand 2 (8d Ac)"."""
    if hands == 1:
        return cards_text(cards)
    return f"hand {number + 1} ({cards_text(cards)})"


def cut_short(game: Game, peek: Has) -> str:
    return f"{condition_in_words(game, peek)}, so the player makes no move"


def ended_by(game: Game, end: Condition) -> str:
    return f"{in_play_in_words(game, [end])}, and so is finished"


def left_after(game: Game, made: Move) -> str:
    left = "the hand is then finished" if made.then is None else _what_is_left(game, made.then)
    return f"the player chose to {made.word}, and {left}"


def needs_a_pair(splits: Splitting) -> str:
    return f"the hand must be exactly {_pair(splits)}"


def limit_on_hands(splits: Splitting) -> str:
    if splits.most_hands == 1:
        return "this table allows no splitting"
    return f"a player may have {counted(splits.most_hands, 'hand')} at most"


def allowed_only(game: Game, part: Condition) -> str:
    """For a part of a move's condition that does not hold."""
    if _is_an_exception(part):
        return in_play_in_words(game, [part.part])
    return f"that is allowed only if {in_play_in_words(game, [part])}"

"""Has the referee play a turn up to the move that some cards and choices leave open."""

from collections.abc import Sequence

from certification.playing.rounds import number_seen
from rules.basics.errors import InputError
from rules.basics.words import counted
from rules.equipment.cards import Cards
from rules.model.choices import Choice
from rules.model.game import Game
from rules.model.moves import Move, moves_in
from rules.model.steps import Turn
from rules.referee.checks import check_cards, check_left_out
from rules.referee.moves import why_not
from rules.referee.settlement import Round
from rules.referee.state import NeedsCards, NeedsChoice, Over, RoundSoFar
from rules.referee.typed.moves import GivenMoves
from rules.referee.wagers import opening_wagers
from rules.referee.walk import run_past_unseen_cards, start
from rules.wording.turns.moves import hand_called

# Moves do not turn on the size of a stake. It is large, so that "double 15" is for less.
_ANY_STAKE = 10**12


def open_move(game: Game, turn: Turn, cards: Cards, chosen: Sequence[str]) -> NeedsChoice:
    """The hand that must move after `chosen`. Any cards still left are taken as plain draws."""
    check_cards(game, cards)
    _check_what_is_shown(game, turn, cards)
    stakes = {turn.bet: _ANY_STAKE}
    given = GivenMoves(game, Round(cards, stakes, chosen))

    def choose(state: NeedsChoice) -> Choice | None:
        return given.next_choice(state) or _draw_for_a_card_left(turn, state, cards)

    def check(state: NeedsCards) -> None:
        check_left_out(game, cards, state)

    first = start(game, opening_wagers(game, stakes))
    last = run_past_unseen_cards(game, first, cards, choose, check)
    if isinstance(last, Over):
        given.check_all_were_made(last.so_far)
        raise _nothing_to_decide(game, turn, last.so_far)
    return last


def _check_what_is_shown(game: Game, turn: Turn, cards: Cards) -> None:
    """Every card that the player has seen must be given, and no hidden one may be."""
    for place in game.places:
        seen = number_seen(game, turn.decision, place)
        given = len(cards.get(place, ()))
        if given < seen:
            raise InputError(
                f"Before choosing, the player sees {counted(seen, 'card')} of the {place}'s. "
                f"Say which, with --cards {place}=CARDS."
            )
        if given > seen and place != turn.hand:
            raise InputError(
                f"Before choosing, the player sees {counted(seen, 'card')} of the {place}'s, "
                f"not {given}."
            )


def _draw_for_a_card_left(turn: Turn, state: NeedsChoice, cards: Cards) -> Move | None:
    """None where every card has been dealt, so that this is the move being asked about."""
    dealt = len(state.so_far.cards[turn.hand])
    if dealt == len(cards[turn.hand]):
        return None
    for move in moves_in(tuple(state.offered.values())):
        if move.only_draws:
            return move
    raise InputError(
        f"With {_hand_in_play(state)} the {turn.hand} cannot simply take "
        f"{cards[turn.hand][dealt]}. Leave that card out, or say with --choose how it came."
    )


def _hand_in_play(state: NeedsChoice) -> str:
    boxes = state.so_far.boxes
    assert boxes
    return hand_called(boxes.all[boxes.finished].cards, boxes.finished, len(boxes.all))


def _nothing_to_decide(game: Game, turn: Turn, so_far: RoundSoFar) -> InputError:
    boxes = so_far.boxes
    assert boxes
    box = boxes.all[-1]
    hand = hand_called(box.cards, len(boxes.all) - 1, len(boxes.all))
    nothing = f"With {hand} the player has nothing to decide"
    for move in turn.moves.values():
        if move.only_draws:
            why = why_not(game, turn, so_far.cards, boxes, box, move)
            return InputError(f"{nothing}, and may not take a card: {why}.")
    return InputError(f"{nothing}.")

"""Walks the steps of a round, as a state machine.

`start` gives the first state, and `after_cards` and `after_choice` each give the next. No state is
ever changed, so a caller may go on from one state in many ways. `run` goes as far as some cards
and a chooser take it. Nothing else in Pitbook plays a round.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeAlias, assert_never

from rules.equipment.cards import UNSEEN, Card, Cards
from rules.model.choices import Choice, Play, forfeit_in
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.steps import Arrange, Deal, DealUntil, Decision, Draw, Likeness, Offer, Turn
from rules.rankings.values import Count
from rules.referee.boxes import Boxes, boxes_after_card, boxes_after_move, first_box
from rules.referee.conditions import holds
from rules.referee.hands import Hands
from rules.referee.moves import moves_on_offer
from rules.referee.state import (
    DrawTurn,
    NeedsCards,
    NeedsChoice,
    Over,
    RoundSoFar,
    RoundState,
    Wagers,
)
from rules.referee.wagers import wagers_after

# Picks one of the choices on offer, or None to stop the round there.
Chooser: TypeAlias = Callable[[NeedsChoice], Choice | None]


def start(game: Game, wagers: Wagers) -> RoundState:
    return _from_step(game, 0, RoundSoFar({}, wagers))


def after_cards(game: Game, state: NeedsCards, dealt: tuple[Card, ...]) -> RoundState:
    if game.goes_again and UNSEEN not in dealt and not stands(game, game.deals[0], dealt):
        # It counts for nothing, so the round waits just as it did.
        return state
    before = state.so_far
    cards = {**before.cards}
    cards[state.place] = cards.get(state.place, ()) + dealt
    boxes = before.boxes
    if boxes and state.box:
        boxes = boxes_after_card(boxes, dealt)
    so_far = RoundSoFar(cards, before.wagers, before.choices, before.asked, before.draws, boxes)
    return _from_step(game, state.next_step, so_far)


def stands(game: Game, deal: Deal, faces: tuple[Card, ...]) -> bool:
    """Whether a spin or a roll counts, and is not made again."""
    return holds(deal.until, Hands(game, {deal.to: faces}), ())


def after_unseen_cards(game: Game, state: NeedsCards) -> RoundState:
    """Deals cards that are not known. The round can go on, unless a rule looks at them."""
    return after_cards(game, state, (UNSEEN,) * state.number)


def after_choice(game: Game, state: NeedsChoice, choice: Choice) -> RoundState:
    before = state.so_far
    wagers = wagers_after(game, before.wagers, choice)
    choices, asked = (*before.choices, choice), (*before.asked, state)
    boxes = before.boxes
    if boxes and game.turn and isinstance(choice, Move):
        boxes = boxes_after_move(game.turn, boxes, choice)
    so_far = RoundSoFar(before.cards, wagers, choices, asked, before.draws, boxes)
    return _from_step(game, state.next_step, so_far)


def run(game: Game, state: RoundState, cards: Cards, choose: Chooser) -> RoundState:
    """Goes on until the round is over, a place has no more `cards`, or `choose` gives None."""
    while True:
        # A `match` would take nearly twice as long to tell these apart.
        if isinstance(state, NeedsCards):
            held = len(state.so_far.cards.get(state.place, ()))
            dealt = cards.get(state.place, ())[held : held + state.number]
            if len(dealt) < state.number:
                return state
            waiting = state
            state = after_cards(game, state, dealt)
            if state is waiting:
                return state
        elif isinstance(state, NeedsChoice):
            choice = choose(state)
            if choice is None:
                return state
            state = after_choice(game, state, choice)
        else:
            return state


def run_past_unseen_cards(
    game: Game,
    state: RoundState,
    cards: Cards,
    choose: Chooser,
    check: Callable[[NeedsCards], None],
) -> NeedsChoice | Over:
    """As `run`, but cards that are not given are dealt unseen, unless `check` raises for them."""
    state = run(game, state, cards, choose)
    while isinstance(state, NeedsCards):
        check(state)
        state = run(game, after_unseen_cards(game, state), cards, choose)
    return state


def _from_step(game: Game, number: int, so_far: RoundSoFar) -> RoundState:  # noqa: C901 (one case for each kind)
    """Passes over the steps that do not come up, and stops at the first that needs something."""
    if number == len(game.steps):
        return Over(so_far)
    step = game.steps[number]
    match step:
        case Deal():
            if step.when is ALWAYS or holds(step.when, _hands(game, so_far), so_far.choices):
                return NeedsCards(so_far, number + 1, step.to, step.cards)
        case Decision():
            if offered := _on_offer(game, step, so_far):
                return NeedsChoice(so_far, number + 1, step, offered)
        case Offer():
            if offered := _on_offer(game, step.decision, so_far):
                return NeedsChoice(so_far, number + 1, step.decision, offered)
        case Turn():
            return _in_turn(game, number, step, so_far)
        case Arrange():
            if step.by_choice and step.bet in so_far.wagers:
                from rules.referee.setting.table import waiting_to_set

                return waiting_to_set(game, step, so_far, number + 1)
        case Draw():
            return _at_draw(game, number, step, so_far)
        case DealUntil():
            if place := _next_in_turn(step, so_far.cards):
                return NeedsCards(so_far, number, place, 1)
        case _:
            assert_never(step)
    return _from_step(game, number + 1, so_far)


def _next_in_turn(step: DealUntil, cards: Cards) -> str | None:
    """The place that gets the next card, or None if the last one matched."""
    dealt = sum(len(cards.get(place, ())) for place in step.to)
    if dealt:
        last, wanted = cards[step.place_of(dealt - 1)][-1], cards[step.matches][0]
        if step.likeness is Likeness.RANK and last.rank == wanted.rank:
            return None
        if step.likeness is Likeness.SUIT and last.suit == wanted.suit:
            return None
    return step.place_of(dealt)


def _in_turn(game: Game, number: int, turn: Turn, so_far: RoundSoFar) -> RoundState:
    """Comes back to this step after each card and each move, until every hand is finished."""
    if turn.bet not in so_far.wagers:
        return _from_step(game, number + 1, so_far)
    boxes = so_far.boxes or _first_boxes(game, turn, so_far)
    while box := boxes.in_play:
        if box.awaits_a_card:
            return NeedsCards(replace(so_far, boxes=boxes), number, turn.hand, 1, box)
        if offered := moves_on_offer(game, turn, so_far.cards, boxes):
            return NeedsChoice(replace(so_far, boxes=boxes), number, turn.decision, offered, box)
        boxes = boxes.one_more_finished()
    return _from_step(game, number + 1, replace(so_far, boxes=boxes))


def _first_boxes(game: Game, turn: Turn, so_far: RoundSoFar) -> Boxes:
    """The player's one hand. A peek at cards that are not known is taken to have found nothing."""
    box = first_box(so_far.cards[turn.hand], so_far.wagers[turn.bet].stake)
    peek = turn.peek
    can_peek = peek and UNSEEN not in game.hands[peek.hand].pick(so_far.cards)
    if peek and can_peek and holds(peek, _hands(game, so_far), ()):
        return Boxes((box,), finished=1, cut_short=True)
    return Boxes((box,))


def _at_draw(game: Game, number: int, draw: Draw, so_far: RoundSoFar) -> RoundState:
    """A draw that repeats comes back to this step, until the hand stands or a card is not known."""
    if draw.repeats and UNSEEN in so_far.cards[draw.to]:
        return _from_step(game, number + 1, so_far)
    turn = turn_at(draw, _hands(game, so_far), so_far.choices)
    so_far = replace(so_far, draws=(*so_far.draws, turn))
    if not turn.draws:
        return _from_step(game, number + 1, so_far)
    next_step = number if draw.repeats else number + 1
    return NeedsCards(so_far, next_step, draw.to, 1)


def _on_offer(game: Game, decision: Decision, so_far: RoundSoFar) -> Mapping[str, Choice]:
    """The choices that the player has. There are none where the decision does not come up."""
    if decision.bet not in so_far.wagers or forfeit_in(so_far.choices):
        return {}
    if not decision.conditions:
        return decision.choices
    hands = _hands(game, so_far)
    if not holds(decision.when, hands, so_far.choices):
        return {}
    offered = {}
    for name, choice in decision.choices.items():
        if holds(choice.when, hands, so_far.choices):
            offered[name] = choice
    return offered


def turn_at(draw: Draw, hands: Hands, play: Play) -> DrawTurn:
    """The first line of the table that fits says whether the hand draws. With none, it stands."""
    if draw.repeats and Count.BUST in hands[draw.to].counts:
        return DrawTurn(draw, None, False, hands)
    for rule in draw.rules:
        if holds(rule.when, hands, play):
            draws = rule.on is not None and rule.on.fits(hands[draw.to])
            return DrawTurn(draw, rule, draws, hands)
    return DrawTurn(draw, None, False, hands)


def _hands(game: Game, so_far: RoundSoFar) -> Hands:
    return Hands(game, so_far.cards)

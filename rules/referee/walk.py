"""Walks the steps of a round, as a state machine.

`start` gives the first state, and `after_cards` and `after_choice` each give the next. No state is
ever changed, so a caller may go on from one state in many ways. `run` goes as far as some cards
and a chooser take it. Nothing else in Pitbook plays a round.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeAlias, assert_never

from rules.equipment.cards import UNSEEN, Card, Cards
from rules.model.choices import Choice, forfeit_in
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.steps import Deal, Decision, Draw
from rules.referee.conditions import holds
from rules.referee.hands import Hands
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
    before = state.so_far
    cards = {**before.cards, state.place: before.cards.get(state.place, ()) + dealt}
    so_far = RoundSoFar(cards, before.wagers, before.choices, before.asked, before.draws)
    return _from_step(game, state.next_step, so_far)


def after_unseen_cards(game: Game, state: NeedsCards) -> RoundState:
    """Deals cards that are not known. The round can go on, unless a rule looks at them."""
    return after_cards(game, state, (UNSEEN,) * state.number)


def after_choice(game: Game, state: NeedsChoice, choice: Choice) -> RoundState:
    before = state.so_far
    wagers = wagers_after(game, before.wagers, choice)
    choices, asked = (*before.choices, choice), (*before.asked, state)
    so_far = RoundSoFar(before.cards, wagers, choices, asked, before.draws)
    return _from_step(game, state.next_step, so_far)


def run(game: Game, state: RoundState, cards: Cards, choose: Chooser) -> RoundState:
    """Goes on until the round is over, a place has no more `cards`, or `choose` gives None."""
    while True:
        match state:
            case NeedsCards():
                held = len(state.so_far.cards.get(state.place, ()))
                dealt = cards.get(state.place, ())[held : held + state.number]
                if len(dealt) < state.number:
                    return state
                state = after_cards(game, state, dealt)
            case NeedsChoice():
                choice = choose(state)
                if choice is None:
                    return state
                state = after_choice(game, state, choice)
            case Over():
                return state
            case _:
                assert_never(state)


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


def _from_step(game: Game, number: int, so_far: RoundSoFar) -> RoundState:
    """Passes over the steps that do not come up, and stops at the first that needs something."""
    while number < len(game.steps):
        step = game.steps[number]
        number += 1
        match step:
            case Deal():
                if step.when is ALWAYS or holds(step.when, _hands(game, so_far), so_far.choices):
                    return NeedsCards(so_far, number, step.to, step.cards)
            case Decision():
                if offered := _on_offer(game, step, so_far):
                    return NeedsChoice(so_far, number, step, offered)
            case Draw():
                turn = _turn_at(game, step, so_far)
                so_far = replace(so_far, draws=(*so_far.draws, turn))
                if turn.draws:
                    return NeedsCards(so_far, number, step.to, 1)
            case _:
                assert_never(step)
    return Over(so_far)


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


def _turn_at(game: Game, draw: Draw, so_far: RoundSoFar) -> DrawTurn:
    """The first line of the table that fits says whether the hand draws. With none, it stands."""
    hands = _hands(game, so_far)
    for rule in draw.rules:
        if holds(rule.when, hands, so_far.choices):
            draws = rule.on is not None and rule.on.fits(hands[draw.to])
            return DrawTurn(draw, rule, draws, hands)
    return DrawTurn(draw, None, False, hands)


def _hands(game: Game, so_far: RoundSoFar) -> Hands:
    return Hands(game, so_far.cards)

"""The points in a turn at which a player may ask for a move, whether or not it is allowed."""

from collections.abc import Iterator
from dataclasses import replace

from rules.referee.boxes import boxes_after_card
from rules.referee.settlement import Settlement
from rules.referee.state import NeedsCards, NeedsChoice, RoundSoFar
from rules.referee.wagers import opening_wagers
from rules.referee.walk import after_cards, after_choice, start


def moments_in(dealt: Settlement) -> Iterator[RoundSoFar]:
    """The round at its first move, and after each card of the turn, with that hand in play."""
    game = dealt.game
    choices = list(dealt.choices)
    state = start(game, opening_wagers(game, dealt.round.stakes))
    has_begun = False
    while isinstance(state, NeedsCards | NeedsChoice):
        so_far = state.so_far
        if isinstance(state, NeedsChoice):
            if state.box and not has_begun:
                has_begun = True
                yield so_far
            state = after_choice(game, state, choices.pop(0))
            continue
        if so_far.boxes and not state.box:
            return
        held = so_far.cards.get(state.place, ())
        cards = dealt.history.cards[state.place][: len(held) + state.number]
        if so_far.boxes:
            boxes = boxes_after_card(so_far.boxes, cards[len(held) :])
            yield replace(so_far, cards={**so_far.cards, state.place: cards}, boxes=boxes)
        state = after_cards(game, state, cards[len(held) :])

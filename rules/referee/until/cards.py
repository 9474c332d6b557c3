"""Holds given cards to a deal that goes on until one matches."""

from rules.basics.errors import InputError
from rules.basics.words import counted
from rules.equipment.cards import Cards
from rules.model.steps import DealUntil
from rules.referee.checks import WrongDrawError
from rules.referee.state import NeedsCards, RoundSoFar


def check_not_short(step: DealUntil, state: NeedsCards) -> None:
    """Refuses a round that waits for the card to be matched, or for one more of the deal."""
    if state.place == step.matches:
        raise InputError(f"The {step.matches}'s card is needed to settle this round.")
    if state.place not in step.to:
        return
    cards = state.so_far.cards
    dealt = sum(len(cards.get(place, ())) for place in step.to)
    if not dealt:
        raise InputError(f"The {state.place}'s cards are needed to settle this round.")
    raise WrongDrawError(
        f"The {state.place} should have had another card: after {counted(dealt, 'card')} in turn, "
        f"none matches the {step.matches}'s {cards[step.matches][0]} in {step.likeness}."
    )


def check_none_past_the_match(step: DealUntil, given: Cards, so_far: RoundSoFar) -> None:
    """Refuses cards that would have come after the deal had ended."""
    due = so_far.cards
    dealt = sum(len(due.get(place, ())) for place in step.to)
    last_place = step.place_of(dealt - 1)
    for number in range(dealt, dealt + len(step.to)):
        place = step.place_of(number)
        if extra := given.get(place, ())[len(due.get(place, ())) :]:
            raise WrongDrawError(
                f"The {place} should not have had {extra[0]}: the deal ended at card {dealt}, when "
                f"the {last_place}'s {due[last_place][-1]} matched the {step.matches}'s "
                f"{due[step.matches][0]}."
            )

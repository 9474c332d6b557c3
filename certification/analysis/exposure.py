"""The game as it is for a player who sees cards that should be hidden."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import assert_never

from rules.basics.errors import InputError
from rules.basics.words import counted
from rules.model.game import Game
from rules.model.steps import Arrange, Deal, DealUntil, Decision, Draw, Offer, Step, Turn


def exposed(game: Game, cards: Mapping[str, int]) -> Game:
    """Turns up so many of each place's hidden cards, just before the first decision."""
    if game.turn:
        raise InputError(
            'Cards cannot be exposed in a round that has a turn. Deal them "face: up" in a variant.'
        )
    if game.setting:
        raise InputError(
            "Cards cannot be exposed where hands are set. To show all the dealer's, deal them "
            '"face: up" in a variant.'
        )
    if not game.decisions:
        raise InputError(f"{game.name} has no decision, so a seen card is worth nothing.")
    steps = _without_hidden_cards(game.steps, cards)
    _check_hands_take_whole_places(game, cards)
    first_decision = steps.index(game.decisions[0])
    turned_up = [Deal(place, number, face_up=True) for place, number in cards.items()]
    steps[first_decision:first_decision] = turned_up
    return replace(game, steps=tuple(_renumbered(steps)))


def _without_hidden_cards(steps: Iterable[Step], cards: Mapping[str, int]) -> list[Step]:
    """Takes so many cards out of each place's face-down deals, the earliest first."""
    taken: Counter[str] = Counter()
    kept: list[Step] = []
    for step in steps:
        match step:
            case Deal():
                still_wanted = cards.get(step.to, 0) - taken[step.to]
                number = 0 if step.face_up else min(step.cards, still_wanted)
                taken[step.to] += number
                if number < step.cards:
                    kept.append(replace(step, cards=step.cards - number))
            case DealUntil() | Decision() | Offer() | Turn() | Draw() | Arrange():
                kept.append(step)
            case _:
                assert_never(step)
    for place, number in cards.items():
        if taken[place] != number:
            raise InputError(f"The {place} has {counted(taken[place], 'hidden card')} to expose.")
    return kept


def _check_hands_take_whole_places(game: Game, cards: Mapping[str, int]) -> None:
    """Exposing changes the order of a place's cards, by which such a hand picks its own."""
    for hand in game.hands.values():
        if any(part.place in cards for part in hand.parts):
            raise InputError("Cards cannot be exposed where a hand takes only some of them.")


def _renumbered(steps: Iterable[Step]) -> Iterator[Step]:
    """Gives each deal the number of cards that its place now holds before it."""
    held: Counter[str] = Counter()
    for step in steps:
        match step:
            case Deal():
                yield replace(step, start=held[step.to])
                held[step.to] += step.cards
            case DealUntil() | Decision() | Offer() | Turn() | Draw() | Arrange():
                yield step
            case _:
                assert_never(step)

"""The game as it is for a player who sees cards that should be hidden."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rules.basics.errors import InputError
from rules.basics.words import counted
from rules.model.game import Game
from rules.model.steps import Deal, Step


def exposed(game: Game, cards: Mapping[str, int]) -> Game:
    """Turns up so many of each place's hidden cards, before the decision."""
    if not game.decisions:
        raise InputError(f"{game.name} has no decision, so a seen card is worth nothing.")
    steps: list[Step] = []
    left = dict(cards)
    for step in game.steps:
        if isinstance(step, Deal) and not step.face_up and left.get(step.to):
            turned = min(step.cards, left[step.to])
            left[step.to] -= turned
            steps += [replace(step, cards=step.cards - turned)] * (turned < step.cards)
        else:
            steps.append(step)
    for place, extra in left.items():
        if extra:
            raise InputError(
                f"The {place} has {counted(cards[place] - extra, 'hidden card')} to expose."
            )
    at = steps.index(game.decisions[0])
    steps[at:at] = [Deal(place, count, True) for place, count in cards.items()]
    if any(part.place in cards for hand in game.hands.values() for part in hand.parts):
        raise InputError("Cards cannot be exposed where a hand takes only some of them.")
    return replace(game, steps=tuple(_renumbered(steps)))


def _renumbered(steps: Iterable[Step]) -> Iterator[Step]:
    held: Counter[str] = Counter()
    for step in steps:
        if isinstance(step, Deal):
            step = replace(step, start=held[step.to])
            held[step.to] += step.cards
        yield step

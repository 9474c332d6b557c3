"""The game as it is for a player who sees cards that should be hidden."""

from collections.abc import Mapping
from dataclasses import replace

from rules.errors import InputError
from rules.game import Deal, Decision, Game
from rules.words import counted


def exposed(game: Game, cards: Mapping[str, int]) -> Game:
    """Turns up so many of each place's hidden cards, before the decision."""
    if not game.decisions:
        raise InputError(f"{game.name} has no decision, so a seen card is worth nothing.")
    steps: list[Deal | Decision] = []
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
    return replace(game, steps=tuple(steps))

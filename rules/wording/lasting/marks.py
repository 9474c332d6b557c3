"""What a table remembers between rolls, in a dealer's sentences."""

from collections.abc import Iterator

from rules.equipment.devices import VERBS, WHEEL
from rules.model.game import Game
from rules.model.lasting.marks import Mark
from rules.wording.conditions import only_if


def roll_or_spin(game: Game) -> str:
    assert game.device
    return VERBS[game.device.name]


def mark_title(mark: Mark) -> str:
    return mark.name.replace("-", " ")


def mark_in_words(game: Game, mark: Mark) -> Iterator[str]:
    """How a mark begins, each way in which it changes, and when it does so."""
    title = mark_title(mark)
    yield f"At first there is no {title}."
    yield from changes_in_words(game, mark)
    yield (
        f"Only the first of these that fits is used. Bets are settled on the {title} as it was "
        f"before the {roll_or_spin(game)}."
    )


def changes_in_words(game: Game, mark: Mark) -> Iterator[str]:
    assert game.device
    result = "number" if game.device.name == WHEEL else "total"
    for change in mark.changes:
        effect = f"the {mark_title(mark)} is cleared"
        if change.sets:
            effect = f"that {result} becomes the {mark_title(mark)}"
        if change.called:
            effect = f'the call is "{change.called.replace("-", " ")}", and {effect}'
        yield only_if(game, change.when, effect)

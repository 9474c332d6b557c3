"""The number of lines of play in a round, found without listing them."""

from collections.abc import Iterator

from certification.counting.facts import Facts
from rules.model.choices import Play
from rules.model.conditions import Chose, Placed, hands_in, simple_parts
from rules.model.game import Game
from rules.model.steps import Decision

# Each line is priced by itself, and this many take about a minute.
MOST_LINES = 250_000


def line_count(game: Game) -> int:
    """The lines that the choices allow. A decision that asks about cards is taken both ways."""
    parts = simple_parts(decision.when for decision in game.decisions)
    asked = [part for part in parts if isinstance(part, Chose | Placed)]
    folded = 0
    # Lines that later decisions cannot tell apart are kept as one example, with their number.
    lines: list[tuple[Play, int]] = [((), 1)]
    for decision in game.decisions:
        alike: dict[tuple[bool, ...], tuple[Play, int]] = {}
        for play, number in lines:
            for longer in ways_on(decision, play):
                if longer and longer[-1].folds:
                    folded += number
                    continue
                answers = tuple(Facts().satisfy(part, longer) for part in asked)
                example, so_far = alike.get(answers, (longer, 0))
                alike[answers] = example, so_far + number
        lines = list(alike.values())
    return folded + sum(number for _, number in lines)


def ways_on(decision: Decision, play: Play) -> Iterator[Play]:
    """What a line of play can be after a decision: as it was if not asked, or a choice longer."""
    turns_on_cards = any(hands_in([decision.when]))
    choices_call_for_it = Facts().satisfy(decision.when, play)
    if turns_on_cards or not choices_call_for_it:
        yield play
    if turns_on_cards or choices_call_for_it:
        for choice in decision.by_wager:
            yield (*play, choice)

"""The steps of a round: deals, decisions, and draws by a table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias, assert_never

from rules.model.choices import Choice
from rules.model.conditions import ALWAYS, Condition
from rules.rankings.matchers import Score

# The place that each seat has its own cards in, unless the game says that they are shared.
PLAYER = "player"


@dataclass(frozen=True)
class Deal:
    """A step that brings cards to a place. A spin or a roll is a deal too."""

    to: str
    cards: int
    # Whether the player sees them.
    face_up: bool
    # The number of cards that the place holds already.
    start: int = 0
    when: Condition = ALWAYS
    # Whether they are the whole table's, and not one seat's.
    shared: bool = True
    logged_as: tuple[str, ...] = field(default=(), compare=False)

    @property
    def stop(self) -> int:
        """The number of cards that the place holds afterwards."""
        return self.start + self.cards


@dataclass(frozen=True)
class Decision:
    """A step at which a player who has made the opening bet `bet`, and has not folded, chooses."""

    bet: str
    choices: Mapping[str, Choice]
    when: Condition = ALWAYS

    @cached_property
    def turn(self) -> int:
        """Which of the round's decisions it is, from 0."""
        return next(iter(self.choices.values())).turn

    @cached_property
    def conditions(self) -> list[Condition]:
        """Its own condition and those of its choices, where they have one."""
        asked = [self.when, *(choice.when for choice in self.choices.values())]
        return [condition for condition in asked if condition is not ALWAYS]

    @cached_property
    def by_wager(self) -> tuple[Choice, ...]:
        """The choices, the smallest wager first, which is how best play settles equal ones."""

        def order(choice: Choice) -> tuple[int, bool, str]:
            return choice.wager, not choice.folds, choice.name

        return tuple(sorted(self.choices.values(), key=order))


class DrawRule(NamedTuple):
    """One line of a drawing table: where `when` holds, the hand draws only on these scores."""

    when: Condition
    # None where it draws on nothing.
    on: Score | None


@dataclass(frozen=True)
class Draw:
    """A step that gives a hand one more card, if the first rule that fits says so."""

    to: str
    rules: tuple[DrawRule, ...]


Step: TypeAlias = Deal | Decision | Draw


def most_cards(step: Step) -> dict[str, int]:
    """The most cards that a step can bring to each place."""
    match step:
        case Deal():
            return {step.to: step.cards}
        case Decision():
            return {}
        case Draw():
            return {step.to: 1}
        case _:
            assert_never(step)


def conditions_of(step: Step) -> list[Condition]:
    """Every condition that is asked at a step."""
    match step:
        case Deal():
            return [step.when]
        case Decision():
            return step.conditions
        case Draw():
            return [rule.when for rule in step.rules]
        case _:
            assert_never(step)


def asks_the_player(step: Step) -> bool:
    """Whether the player may have to choose at a step."""
    match step:
        case Decision():
            return True
        case Deal() | Draw():
            return False
        case _:
            assert_never(step)


def deals_shown_by(steps: Iterable[Step]) -> tuple[Deal, ...]:
    """The deals that the player has seen after some steps."""
    shown = []
    for step in steps:
        match step:
            case Deal():
                if step.face_up:
                    shown.append(step)
            case Decision():
                pass
            case Draw():
                pass  # No decision can come after a draw, so nothing turns on seeing its card.
            case _:
                assert_never(step)
    return tuple(shown)

"""The steps of a round: deals, decisions, offers, turns, and draws by a table."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeAlias, assert_never

from rules.model.choices import Accept, Choice
from rules.model.conditions import ALWAYS, Condition, Has
from rules.model.moves import Move
from rules.rankings.matchers import Score

# The place that each seat has its own cards in, unless the game says that they are shared.
PLAYER = "player"
# The choice that turns down an offered bet.
DECLINE = "decline"
# What taking an offer in full may be called, where the player then wins 1 to 1 whatever comes.
EVEN_MONEY = "even money"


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
    # A spin or a roll that does not meet this counts for nothing, and is made again.
    until: Condition = ALWAYS

    @property
    def stop(self) -> int:
        """The number of cards that the place holds afterwards."""
        return self.start + self.cards


class Likeness(StrEnum):
    """What two cards must share to match."""

    RANK = "rank"
    SUIT = "suit"


@dataclass(frozen=True)
class DealUntil:
    """A step that deals a card to some places in turn, until one matches an earlier card."""

    to: tuple[str, ...]
    # The place that holds the one card to be matched.
    matches: str
    likeness: Likeness
    # The most that it can bring, to all its places together.
    most_cards: int

    def place_of(self, number: int) -> str:
        """The place that gets a card, where the first is number 0."""
        return self.to[number % len(self.to)]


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


@dataclass(frozen=True)
class Offer:
    """A step at which a player who has the bet `goes_with` may make one more, on its own terms."""

    bet: str
    goes_with: str
    # The most that may be staked, as a share of the bet that it goes with.
    share: Fraction
    # The name of the choice that takes it.
    word: str
    when: Condition
    # The number of steps before it at which the player chooses.
    turn: int
    # Other names that people may type to take it, and whether EVEN_MONEY is one.
    also_called: tuple[str, ...] = field(default=(), compare=False)
    gives_even_money: bool = field(default=False, compare=False)

    @cached_property
    def accept(self) -> Choice:
        return Choice(self.word, self.word, self.turn, (Accept(self.bet, self.share),))

    @cached_property
    def decline(self) -> Choice:
        return Choice(DECLINE, DECLINE, self.turn)

    @cached_property
    def decision(self) -> Decision:
        choices = {self.word: self.accept, DECLINE: self.decline}
        return Decision(self.goes_with, choices, self.when)


@dataclass(frozen=True)
class Turn:
    """A step at which a player who has the bet `bet` makes moves, until every hand is finished.

    That bet is then settled once for each of the player's hands.
    """

    hand: str
    bet: str
    # By their words.
    moves: Mapping[str, Move]
    # A hand that meets any of these is finished, as is one that has bust.
    until: tuple[Condition, ...]
    # A test of cards that may be hidden. Where it holds, no move is made.
    peek: Has | None
    # The most cards that it can bring, to all the hands together.
    most_cards: int

    @cached_property
    def decision(self) -> Decision:
        """Every move, with the free form of each that has one."""
        choices: dict[str, Choice] = dict(self.moves)
        for move in self.moves.values():
            if move.free_when:
                choices[move.free_form.name] = move.free_form
        return Decision(self.bet, choices)

    @cached_property
    def stand(self) -> Move | None:
        """The move that only ends a hand, if there is one."""
        return next((move for move in self.moves.values() if move.stands), None)

    @cached_property
    def split(self) -> Move | None:
        """The move that splits a hand, if there is one."""
        return next((move for move in self.moves.values() if move.splits), None)

    @cached_property
    def most_hands(self) -> int:
        """The most hands that one seat can end with."""
        if self.split is None or self.split.splits is None:
            return 1
        return self.split.splits.most_hands

    @cached_property
    def conditions(self) -> list[Condition]:
        """All that is asked of a hand while it is played."""
        conditions = list(self.until)
        for move in self.moves.values():
            conditions += move.conditions
        return conditions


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
    # Whether the table is read again after each card, until the hand stands or busts.
    repeats: bool = False
    most_cards: int = 1


class Arrange(NamedTuple):
    """A step at which a hand is set in the parts that `game.setting` gives."""

    hand: str
    # Whether the player chooses how. If not, it is set the house way.
    by_choice: bool
    # The opening bet that turns on the parts. A player who has not made it has no choice to make.
    bet: str = ""


Step: TypeAlias = Deal | DealUntil | Decision | Offer | Turn | Draw | Arrange


def most_cards(step: Step) -> dict[str, int]:
    """The most cards that a step can bring to each place."""
    match step:
        case Deal():
            return {step.to: step.cards}
        case DealUntil():
            return Counter(map(step.place_of, range(step.most_cards)))
        case Decision() | Offer() | Arrange():
            return {}
        case Turn():
            return {step.hand: step.most_cards}
        case Draw():
            return {step.to: step.most_cards}
        case _:
            assert_never(step)


def conditions_of(step: Step) -> list[Condition]:
    """Every condition that is asked at a step."""
    match step:
        case Deal() if step.until is not ALWAYS:
            return [step.when, step.until]
        case Deal() | Offer():
            return [step.when]
        case DealUntil() | Arrange():
            return []
        case Decision():
            return step.conditions
        case Turn():
            if step.peek:
                return [step.peek, *step.conditions]
            return step.conditions
        case Draw():
            return [rule.when for rule in step.rules]
        case _:
            assert_never(step)


def asks_the_player(step: Step) -> bool:
    """Whether the player may have to choose at a step."""
    match step:
        case Decision() | Offer() | Turn():
            return True
        case Arrange():
            return step.by_choice
        case Deal() | DealUntil() | Draw():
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
            case Decision() | Offer() | Arrange():
                pass
            case DealUntil() | Turn() | Draw():
                pass  # No decision can come after these, so nothing turns on seeing their cards.
            case _:
                assert_never(step)
    return tuple(shown)

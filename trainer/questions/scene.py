"""What lies on the table while a question is asked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from rules.basics.money import Cents
from rules.equipment.cards import Card, Cards
from rules.model.bets import Role
from rules.model.choices import Play
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.steps import PLAYER, deals_shown_by
from rules.referee.boxes import Box
from rules.referee.settlement import Settlement
from rules.referee.state import RoundSoFar

if TYPE_CHECKING:
    from trainer.questions.runs.layout import Layout


class LayoutPicture(NamedTuple):
    """A part of the layout, with stacks of chips on it."""

    rows: Sequence[Sequence[Card]]
    winner: Card
    # The chips in each stack, by row and column. These count lines and boxes alike from the top
    # left, so that (1, 1) is the first box and (1, 2) is the line to its right.
    stacks: Mapping[tuple[int, int], int]


class ToSet(NamedTuple):
    """A hand that is still to be set: so many cards at a place are to be picked for a part."""

    place: str
    part: str
    pick: int


@dataclass(frozen=True)
class Scene:
    """What lies on the table while a question is asked."""

    # By place. At a full table, only the shared cards.
    cards: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)
    # As they were placed. What moves have added since is in `boxes`.
    stakes: Mapping[str, Cents] = field(default_factory=dict)
    choices: Play = ()
    # At a full table, what lies at each seat.
    seats: Mapping[int, "Scene"] = field(default_factory=dict)
    # Another dealer's settlement, to be checked.
    paid: Mapping[str, Cents] = field(default_factory=dict)
    # The answers to choose from, by letter.
    options: Mapping[str, str] = field(default_factory=dict)
    # Where it is given, it is drawn in place of the stakes.
    picture: LayoutPicture | None = None
    # The hands of a turn, each with its own money. They are drawn in place of the player's cards.
    boxes: Sequence[Box] = ()
    # Which of those is being played, from 0, in a round that is under way.
    in_play: int | None = None
    # The number of cards that lie face down at each place, after those that are shown.
    face_down: Mapping[str, int] = field(default_factory=dict)
    # A sentence on what cannot be seen.
    note: str = ""
    # Whether stakes are to be drawn as chips with no amounts, for the trainee to count.
    chips_only: bool = False
    # In a game whose bets last, the pucks and the bets on their spots. It is drawn for the stakes.
    layout: "Layout | None" = None
    # For each place whose hand is set, its cards by part, the high first. They are drawn so.
    parts: Mapping[str, Cards] = field(default_factory=dict)
    to_set: ToSet | None = None
    # What the meter shows, in a game that has one. At a full table, no seat repeats it.
    meter: Cents | None = None

    @classmethod
    def of(cls, dealt: Settlement) -> "Scene":
        """One seat's whole round."""
        meter = dealt.game.meter.reading if dealt.game.meter else None
        if dealt.game.turn:
            scene = cls._of_a_turn(dealt.game, dealt.history)
            return replace(scene, cards=dealt.round.cards, meter=meter)
        stakes = {name: result.stake_cents for name, result in dealt.bets.items() if result.stake}
        return cls(dealt.round.cards, stakes, dealt.choices, meter=meter).with_parts_of(dealt)

    def with_one_meter(self) -> "Scene":
        """A full table that shows the meter once, and not at each of its seats."""
        readings = [seat.meter for seat in self.seats.values() if seat.meter is not None]
        if not readings:
            return self
        seats = {number: replace(seat, meter=None) for number, seat in self.seats.items()}
        return replace(self, seats=seats, meter=readings[0])

    def with_parts_of(self, dealt: Settlement) -> "Scene":
        """The scene with each of its hands in the parts that it was set in, if it was set."""
        if not dealt.game.setting:
            return self
        from trainer.questions.setting.parts import parts_on_the_table

        parts = parts_on_the_table(dealt)
        return replace(self, parts={place: parts[place] for place in self.cards if place in parts})

    @classmethod
    def under_way(cls, game: Game, so_far: RoundSoFar) -> "Scene":
        """A round with a turn, as the player sees it before that turn is over."""
        seen = dict.fromkeys(so_far.cards, 0)
        for deal in deals_shown_by(game.steps):
            if deal.start == seen.get(deal.to):
                seen[deal.to] = deal.stop
        seen[PLAYER] = len(so_far.cards[PLAYER])
        cards, face_down = {}, {}
        for place, held in so_far.cards.items():
            cards[place] = held[: seen[place]]
            if len(held) > seen[place]:
                face_down[place] = len(held) - seen[place]
        in_play = so_far.boxes.finished if so_far.boxes else None
        scene = cls._of_a_turn(game, so_far)
        return replace(scene, cards=cards, face_down=face_down, in_play=in_play)

    @classmethod
    def _of_a_turn(cls, game: Game, so_far: RoundSoFar) -> "Scene":
        stakes = {}
        for name, bet in game.bets.items():
            if name in so_far.wagers and bet.role is not Role.BONUS:
                stakes[name] = so_far.wagers[name].stake
        declines = [offer.decline for offer in game.offers]
        choices = tuple(choice for choice in so_far.choices if choice not in declines)
        boxes = so_far.boxes.all if so_far.boxes else ()
        return cls(so_far.cards, stakes, choices, boxes=boxes)

    @classmethod
    def of_hands(cls, dealt: Settlement, *hands: Hand) -> "Scene":
        """Only the cards of some hands."""
        spans: dict[str, slice] = {}
        for hand in hands:
            spans |= hand.spans
        cards = {}
        for place, held in dealt.round.cards.items():
            if place in spans:
                cards[place] = held[spans[place]]
        return cls(cards)

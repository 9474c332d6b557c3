"""Lays out a question that is settled bet by bet, with a line under each bet to answer on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from documents.blocks import (
    BetSpot,
    BetSpots,
    Block,
    DrawnChip,
    Heading,
    Paragraph,
    ShownHands,
    Table,
    Together,
)
from rules.basics.money import Cents
from rules.basics.words import sentence
from rules.equipment.chips import fewest_chips
from rules.model.bets import Role
from rules.model.game import Game
from rules.model.moves import moves_in
from rules.referee.boxes import Box
from trainer.printing.cards import faces, hand_in_parts, rows_of_cards
from trainer.questions.scene import Scene
from trainer.questions.settling.order import clears_losers_first
from trainer.wording import (
    box_label,
    cards_apart_from_hands,
    choices_in_words,
    meter_in_words,
    stakes_apart_from_hands,
)

# A stack of more than this is too many to count on paper, and is given as an amount.
_MOST_CHIPS = 20
_ROOM_FOR_THE_ORDER = " "


def settle_blocks(game: Game, number: int, scene: Scene) -> Together:
    """One question, for a single seat or for a full table."""
    if not scene.seats:
        heading = Heading(f"{number}. Take, push or pay each bet.", minor=True)
        return Together([heading, *_seat(game, scene)])
    task = "Take, push or pay each bet at this table. Seat 1 is on the dealer's left."
    shared = list(_cards(scene))
    if meter := meter_in_words(game, scene):
        shared.append(Paragraph(meter))
    seats = [list(_seat(game, seat, f"Seat {place}")) for place, seat in scene.seats.items()]
    order = "The order in which you settle the seats"
    if clears_losers_first(game):
        order = "The seats that you pay, in order"
    # It stays with the last seat, so that no page holds it alone.
    seats[-1].append(Table([], [[order, _ROOM_FOR_THE_ORDER]], "ll"))
    blocks: list[Block] = [Heading(f"{number}. {task}", minor=True), *shared, *map(Together, seats)]
    return Together(blocks, repeated=[continued(number), *shared])


def continued(number: int) -> Heading:
    """The heading of a question that has run over to another page."""
    return Heading(f"{number}, continued.", minor=True)


def _seat(game: Game, seat: Scene, title: str = "") -> Iterator[Block]:
    """A seat's cards and its spots. At a full table, its title labels its cards."""
    if title and not seat.cards:
        yield Paragraph(title)
    cards = list(_cards(seat, title))
    if choices := choices_in_words(seat):
        chose = f"The player {choices}."
        # At a full table it goes beside the cards, since a page has few lines to spare.
        match cards:
            case [ShownHands(hands=[_], note="") as hand] if title:
                cards = [replace(hand, note=chose)]
            case _:
                cards.append(Paragraph(chose))
    yield from cards
    if seat.note:
        yield Paragraph(seat.note, small=True)
    if meter := meter_in_words(game, seat):
        yield Paragraph(meter)
    yield spots(game, seat, with_envy=bool(title and game.envy_bets))


def _cards(scene: Scene, title: str = "") -> Iterator[Block]:
    for place, held in cards_apart_from_hands(scene).items():
        if place in scene.parts:
            yield hand_in_parts(title or sentence(place), scene.parts[place])
        else:
            yield from rows_of_cards(title or sentence(place), faces(held))
    for number, box in enumerate(scene.boxes):
        label = box_label(scene, number)
        if title:
            label = title if len(scene.boxes) == 1 else f"{title}, {label.lower()}"
        yield from rows_of_cards(label, faces(box.cards), _moves_with_money(box))


def _moves_with_money(box: Box) -> str:
    """The moves that changed what is at stake on a hand, without their amounts."""
    return ", ".join(move.name for move in moves_in(box.moves) if move.adds or move.gives_up)


def spots(game: Game, seat: Scene, *, with_envy: bool = False) -> BetSpots:
    """A spot for each stake, and for each bonus that those could earn, whether or not it is due.

    It is made from what lies on the table alone, so it cannot tell how the round came out.
    """
    drawn = list(_hands(game, seat))
    for name, stake in stakes_apart_from_hands(game, seat).items():
        drawn.append(_spot(game, seat, game.bet(name).label, stake))
    for bet in game.bets.values():
        if bet.role is Role.BONUS and bet.opened_by in seat.stakes:
            drawn.append(BetSpot(f"{bet.label}, if any"))
    if with_envy:
        drawn.append(BetSpot("Envy, if any"))
    return BetSpots(drawn)


def _hands(game: Game, seat: Scene) -> Iterator[BetSpot]:
    """The hands of a turn, each with all the money that is on it by the end."""
    for number, box in enumerate(seat.boxes):
        assert game.turn
        label = game.bet(game.turn.bet).label
        if len(seat.boxes) > 1:
            label = box_label(seat, number)
        spot = _spot(game, seat, label, box.stake.paid)
        if box.stake.free:
            free = f"free {game.currency.amount(box.stake.free)}"
            spot = spot._replace(words=", ".join(filter(None, [spot.words, free])))
        yield spot


def _spot(game: Game, seat: Scene, label: str, stake: Cents) -> BetSpot:
    if not stake:
        return BetSpot(label)
    if seat.chips_only and (chips := _chips(game, stake)):
        return BetSpot(label, chips)
    return BetSpot(label, words=game.currency.amount(stake))


def _chips(game: Game, stake: Cents) -> Sequence[DrawnChip]:
    """The chips that make a stake, or none where the house's chips cannot show it."""
    counts = fewest_chips(stake, game.procedure.chips) or {}
    if sum(counts.values()) > _MOST_CHIPS:
        return []
    chips = []
    for chip, count in counts.items():
        face = game.currency.amount(chip.cents).removeprefix(game.currency.sign).strip()
        chips += [DrawnChip(chip.colour, face)] * count
    return chips

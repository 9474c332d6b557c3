"""Draws a seat small: its cards within a line, and its bets beside them."""

from collections.abc import Sequence

from pitbook.cli.views.felt.cards import small_cards, small_parts
from pitbook.cli.views.felt.chips import stacks_on_a_spot
from pitbook.cli.views.felt.fitting import GAP, INDENT, after, in_rows, padded, width_of
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import WIDTH
from rules.basics.money import Cents
from rules.equipment.cards import Card
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.referee.boxes import Box
from trainer.questions.scene import Scene
from trainer.wording import choices_in_words, parts_of_box, stakes_apart_from_hands

# In characters, with the space after it.
_SMALL_CARD_WIDTH = 4
# The most cards in a row beside a seat's money.
_MOST_CARDS_AT_A_SEAT = 6


def card_room(seats: Sequence[Scene]) -> int:
    """The width that every seat's cards are given, so that the money lines up."""
    longest = max((len(hand) for seat in seats for hand in _hands_at(seat)), default=0)
    if any(seat.parts for seat in seats):
        # A hand that is set is never folded, and the bar between its parts is narrower than a card.
        return _SMALL_CARD_WIDTH * (longest + 1) - 1
    return _SMALL_CARD_WIDTH * min(longest, _MOST_CARDS_AT_A_SEAT)


def draw_seat(game: Game, title: str, seat: Scene, room: int, look: Look) -> list[str]:
    """A line for each of a seat's hands. Bets that do not fit on it are folded under the first."""
    hands = _hands_at(seat)
    money = [[money_on_box(game, seat, box, look)] for box in seat.boxes] or [[]]
    if len(money) > 1:
        for number, (pieces, *_) in enumerate(money, start=1):
            pieces[0] = f"Hand {number}: {pieces[0]}"
    money[-1] += _other_bets(game, seat, look)
    start = f"{INDENT}{title}{GAP}"
    lines: list[str] = []
    for cards, bets in zip(hands, money, strict=True):
        if PLAYER in seat.parts:
            faces = small_parts(seat.parts[PLAYER].values(), look)
        else:
            faces = small_cards(cards, look)
        first_row, *more_rows = in_rows(faces, room) or [""]
        beside = start + padded(first_row, room + 1) if room else start
        lines += _bets_after(beside, bets)
        start = " " * width_of(start)
        lines += [start + row for row in more_rows]
    return lines


def money_on_box(game: Game, seat: Scene, box: Box, look: Look) -> list[str]:
    """The money on one hand of a turn, as pieces between which a line may be broken."""
    pieces: list[str] = []
    for part in parts_of_box(box):
        if part.cents is None:
            pieces[-1] += f"{part.before}{part.after}"
            continue
        stacks = _stake(game, seat, part.cents, look)
        stacks[0] = part.before.lstrip() + stacks[0]
        stacks[-1] += part.after
        pieces += stacks
    return pieces


def _hands_at(seat: Scene) -> list[Sequence[Card]]:
    if seat.boxes:
        return [box.cards for box in seat.boxes]
    return [seat.cards.get(PLAYER, ())]


def _other_bets(game: Game, seat: Scene, look: Look) -> list[list[str]]:
    """The pieces of each bet that is not a hand's own, and then the player's choices."""
    bets = []
    for name, stake in stakes_apart_from_hands(game, seat).items():
        pieces = _stake(game, seat, stake, look)
        pieces[0] = f"{game.bet(name).label} {pieces[0]}"
        bets.append(pieces)
    if choices := choices_in_words(seat):
        bets.append(choices.split())
    return bets


def _stake(game: Game, seat: Scene, stake: Cents, look: Look) -> list[str]:
    if seat.chips_only:
        return stacks_on_a_spot(game, stake, look)
    return [game.currency.amount(stake)]


def _bets_after(start: str, bets: Sequence[Sequence[str]]) -> list[str]:
    """Some bets with commas between. Each is kept on one line, unless it is longer than that."""
    room = WIDTH - width_of(start)
    pieces: list[str] = []
    for number, bet in enumerate(bets, start=1):
        pieces += in_rows(bet, room - 1)
        if number < len(bets):
            pieces[-1] += ","
    return after(start, pieces)

"""Draws what lies on the table, within 80 columns."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pitbook.cli.views.layout import draw_layout
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import WIDTH, unbroken, wrapped
from rules.basics.money import Cents
from rules.basics.words import sentence
from rules.equipment.cards import SUIT_SYMBOLS, Card, rank_symbol
from rules.equipment.chips import Chip, fewest_chips
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.referee.boxes import Box
from trainer.dealing.turns.hand_tests import was_given_up
from trainer.questions.scene import Scene
from trainer.wording import (
    box_in_words,
    box_label,
    cards_apart_from_hands,
    choices_in_words,
    stakes_apart_from_hands,
    stakes_in_words,
)

_INDENT = "  "
_RED_SUITS = "dh"
# Widths in characters. A card's includes the space after it.
_CARD_WIDTH = 7
_SMALL_CARD_WIDTH = 4
_GAP_BETWEEN_HANDS = 5
_GAP_BETWEEN_STACKS = "  "
# A stack is drawn with a disc for each chip, up to this many.
_MOST_DISCS = 6
# The most small cards in a row: across the screen, and beside a seat's money.
_MOST_SMALL_CARDS = 19
_MOST_CARDS_AT_A_SEAT = 8


def draw_scene(game: Game, scene: Scene, look: Look) -> str:
    if scene.picture:
        return "\n".join(draw_layout(scene.picture, look))
    lines: list[str] = []
    if game.device:
        lines += _spin_or_roll(scene, look)
    else:
        lines += _hands(scene, look)
        lines += _boxes(game, scene, look)
    lines += _stakes(game, scene, look)
    if choices := choices_in_words(scene):
        lines.append(look.paint(f"{_INDENT}The player {choices}.", bold=True))
    if scene.note:
        lines.append(wrapped(scene.note, _INDENT))
    for number, seat in scene.seats.items():
        if seat.boxes:
            lines += _seat_with_boxes(game, number, seat, _most_cards(scene), look)
        else:
            lines.append(_seat(game, number, seat, look))
    for letter, option in scene.options.items():
        lines.append(wrapped(f"{letter}) {option}", _INDENT, hanging="   "))
    return "\n".join(line.rstrip() for line in lines)


def _boxed(lines: Sequence[str], width: int, look: Look) -> list[str]:
    """Draws a box round some lines. `width` is theirs on the screen, without colour codes."""
    edge = look.either("─", "-") * width
    side = look.either("│", "|")
    top = look.either(f"╭{edge}╮", f"+{edge}+")
    bottom = look.either(f"╰{edge}╯", f"+{edge}+")
    inside = [side + line + side for line in lines]
    return [top, *inside, bottom]


def _side_by_side(drawings: Sequence[Sequence[str]], gap: str) -> list[str]:
    return [gap.join(parts) for parts in zip(*drawings, strict=True)]


# Cards, wheels and dice.


class _DrawnHand(NamedTuple):
    """A hand's cards under its name."""

    lines: list[str]
    width: int


def _hands(scene: Scene, look: Look) -> Iterator[str]:
    hands = []
    for place, cards in cards_apart_from_hands(scene).items():
        hands.append(_hand(sentence(place), cards, look, scene.face_down.get(place, 0)))
    return _in_rows(hands)


def _boxes(game: Game, scene: Scene, look: Look) -> Iterator[str]:
    """The hands of a turn, under the dealer's, each with its own money below it."""
    hands = []
    for number, box in enumerate(scene.boxes):
        label = box_label(scene, number)
        if number == scene.in_play and len(scene.boxes) > 1:
            label += ", in play"
        hand = _hand(label, box.cards, look)
        hands.append(_with_caption(hand, *_money_on(game, box, len(scene.boxes), look)))
    return _in_rows(hands)


def _money_on(game: Game, box: Box, hands: int, look: Look) -> tuple[str, int]:
    """A hand's money, and the width of that. A lone stake that has not grown is shown in chips."""
    words = box_in_words(box, game.currency)
    if hands > 1:
        return words, len(words)
    assert game.turn
    words = f"{game.bets[game.turn.bet].label}  {words}"
    if box.stake != box.first_stake or was_given_up(box):
        return words, len(words)
    room = WIDTH - len(_INDENT + words + _GAP_BETWEEN_STACKS)
    return words + _GAP_BETWEEN_STACKS + _chips(game, box.stake.paid, look, room), len(words)


def _with_caption(hand: _DrawnHand, caption: str, caption_width: int) -> _DrawnHand:
    width = max(hand.width, caption_width)
    lines = [line + " " * (width - hand.width) for line in hand.lines]
    return _DrawnHand([*lines, caption + " " * (width - caption_width)], width)


def _in_rows(hands: Sequence[_DrawnHand]) -> Iterator[str]:
    for row in _rows_that_fit(hands):
        for line in _side_by_side([hand.lines for hand in row], " " * _GAP_BETWEEN_HANDS):
            yield _INDENT + line


def _rows_that_fit(hands: Sequence[_DrawnHand]) -> list[list[_DrawnHand]]:
    """Puts as many hands in each row as the screen has room for."""
    rows: list[list[_DrawnHand]] = []
    used = 0
    for hand in hands:
        if not rows or used + hand.width > WIDTH:
            rows.append([])
            used = len(_INDENT)
        rows[-1].append(hand)
        used += hand.width + _GAP_BETWEEN_HANDS
    return rows


def _hand(label: str, cards: Sequence[Card], look: Look, face_down: int = 0) -> _DrawnHand:
    drawings = [_card(card, look) for card in cards] + face_down * [_back_of_a_card(look)]
    cards_width = _CARD_WIDTH * len(drawings)
    if len(_INDENT) + cards_width > WIDTH:
        return _long_hand(label, cards, look)
    width = max(len(label) + 1, cards_width)
    padding = " " * (width - cards_width + 1)
    lines = [label.ljust(width)]
    for line in _side_by_side(drawings, " "):
        lines.append(line + padding)
    return _DrawnHand(lines, width)


def _long_hand(label: str, cards: Sequence[Card], look: Look) -> _DrawnHand:
    """A hand with too many cards to draw in full. It is as wide as the screen, so it is alone."""
    return _DrawnHand([label, *_small_rows(cards, _MOST_SMALL_CARDS, look)], WIDTH - len(_INDENT))


def _small_rows(cards: Sequence[Card], most: int, look: Look) -> list[str]:
    """Some small cards, in rows of so many."""
    small = [_small_card(card, look) for card in cards]
    return [" ".join(small[start : start + most]) for start in range(0, len(small), most)]


def _back_of_a_card(look: Look) -> list[str]:
    pattern = look.either("░", "#") * 4
    return _boxed([look.paint(pattern, "blue")] * 2, len(pattern), look)


def _card(card: Card, look: Look) -> list[str]:
    rank = f"{rank_symbol(card.rank):<4}"
    suit = f"{_suit(card, look):>3} "
    return _boxed([_inked(rank, card, look), _inked(suit, card, look)], len(rank), look)


def _small_card(card: Card, look: Look) -> str:
    return _inked(f"{rank_symbol(card.rank):>2}{_suit(card, look)}", card, look)


def _suit(card: Card, look: Look) -> str:
    return look.either(SUIT_SYMBOLS[card.suit], card.suit)


def _inked(text: str, card: Card, look: Look) -> str:
    """Paints text in the colour of a card's suit."""
    colour = "red" if card.suit in _RED_SUITS else None
    return look.paint(text, colour, bold=True)


def _spin_or_roll(scene: Scene, look: Look) -> Iterator[str]:
    for place, faces in scene.cards.items():
        yield _INDENT + sentence(place)
        for line in _side_by_side([_face(face, look) for face in faces], " "):
            yield _INDENT + line


def _face(face: Card, look: Look) -> list[str]:
    """A pocket or a die in a box. A pocket's suit is its colour, and a die has none."""
    name = f" {face} {face.suit}".rstrip() + " "
    return _boxed([look.paint(name, face.suit, bold=True)], len(name), look)


# Bets and seats.


def _stakes(game: Game, scene: Scene, look: Look) -> Iterator[str]:
    """A line for each bet, with its chips or with what another dealer paid on it."""
    # What was paid may include a bonus, which has no stake.
    stakes = stakes_apart_from_hands(game, scene)
    names = scene.paid if scene.paid else stakes
    bets = [game.bet(name) for name in names]
    label_width = max((len(bet.label) for bet in bets), default=0)
    amount_width = max((len(game.currency.amount(stake)) for stake in stakes.values()), default=0)
    for bet in bets:
        stake = stakes.get(bet.name, 0)
        amount = game.currency.amount(stake) if stake else ""
        start = f"{_INDENT}{bet.label:<{label_width}}  {amount:>{amount_width}}  "
        if scene.paid:
            yield f"{start}settled as {game.currency.signed(scene.paid[bet.name]):>7}"
        else:
            yield start + _chips(game, stake, look, room=WIDTH - len(start))


def _chips(game: Game, stake: Cents, look: Look, room: int) -> str:
    """A stake as stacks of chips: in full if there is room, with one disc each, or not at all."""
    counts = fewest_chips(stake, game.procedure.chips)
    if not counts:
        return ""
    unpainted = look._replace(colour=False)
    for most_discs in (_MOST_DISCS, 1):
        width = len(_stacks(counts, most_discs, unpainted) + _GAP_BETWEEN_STACKS)
        if width <= room:
            return _stacks(counts, most_discs, look)
    return ""


def _stacks(counts: Mapping[Chip, int], most_discs: int, look: Look) -> str:
    stacks = []
    for chip, count in counts.items():
        discs = look.either("●", "o") * min(count, most_discs)
        stacks.append(f"{look.paint(discs, chip.colour)} {count} {chip.colour}")
    return _GAP_BETWEEN_STACKS.join(stacks)


def _seat(game: Game, number: int, seat: Scene, look: Look) -> str:
    """One seat of a full table. Bets that do not fit on its line are folded under the first."""
    cards = seat.cards[PLAYER]
    in_a_row = " ".join(_small_card(card, look) for card in cards)
    bets_column = len(f"{_INDENT}Seat 1  ") + _SMALL_CARD_WIDTH * len(cards) + 1
    bets = wrapped(stakes_in_words(game, seat), " " * bets_column).lstrip()
    return f"{_INDENT}Seat {number}  {in_a_row}  {bets}"


def _most_cards(table: Scene) -> int:
    """The number of cards that every seat is given room for, so that the money lines up."""
    longest = max(len(box.cards) for seat in table.seats.values() for box in seat.boxes)
    return min(longest, _MOST_CARDS_AT_A_SEAT)


def _seat_with_boxes(game: Game, number: int, seat: Scene, room: int, look: Look) -> list[str]:
    """One seat of a full table, with a line for each of its hands, and then its other bets."""
    label = f"{_INDENT}Seat {number}  "
    margin = " " * len(label)
    money_margin = margin + " " * (_SMALL_CARD_WIDTH * room + 1)
    lines: list[str] = []
    for box in seat.boxes:
        first_row, *more_rows = _small_rows(box.cards, room, look)
        padding = " " * (_SMALL_CARD_WIDTH * max(0, room - len(box.cards)) + 2)
        money = wrapped(box_in_words(box, game.currency), money_margin).lstrip()
        lines.append(f"{margin if lines else label}{first_row}{padding}{money}")
        lines += [margin + row for row in more_rows]
    other_bets = []
    for name, stake in stakes_apart_from_hands(game, seat).items():
        other_bets.append(unbroken(f"{game.bet(name).label} {game.currency.amount(stake)}"))
    if other_bets:
        lines.append(wrapped(", ".join(other_bets), money_margin))
    return lines

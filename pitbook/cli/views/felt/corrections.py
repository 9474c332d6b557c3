"""Draws a correction: the mistake, the hands, and then the right result of each bet."""

from collections.abc import Iterator, Sequence

from pitbook.cli.views.felt.cards import marked_cards, small_faces
from pitbook.cli.views.felt.fitting import (
    GAP,
    INDENT,
    after,
    folded,
    height_of,
    in_rows,
    padded,
    padded_before,
    widest,
    width_of,
    words_in,
)
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import WIDTH
from rules.model.game import Game
from trainer.called_hands import CalledHand
from trainer.corrections import BetRow, Correction

# Names line up after cards that take no more than this.
_WIDEST_CARDS = 32
_NARROWEST_REASON = 20
# Without this, the right result beside "WRONG" would read as the mistake.
_INSTEAD = " instead"


def correction_pages(
    game: Game, correction: Correction, look: Look, rows: int, cards: Sequence[str] = ()
) -> list[list[str]]:
    """A correction as one page of so many rows, or else as several that each have the cards.

    `cards` are drawn where it calls no hands.
    """
    hands = _hands(game, correction.hands, look) or list(cards)
    seat = [] if correction.seat is None else [look.paint(f"Seat {correction.seat}.", bold=True)]
    lead = [look.paint(correction.lead, "red", bold=True)] if correction.lead else []
    first, *others = correction.mistakes
    above = [in_rows([*seat, *lead, *words_in(first)], WIDTH), *map(folded, others)]
    below = [*_bets(correction.bets, look), folded(correction.why)]
    room = rows - height_of(hands)
    pages = []
    while above or any(below):
        top = _take(above, room, at_least_one=True)
        bottom = [] if above else _take(below, room - max(1, height_of(top)), at_least_one=not top)
        pages.append([*(top or seat), *hands, *bottom])
    return pages


def _take(blocks: list[list[str]], room: int, *, at_least_one: bool) -> list[str]:
    """Removes and gives as many of the first blocks as fit."""
    lines: list[str] = []
    while blocks:
        is_owed = at_least_one and not lines
        if not is_owed and height_of(lines + blocks[0]) > room:
            break
        lines += blocks.pop(0)
    return lines


def _hands(game: Game, hands: Sequence[CalledHand], look: Look) -> list[str]:
    """A line for each hand, with the cards that make it in brackets."""
    drawn = []
    for hand in hands:
        if game.device:
            drawn.append(small_faces(hand.cards, look))
        else:
            drawn.append(marked_cards(hand.cards, hand.making, look))
    title_width = widest(hand.title for hand in hands)
    cards_width = min(_WIDEST_CARDS, widest(" ".join(cards) for cards in drawn))
    lines = []
    for hand, cards in zip(hands, drawn, strict=True):
        cards[-1] += " " * max(1, 1 + cards_width - width_of(" ".join(cards)))
        start = INDENT + padded(hand.title, title_width) + GAP
        lines += [line.rstrip() for line in after(start, [*cards, *words_in(hand.name)])]
    return lines


def _bets(bets: Sequence[BetRow], look: Look) -> Iterator[list[str]]:
    """The lines of each bet: whether it was right, its stake, its result, and the reason."""
    label_width = widest(bet.label for bet in bets)
    stake_width = widest(bet.stake for bet in bets)
    result_width = widest(bet.result for bet in bets)
    has_a_miss = any(bet.correct is False for bet in bets)
    for bet in bets:
        columns = [padded(bet.label, label_width)]
        if stake_width:
            columns.append(padded_before(bet.stake, stake_width))
        result = padded_before(bet.result, result_width)
        if bet.correct is False:
            result += _INSTEAD
        elif has_a_miss:
            result += " " * len(_INSTEAD)
        columns.append(look.paint(result, bold=True))
        start = INDENT + _verdict(bet, look) + GAP.join(columns) + GAP
        if WIDTH - width_of(start) < _NARROWEST_REASON:
            yield [start.rstrip(), *folded(bet.why, INDENT * 2)]
        else:
            yield after(start, words_in(bet.why))


def _verdict(bet: BetRow, look: Look) -> str:
    if bet.correct is None:
        return ""
    if bet.correct:
        return look.paint("right", "green") + " "
    return look.paint("WRONG", "red", bold=True) + " "

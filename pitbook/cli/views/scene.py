"""Draws what lies on the table, within 80 columns."""

from collections.abc import Iterator, Sequence

from pitbook.cli.views.layout import draw_layout
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import WIDTH, wrapped
from rules.basics.money import Cents, dollars, signed_dollars
from rules.basics.words import sentence
from rules.equipment.cards import SUIT_SYMBOLS, Card, rank_symbol
from rules.equipment.chips import fewest_chips
from rules.model.game import Game
from rules.model.steps import PLAYER
from trainer.questions.base import Scene
from trainer.wording import choices_in_words, stakes_in_words

_CARD_WIDTH, _GAP = 7, 5
_MOST_DISCS = 6


def draw_scene(game: Game, scene: Scene, look: Look) -> str:
    if scene.picture:
        return "\n".join(draw_layout(scene.picture, look))
    parts = [
        _result(scene, look) if game.device else _hands(scene, look),
        _stakes(game, scene, look),
        _seats(game, scene, look),
        (wrapped(f"{letter}) {text}", "  ", "   ") for letter, text in scene.options.items()),
    ]
    return "\n".join(line.rstrip() for part in parts for line in part)


def _suit(card: Card, look: Look) -> str:
    return look.either(SUIT_SYMBOLS[card.suit], card.suit)


def _inked(text: str, card: Card, look: Look) -> str:
    return look.paint(text, "red" if card.suit in "dh" else None, bold=True)


def _card(card: Card, look: Look) -> list[str]:
    top, side, bottom = look.either("╭────╮ │ ╰────╯", "+----+ | +----+").split()
    faces = [f"{rank_symbol(card.rank):<4}", f"{_suit(card, look):>3} "]
    return [top, *(side + _inked(face, card, look) + side for face in faces), bottom]


def _hands(scene: Scene, look: Look) -> Iterator[str]:
    """Side by side, as many as fit."""
    lines, used = [""] * 5, 2
    for place, cards in scene.cards.items():
        width = max(len(place) + 1, _CARD_WIDTH * len(cards))
        if used > 2 and used + width > WIDTH:
            yield from (f"  {line}" for line in lines)
            lines, used = [""] * 5, 2
        padding = " " * (width - _CARD_WIDTH * len(cards) + 1)
        drawn = [
            " ".join(row) + padding for row in zip(*(_card(c, look) for c in cards), strict=True)
        ]
        column = [sentence(place).ljust(width), *drawn]
        lines = [line + part + " " * _GAP for line, part in zip(lines, column, strict=True)]
        used += width + _GAP
    if scene.cards:
        yield from (f"  {line}" for line in lines)


def _result(scene: Scene, look: Look) -> Iterator[str]:
    top, side, bottom = look.either("╭ │ ╰", "+ | +").split()
    for place, faces in scene.cards.items():
        names = [f" {face} {face.suit}".rstrip() + " " for face in faces]
        rules = [look.either("─", "-") * len(name) for name in names]
        painted = [
            look.paint(n, face.suit, bold=True) for n, face in zip(names, faces, strict=True)
        ]
        yield f"  {sentence(place)}"
        yield "  " + " ".join(top + rule + look.either("╮", "+") for rule in rules)
        yield "  " + " ".join(side + name + side for name in painted)
        yield "  " + " ".join(bottom + rule + look.either("╯", "+") for rule in rules)


def _stakes(game: Game, scene: Scene, look: Look) -> Iterator[str]:
    bets = [game.bet(name) for name in scene.paid or scene.stakes]
    labels = max((len(bet.label) for bet in bets), default=0)
    amounts = max((len(dollars(stake)) for stake in scene.stakes.values()), default=0)
    for bet in bets:
        stake = scene.stakes.get(bet.name)
        start = f"  {bet.label:<{labels}}  {dollars(stake) if stake else '':>{amounts}}  "
        if scene.paid:
            yield f"{start}settled as {signed_dollars(scene.paid[bet.name]):>7}"
        else:
            yield start + _chips(game, stake or 0, look, WIDTH - len(start))
    if chosen := choices_in_words(scene):
        yield look.paint(f"  The player {chosen}.", bold=True)


def _chips(game: Game, stake: Cents, look: Look, room: int) -> str:
    counts = fewest_chips(stake, game.procedure.chips) or {}
    for most in (_MOST_DISCS, 1):
        stacks = [
            (look.either("●", "o") * min(n, most), f"{n} {c.colour}", c) for c, n in counts.items()
        ]
        if sum(len(discs) + len(words) + 3 for discs, words, _ in stacks) <= room:
            return "  ".join(f"{look.paint(discs, c.colour)} {words}" for discs, words, c in stacks)
    return ""


def _seats(game: Game, scene: Scene, look: Look) -> Iterator[str]:
    for seat, own in scene.seats.items():
        cards = own.cards[PLAYER]
        indent = " " * (len("  Seat 1  ") + 4 * len(cards) + 1)
        stakes = wrapped(stakes_in_words(game, own), indent).lstrip()
        yield f"  Seat {seat}  {_in_a_row(cards, look)}  {stakes}"


def _in_a_row(cards: Sequence[Card], look: Look) -> str:
    return " ".join(_inked(f"{rank_symbol(c.rank):>2}{_suit(c, look)}", c, look) for c in cards)

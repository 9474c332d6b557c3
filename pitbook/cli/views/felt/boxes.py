"""Draws the layout of a game whose bets last: the numbered boxes, the puck and the bets."""

from collections.abc import Iterator, Sequence

from pitbook.cli.views.felt.cards import large_faces, small_faces
from pitbook.cli.views.felt.chips import stacks_on_a_spot
from pitbook.cli.views.felt.fitting import (
    GAP,
    INDENT,
    after,
    folded,
    in_rows,
    padded,
    widest,
    width_of,
    words_in,
)
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import WIDTH
from rules.basics.words import sentence
from rules.model.game import Game
from trainer.questions.runs.layout import LaidBet
from trainer.questions.scene import Scene

_NARROWEST_LABELS = 15
_NARROWEST_BOX = 4
_WIDEST_BOX = 8
_BETWEEN_BETS = " " * 4


def layout_lines(game: Game, scene: Scene, look: Look, *, small: bool) -> list[str]:
    """The layout and the dice. A `small` one, or one with no boxes to draw, is told in words."""
    layout = scene.layout
    assert layout
    ((device, faces),) = scene.cards.items()
    label_width = max(_NARROWEST_LABELS, widest(bet.row for bet in layout.bets if bet.box))
    room = WIDTH - len(INDENT) - label_width - len("|  |")
    box_width = min(_WIDEST_BOX, room // max(1, len(layout.boxes)) - 1)
    has_every_puck = {*layout.pucks.values()} <= {None, *layout.boxes} and len(layout.pucks) < 2
    if small or not layout.boxes or box_width < _NARROWEST_BOX or not has_every_puck:
        came = INDENT + sentence(device) + GAP + " ".join(small_faces(faces, look)) + GAP
        bets = [_with_its_stake(game, scene, bet, look) for bet in layout.bets]
        lines = after(came, words_in(layout.in_words)) + after(INDENT, bets, _BETWEEN_BETS)
        return [line.rstrip() for line in lines]
    lines = [*_felt(game, scene, look, label_width, box_width), *large_faces(faces, look)]
    return [(INDENT + line).rstrip() for line in lines]


def _felt(game: Game, scene: Scene, look: Look, label_width: int, box_width: int) -> Iterator[str]:
    layout = scene.layout
    assert layout
    bar, dash = look.either("│", "|"), look.either("─", "-")
    money = game.currency.amount

    def row(label: str, cells: Sequence[str], between: str = bar) -> str:
        boxes = between.join(_centred(cell, box_width) for cell in cells)
        return f"{between} {padded(label, label_width)} {between}{boxes}{between}"

    def edge(corners: str) -> str:
        left, between, right = tuple(look.either(corners, "+++"))
        lengths = [label_width + 2, *[box_width] * len(layout.boxes)]
        return left + between.join(dash * length for length in lengths) + right

    for puck in layout.pucks.values():
        on, off = look.paint("(ON)", "green", bold=True), look.paint("(OFF)", "red", bold=True)
        cells = [on if box == puck else "" for box in layout.boxes]
        yield row(off if puck is None else "", cells, " ")
    yield edge("┌┬┐")
    yield row("", [look.paint(str(box), bold=True) for box in layout.boxes])
    # A bet with a marker, or with chips or a stake too wide for its box, is written out below.
    boxed = [bet for bet in layout.bets if bet.box and not bet.marker and not scene.chips_only]
    boxed = [bet for bet in boxed if width_of(money(bet.stake)) <= box_width]
    for label in dict.fromkeys(bet.row for bet in boxed):
        stakes = {bet.box: money(bet.stake) for bet in boxed if bet.row == label}
        yield row(label, [stakes.get(box, "") for box in layout.boxes])
    if len(boxed) == len(layout.bets):
        yield edge("└┴┘")
        return
    yield edge("├┴┤")
    inside = width_of(edge("├┴┤")) - len("|  |")
    for lasts in (True, False):
        band = [bet for bet in layout.bets if bet not in boxed and bet.lasts is lasts]
        written = [_written_out(game, scene, bet, look) for bet in band]
        for line in in_rows(written, inside, _BETWEEN_BETS):
            if width_of(line) > inside:
                yield from folded(line, INDENT)
            else:
                yield f"{bar} {padded(line, inside)} {bar}"
    yield look.either("└", "+") + dash * (inside + 2) + look.either("┘", "+")


def _written_out(game: Game, scene: Scene, bet: LaidBet, look: Look) -> str:
    marker = f" ({bet.marker})" if bet.marker else ""
    return _with_its_stake(game, scene, bet, look) + marker


def _with_its_stake(game: Game, scene: Scene, bet: LaidBet, look: Look) -> str:
    if scene.chips_only:
        return f"{bet.label} {GAP.join(stacks_on_a_spot(game, bet.stake, look))}"
    return f"{bet.label} {game.currency.amount(bet.stake)}"


def _centred(text: str, width: int) -> str:
    return padded(" " * ((width - width_of(text)) // 2) + text, width)

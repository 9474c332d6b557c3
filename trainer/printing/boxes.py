"""The numbered boxes of a layout on paper, with the puck and the bets that lie in them."""

from documents.blocks import Table
from rules.model.game import Game
from trainer.questions.runs.layout import Layout


def boxes_table(game: Game, layout: Layout, *, with_stakes: bool) -> Table:
    rows = []
    for puck in layout.pucks.values():
        cells = ["ON" if box == puck else "" for box in layout.boxes]
        rows.append(["Puck: OFF" if puck is None else "Puck", *cells])
    boxed = [bet for bet in layout.bets if bet.box is not None and with_stakes]
    for label in dict.fromkeys(bet.row for bet in boxed):
        stakes = {bet.box: game.currency.amount(bet.stake) for bet in boxed if bet.row == label}
        rows.append([label, *(stakes.get(box, "") for box in layout.boxes)])
    return Table(["", *map(str, layout.boxes)], rows, "l" + "r" * len(layout.boxes))

"""The rows of a paytable that a variant leaves to the game that it extends."""

from rules.model.game import Game
from rules.wording.bets.rows import paytable_rows
from rules.wording.hand_titles import line_title


def inherited_rows(game: Game, table: str) -> list[str]:
    """The title of each inherited row, as `paytable_rows` gives it."""
    origin = game.origin
    lookup = game.paytables[table]
    titles = [title for title, _ in paytable_rows(game, table)]
    inherited = []
    for line in lookup.table.lines:
        if not origin.is_own(line.location):
            inherited.append(line_title(line.matcher))
    # The last row, for any other hand, has no line of its own to say where it was written.
    writes_otherwise = "otherwise" in origin.own.mapping("paytables").mapping(table)
    if inherited and lookup.otherwise is not None and not writes_otherwise:
        inherited.append(titles[-1])
    return inherited

"""The subjects of a change as a report titles them, for a reader who has never seen the files."""

from certification.comparison import GameComparison
from rules.basics.words import sentence
from rules.comparing.difference import Difference
from rules.model.game import Game
from rules.wording.bets.rows import row_heading
from rules.wording.paytable_titles import paytable_title


def titled_changes(comparison: GameComparison) -> list[Difference]:
    """The changes, with "Pair Plus limits" in place of the key "pair-plus limits"."""
    games = comparison.new, comparison.old
    return [change._replace(what=_title(change.what, games)) for change in comparison.changes]


def _title(key: str, games: tuple[Game, Game]) -> str:
    for game in games:
        for table, lookup in game.paytables.items():
            for line in lookup.table.lines:
                if key == f"{table}: {line.name}":
                    return f"{paytable_title(game, table)}: {row_heading(game, lookup, line)}"
    for game in games:
        for name in (*game.bets, *game.paytables):
            if key.startswith((f"{name} ", f"{name}:")):
                return paytable_title(game, name) + key.removeprefix(name)
    return sentence(key)

"""The subjects of a change as a report titles them, for a reader who has never seen the files."""

from certification.comparison import GameComparison
from rules.basics.words import sentence
from rules.comparing.difference import Difference
from rules.comparing.subjects import NEEDS, Subject
from rules.model.game import Game
from rules.wording.bets.rows import row_heading
from rules.wording.paytable_titles import paytable_title


def titled_changes(comparison: GameComparison) -> list[Difference]:
    """The changes, with "Pair Plus limits" in place of the key "pair-plus limits"."""
    games = comparison.new, comparison.old
    return [_titled(change, games) for change in comparison.changes]


def _titled(change: Difference, games: tuple[Game, Game]) -> Difference:
    subject, before, after = change
    if not isinstance(subject, Subject):
        return Difference(sentence(subject), before, after)
    if subject.topic == NEEDS:
        new, old = games
        before, after = _label(old, before), _label(new, after)
    return Difference(_title(subject, games), before, after)


def _label(game: Game, name: str) -> str:
    return game.bets[name].label if name in game.bets else name


def _title(subject: Subject, games: tuple[Game, Game]) -> str:
    owner = subject.owner
    for game in games:
        if heading := _line_heading(game, subject):
            return Subject(paytable_title(game, owner), item=heading)
    for game in games:
        if owner in game.bets or owner in game.paytables:
            return Subject(paytable_title(game, owner), subject.topic, subject.item)
    return sentence(subject)


def _line_heading(game: Game, subject: Subject) -> str | None:
    """The heading of the paytable's line that a subject is, if the game has that line."""
    lookup = game.paytables.get(subject.owner)
    if lookup is None or subject.topic:
        return None
    for line in lookup.table.lines:
        if line.name == subject.item:
            return row_heading(game, lookup, line)
    return None

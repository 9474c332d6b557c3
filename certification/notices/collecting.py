"""The pays of a bet that goes by how many totals it has collected."""

from documents.notices.parts import Row
from rules.model.bets import Bet, Lookup
from rules.model.conditions import Memory, Recalls, parts_of
from rules.model.game import Game
from rules.model.pays import pay_words
from rules.rankings.matchers import Score
from rules.wording.bets.rows import lowest_first
from rules.wording.hand_titles import line_title
from rules.wording.lasting.marks import mark_title


def collection_rows(game: Game, bet: Bet, lookup: Lookup) -> list[Row]:
    """A row for each line, such as "4 different points"."""
    noun = _what_is_collected(game, bet)
    rows = []
    for line in lowest_first(lookup):
        is_just_one = isinstance(line.matcher, Score) and line.matcher.high == 1
        things = noun if is_just_one else f"different {noun}s"
        rows.append(Row(f"{line_title(line.matcher)} {things}", pay_words(line.pay)))
    return rows


def _what_is_collected(game: Game, bet: Bet) -> str:
    """A mark's name, if the bet collects a total only when it is that mark, or else "number"."""
    assert bet.lasting
    assert bet.lasting.collects
    needed = parts_of(bet.lasting.collects.when)
    for mark in game.marks:
        is_the_mark = Recalls(Memory.TOTALS_MARK, mark.name)
        calls = [call for call in mark.changes if Recalls(Memory.CHANGE, call.called) in needed]
        follows_a_call = calls and all(is_the_mark in parts_of(call.when) for call in calls)
        if is_the_mark in needed or follows_a_call:
            return mark_title(mark)
    return "number"

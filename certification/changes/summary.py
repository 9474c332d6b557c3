"""What a change comes to, in a few sentences and one table, for the first page of its report."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from certification.changes.action import action_cell, action_text
from certification.changes.cells import Column
from certification.changes.columns import AlikeBets, column_of, measures
from certification.changes.shared_sections import has_own_section, traffic_text
from certification.comparison import BeforeAndAfter, GameComparison, HouseResult
from documents.blocks import Table
from rules.basics.numbers import percent
from rules.basics.words import counted, listing

# With more changed bets than this, the first page gathers them and does not tell each.
_MOST_TOLD = 4
_MOST_GATHERED = 6
_MOST_NAMED = 8


def in_short(comparison: GameComparison, bets: Sequence[AlikeBets]) -> Iterator[str]:
    changed = [alike for alike in bets if not alike.is_unchanged]
    if not comparison.changes:
        yield "No rule or pay changes: the two games settle every round alike."
    elif not changed:
        yield "The rules change, but no bet's own figures move."
    if len(changed) > _MOST_TOLD:
        yield from _gathered(changed)
    else:
        for alike in changed:
            effect = f"{_edge_text(alike)} {_win_text(comparison, alike)}".strip()
            yield f"{alike.label}: {effect} {action_text(comparison, alike)}"
    for alike in changed:
        yield from _on_the_meter(alike)
    # Where bets are few, the table below shows those that are unchanged.
    unlisted = [alike for alike in bets if not has_own_section(comparison, alike)]
    if changed and unlisted:
        yield _unchanged_text(unlisted)


def _on_the_meter(alike: AlikeBets) -> Iterator[str]:
    if any(result.prizes for result in alike.results.by_game.values()):
        from certification.changes.prizes import meter_in_short

        yield from meter_in_short(alike.label, alike.results.by_game)


def _unchanged_text(unchanged: Sequence[AlikeBets]) -> str:
    labels = [label for alike in unchanged for label in alike.labels]
    if len(labels) > _MOST_NAMED:
        return f"The figures of the other {len(labels)} bets do not change."
    return f"The figures of {listing(labels)} do not change."


def _gathered(changed: Sequence[AlikeBets]) -> Iterator[str]:
    """Many bets in a few sentences: by their edges if few differ, or else by the way they move."""
    labels = _labels_by(_edge_move, changed)
    if len(labels) > _MOST_GATHERED:
        labels = _labels_by(_direction, changed)
    for move, bets in labels.items():
        which = listing(bets) if len(bets) <= _MOST_NAMED else counted(len(bets), "bet")
        yield f"{move}: {which}."


def _labels_by(
    move_of: Callable[[BeforeAndAfter], str], changed: Sequence[AlikeBets]
) -> dict[str, list[str]]:
    labels: dict[str, list[str]] = defaultdict(list)
    for alike in changed:
        labels[move_of(alike.results)] += alike.labels
    return labels


def _direction(bet: BeforeAndAfter) -> str:
    before, after = bet
    if before is None:
        return "New"
    if after is None:
        return "Taken away"
    if after.figures.house_edge > before.figures.house_edge:
        return "The house edge rises"
    if after.figures.house_edge < before.figures.house_edge:
        return "The house edge falls"
    return "The house edge stays, and other figures move"


def _edge_move(bet: BeforeAndAfter) -> str:
    edges = [percent(result.figures.house_edge) for result in bet.by_game.values()]
    if len(set(edges)) == 1:
        return _direction(bet)
    return f"{_direction(bet)} from {edges[0]} to {edges[1]}"


def _edge_text(alike: AlikeBets) -> str:
    before, after = alike.results
    edge = "the house edge"
    if any(result.prizes and result.prizes.meter for result in alike.results.by_game.values()):
        edge = "with the meter at its seed, the house edge"
    if before is None or after is None:
        ((when, only),) = alike.results.by_game.items()
        verb = "was" if when == "before" else "is"
        return f"{edge} {verb} {percent(only.figures.house_edge)}."
    old, new = before.figures.house_edge, after.figures.house_edge
    if old == new:
        return f"{edge} stays at {percent(new)}{_at_stake_text(before, after)}."
    verb = "rises" if new > old else "falls"
    return f"{edge} {verb} from {percent(old)} to {percent(new)}{_at_stake_text(before, after)}."


def _at_stake_text(before: HouseResult, after: HouseResult) -> str:
    if all(result.edge_at_stake == result.figures.house_edge for result in (before, after)):
        return ""
    return (
        f", and with caps and rounding at this stake it goes from {percent(before.edge_at_stake)} "
        f"to {percent(after.edge_at_stake)}"
    )


def _win_text(comparison: GameComparison, alike: AlikeBets) -> str:
    results = alike.results.by_game.values()
    hour = "a working hour" if comparison.has_runs else "an hour"
    if any(result.prizes and result.prizes.long_run for result in results):
        hour += " in the long run"
    wins = [_hourly_text(result) for result in results]
    if alike.results.after is None:
        return f"The house's win was {wins[0]} {hour}."
    if len(set(wins)) == 1:
        return f"The house's win is {wins[0]} {hour}."
    return f"The house's win goes from {wins[0]} to {wins[1]} {hour}."


def _hourly_text(result: HouseResult) -> str:
    amount = result.currency.amount(result.hourly_cents)
    return f"at least {amount}" if result.is_only_bounded else amount


def figures_table(comparison: GameComparison, bets: Sequence[AlikeBets]) -> Table:
    """The chief figures of some bets: a row before and one after, or one for both."""
    rows = []
    for alike in bets:
        before, after = (_chief(column_of(result)) for result in alike.results)
        if before == after:
            rows.append([alike.label, "both", *after, ""])
        elif alike.results.before is None:
            rows.append([alike.label, "after only", *after, ""])
        elif alike.results.after is None:
            rows.append([alike.label, "before only", *before, ""])
        else:
            action = "" if alike.is_unchanged else action_cell(alike.results)
            rows.append([alike.label, "before", *before, ""])
            rows.append([alike.label, "after", *after, action])
    headers = ["Bet", "Game", *_chief(measures(comparison)), "Action"]
    if any(row[-1] for row in rows):
        return Table(headers, rows, "llrrrrrr")
    return Table(headers[:-1], [row[:-1] for row in rows], "llrrrrr")


def how_to_read(comparison: GameComparison, bets: Sequence[AlikeBets]) -> str:
    """What the table of these bets' figures means, and what it supposes."""
    results = [result for alike in bets for result in alike.results.by_game.values()]
    sentences = [traffic_text(comparison)]
    if any(result.prizes for result in results):
        sentences.append(
            "A bet with prizes is made at its own stake. Its edge is with any meter at its seed "
            "and without envy, and its win is that of the long run, with envy."
        )
    if any(result.is_only_bounded for result in results):
        sentences.append("Where that is known only within bounds, the table has the least win.")
    if any(result.offered for result in results):
        sentences.append("A bet that is offered in the round is taken in full every time.")
    sentences.append(
        "The win is an average, after caps and rounding. The other figures are before them, for "
        "an opening bet of 1."
    )
    if any(not alike.is_unchanged and action_cell(alike.results) for alike in bets):
        sentences.append("Action is the change in money wagered to keep the house's win the same.")
    return " ".join(sentences)


def _chief(column: Column) -> list[str]:
    return [
        column.house_edge,
        column.return_to_player,
        column.hit_frequency,
        column.top_award,
        column.hourly_win,
    ]

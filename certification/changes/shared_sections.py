"""The parts of a comparison that the terminal and the report both show."""

from collections.abc import Iterator

from certification.analysis.together import Together
from certification.changes.action import action_text
from certification.changes.additions import new_hands_in_words
from certification.changes.columns import AlikeBets, bet_table, change_in_points, roll_word
from certification.changes.notes import notes_on_both_games
from certification.changes.section import Section
from certification.comparison import GameComparison
from certification.reports.presentation import BACKED_TITLE, NOT_COUNTED
from documents.blocks import Table
from rules.basics.numbers import percent
from rules.basics.words import counted, listing

# With more bets than this, those that are unchanged get no table of their own.
_FEW_BETS = 4


def changed_rules_section(comparison: GameComparison) -> Section:
    table = None
    notes = []
    if comparison.changes:
        table = Table(["Rule", "Before", "After"], comparison.changes, "lll")
    elif comparison.old.lettering or comparison.new.lettering:
        notes.append("Nothing, with these letters in play. Their other letters are not compared.")
    else:
        notes.append("Nothing that affects play: the two settle every round alike.")
    old, new = comparison.old.currency, comparison.new.currency
    if old != new:
        notes.append(f"The currency was {old.code}, and is now {new.code}.")
    if comparison.procedure_differs:
        notes.append("The house's procedure differs, which changes no pay.")
    notes += new_hands_in_words(comparison)
    return Section("What changes", table, notes, long_columns=(1, 2))


def has_own_section(comparison: GameComparison, alike: AlikeBets) -> bool:
    return len(comparison.bets) <= _FEW_BETS or not alike.is_unchanged


def bet_section(comparison: GameComparison, alike: AlikeBets) -> Section:
    table = bet_table(comparison, alike.results)
    notes = list(notes_on_both_games(alike.results))
    if alike.is_unchanged:
        return Section(f"{alike.label} (unchanged)", table, notes)
    return Section(alike.label, table, [action_text(comparison, alike), *notes])


def limit_sections(comparison: GameComparison) -> Iterator[Section]:
    """What no one bet's figures show: the most that may be staked behind it, and shared caps."""
    yield from _backed(comparison)
    if comparison.old.caps or comparison.new.caps:
        from certification.changes.caps import cap_section

        yield cap_section(comparison)


def _backed(comparison: GameComparison) -> Iterator[Section]:
    """The bets whose edge with the most behind them has moved, as a new limit on odds moves it."""
    game = comparison.new
    rows = []
    for name, (before, after) in comparison.bets.items():
        if before is None or after is None:
            continue
        old_edges = {both.behind: both.edge for both in before.backed}
        for both in after.backed:
            old = old_edges.get(both.behind)
            if old is not None and old != both.edge:
                labels = [game.figured_bets[name].label, game.bets[both.behind].label]
                edges = [percent(old), percent(both.edge), change_in_points(old, both.edge)]
                rows.append(labels + edges)
    if rows:
        table = Table(["Bet", "With", "Before", "After", "Change"], rows, "llrrr")
        note = "Each edge here is a share of all that is staked."
        yield Section(BACKED_TITLE, table, [note])


def together_sections(comparison: GameComparison) -> Iterator[Section]:
    """What comes of playing for side bets too. A change to the main bet can move it as well."""
    rows = []
    for when, sets in (("before", comparison.old_together), ("after", comparison.new_together)):
        for together in sets:
            bets = listing(bet.label for bet in (together.main, *together.sides))
            edge = "" if together.house_edge is None else percent(together.house_edge)
            rows.append([bets, when, edge, _who_wins(together)])
    if rows:
        rows.sort(key=lambda row: row[0])
        table = Table(["Bets", "Game", "Edge at equal stakes", "Within the limits"], rows, "llrl")
        note = "The edge is the loss on both bets, per main bet."
        yield Section("Bets that are played for together", table, [note], long_columns=(0,))


def _who_wins(together: Together) -> str:
    if together.obstacle:
        return NOT_COUNTED
    if together.gains:
        return "THE PLAYER CAN GAIN"
    return "no gain for the player"


def traffic_text(comparison: GameComparison) -> str:
    """What the win an hour supposes."""
    traffic = comparison.traffic
    seats = counted(traffic.seats, "seat")
    stake = comparison.new.currency.amount(traffic.stake)
    if comparison.old.currency != comparison.new.currency:
        stake = f"{comparison.old.currency.amount(traffic.stake)} before and {stake} after"
    if not comparison.has_runs:
        rounds = counted(traffic.rounds_an_hour, "round")
        return f"An hour is {rounds} at {seats}, each with {stake} on the bet, at best play."
    roll = roll_word(comparison)
    return (
        f"A working hour is {counted(traffic.rounds_an_hour, roll)} on which the bet works, at "
        f"{seats}. Each keeps {stake} on it, and makes it again once it is settled. A bet that is "
        f"off for some {roll}s, or must wait to be made, wins the house that much less in an hour "
        "by the clock."
    )

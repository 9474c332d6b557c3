"""Two games compared, in the terminal."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.together import Together
from certification.analysis.turn_strategy import TurnStrategy
from certification.comparison import BeforeAndAfter, GameComparison, HouseResult, Traffic
from certification.reports.presentation import signed, true_odds
from pitbook.cli.views.output import heading, paragraph, say, say_on_one_line, table, unbroken
from rules.basics.currency import Currency
from rules.basics.numbers import percent, rounded, rounded_root
from rules.basics.words import counted, listing
from rules.equipment.devices import VERBS
from rules.model.claims import Per

# With more bets than this, those that are unchanged get no table.
_FEW_BETS = 4
_PLACES = 4
_NOT_KNOWN = "not known"


class _Column(NamedTuple):
    """One column of a bet's table, from the top down."""

    house_edge: str = ""
    edge_per_resolved: str = ""
    edge_per_roll: str = ""
    hit_frequency: str = ""
    standard_deviation: str = ""
    top_award: str = ""
    odds_against: str = ""
    fixed_return: str = ""
    meter_return: str = ""
    envy: str = ""
    break_even: str = ""
    long_run: str = ""
    hourly_win: str = ""


_MEASURES = _Column(
    house_edge="House edge",
    hit_frequency="Hit frequency",
    standard_deviation="Standard deviation",
    top_award="Top award",
    odds_against="Odds against it",
    fixed_return="Fixed return",
    meter_return="For 10,000 of meter",
    envy="Envy",
    break_even="Break-even meter",
    long_run="Long-run return",
    hourly_win="House win an hour",
)
# These rows are left out for a bet that has nothing in them.
_OF_PRIZES = (
    _MEASURES.fixed_return,
    _MEASURES.meter_return,
    _MEASURES.envy,
    _MEASURES.break_even,
    _MEASURES.long_run,
)


def _measures(comparison: GameComparison) -> _Column:
    """The heading of each row. A row with none is left out."""
    if not comparison.has_runs:
        return _MEASURES
    return _MEASURES._replace(
        house_edge="Edge per bet made",
        edge_per_resolved="Edge per bet resolved",
        edge_per_roll=f"Edge per {_roll(comparison)}",
        hourly_win="Win a working hour",
    )


def _roll(comparison: GameComparison) -> str:
    device = comparison.new.device if comparison.new.has_runs else comparison.old.device
    assert device
    return VERBS[device.name]


def print_comparison(comparison: GameComparison) -> None:
    say_on_one_line(f"Before: {comparison.old.name}")
    say_on_one_line(f"After:  {comparison.new.name}")
    _print_rule_changes(comparison)
    has_many_bets = len(comparison.bets) > _FEW_BETS
    unchanged = []
    for labels, bet in _alike_spots(comparison):
        label = listing(labels)
        if has_many_bets and _looks_unchanged(bet):
            edge = _column(bet.before).house_edge
            unchanged += [unbroken(f"{spot} {edge}") for spot in labels]
        else:
            _print_bet(label, bet, _measures(comparison))
    if unchanged and comparison.has_runs:
        say()
        paragraph(f"Bets and spots whose figures are unchanged: {len(unchanged)}.")
    elif unchanged:
        heading("Bets whose figures are unchanged, with their house edges")
        paragraph(f"{listing(unchanged)}.", indent="  ")
    _print_backed(comparison)
    _print_together(comparison)
    if comparison.old.caps or comparison.new.caps:
        from pitbook.cli.views.cap_changes import print_cap_changes

        print_cap_changes(comparison)
    say()
    if comparison.has_runs:
        _print_traffic_in_rolls(comparison.traffic, comparison.new.currency, _roll(comparison))
    else:
        _print_traffic(comparison.traffic, comparison.new.currency)


def _alike_spots(comparison: GameComparison) -> list[tuple[list[str], BeforeAndAfter]]:
    """Each bet under its label, with the spots of one bet together where they fare alike."""
    groups: dict[object, tuple[list[str], BeforeAndAfter]] = {}
    for name, bet in comparison.bets.items():
        game = comparison.new if bet.after else comparison.old
        placed = game.figured_bets[name]
        at_stake = [result and result.edge_at_stake for result in bet]
        key = placed.kind, _column(bet.before), _column(bet.after), *at_stake
        labels, _ = groups.setdefault(key, ([], bet))
        labels.append(placed.label)
    return list(groups.values())


def _print_backed(comparison: GameComparison) -> None:
    """The bets whose edge with the most behind them has moved, as a new limit on odds moves it."""
    rows = []
    for name, (before, after) in comparison.bets.items():
        if before is None or after is None:
            continue
        old_edges = {both.behind: both.edge for both in before.backed}
        for both in after.backed:
            old = old_edges.get(both.behind)
            if old is not None and old != both.edge:
                game = comparison.new
                labels = [game.figured_bets[name].label, game.bets[both.behind].label]
                rows.append([*labels, percent(old), percent(both.edge), _change(old, both.edge)])
    if rows:
        heading("With the most that may be staked behind")
        say(table(rows, ["Bet", "With", "Before", "After", "Change"], align="llrrr"))
        paragraph("Each edge here is a share of all that is staked.", indent="  ")


def _print_rule_changes(comparison: GameComparison) -> None:
    heading("What changed")
    if comparison.changes:
        say(table(comparison.changes, ["Rule", "Before", "After"], align="lll", wrap=(1, 2)))
    elif comparison.old.lettering or comparison.new.lettering:
        say("  Nothing, with these letters in play. Their other letters are not compared.")
    else:
        say("  Nothing that affects play: the two settle every round alike.")
    old, new = comparison.old.currency, comparison.new.currency
    if old != new:
        say(f"  The currency was {old.code}, and is now {new.code}.")
    if comparison.procedure_differs:
        say("  The house's procedure differs, which changes no pay.")


def _print_together(comparison: GameComparison) -> None:
    """What comes of playing for side bets too. A change to the main bet can move it as well."""
    rows = []
    for when, sets in (("before", comparison.old_together), ("after", comparison.new_together)):
        for together in sets:
            bets = listing(bet.label for bet in (together.main, *together.sides))
            edge = "" if together.house_edge is None else percent(together.house_edge)
            rows.append([bets, when, edge, _who_wins(together)])
    if not rows:
        return
    heading("Bets that are played for together")
    rows.sort(key=lambda row: row[0])
    headers = ["Bets", "Game", "Edge at equal stakes", "Within the limits"]
    say(table(rows, headers, align="llrl", wrap=0))
    paragraph("The edge is the loss on both bets, per main bet.", indent="  ")


def _who_wins(together: Together) -> str:
    if together.obstacle:
        return _NOT_KNOWN
    if together.gains:
        return "THE PLAYER CAN GAIN"
    return "no gain for the player"


def _print_traffic(traffic: Traffic, currency: Currency) -> None:
    paragraph(
        f"An hour is {counted(traffic.rounds_an_hour, 'round')} at "
        f"{counted(traffic.seats, 'seat')}, each with {currency.amount(traffic.stake)} on the bet, "
        "at best play."
    )


def _print_traffic_in_rolls(traffic: Traffic, currency: Currency, roll: str) -> None:
    paragraph(
        f"A working hour is {counted(traffic.rounds_an_hour, roll)} on which the bet works, at "
        f"{counted(traffic.seats, 'seat')}. Each keeps {currency.amount(traffic.stake)} on it, and "
        f"makes it again once it is settled. A bet that is off for some {roll}s, or must wait to "
        "be made, wins the house that much less in an hour by the clock."
    )


def _print_bet(label: str, bet: BeforeAndAfter, measures: _Column) -> None:
    if _looks_unchanged(bet):
        heading(f"{label} (unchanged)")
    else:
        heading(label)
    rows = zip(measures, _column(bet.before), _column(bet.after), _changes(bet), strict=True)
    shown = [row for row in rows if row[0] and (row[1] or row[2] or row[0] not in _OF_PRIZES)]
    say(table(shown, ["", "Before", "After", "Change"], align="lrrr"))

    results = {}
    if bet.before:
        results["before"] = bet.before
    if bet.after:
        results["after"] = bet.after
    for notes in (
        _notes_on_stake,
        _notes_on_commission,
        _notes_on_offer,
        _notes_on_prizes,
        _notes_on_split_hands,
        _notes_on_play,
    ):
        for note in notes(results):
            paragraph(note, indent="  ", hanging="  ")


def _looks_unchanged(bet: BeforeAndAfter) -> bool:
    """Whether every figure is the same, to the digits that are shown."""
    before = bet.before
    if before and bet.after:
        # Another sign before the same figure is no change.
        before = before._replace(currency=bet.after.currency)
    return _column(before) == _column(bet.after)


def _column(result: HouseResult | None) -> _Column:
    if result is None:
        return _Column(house_edge="no such bet")
    figures = result.figures
    column = _Column(
        house_edge=percent(figures.house_edge),
        edge_per_resolved=_percent(figures.edge_per(Per.RESOLVED)),
        edge_per_roll=_percent(figures.edge_per(Per.ROLL)),
        hit_frequency=_NOT_KNOWN,
        standard_deviation=_NOT_KNOWN,
        top_award=_NOT_KNOWN,
        odds_against=_NOT_KNOWN,
        hourly_win=result.currency.amount(result.hourly_cents),
    )
    if figures.hit_frequency is not None:
        column = column._replace(hit_frequency=percent(figures.hit_frequency))
    if figures.variance is not None:
        column = column._replace(standard_deviation=f"{rounded_root(figures.variance, _PLACES):f}")
    if award := result.top_award:
        column = column._replace(top_award=signed(award.net), odds_against=true_odds(award.chance))
    if result.prizes:
        from pitbook.cli.views.prize_changes import prize_cells

        column = column._replace(**prize_cells(result.prizes, result.currency))
    return column


def _changes(bet: BeforeAndAfter) -> _Column:
    if bet.before is None or bet.after is None or _looks_unchanged(bet):
        return _Column()
    old = bet.before.figures
    new = bet.after.figures
    column = _Column(
        house_edge=_in_points(new.house_edge - old.house_edge),
        edge_per_resolved=_change(old.edge_per(Per.RESOLVED), new.edge_per(Per.RESOLVED)),
        edge_per_roll=_change(old.edge_per(Per.ROLL), new.edge_per(Per.ROLL)),
        hourly_win=bet.after.currency.signed(bet.after.hourly_cents - bet.before.hourly_cents),
    )
    if bet.before.currency != bet.after.currency:
        column = column._replace(hourly_win="")
    if old.hit_frequency is not None and new.hit_frequency is not None:
        column = column._replace(hit_frequency=_in_points(new.hit_frequency - old.hit_frequency))
    if old.variance is not None and new.variance is not None:
        deviation = rounded_root(new.variance, _PLACES) - rounded_root(old.variance, _PLACES)
        column = column._replace(standard_deviation=f"{deviation:+f}")
    if bet.before.prizes and bet.after.prizes and bet.before.currency == bet.after.currency:
        from pitbook.cli.views.prize_changes import changed_cells

        column = column._replace(
            **changed_cells(bet.before.prizes, bet.after.prizes, bet.after.currency)
        )
    return column


def _percent(edge: Fraction | None) -> str:
    return "none" if edge is None else percent(edge)


def _change(old: Fraction | None, new: Fraction | None) -> str:
    if old is None or new is None:
        return ""
    return _in_points(new - old)


def _in_points(change: Fraction) -> str:
    return f"{rounded(100 * change, _PLACES):+f} points"


def _notes_on_stake(results: Mapping[str, HouseResult]) -> Iterator[str]:
    """The edges at the traffic's stake, where either is not the edge in the table."""
    edges = []
    stake_matters = False
    for when, result in results.items():
        edges.append(f"{percent(result.edge_at_stake)} {when}")
        if result.edge_at_stake != result.figures.house_edge:
            stake_matters = True
    if stake_matters:
        yield f"With caps and rounding at this stake, the edge is {listing(edges)}."


def _notes_on_commission(results: Mapping[str, HouseResult]) -> Iterator[str]:
    paid_first = []
    for when, result in results.items():
        if any(part.stood_to_win is not None for part in result.figures.outcomes[0].parts):
            paid_first.append(when)
    if paid_first:
        yield (
            f"The commission is paid first {listing(paid_first)} the change, so there each edge "
            "is a share of the stake and the commission together."
        )


def _notes_on_offer(results: Mapping[str, HouseResult]) -> Iterator[str]:
    """How much of an offered bet an hour holds, said once where it is the same in both games."""
    amounts = {}
    for when, result in results.items():
        if offered := result.offered:
            amounts[when] = (
                f"{result.currency.amount(offered.stake)} in {percent(offered.chance, 2)} of rounds"
            )
    if not amounts:
        return
    if len(set(amounts.values())) == 1:
        amount = next(iter(amounts.values()))
    else:
        amount = listing(f"{amount} {when}" for when, amount in amounts.items())
    yield (
        "These figures are per bet made. The win an hour is for seats that take it in full "
        f"whenever it is offered: {amount}."
    )


def _notes_on_prizes(results: Mapping[str, HouseResult]) -> Iterator[str]:
    if any(result.prizes for result in results.values()):
        from pitbook.cli.views.prize_changes import prize_notes

        yield from prize_notes(results)


def _notes_on_split_hands(results: Mapping[str, HouseResult]) -> Iterator[str]:
    figures = [result.figures for result in results.values()]
    if not any(of_game.split_hands for of_game in figures):
        return
    note = "Split hands are counted one by one, so the chances of a round's net are not known."
    if any(of_game.variance is None for of_game in figures):
        note += " --variance counts the standard deviation, which can take half a minute."
    yield note


def _notes_on_play(results: Mapping[str, HouseResult]) -> Iterator[str]:
    """Best play in each game, said once where it is the same in both."""
    play_keys = {result.figures.best_play for result in results.values()}
    if len(results) > 1 and len(play_keys) == 1:
        # For a turn, the title says what best play means, and the moves may still differ.
        is_a_definition = isinstance(results["after"].figures.strategy, TurnStrategy)
        when = "is found for each game" if is_a_definition else "before and after"
        results = {when: results["after"]}
    for when, result in results.items():
        if result.figures.best_play_title:
            yield f"Best play {when}: {result.figures.best_play_title}."

"""A bet's figures before and after a change, as the cells of a table."""

from fractions import Fraction
from typing import NamedTuple

from certification.changes.cells import Column
from certification.changes.section import PLACES, in_points
from certification.comparison import BeforeAndAfter, GameComparison, HouseResult
from certification.reports.presentation import (
    NOT_COUNTED,
    deviation_text,
    hit_frequency_text,
    signed,
    true_odds,
)
from documents.blocks import Table
from rules.basics.numbers import percent, rounded_root
from rules.basics.words import listing
from rules.model.bets import Bet
from rules.model.claims import Per
from rules.wording.lasting.marks import roll_or_spin

_MEASURES = Column(
    house_edge="House edge",
    return_to_player="Return",
    hit_frequency="Hit frequency",
    standard_deviation="Standard deviation",
    top_award="Top award",
    odds_against="Odds against it",
    hourly_win="House win an hour",
)


class AlikeBets(NamedTuple):
    """One bet, or those of its spots that have the same figures."""

    labels: list[str]
    # The first of them, as the later of the games that have it declares it.
    bet: Bet
    results: BeforeAndAfter

    @property
    def label(self) -> str:
        return listing(self.labels)

    @property
    def is_unchanged(self) -> bool:
        return looks_unchanged(self.results)


def measures(comparison: GameComparison) -> Column:
    """The heading of each row. A row with none is left out."""
    if not comparison.has_runs:
        return _MEASURES
    return _MEASURES._replace(
        house_edge="Edge per bet made",
        edge_per_resolved="Edge per bet resolved",
        edge_per_roll=f"Edge per {roll_word(comparison)}",
        hourly_win="Win a working hour",
    )


def roll_word(comparison: GameComparison) -> str:
    """What a game whose bets last calls one throw: a roll or a spin."""
    return roll_or_spin(comparison.new if comparison.new.has_runs else comparison.old)


def alike_bets(comparison: GameComparison) -> list[AlikeBets]:
    """Every bet, with the spots of one bet together where they fare alike."""
    groups: dict[object, AlikeBets] = {}
    for name, bet in comparison.bets.items():
        game = comparison.new if bet.after else comparison.old
        placed = game.figured_bets[name]
        at_stake = [result and result.edge_at_stake for result in bet]
        key = placed.kind, column_of(bet.before), column_of(bet.after), *at_stake
        groups.setdefault(key, AlikeBets([], placed, bet)).labels.append(placed.label)
    return list(groups.values())


def bet_table(comparison: GameComparison, bet: BeforeAndAfter) -> Table:
    """Each measure of a bet before and after, with the change."""
    headings = measures(comparison)
    if any(result.prizes for result in bet.by_game.values()):
        from certification.changes.prizes import with_prize_headings

        headings = with_prize_headings(headings, bet)
    columns = headings, column_of(bet.before), column_of(bet.after), changes_of(bet)
    rows = []
    for measure, before, after, change in zip(*columns, strict=True):
        if measure:
            rows.append([measure, before, after, change])
    return Table(["", "Before", "After", "Change"], rows, "lrrr")


def looks_unchanged(bet: BeforeAndAfter) -> bool:
    """Whether every figure is the same, to the digits that are shown."""
    before = bet.before
    if before and bet.after:
        # Another sign before the same figure is no change.
        before = before._replace(currency=bet.after.currency)
    return column_of(before) == column_of(bet.after)


def column_of(result: HouseResult | None) -> Column:
    if result is None:
        return Column(house_edge="no such bet")
    figures = result.figures
    column = Column(
        house_edge=percent(figures.house_edge),
        edge_per_resolved=_percent(figures.edge_per(Per.RESOLVED)),
        edge_per_roll=_percent(figures.edge_per(Per.ROLL)),
        return_to_player=percent(figures.return_to_player),
        hit_frequency=hit_frequency_text(figures),
        standard_deviation=deviation_text(figures),
        top_award=NOT_COUNTED,
        odds_against=NOT_COUNTED,
        hourly_win=result.currency.amount(result.hourly_cents),
    )
    if award := result.top_award:
        column = column._replace(top_award=signed(award.net), odds_against=true_odds(award.chance))
    if result.prizes:
        from certification.changes.prizes import with_prizes

        column = with_prizes(column, result.prizes, result.currency)
    return column


def changes_of(bet: BeforeAndAfter) -> Column:
    if bet.before is None or bet.after is None or looks_unchanged(bet):
        return Column()
    old = bet.before.figures
    new = bet.after.figures
    column = Column(
        house_edge=in_points(new.house_edge - old.house_edge),
        edge_per_resolved=change_in_points(old.edge_per(Per.RESOLVED), new.edge_per(Per.RESOLVED)),
        edge_per_roll=change_in_points(old.edge_per(Per.ROLL), new.edge_per(Per.ROLL)),
        return_to_player=in_points(new.return_to_player - old.return_to_player),
        hourly_win=bet.after.currency.signed(bet.after.hourly_cents - bet.before.hourly_cents),
    )
    if bet.before.currency != bet.after.currency:
        column = column._replace(hourly_win="")
    if old.hit_frequency is not None and new.hit_frequency is not None:
        column = column._replace(hit_frequency=in_points(new.hit_frequency - old.hit_frequency))
    if old.variance is not None and new.variance is not None:
        deviation = rounded_root(new.variance, PLACES) - rounded_root(old.variance, PLACES)
        column = column._replace(standard_deviation=f"{deviation:+f}")
    if bet.before.prizes and bet.after.prizes and bet.before.currency == bet.after.currency:
        from certification.changes.prizes import with_prize_changes

        column = with_prize_changes(column, bet.before.prizes, bet.after.prizes, bet.after.currency)
    return column


def _percent(edge: Fraction | None) -> str:
    return "none" if edge is None else percent(edge)


def change_in_points(old: Fraction | None, new: Fraction | None) -> str:
    if old is None or new is None:
        return ""
    return in_points(new - old)

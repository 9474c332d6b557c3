"""Tunes a paytable that is read by a bet's own number, where each spot has an edge of its own."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from certification.analysis.analyser import Analyser
from certification.tuning.goal import Candidates, Target
from certification.tuning.search import Tuning, solved
from rules.basics.errors import InputError
from rules.model.bets import Bet, By
from rules.model.game import Game
from rules.model.pays import WIN, Pay
from rules.model.paytables import exception_pays, pay_lists, payer_of
from rules.rankings.matchers import Score

_SUGGESTIONS = 3
# A dealer can pay odds on a stake of up to this many units, as 7 to 6 or 5 to 11 are paid.
_LARGEST_UNIT = 6
# From these odds up, a house pays whole numbers or halves: 19 to 2, but never 77 to 5.
_LONG_ODDS = 4
_MOST_PAYS_TRIED = 500


def spots_to_tune(game: Game, table: str, name: str | None) -> list[Bet]:
    """Each spot of the named bet, or else of the table's first, if each is counted by itself."""
    bet = payer_of(game, table)
    names_the_table = name is None or (name in game.paytables and name not in game.bets)
    if name and not names_the_table:
        named = game.bet(name)
        if table in pay_lists(game, [game.bets[named.kind]]):
            bet = named
    spots = game.figured_as(bet.name)
    return spots if spots[0].spot else []


def tune_by_number(
    analyser: Analyser,
    table: str,
    spots: Sequence[Bet],
    candidates: Candidates,
    bounded: Collection[str],
    target: Target | None,
    top: int | None,
) -> list[Tuning]:
    """A tuning for each spot, which changes that spot's line alone. A held line is passed over."""
    if table in analyser.game.paytables:
        lines = [(spot, _line_of(analyser.game, table, spot)) for spot in spots]
    else:
        lines = _own_pays(analyser, table, spots)
        if bounded and all(line != WIN for _, line in lines):
            raise InputError(f'The {spots[0].label} bet is not paid on the line "{WIN}".')
    tunings = []
    for spot, line in lines:
        tuning = _at_present(analyser, table, spot, line)
        if target is None:
            tunings.append(tuning)
            continue
        if line in candidates and list(candidates[line]) == [tuning.pays[line]]:
            continue
        pays = _proper_odds(tuning.pays[line], candidates[line] if line in bounded else ())
        tunings.append(_with_suggestions(analyser, tuning, line, pays, target, top))
    if not tunings:
        raise InputError(f"Every line of the {table} paytable that pays this bet is held.")
    return tunings


def _own_pays(analyser: Analyser, table: str, spots: Sequence[Bet]) -> list[tuple[Bet, str]]:
    """Each pay of a bet that has no paytable, with the first of the spots that it pays."""
    first_paid: dict[str, Bet] = {}
    for spot in spots:
        line = _own_line(analyser, table, spot)
        first = first_paid.setdefault(line, spot)
        if analyser.analyse(first.name).distribution != analyser.analyse(spot.name).distribution:
            raise InputError(
                f"Spots of the {analyser.game.bets[table].label} bet differ in edge, but share a "
                f'pay. Name the spot to tune it for, as in --bet "{first.name}".'
            )
    return [(spot, line) for line, spot in first_paid.items()]


def _own_line(analyser: Analyser, table: str, spot: Bet) -> str:
    """The bet's own pay, unless on this spot an exception always takes its place."""
    for line in _pays(analyser.game, table):
        if _at_present(analyser, table, spot, line).worth[line]:
            return line
    return WIN


def _pays(game: Game, table: str) -> dict[str, Pay]:
    pays = pay_lists(game)[table]
    if table not in game.paytables:
        pays |= exception_pays(game.bets[table])
    return pays


def _line_of(game: Game, table: str, spot: Bet) -> str:
    """The one line that pays a spot."""
    total = spot.spot.total if spot.spot else None
    lookup = game.paytables[table]
    if lookup.by is By.ITS_NUMBER and total is not None:
        for line in lookup.table.lines:
            if isinstance(line.matcher, Score) and line.matcher.low <= total <= line.matcher.high:
                return line.name
    raise InputError(
        f"Each spot of the {game.bets[spot.kind].label} bet has an edge of its own, but no line. "
        'Price a change with "pitbook diff".'
    )


def _at_present(analyser: Analyser, table: str, spot: Bet, line: str) -> Tuning:
    pays = _pays(analyser.game, table)
    present = analyser.analyse(spot.name)
    raised = analyser.repriced(table, {line: pays[line] + 1}).analyse(spot.name)
    worth = {line: present.house_edge - raised.house_edge}
    return Tuning(table, pays, present, worth, at_present_play=False, short_odds=True)


def _proper_odds(present: Pay, bounds: Collection[Pay]) -> list[Pay]:
    """The odds on a small stake within the bounds, or else from half the present pay to double."""
    least, most = min(bounds, default=present / 2), max(bounds, default=2 * present)
    pays = {pay for pay in (present, *bounds) if least <= pay <= most}
    largest_unit = 2 if present >= _LONG_ODDS else _LARGEST_UNIT
    for unit in {*range(1, largest_unit + 1), present.denominator}:
        wins = range(max(1, int(least * unit)), int(most * unit) + 1)
        if len(wins) > _MOST_PAYS_TRIED:
            continue
        pays |= {Pay(win, unit) for win in wins if Pay(win, unit) >= least}
    if len(pays) > _LARGEST_UNIT * _MOST_PAYS_TRIED:
        raise InputError("That is too many pays to try on one number. Narrow its bounds.")
    return sorted(pays)


def _with_suggestions(
    analyser: Analyser, tuning: Tuning, line: str, pays: list[Pay], target: Target, top: int | None
) -> Tuning:
    """The nearest to the target first, and among those that meet it the smallest change."""
    present = tuning.pays[line]

    def order(pay: Pay) -> tuple[Pay, Pay]:
        edge = analyser.repriced(tuning.table, {line: pay}).analyse(tuning.present.bet).house_edge
        return target.miss(edge), abs(pay - present)

    best = sorted(pays, key=order)[: top or _SUGGESTIONS]
    found = [solved(analyser, tuning, tuning.pays | {line: pay}, target) for pay in best]
    on_target = [suggestion for suggestion in found if suggestion.on_target]
    return replace(tuning, searched=len(pays), suggestions=on_target or found)

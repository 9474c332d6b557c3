"""The changes that bring a bet with prizes to a target, in the terminal."""

from certification.changes.prizes import kept_text
from certification.checks.warnings.together import warnings_about
from certification.reports.prizes.tables import meter_text
from certification.tuning.prizes.search import PrizeTuning, Standing
from pitbook.cli.views.output import heading, paragraph, say, table
from rules.basics.numbers import percent
from rules.basics.words import counted


def print_prize_tuning(tuning: PrizeTuning) -> None:
    returns = tuning.present.returns
    players = f", with envy among {counted(returns.players, 'player')}" if returns.envy_each else ""
    sentences = [
        f"In the long run{players}, the house keeps {_kept(tuning.present)} of the stakes on the "
        f"{tuning.bet.label} bet."
    ]
    if returns.long_run:
        sentences.append(
            f"It breaks even at a meter of {meter_text(returns.break_even, tuning.game.currency)}. "
            "The target is for the share kept, and not for the house edge at the seed, which is "
            f"{percent(tuning.present.house_edge)}."
        )
    if tuning.target is None:
        sentences.append("Give the share to aim for, as in --edge 20%.")
    elif tuning.target.is_met(tuning.present.least_kept):
        sentences.append("It meets the target as it is.")
    paragraph(" ".join(sentences))
    if tuning.changes:
        _print_changes(tuning)


def _print_changes(tuning: PrizeTuning) -> None:
    game = tuning.game
    heading("Any one of these meets the target")
    headers = ["No.", "Change", "From", "To", "House keeps"]
    if tuning.bet.meter:
        headers.append("Break-even")
    rows = []
    for number, (present, proposed, standing, _) in enumerate(tuning.changes, start=1):
        row = [str(number), present.name, present.text(game), proposed.text(game)]
        row.append(_kept_cell(standing))
        if tuning.bet.meter:
            row.append(meter_text(standing.returns.break_even, game.currency))
        rows.append(row)
    say(table(rows, headers, align="rl".ljust(len(headers), "r"), wrap=1))
    standings = [change.standing for change in tuning.changes]
    if any(standing.least_kept != standing.most_kept for standing in standings):
        paragraph(
            "Where the share is known only within bounds, the lower meets the target.", indent="  "
        )
    for number, change in enumerate(tuning.changes, start=1):
        for warning in warnings_about(change.together):
            say()
            paragraph(f"Change {number}: {warning}", indent="  ")


def _kept(standing: Standing) -> str:
    long_run = standing.returns.long_run
    return kept_text(long_run) if long_run else percent(standing.least_kept)


def _kept_cell(standing: Standing) -> str:
    if standing.least_kept == standing.most_kept:
        return percent(standing.least_kept)
    return f"{percent(standing.least_kept, 2)} to {percent(standing.most_kept, 2)}"

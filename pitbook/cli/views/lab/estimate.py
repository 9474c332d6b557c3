"""Edges that were estimated by simulation, in the terminal."""

from certification.playing.estimate import Estimate
from pitbook.cli.views.output import paragraph, say, table
from rules.basics.numbers import percent


def print_estimate(estimate: Estimate) -> None:
    say(estimate.game.name)
    sample = "of each bet, played to its end" if estimate.game.has_runs else "random rounds"
    say(f"ESTIMATE from {estimate.rounds:,} {sample}, seed {estimate.seed}")
    say()
    rows = []
    for bet, figures in estimate.bets.items():
        label = estimate.game.bet(bet).label
        if figures is None:
            rows.append([label, "never offered", "", ""])
            continue
        rows.append(
            [
                label,
                percent(figures.house_edge, 2),
                percent(figures.margin, 2),
                percent(figures.hit_frequency, 2),
            ]
        )
    say(table(rows, ["Bet", "House edge, about", "Give or take", "Hit frequency"], align="lrrr"))
    say()
    paragraph(
        "These figures are not exact, and cannot be certified. The margin is for 95% confidence, "
        "and is too small where a rare award did not come."
    )
    if estimate.game.has_runs:
        paragraph("Each figure is per bet made.")
    if meter := estimate.game.meter:
        reading = estimate.game.currency.amount(meter.reading)
        paragraph(f"The meter stood at {reading} in every round.")
    if any(bet.envy for bet in estimate.game.bets.values()):
        paragraph("One seat was played, so no envy was paid.")
    for offer in estimate.game.offers:
        label = estimate.game.bets[offer.bet].label
        paragraph(f"The {label} bet was taken whenever offered, and its figures are per bet made.")
    if estimate.is_best_play:
        paragraph(f'The play was to {estimate.play}. "pitbook certify" gives its exact edge.')
    elif estimate.game.setting:
        paragraph(f"The play was to {estimate.play}. Under best play the edge is no higher.")
    elif estimate.play:
        paragraph(
            f"The play was to {estimate.play}. Under best play the main edge may be far lower."
        )

"""Prints a trainee's progress in the terminal."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from pitbook.cli.views.look import Look
from pitbook.cli.views.output import heading, paragraph, say, table, warn
from rules.basics.currency import Currency
from rules.basics.money import Cents
from rules.basics.numbers import percent
from rules.basics.words import counted, unknown
from trainer.progress.cost import HANDS, LEAST_ANSWERS, LEAST_COVERED, BetCost
from trainer.progress.report import GameReport, ProgressReport
from trainer.progress.skills import GameProgress, Period
from trainer.titles.kinds import commonest_mistakes

_MOST_TOPICS_LISTED = 5


def warn_if_unknown(report: ProgressReport) -> None:
    """Warns where the records have other trainees, but not this one."""
    if report.others:
        warn(unknown(report.name, "in the records", report.others))


def print_progress(report: ProgressReport, look: Look) -> None:
    say(f"{report.name}: {counted(report.answers, 'answer')}.")
    for game_report in report.games:
        progress = game_report.progress
        right = percent(progress.total.accuracy, 0)
        heading(f"{progress.game.name}: {right} right, level {progress.level}")
        _print_skills(progress, look)
        if progress.mistakes:
            say()
            paragraph(f"Commonest mistakes: {commonest_mistakes(progress.mistakes)}.", "  ")
        say()
        _print_due(progress)
        say()
        _print_costs(game_report, report.stake)


def _print_skills(progress: GameProgress, look: Look) -> None:
    due_by_skill = Counter(skill for skill, _title in progress.due)
    rows = []
    for skill, periods in progress.skills.items():
        rows.append(_skill_row(skill, periods, due_by_skill[skill], look))
    headers = ["Skill", "Answers", "Right", "Over time", "Seconds", "Over time", "Due"]
    say(table(rows, headers, align="lrrlrlr"))


def _skill_row(skill: str, periods: Sequence[Period], due: int, look: Look) -> list[str]:
    total = Period.over(periods)
    return [
        skill,
        f"{total.answers:,}",
        percent(total.accuracy, 0),
        _chart([period.accuracy for period in periods], look),
        total.seconds_text,
        _chart(_shares_of_slowest(periods), look),
        str(due) if due else "",
    ]


def _shares_of_slowest(periods: Sequence[Period]) -> list[Fraction]:
    slowest = max(period.seconds for period in periods)
    if slowest == 0:
        return [Fraction(0)] * len(periods)
    return [period.seconds / slowest for period in periods]


def _chart(shares: Sequence[Fraction], look: Look) -> str:
    """A bar of one character for each share from 0 to 1."""
    bars = look.either("▁▂▃▄▅▆▇█", "_.:-=+*#")
    tallest = len(bars) - 1
    return "".join(bars[round(share * tallest)] for share in shares)


def _print_due(progress: GameProgress) -> None:
    if progress.due:
        say(f"  {counted(len(progress.due), 'topic')} due, the weakest first:")
        for skill, title in progress.due[:_MOST_TOPICS_LISTED]:
            paragraph(f"{title} ({skill})", "    ", hanging="  ")
    else:
        say(f"  {progress.nothing_due_in_words}")


def _print_costs(report: GameReport, stake: Cents) -> None:
    if report.game is None:
        paragraph("The game's file is not on this PC. Name it as GAME to cost the mistakes.", "  ")
        return
    if report.game.has_runs:
        paragraph(
            "Mistakes are not costed for a game whose bets stay up, since it has no hands to "
            "count them over. That does not mean that they cost nothing.",
            "  ",
        )
        return
    say(
        f"  Cost of mistakes per {HANDS:,} real hands, "
        f"at {report.game.currency.amount(stake)} on each bet:"
    )
    rows = [
        _cost_row(report.game.bets[bet].label, cost, report.game.currency)
        for bet, cost in report.costs.items()
    ]
    headers = ["Bet", "Seats settled", "Hands covered", "Overpaid", "Underpaid"]
    say(table(rows, headers, align="lrrrr"))
    if any(cost.enough and cost.covered < 1 for cost in report.costs.values()):
        say("  Hands that are not covered add nothing, so the true cost may be higher.")
    if not all(cost.enough for cost in report.costs.values()):
        paragraph(
            f"Too few answers to tell: a bet needs {LEAST_ANSWERS} settled seats on the present "
            f"rules, covering {percent(LEAST_COVERED, 0)} of real hands. Drill with --kind settle.",
            "  ",
        )


def _cost_row(label: str, cost: BetCost, currency: Currency) -> list[str]:
    amounts = ["too few", "too few"]
    if cost.enough:
        amounts = [
            currency.amount(currency.nearest(cost.overpaid)),
            currency.amount(currency.nearest(cost.underpaid)),
        ]
    return [label, f"{cost.answers:,}", _percent_rounded_down(cost.covered), *amounts]


def _percent_rounded_down(share: Fraction) -> str:
    """A percentage to one place, rounded down so that 100% means every hand."""
    return percent(Fraction(int(1000 * share), 1000), 1)

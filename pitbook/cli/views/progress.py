"""A trainee's progress, in the terminal and as JSON."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from pitbook.cli.views.look import Look
from pitbook.cli.views.output import heading, money, paragraph, say, table, warn
from rules.basics.money import dollars
from rules.basics.numbers import percent
from rules.basics.words import counted, listing, unknown
from trainer.progress.cost import HANDS, LEAST_ANSWERS, LEAST_COVERED, BetCost
from trainer.progress.report import GameReport, ProgressReport
from trainer.progress.skills import GameProgress, Period
from trainer.schedule import moment
from trainer.wording import day

_MOST_LISTED = 5


def warn_if_unknown(report: ProgressReport) -> None:
    if report.others:
        warn(unknown(report.name, "in the records", report.others))


def print_progress(report: ProgressReport, look: Look) -> None:
    say(f"{report.name}: {counted(report.answers, 'answer')}.")
    for each in report.games:
        right = percent(each.progress.total.accuracy, 0)
        heading(f"{each.progress.game.name}: {right} right, level {each.progress.level}")
        _print_skills(each.progress, look)
        _print_due(each.progress)
        say()
        _print_costs(each, report.stake)


def _print_skills(progress: GameProgress, look: Look) -> None:
    due = Counter(skill for skill, _ in progress.due)
    rows = []
    for skill, periods in progress.skills.items():
        total, slowest = Period.over(periods), max(period.seconds for period in periods) or 1
        rows.append(
            [
                skill,
                f"{total.answers:,}",
                percent(total.accuracy, 0),
                _chart([period.accuracy for period in periods], look),
                total.seconds_text,
                _chart([period.seconds / slowest for period in periods], look),
                str(due[skill] or ""),
            ]
        )
    say(
        table(
            rows,
            ["Skill", "Answers", "Right", "Over time", "Seconds", "Over time", "Due"],
            align="lrrlrlr",
        )
    )
    if progress.mistakes:
        named = (f"{slip.replace('-', ' ')} ({n})" for slip, n in progress.mistakes.most_common(3))
        say()
        paragraph(f"Commonest mistakes: {listing(named)}.", "  ")


def _chart(shares: Sequence[Fraction], look: Look) -> str:
    bars = look.either("▁▂▃▄▅▆▇█", "_.:-=+*#")
    return "".join(bars[round(share * (len(bars) - 1))] for share in shares)


def _print_due(progress: GameProgress) -> None:
    say()
    if not progress.due:
        say(
            "  Nothing is due" + (f" until {day(progress.next_due)}." if progress.next_due else ".")
        )
        return
    say(f"  {counted(len(progress.due), 'topic')} due, the weakest first:")
    for skill, topic in progress.due[:_MOST_LISTED]:
        paragraph(f"{topic} ({skill})", "    ", "  ")


def _print_costs(report: GameReport, stake: int) -> None:
    if report.game is None:
        paragraph("The game's file is not on this PC. Name it as GAME to cost the mistakes.", "  ")
        return
    say(f"  Cost of mistakes per {HANDS:,} real hands, at {dollars(stake)} on each bet:")
    rows = [
        [
            report.game.bets[bet].label,
            f"{cost.answers:,}",
            _rounded_down(cost.covered),
            *_amounts(cost),
        ]
        for bet, cost in report.costs.items()
    ]
    say(
        table(
            rows, ["Bet", "Seats settled", "Hands covered", "Overpaid", "Underpaid"], align="lrrrr"
        )
    )
    if any(cost.enough and cost.covered < 1 for cost in report.costs.values()):
        say("  Hands that are not covered add nothing, so the true cost may be higher.")
    if not all(cost.enough for cost in report.costs.values()):
        paragraph(
            f"Too few answers to tell: a bet needs {LEAST_ANSWERS} settled seats on the present "
            f"rules, covering {percent(LEAST_COVERED, 0)} of real hands. Drill with --kind payout.",
            "  ",
        )


def _rounded_down(share: Fraction) -> str:
    """So that 100% means every hand."""
    return percent(Fraction(int(1000 * share), 1000), 1)


def _amounts(cost: BetCost) -> list[str]:
    return [
        dollars(round(each)) if cost.enough else "too few"
        for each in (cost.overpaid, cost.underpaid)
    ]


def progress_json(report: ProgressReport) -> dict[str, Any]:
    return {
        "trainee": report.name,
        "answers": report.answers,
        "correct": sum(each.progress.total.correct for each in report.games),
        "stake": money(report.stake),
        "games": list(map(_game_json, report.games)),
    }


def period_json(period: Period) -> dict[str, Any]:
    counts = {"answers": period.answers, "correct": period.correct}
    return counts | {"accuracy": str(period.accuracy), "seconds": period.seconds_text}


def _game_json(report: GameReport) -> dict[str, Any]:
    progress = report.progress
    skills = {
        skill: period_json(Period.over(periods))
        | {
            "over_time": [
                {"from": moment(each.start).isoformat(), **period_json(each)} for each in periods
            ]
        }
        for skill, periods in progress.skills.items()
    }
    costs = {
        bet: {
            "answers": cost.answers,
            "covered": str(cost.covered),
            "enough": cost.enough,
            "overpaid": money(round(cost.overpaid)) if cost.enough else None,
            "underpaid": money(round(cost.underpaid)) if cost.enough else None,
        }
        for bet, cost in report.costs.items()
    }
    return {
        "game": progress.game.name,
        **period_json(progress.total),
        "level": progress.level,
        "skills": skills,
        "mistakes": dict(progress.mistakes.most_common()),
        "due": [{"skill": skill, "topic": topic} for skill, topic in progress.due],
        "cost_per_1000_hands": costs,
    }

"""A drawing table, and why a hand drew or stood, in the words that a dealer would use."""

from collections.abc import Iterator, Mapping, Sequence

from rules.basics.words import listing
from rules.model.conditions import ALWAYS, Condition, Has
from rules.model.game import Game
from rules.model.steps import Draw, DrawRule
from rules.rankings.matchers import Score
from rules.rankings.ranking import busting_of
from rules.rankings.values import Count, HandValue
from rules.wording.conditions import condition_in_words, condition_title, only_if
from rules.wording.draw_charts import DrawChart, chart_of
from rules.wording.hand_titles import line_title, threshold_title, value_title


def draw_reason(
    game: Game, draw: Draw, rule: DrawRule | None, hands: Mapping[str, HandValue], *, draws: bool
) -> str:
    """Why a hand draws or stands, such as "the banker has 5, and draws on 0-5".

    `rule` is the line of the drawing table that fits, and `hands` are as they stood before.
    """
    if draw.repeats:
        return _reason_in_a_run_of_draws(game, draw, rule, hands[draw.to], draws=draws)
    chart = chart_of(game, draw)
    if chart and rule not in chart.first:
        return _reason_by_total(draw, chart, hands, draws=draws)
    held = f"the {draw.to} has {hands[draw.to].points}"
    if rule is None:
        return f"{held}, and no line of the table gives a draw"
    case = f"the {condition_title(game, rule.when)}"
    if rule.on is None:
        return f"{case}, so the {draw.to} stands"
    if draws:
        reason = f"{held}, and draws on {line_title(rule.on)}"
    else:
        reason = f"{held}, and draws only on {line_title(rule.on)}"
    if rule.when is ALWAYS:
        return reason
    return f"{reason} when {case}"


def _reason_by_total(
    draw: Draw, chart: DrawChart, hands: Mapping[str, HandValue], *, draws: bool
) -> str:
    total = hands[draw.to].points
    assert total is not None
    held = f"the {draw.to} has {total}"
    verb = "draws" if draws else "draws only"
    card = hands[chart.other].counts.get(Count.DRAWN)
    if card is None and not chart.after_a_stand:
        return f"the {chart.other} stood, so the {draw.to} stands"
    if card is None:
        return f"{held}, and {verb} on {totals_drawn(chart)} when the {chart.other} stood"
    row = chart.row_of(total)
    if not row.against:
        return f"{held}, and {total} stands against any card"
    cards = chart.cards_in_words(row)
    if chart.has_few_exceptions(row):
        verb = "draws"
    return f"{held} and the {chart.other} drew {card}; {total} {verb} against {cards}"


def _reason_in_a_run_of_draws(
    game: Game, draw: Draw, rule: DrawRule | None, value: HandValue, *, draws: bool
) -> str:
    if Count.BUST in value.counts:
        return f"the {draw.to} has bust with {value.points}"
    held = f"the {draw.to} has {value_title(game.hands[draw.to].ranking, value)}"
    if not draws:
        return f"{held}, and must stand on that"
    if rule and rule.on and rule.when is ALWAYS:
        return f"{held}, and draws on {threshold_title(rule.on)}"
    return f"{held}, and must draw on that"


def draw_in_words(game: Game, draw: Draw) -> Iterator[str]:
    """A drawing table in sentences. The first that fits is the one that counts."""
    if chart := chart_of(game, draw):
        yield from before_the_chart(game, draw, chart)
        rows = [f"{line_title(row.totals)} {chart.row_in_words(row)}" for row in chart.rows]
        by = f"its own total, against the card that the {chart.other} drew"
        yield f"Otherwise the {draw.to} goes by {by}: {'; '.join(rows)}."
        return
    if draw.repeats and (totals := _totals_drawn_on(draw)):
        others = "any other total"
        if len(totals) == 1 and _has_soft_totals(game, draw):
            others += ", hard or soft"
        yield f"The {draw.to} draws on {' and on '.join(totals)}, and stands on {others}."
        return
    yield from _line_by_line(game, draw, draw.rules)
    if draw.repeats:
        yield f"This goes on, card by card, until the {draw.to} stands or busts."


def before_the_chart(game: Game, draw: Draw, chart: DrawChart) -> Iterator[str]:
    """The sentences on the cases that a chart's rows do not cover, such as a natural."""
    yield from _line_by_line(game, draw, chart.first)
    start = "Or else, if" if chart.first else "If"
    if chart.after_a_stand:
        yield f"{start} the {chart.other} stood, the {draw.to} draws on {totals_drawn(chart)}."
    else:
        yield f"{start} the {chart.other} stood, the {draw.to} stands."


def totals_drawn(chart: DrawChart) -> str:
    """The totals that draw where the other hand stood: "0-5"."""
    return listing(map(line_title, chart.after_a_stand), "or")


def _line_by_line(game: Game, draw: Draw, rules: Sequence[DrawRule]) -> Iterator[str]:
    for place, rule in enumerate(rules):
        if rule.on and draw.repeats:
            action = f"the {draw.to} draws on {threshold_title(rule.on)}"
        elif rule.on:
            action = f"the {draw.to} draws a card on {line_title(rule.on)}"
        else:
            action = f"the {draw.to} stands"
        if place == 0:
            yield only_if(game, rule.when, action)
        elif rule.when is ALWAYS:
            yield f"Otherwise {action}."
        else:
            yield f"Or else, if {condition_in_words(game, rule.when)}, {action}."


def _totals_drawn_on(draw: Draw) -> list[str]:
    """The totals of a table whose lines only add to one another. Empty for any other table."""
    totals: list[str] = []
    for rule in draw.rules:
        if rule.on is None:
            return []
        if rule.when is ALWAYS:
            totals.insert(0, threshold_title(rule.on))
        elif asked := _total_asked_about(rule.when):
            if asked.low < rule.on.low or asked.high > rule.on.high:
                return []
            totals.append(line_title(asked))
        else:
            return []
    return totals


def _total_asked_about(condition: Condition) -> Score | None:
    if not isinstance(condition, Has) or not isinstance(condition.matcher, Score):
        return None
    if condition.matcher.of not in (Count.POINTS, Count.HARD, Count.SOFT):
        return None
    return condition.matcher


def _has_soft_totals(game: Game, draw: Draw) -> bool:
    busting = busting_of(game.hands[draw.to].ranking)
    return busting is not None and bool(busting.soft_ranks)

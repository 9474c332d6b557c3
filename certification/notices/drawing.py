"""The tables by which a hand draws a card, as a dealer's chart has them."""

from documents.notices.parts import Item, Panel, Row, Text
from rules.basics.words import sentence
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.steps import DrawRule
from rules.wording.conditions import condition_title
from rules.wording.draw_charts import DrawChart, chart_of
from rules.wording.draws import draw_in_words, totals_drawn
from rules.wording.hand_titles import line_title


def drawing_panels(game: Game) -> list[Panel]:
    """Each drawing table, with a row for each of its lines, or else for each total."""
    panels = []
    for draw in game.draws:
        heading = f"When the {draw.to} draws"
        if draw.repeats:
            panels.append(Panel(heading, [Text(text) for text in draw_in_words(game, draw)]))
            continue
        items: list[Item] = []
        chart = chart_of(game, draw)
        for place, rule in enumerate(chart.first if chart else draw.rules):
            case = _drawing_case(game, rule, is_first=place == 0)
            scores = f"draws on {line_title(rule.on)}" if rule.on else "stands"
            items.append(Row(sentence(case), scores))
        if chart:
            items += _chart_items(draw.to, chart)
        panels.append(Panel(heading, items))
    return panels


def _chart_items(hand: str, chart: DrawChart) -> list[Item]:
    scores = f"draws on {totals_drawn(chart)}" if chart.after_a_stand else "stands"
    items: list[Item] = [
        Row(sentence(f"{chart.other} stood"), scores),
        Text(f"Otherwise, against the card that the {chart.other} drew", "subheading"),
    ]
    for row in chart.rows:
        items.append(Row(sentence(f"{hand} on {line_title(row.totals)}"), chart.row_in_words(row)))
    return items


def _drawing_case(game: Game, rule: DrawRule, *, is_first: bool) -> str:
    if rule.when is not ALWAYS:
        return condition_title(game, rule.when)
    if is_first:
        return "always"
    return "otherwise"

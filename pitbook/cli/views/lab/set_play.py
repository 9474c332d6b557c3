"""Best play for hands that are set, beside the house way, in the terminal."""

from collections.abc import Iterator

from certification.analysis.analyser import Analyser
from certification.analysis.set_strategy import SetStrategy
from certification.analysis.strategy import Strategy, bet_to_decide
from certification.playing.set_advice import SetAdvice
from certification.reports import set_play
from pitbook.cli.views.output import heading, paragraph, say, table
from pitbook.cli.views.places import card_rows
from rules.basics.numbers import percent, rounded
from rules.equipment.cards import cards_text
from rules.model.game import Game

_PLACES = 6


def print_set_play(analyser: Analyser) -> None:
    game = analyser.game
    best = analyser.analyse(bet_to_decide(game).name)
    say(game.name)
    paragraph(
        f"The house edge is {percent(best.house_edge)} at best play, and "
        f"{percent(analyser.by_house_way().house_edge)} for a player who sets the house way. "
        "For the best setting of one hand, give its cards with --cards."
    )
    print_house_way(analyser.strategy())


def print_house_way(strategy: Strategy) -> None:
    assert isinstance(strategy, SetStrategy)
    heading(set_play.TITLE)
    lines = set_play.house_way_table(strategy)
    say(table(lines.rows, lines.headers, align=lines.align, wrap=0))
    say()
    paragraph(set_play.house_way_note(strategy), indent="  ")


def print_set_advice(game: Game, advice: SetAdvice) -> None:
    assert game.setting
    say(table(card_rows(advice.seen), align="ll"))
    say()
    headers = [part.name.capitalize() for part in reversed(game.setting.parts)]
    say(table(list(_setting_rows(advice)), [*headers, "Mean net", ""], align="llrl"))
    say()
    label = bet_to_decide(game).label
    paragraph(
        f"Best play: {advice.best.choice}. Nets are per {label} bet. Settings that are foul, or "
        "that have the same strengths as one that is listed, are left out."
    )


def _setting_rows(advice: SetAdvice) -> Iterator[list[str]]:
    listed = set()
    for setting in advice.settings:
        split = setting.split
        strengths = split.high.strength, split.low.strength
        if split.is_foul or strengths in listed:
            continue
        listed.add(strengths)
        marks = []
        if setting.worth == advice.best.worth:
            marks.append("best")
        if setting is advice.house_way:
            marks.append("house way")
        net = f"{rounded(setting.worth, _PLACES):+f}"
        yield [cards_text(split.low_cards), cards_text(split.high_cards), net, ", ".join(marks)]

"""The canonical form of hands, their rankings, and the tests that are made of them."""

from typing import assert_never

from rules.comparing.canonical.forms import Form, sorted_labels, unordered, without_defaults
from rules.model.game import Game
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.holdings import Holding
from rules.rankings.matchers import AtLeast, Matcher, OfClass, Score, Shows, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import Busting, PointsRanking
from rules.rankings.ranking import Ranking
from rules.rankings.shapes import AceLowRun, Shape


def matcher_form(matcher: Matcher) -> Form:
    match matcher:
        case OfClass():
            return {"level": matcher.level}
        case AtLeast():
            ends = {"at-least": list(matcher.floor), "at-most": list(matcher.ceiling)}
            return without_defaults(ends)
        case Shows():
            return {"shows": sorted_labels(matcher.faces)}
        case Score():
            return {matcher.of.value: [matcher.low, matcher.high]}
        case Special():
            return {"special": _special(matcher)}
        case _:
            assert_never(matcher)


def _special(special: Special) -> Form:
    form = without_defaults(
        {"ranks": list(special.ranks), "suits": list(special.suit_groups), "size": special.size}
    )
    form |= without_defaults(
        {"most-cards": special.most_cards, "alike": special.alike, "unsplit": special.unsplit}
    )
    if special.level is not None:
        form["level"] = special.level
    if special.score is not None:
        form["score"] = matcher_form(special.score)
    if special.from_any_cards:
        form["from"] = "any cards"
    if special.holds:
        form["holds"] = _holding(special.holds)
    if special.natural is not None:
        form["natural"] = special.natural
    if special.run:
        form["run"] = [special.run.length, special.run.ace.value]
    if special.beside:
        form["beside"] = [list(special.beside.ranks), list(special.beside.suit_groups)]
    return form


def _holding(holding: Holding) -> Form:
    form: Form = {holding.feature.value: [holding.low, holding.high]}
    which = {"ranks": list(holding.ranks), "suits": holding.suits, "ace": holding.ace}
    return form | without_defaults(which)


def hand_form(game: Game, name: str) -> Form:
    """A hand by its cards and its ranking, and not by its name."""
    hand = game.hands[name]
    parts = [list(part) for part in hand.parts]
    return without_defaults({"cards": list(hand.places), "parts": parts}) | ranking_form(
        hand.ranking
    )


def ranking_form(ranking: Ranking) -> Form:
    match ranking:
        case FacesRanking():
            return {}
        case LengthRanking():
            return {"in-turn": list(ranking.places)}
        case PatternRanking():
            classes = [_shape(shape) for shape in ranking.classes]
            form: Form = {"ace": ranking.ace.value, "best-of": ranking.best_of, "classes": classes}
            if ranking.ace_low_run is not AceLowRun.LOWEST:
                form["ace-low-run"] = ranking.ace_low_run.value
            if wild := ranking.wild:
                form["wild"] = {"jokers": wild.jokers, "ranks": list(wild.ranks)}
                if wild.completes is not None:
                    form["bug"] = {"completes": list(wild.completes), "otherwise": wild.otherwise}
            return form
        case PointsRanking():
            form = {
                "ace": ranking.ace.value,
                "points": [ranking.points[rank] for rank in sorted(ranking.points)],
                "low-wins": ranking.low_wins,
                "melds": unordered(map(_shape, ranking.melds)),
            }
            if ranking.busting:
                form["bust"] = _busting(ranking.busting)
            return form | without_defaults({"modulo": ranking.modulo})
        case _:
            assert_never(ranking)


def _busting(busting: Busting) -> Form:
    return {
        "over": busting.limit,
        "soft": [sorted(busting.soft_ranks), busting.soft_extra],
        "above-scores": [_special(special) for special in busting.above_scores],
    }


def _shape(shape: Shape) -> Form:
    return without_defaults({"sets": list(shape.sets), "run": shape.run, "suited": shape.suited})

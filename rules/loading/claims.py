"""The `claims` section, and which of a parent's claims a variant keeps."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from rules.basics.errors import InputError
from rules.basics.money import parse_positive
from rules.basics.numbers import parse_percentage, parse_signed
from rules.basics.words import listing, quoted
from rules.comparing.fingerprint import headline_form
from rules.model.claims import AnyClaim, FigureClaim, LineClaim, LineMeasure, Measure
from rules.model.game import Game
from rules.model.pays import parse_pay
from rules.model.paytables import line_of
from rules.syntax.nodes import MappingNode


def build_claims(node: MappingNode, game: Game) -> Iterator[AnyClaim]:
    own, other = (LineMeasure, Measure) if "line" in node else (Measure, LineMeasure)
    for measure in (each for each in other if each in node):
        raise node.key(measure).error(
            f'"{measure}" is claimed with{"out" * ("line" in node)} a "line".'
        )
    if not any(measure in node for measure in own):
        raise node.error(f"This claim needs a figure: {listing(own, 'or')}.")
    yield from _of_line(node, game) if "line" in node else _of_bet(node, game)


def _of_bet(node: MappingNode, game: Game) -> Iterator[FigureClaim]:
    bet, stake = node.scalar("bet").read(game.opening_bet), node.read("stake", parse_positive, None)
    for measure in (each for each in Measure if each in node):
        parse = parse_signed if measure is Measure.STANDARD_DEVIATION else parse_percentage
        yield FigureClaim(
            bet=bet.name, stake=stake, measure=measure, figure=node.scalar(measure).read(parse)
        )


def _of_line(node: MappingNode, game: Game) -> Iterator[LineClaim]:
    bet = node.scalar("bet").read(game.bet)
    bet = game.bets[bet.kind]
    if not bet.winning_rule:
        node.scalar("bet").read(lambda _: game.lookup_of(bet))
    line = node.scalar("line").read(partial(line_of, game, bet))
    for measure in (each for each in LineMeasure if each in node):
        figure = node.scalar(measure).read(parse_pay if measure is LineMeasure.PAYS else _count)
        yield LineClaim(bet=bet.name, measure=measure, line=line, figure=figure)


def _count(text: str) -> Fraction:
    """Counts run past the digits that other numbers may have."""
    if not re.fullmatch(r"[0-9]{1,40}|[0-9]{1,3}([,. ][0-9]{3}){1,13}", text):
        raise InputError(f"{quoted(text)} is not a count of combinations.")
    return Fraction(re.sub("[,. ]", "", text))


def carried_over(parent: Game, game: Game) -> Iterator[AnyClaim]:
    """The parent's claims about bets whose rules are unchanged."""

    def unchanged(bet: str, *, staked: bool = False) -> bool:
        if bet not in game.opening_bets:
            return False
        return headline_form(parent, bet, staked) == headline_form(game, bet, staked)

    same_play = all(unchanged(decision.bet) for decision in parent.decisions)
    for claim in parent.claims:
        if unchanged(parent.bets[claim.bet].opened_by, staked=claim.stake is not None):
            yield replace(claim, lapses_if_play_matters=not same_play)

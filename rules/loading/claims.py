"""The `claims` section, and which of a parent's claims a variant keeps."""

from collections.abc import Iterator
from dataclasses import replace

from rules.claims import Claim, Measure
from rules.fingerprint import headline_form
from rules.game import Game
from rules.money import parse_positive
from rules.numbers import parse_percentage, parse_signed
from rules.reading.nodes import Mapping
from rules.words import listing


def build_claims(node: Mapping, game: Game) -> Iterator[Claim]:
    bet = node.scalar("bet").read(game.opening_bet)
    measures = [measure for measure in Measure if measure in node]
    if not measures:
        raise node.error(f"A claim needs a figure: {listing(Measure, 'or')}.")
    for measure in measures:
        parse = parse_signed if measure is Measure.STANDARD_DEVIATION else parse_percentage
        figure = node.scalar(measure).read(parse)
        yield Claim(bet.name, measure, figure, node.read("stake", parse_positive, None))


def carried_over(parent: Game, game: Game) -> Iterator[Claim]:
    """The parent's claims about bets whose rules are unchanged."""

    def unchanged(bet: str, *, staked: bool = False) -> bool:
        if bet not in game.opening_bets:
            return False
        return headline_form(parent, bet, staked) == headline_form(game, bet, staked)

    same_play = all(unchanged(decision.bet) for decision in parent.decisions)
    for claim in parent.claims:
        if unchanged(claim.bet, staked=claim.stake is not None):
            yield replace(claim, lapses_if_play_matters=not same_play)

"""The `claims` section, and which of a parent's claims a variant keeps."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from functools import partial

from rules.basics.errors import InputError
from rules.basics.money import Cents, as_decimal
from rules.basics.numbers import parse_percentage, parse_signed, parse_whole
from rules.basics.typed_money import read_positive, read_stake
from rules.basics.words import listing, look_up, one_of, quoted
from rules.comparing.digest import form_of_bet
from rules.loading.claims.seats import claims_of_seat, keeps_seat_claims
from rules.loading.pays import read_pay
from rules.model.bets import Bet
from rules.model.claims import (
    HOUSE_WAY_PLAY,
    METER_MEASURES,
    AnyClaim,
    FigureClaim,
    LineClaim,
    LineMeasure,
    Measure,
    Per,
    SeatClaim,
    SeatMeasure,
)
from rules.model.game import Game
from rules.model.paytables import line_of
from rules.syntax.nodes import MappingNode

# Plain digits, or digits in groups of three.
_COUNT = re.compile(r"[0-9]{1,40}|[0-9]{1,3}([,. ][0-9]{3}){1,13}")
_DECIMALS = re.compile(r"[.,][0-9]{1,2}(?![0-9])")
_BASES = {per.value: per for per in Per} | {"spin": Per.ROLL}
_ONLY_PER_BET_MADE = (Measure.ELEMENT_OF_RISK, Measure.HIT_FREQUENCY)


def build_claims(node: MappingNode, game: Game) -> Iterator[AnyClaim]:
    """A claim for each figure that one item of the section gives."""
    if node.given(SeatMeasure):
        return claims_of_seat(node, game)
    if "line" in node:
        return _claims_of_line(node, game)
    return _claims_of_bet(node, game)


def _claims_of_bet(node: MappingNode, game: Game) -> Iterator[FigureClaim]:
    if misplaced := node.given(LineMeasure):
        raise node.key(misplaced[0]).error(f'"{misplaced[0]}" is claimed with a "line".')
    if not node.given(METER_MEASURES):
        _check_has_figure(node, [measure for measure in Measure if measure not in METER_MEASURES])
    bet = node.scalar("bet").read(game.opening_bet)
    meter, players = _meter_and_players(node, game, bet)
    spot = node.scalar("bet").read(lambda text: _spot_named(game, text))
    per = _basis(node, game)
    by_house_way = _is_by_house_way(node, game, bet)
    stake = node.read("stake", lambda text: read_positive(text, game.currency), None)
    for measure in Measure:
        if measure in node:
            figure = node.scalar(measure).read(partial(_parse_figure, game, measure))
            yield FigureClaim(
                bet=bet.name,
                spot=spot,
                stake=stake,
                meter=meter,
                players=players,
                measure=measure,
                per=per,
                by_house_way=by_house_way,
                figure=figure,
            )


def _is_by_house_way(node: MappingNode, game: Game, bet: Bet) -> bool:
    if "play" not in node:
        return False
    if game.setting is None or not game.decides(bet):
        raise node.key("play").error('"play" is claimed only of a bet on hands that are set.')
    plays = ["best", HOUSE_WAY_PLAY]
    return node.scalar("play").read(lambda text: one_of(text, plays, "a way to play")) != "best"


def _parse_figure(game: Game, measure: Measure, text: str) -> Decimal:
    if measure is Measure.STANDARD_DEVIATION:
        return parse_signed(text)
    if measure is not Measure.BREAK_EVEN_METER:
        return parse_percentage(text)
    amount = as_decimal(read_stake(text, game.currency))
    # An amount that is written in whole units is checked to the nearest unit.
    if amount == int(amount) and not _DECIMALS.search(text):
        return Decimal(int(amount))
    return amount


def _meter_and_players(node: MappingNode, game: Game, bet: Bet) -> tuple[Cents | None, int]:
    """What a claim says of the table at which it holds."""
    if bet.meter is None and (misplaced := node.given(["meter", *METER_MEASURES])):
        raise node.key(misplaced[0]).error(
            f'"{misplaced[0]}" is claimed only of a bet that has a meter.'
        )
    if "players" in node and bet.envy is None:
        raise node.key("players").error('"players" is claimed only of a bet that pays envy.')
    if not node.given(["meter", "players"]):
        return None, 1
    from rules.model.seats import most_seats

    meter = node.read("meter", lambda text: read_positive(text, game.currency), None)
    return meter, node.read("players", lambda text: parse_whole(text, 1, most_seats(game)), 1)


def _spot_named(game: Game, text: str) -> str:
    """The name of the spot that a claim gives, if that spot has figures of its own."""
    bet = game.bet(text)
    if bet.spot and bet.name != bet.kind and bet.name in game.figured_bets:
        return bet.spot.name
    if bet.spot and bet.lasting and bet.lasting.moves:
        raise InputError(f'"{bet.kind}" is counted from when it is made, on no number. Name it so.')
    return ""


def _basis(node: MappingNode, game: Game) -> Per:
    if "per" not in node:
        return Per.MADE
    if not game.has_runs:
        raise node.key("per").error('"per" is for a game with bets that last from roll to roll.')
    per = node.scalar("per").read(lambda text: look_up(text, _BASES, "what a figure can be per"))
    if per is not Per.MADE and (misplaced := node.given(_ONLY_PER_BET_MADE)):
        raise node.key(misplaced[0]).error(f'"{misplaced[0]}" is claimed only per bet made.')
    return per


def _claims_of_line(node: MappingNode, game: Game) -> Iterator[LineClaim]:
    if misplaced := node.given(Measure):
        raise node.key(misplaced[0]).error(f'"{misplaced[0]}" is claimed without a "line".')
    if misplaced := node.given(["per", "meter", "players", "play"]):
        raise node.key(misplaced[0]).error(f'"{misplaced[0]}" is claimed without a "line".')
    _check_has_figure(node, LineMeasure)
    bet = node.scalar("bet").read(lambda text: _bet_with_lines(game, text))
    line = node.scalar("line").read(lambda text: line_of(game, bet, text))
    for measure in LineMeasure:
        if measure in node:
            if measure is LineMeasure.PAYS:
                figure = read_pay(node.scalar(measure), game.currency)
            else:
                figure = node.scalar(measure).read(_parse_count)
            yield LineClaim(bet=bet.name, measure=measure, line=line, figure=figure)


def _check_has_figure(node: MappingNode, measures: Iterable[str]) -> None:
    if not node.given(measures):
        raise node.error(f"This claim needs a figure: {listing(measures, 'or')}.")


def _bet_with_lines(game: Game, name: str) -> Bet:
    """A bet as it is listed. It is refused unless it has its own `pays` or one paytable."""
    bet = game.bets[game.bet(name).kind]
    if not bet.winning_rule:
        game.lookup_of(bet)
    return bet


def _parse_count(text: str) -> Fraction:
    """A count of combinations, which may have more digits than other numbers may."""
    if not _COUNT.fullmatch(text):
        raise InputError(f"{quoted(text)} is not a count of combinations.")
    return Fraction(re.sub("[,. ]", "", text))


def carried_over(parent: Game, game: Game) -> Iterator[AnyClaim]:
    """The parent's claims about bets whose rules are unchanged."""
    has_same_play = all(
        _is_unchanged(parent, game, decision.bet, staked=False) for decision in parent.decisions
    )
    for claim in parent.claims:
        if isinstance(claim, SeatClaim):
            if keeps_seat_claims(parent, game):
                yield claim
            continue
        opening_bet = parent.bets[claim.bet].opened_by
        if _is_unchanged(parent, game, opening_bet, staked=claim.stake is not None):
            yield replace(claim, lapses_if_play_matters=not has_same_play)


def _is_unchanged(parent: Game, game: Game, opening_bet: str, *, staked: bool) -> bool:
    if opening_bet not in game.counted_bets:
        return False
    before = form_of_bet(parent, opening_bet, staked=staked)
    return before == form_of_bet(game, opening_bet, staked=staked)

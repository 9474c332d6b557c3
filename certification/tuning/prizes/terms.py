"""The terms of a bet with prizes that can be tuned, and the game with one of them changed."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from rules.basics.numbers import exact_percent
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import ForPay, MoneyPay, Pay, Prize, pay_words, prize_of, written_like
from rules.model.paytables import pay_lists, repriced
from rules.model.prizes.meters import priced

# The multiples that a sign would show, from the roundest down.
_ROUND_NUMBERS = (10_000, 1000, 500, 100, 50, 10, 5, 1)
_ROUND_RATES = (Fraction(1, 100), Fraction(1, 200), Fraction(1, 1000), Fraction(1, 10_000))
_CENTS_IN_A_UNIT = 100


class Kind(Enum):
    """What a term's value is."""

    CONTRIBUTION = auto()  # a share of each stake
    SEED = auto()  # cents
    PRIZE = auto()  # cents
    ODDS_TO = auto()  # the 29 of "29 to 1"
    ODDS_FOR = auto()  # the 30 of "30 for 1"


class Term(NamedTuple):
    """One number in a bet's rules: a line's pay, or the seed or contribution of its meter."""

    # That of the line, or the meter's key in the rules language.
    name: str
    kind: Kind
    value: Fraction

    @property
    def is_of_the_meter(self) -> bool:
        return self.kind in (Kind.CONTRIBUTION, Kind.SEED)

    @property
    def is_possible(self) -> bool:
        if self.kind is Kind.CONTRIBUTION:
            return 0 <= self.value < 1
        if self.kind is Kind.ODDS_FOR:
            return self.value > 1
        return self.value > 0

    def at(self, value: Fraction) -> "Term":
        return self._replace(value=value)

    def steps(self, game: Game) -> list[Fraction]:
        """What its value may be a multiple of, from the roundest down."""
        if self.kind is Kind.CONTRIBUTION:
            return list(_ROUND_RATES)
        if self.kind in (Kind.SEED, Kind.PRIZE):
            unit = _CENTS_IN_A_UNIT * game.currency.scale
            return [Fraction(unit * number) for number in _ROUND_NUMBERS]
        return [Fraction(number) for number in _ROUND_NUMBERS]

    def text(self, game: Game) -> str:
        """Its value, as the rules language spells it."""
        if self.kind is Kind.CONTRIBUTION:
            return exact_percent(self.value)
        if self.kind in (Kind.SEED, Kind.PRIZE):
            return game.currency.amount(int(self.value))
        return pay_words(_odds(self))


def terms_of(game: Game, bet: Bet, table: str) -> Iterator[Term]:
    """The meter's terms, and then each line that wins, apart from shares of the meter."""
    if bet.meter:
        yield Term("contribution", Kind.CONTRIBUTION, bet.meter.contribution)
        yield Term("seed", Kind.SEED, Fraction(bet.meter.seed))
    for line, pay in pay_lists(game)[table].items():
        if prize := prize_of(pay):
            if not prize.share:
                yield Term(line, Kind.PRIZE, Fraction(prize.amount))
        elif isinstance(pay, ForPay) and pay > 0:
            yield Term(line, Kind.ODDS_FOR, pay + 1)
        elif pay > 0:
            yield Term(line, Kind.ODDS_TO, pay)


def with_term(game: Game, bet: Bet, table: str, term: Term) -> Game:
    """The game with this term at its value."""
    if not term.is_of_the_meter:
        return repriced(game, table, {term.name: pay_of(game, bet, term)})
    assert bet.meter
    if term.kind is Kind.SEED:
        meter = replace(bet.meter, seed=int(term.value), reading=int(term.value))
    else:
        meter = replace(bet.meter, contribution=term.value)
    return replace(game, bets={**game.bets, bet.name: priced(replace(bet, meter=meter))})


def pay_of(game: Game, bet: Bet, term: Term) -> Pay:
    """What the line that a term stands for pays."""
    if term.kind is not Kind.PRIZE:
        return _odds(term)
    assert bet.stake
    cents = int(term.value)
    return MoneyPay(Prize(term.text(game), amount=cents), cents, cents, bet.stake)


def _odds(term: Term) -> Pay:
    if term.kind is Kind.ODDS_FOR:
        return written_like(ForPay(Pay(1)), term.value - 1)
    return term.value

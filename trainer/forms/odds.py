"""The forms for recalling what a bet pays: its odds, or its prize."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from rules.basics.numbers import exact_text
from rules.basics.words import sentence
from rules.model.bets import Bet, Role
from rules.model.game import Game
from rules.model.pays import PUSH, ForPay, Pay, pay_words
from rules.wording.bets.rows import bet_pay_text
from trainer.forms.form import MOST_KEYS, NUMBER, Choice, Key, Keypad, KeypadEntry, Option
from trainer.forms.keys import money_keypad
from trainer.questions.odds import OddsQuestion
from trainer.questions.prizes.recall import PrizeQuestion

_DECIMALS = 2
# 3 to 2 and 6 to 5 are mistaken for each other, so a game with any such odds offers both.
_USUAL_STAKES = (2, 5)
_LARGEST_PLAIN_STAKE = 10


class _Ending(NamedTuple):
    """What follows the first number of some odds: "to 2", or "for 1"."""

    is_for: bool
    stake: Fraction

    @property
    def text(self) -> str:
        word = "for" if self.is_for else "to"
        return f"{word} {exact_text(self.stake)}"


def odds(question: OddsQuestion) -> Keypad | Choice:
    """The digits give the first number of the odds, and a key such as "to 2" gives the second."""
    bet = question.bet
    no_wins = _lines_that_do_not_win(bet)
    room = MOST_KEYS - len(no_wins)
    needed = _endings_of(bet.winning_odds)
    if len(needed) > room:
        pays = [Option(pay_words(pay), pay_words(pay)) for pay in sorted(set(bet.winning_odds))]
        return Choice([*no_wins, *pays])
    # Other bets' keys fill the room that is left, so that the keys do not tell this one's odds.
    endings = list(dict.fromkeys([*needed, *_endings_of_the_game(question.game)]))[:room]
    keys = [Key(ending.text, f"{NUMBER} {ending.text}") for ending in sorted(endings)]
    keys += [Key(option.label, option.text) for option in no_wins]
    return Keypad([KeypadEntry("Odds", keys)], decimals=_DECIMALS)


def _lines_that_do_not_win(bet: Bet) -> list[Option]:
    pays = {line.pay for line in bet.lines() if line.pay <= PUSH and not line.prize}
    if bet.role is Role.BONUS and pays:
        pays = {PUSH}
    return [Option(sentence(bet_pay_text(bet, pay)), pay_words(pay)) for pay in sorted(pays)]


def _endings_of(pays: Iterable[Pay]) -> list[_Ending]:
    """The endings of some odds. Odds such as 0.95 to 1 are given in decimals.

    >>> [ending.text for ending in _endings_of([ForPay(29), Pay(7, 6), Pay(19, 20), Pay(5, 11)])]
    ['to 1', 'to 6', 'to 11', 'for 1']
    """
    return sorted(set(map(_ending_of, pays)))


def _ending_of(pay: Pay) -> _Ending:
    if isinstance(pay, ForPay) and _can_be_tapped(pay.returned):
        return _Ending(is_for=True, stake=pay.staked)
    if pay.denominator > _LARGEST_PLAIN_STAKE and _can_be_tapped(pay):
        return _to(1)
    return _to(pay.denominator)


def _can_be_tapped(number: Fraction) -> bool:
    return not 10**_DECIMALS % number.denominator


def _to(stake: int) -> _Ending:
    return _Ending(is_for=False, stake=Fraction(stake))


def _endings_of_the_game(game: Game) -> list[_Ending]:
    """There is always "to 1", since taking "for" as "to" is a mistake to be caught."""
    endings = _endings_of(pay for bet in game.bets.values() for pay in bet.winning_odds)
    if all(ending.is_for or ending.stake == 1 for ending in endings):
        return [_to(1), *endings]
    return [_to(1), *map(_to, _USUAL_STAKES), *endings]


def prize(question: PrizeQuestion) -> Keypad:
    """Odds are offered too, since taking a prize for odds is the mistake to be caught."""
    keys = [Key("Prize", NUMBER), Key("to 1", f"{NUMBER} to 1")]
    if not question.bet.meter:
        return money_keypad(question.game.currency, [KeypadEntry("Prize", keys)])
    keys.insert(1, Key("% of meter", f"{NUMBER}%"))
    return Keypad([KeypadEntry("Prize", keys)], decimals=_DECIMALS)

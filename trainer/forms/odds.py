"""The forms for recalling what a bet pays: its odds, or its prize."""

from collections.abc import Iterable

from rules.basics.words import sentence
from rules.model.bets import Bet, Role
from rules.model.game import Game
from rules.model.pays import PUSH, Pay, pay_text
from rules.wording.bets import bet_pay_text
from trainer.forms.form import MOST_KEYS, NUMBER, Choice, Key, Keypad, KeypadEntry, Option
from trainer.forms.keys import money_keypad
from trainer.questions.paying import OddsQuestion
from trainer.questions.prizes.recall import PrizeQuestion

_DECIMALS = 2
# 3 to 2 and 6 to 5 are mistaken for each other, so a game with any such odds offers both.
_USUAL_STAKES = (2, 5)
_LARGEST_PLAIN_STAKE = 10


def odds(question: OddsQuestion) -> Keypad | Choice:
    """The digits give the first number of the odds, and a key such as "to 2" gives the second."""
    bet = question.bet
    no_wins = _lines_that_do_not_win(bet)
    room = MOST_KEYS - len(no_wins)
    needed = _stakes_in(bet.winning_odds)
    if len(needed) > room:
        pays = [Option(pay_text(pay), pay_text(pay)) for pay in sorted(set(bet.winning_odds))]
        return Choice([*no_wins, *pays])
    # Other bets' keys fill the room that is left, so that the keys do not tell this one's odds.
    stakes = list(dict.fromkeys([*needed, *_stakes_of_the_game(question.game)]))[:room]
    keys = [Key(f"to {stake}", f"{NUMBER} to {stake}") for stake in sorted(stakes)]
    keys += [Key(option.label, option.text) for option in no_wins]
    return Keypad([KeypadEntry("Odds", keys)], decimals=_DECIMALS)


def _lines_that_do_not_win(bet: Bet) -> list[Option]:
    pays = {line.pay for line in bet.lines() if line.pay <= PUSH and not line.prize}
    if bet.role is Role.BONUS and pays:
        pays = {PUSH}
    return [Option(sentence(bet_pay_text(bet, pay)), pay_text(pay)) for pay in sorted(pays)]


def _stakes_in(pays: Iterable[Pay]) -> list[int]:
    """The second numbers of some odds. Odds such as 0.95 to 1 are given in decimals.

    >>> _stakes_in([Pay(7, 6), Pay(19, 20), Pay(5, 11)])
    [1, 6, 11]
    """
    stakes = set()
    for pay in pays:
        is_exact_in_decimals = 10**_DECIMALS % pay.denominator == 0
        if pay.denominator > _LARGEST_PLAIN_STAKE and is_exact_in_decimals:
            stakes.add(1)
        else:
            stakes.add(pay.denominator)
    return sorted(stakes)


def _stakes_of_the_game(game: Game) -> list[int]:
    stakes = _stakes_in(pay for bet in game.bets.values() for pay in bet.winning_odds)
    if stakes == [1]:
        return stakes
    return [1, *_USUAL_STAKES, *stakes]


def prize(question: PrizeQuestion) -> Keypad:
    """Odds are offered too, since taking a prize for odds is the mistake to be caught."""
    keys = [Key("Prize", NUMBER), Key("to 1", f"{NUMBER} to 1")]
    if not question.bet.meter:
        return money_keypad(question.game.currency, [KeypadEntry("Prize", keys)])
    keys.insert(1, Key("% of meter", f"{NUMBER}%"))
    return Keypad([KeypadEntry("Prize", keys)], decimals=_DECIMALS)

"""Reads a prize as a dealer says it: "500", "500 take the 1", "10%" or "the meter".

What some words mean turns on the bet's paytable and its stake, and never on the cards.
"""

import re
from fractions import Fraction

from rules.basics.money import Cents, as_decimal
from rules.basics.numbers import parse_number
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import PUSH, prize_of
from trainer.questions.answers import PrizeOrOddsError, read_net

_SHARE = re.compile(
    r"(?P<percent>[0-9.]+) ?(?:%|per ?cent)(?: (?:of )?(?:the )?(?:meter|jackpot))?"
    r"|(?:all (?:of )?)?(?:the )?(?:whole |full )?(?:meter|jackpot)"
)
_STAKE_TAKEN = re.compile(r"(?P<prize>.+?) (?:take|less|minus) (?P<stake>.+)")
_STAKE_LEFT = re.compile(r"(?P<prize>.+?) (?:plus |with |return |leave )?stake(?: back| stays)?")
_WORD_FOR_A_PRIZE = re.compile(r"^(?:prize|hand over) | prize$")


def read_share(words: str) -> Fraction | None:
    """The share of the meter that some words name, if they do.

    >>> [str(read_share(words)) for words in ("10% of the meter", "jackpot", "100")]
    ['1/10', '1', 'None']
    """
    share = _SHARE.fullmatch(words)
    if share is None:
        return None
    return parse_number(share["percent"] or "100") / 100


def read_prize(game: Game, bet: Bet, words: str) -> Cents:
    """The money that some words hand over."""
    words = _WORD_FOR_A_PRIZE.sub("", words)
    if bet.meter and (share := read_share(words)) is not None:
        return bet.meter.part(share)
    return read_net(words, words=game.procedure.words, currency=game.currency)


def net_of_prize(game: Game, bet: Bet, stake: Cents, words: str) -> Cents:
    """The player's net, where some words pay a bet that has prizes.

    A bare amount is handed over in place of the stake, unless it can only be a net.
    """
    if taken := _STAKE_TAKEN.fullmatch(words):
        if taken["stake"] != "stake":
            stake = abs(read_net(taken["stake"], currency=game.currency))
        return read_prize(game, bet, taken["prize"]) - stake
    if left := _STAKE_LEFT.fullmatch(words):
        return read_prize(game, bet, left["prize"])
    amount = read_prize(game, bet, words)
    if "prize" in words.split() or read_share(words) is not None:
        return amount - stake
    return _net_of_bare_amount(game, bet, stake, amount)


def _net_of_bare_amount(game: Game, bet: Bet, stake: Cents, amount: Cents) -> Cents:
    """An amount that could be either a prize or a win at odds is asked again."""
    money_pays = [pay for pay in bet.pays() if prize_of(pay) and pay > PUSH]
    prizes = [game.payout(bet, stake, pay) + stake for pay in money_pays]
    wins_at_odds = [game.payout(bet, stake, pay) for pay in bet.winning_odds]
    if amount in prizes:
        # A win at odds that has its stake counted in is a mistake, and must not pass as a prize.
        if amount in wins_at_odds or amount - stake in wins_at_odds:
            said = as_decimal(amount)
            raise PrizeOrOddsError(
                f'The {bet.label} pays both prizes and odds. Say "prize {said}" if you take its '
                f'stake, or "{said} stake stays" if you leave it.'
            )
        return amount - stake
    if amount <= 0 or wins_at_odds or amount + stake in prizes:
        return amount
    return amount - stake


def net_if_said_as_a_prize(game: Game, bet: Bet, stake: Cents, words: str) -> Cents | None:
    """Where a net was asked for: the net of words that plainly give a prize, or else None."""
    is_a_prize = _WORD_FOR_A_PRIZE.search(words) or read_share(words) is not None
    if is_a_prize or _STAKE_TAKEN.fullmatch(words):
        return net_of_prize(game, bet, stake, words)
    return None

"""The rounds in which a seat wins most, and so may reach the cap on a hand or on the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from rules.basics.money import Cents
from rules.keys.topics import GeneralTopic
from rules.model.bets import Bet
from rules.model.caps import counts_towards_caps
from rules.model.game import Game
from trainer.dealing.case import Case
from trainer.dealing.dealer import Dealer
from trainer.dealing.stakes import stake_range
from trainer.titles import topics as titles

# With more kinds of bet than this, no player makes them all.
_MOST_BETS_MADE = 4
# The greatest wins may be too rare to deal, so this many are tried.
_CASES_TRIED = 4


def seat_cap_cases(game: Game, cases: Sequence[Case]) -> Iterator[Case]:
    """A case in which one seat's winnings are cut, if the limits allow any."""
    dealer = Dealer(game, 1, Random(0))
    for case in greatest_wins(game, cases):
        reaching = case.narrowed(lambda dealt: dealt.cut is not None)
        if dealer.deal(reaching, briefly=True):
            yield reaching.named(titles.general(GeneralTopic.SEAT_REACHES_THE_CAP))
            return


def greatest_wins(game: Game, cases: Sequence[Case]) -> list[Case]:
    """The few cases that win most, the greatest first, each with its stakes at their maximums."""
    wins = []
    for case in cases:
        if case.bet and case.pay and counts_towards_caps(case.pay):
            opening = game.bets[case.bet.opened_by]
            stakes = _maximum_stakes(game, opening)
            staked = replace(case.without_odds(), bet=None, stakes=stakes)
            wins.append((stakes[opening.name] * case.pay, staked))
    wins.sort(key=lambda win: win[0], reverse=True)
    return [case for _, case in wins[:_CASES_TRIED]]


def _maximum_stakes(game: Game, opening: Bet) -> dict[str, Cents]:
    bets = list(game.opening_bets.values())
    if len(bets) > _MOST_BETS_MADE or (game.showdown and not game.seats_hold_cards):
        bets = [opening]
        while bets[-1].needs and game.bets[bets[-1].needs] not in bets:
            bets.append(game.bets[bets[-1].needs])
    return {bet.name: stake_range(game, bet).high for bet in bets}

"""What a holding means, where its title leaves a doubt, and where the run from the ace stands."""

from typing import assert_never

from rules.equipment.cards import rank_symbol
from rules.rankings.holding_spellings import FACE_CARDS, spell_holding
from rules.rankings.holdings import Feature, Holding
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import LOW_ACE, Ace

_ACES = {
    Ace.HIGH: "with the ace high",
    Ace.LOW: "with the ace low",
    Ace.HIGH_OR_LOW: "with the ace high or low",
}


def needs_explaining(holding: Holding) -> bool:
    """Whether a player could read its title in two ways, as by the place of the ace."""
    return holding.ace is not None or holding.ranks == FACE_CARDS


def holding_meaning(holding: Holding) -> str:
    """What follows "means"."""
    ace = _ACES[holding.ace or Ace.HIGH]
    match holding.feature:
        case Feature.RUN:
            return f"that many cards in sequence, in any suits, {ace}"
        case Feature.SUITED_RUN:
            return f"that many cards in sequence, in one suit, {ace}"
        case Feature.GAP:
            if holding.high == 0:
                return f"two cards that are next to each other in rank, {ace}"
            return f"that many ranks between two cards that are not a pair, {ace}"
        case Feature.CARDS if holding.ranks == FACE_CARDS:
            return "that many among jacks, queens and kings"
        case Feature.CARDS | Feature.ONE_RANK | Feature.ONE_SUIT | Feature.ONE_COLOUR:
            return f"{spell_holding(holding)} among all the hand's cards"
        case _:
            assert_never(holding.feature)


def low_run_in_words(ranking: PatternRanking) -> str:
    """A clause such as "A-2-3 is the second highest run"."""
    ranks = range(LOW_ACE, LOW_ACE + ranking.best_of)
    return f"{'-'.join(map(rank_symbol, ranks))} is the {ranking.ace_low_run} run"

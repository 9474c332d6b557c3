"""A quick look at cards dealt by chance, to spare the referee those that cannot win by enough."""

from collections.abc import Sequence

from rules.equipment.cards import Cards
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.matchers import Score
from rules.rankings.points import PointsRanking
from rules.rankings.values import Count
from trainer.dealing.case import Aim


def might_lead(game: Game, aims: Sequence[Aim], cards: Cards) -> bool:
    """False only if an aim asks for a lead that these cards cannot give, whoever draws."""
    for aim in aims:
        hand, test = aim.hand, aim.matcher
        if not isinstance(test, Score) or test.of is not Count.LEAD or not game.showdown:
            continue
        rival = game.showdown.rival(hand)
        own = _possible_strengths(game.hands[hand], cards)
        rivals = _possible_strengths(game.hands[rival], cards) if rival else []
        leads = [strength - other for strength in own for other in rivals]
        if leads and not any(test.low <= lead <= test.high for lead in leads):
            return False
    return True


def _possible_strengths(hand: Hand, cards: Cards) -> list[int]:
    """A hand's strength after each number of draws. Empty where it is not a plain total."""
    ranking = hand.ranking
    if not isinstance(ranking, PointsRanking) or not hand.only_place:
        return []
    if ranking.melds or ranking.busting or ranking.low_wins:
        return []
    strengths = []
    total = 0
    for number, card in enumerate(cards[hand.only_place], start=1):
        total += ranking.points[card.rank]
        if ranking.modulo:
            total %= ranking.modulo
        if number >= hand.size:
            strengths.append(total)
    return strengths

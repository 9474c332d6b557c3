"""What JSON and certificates call the parts of a turn's analysis. FROZEN: never reword these."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import assert_never

from certification.counting.by_totals import DealerTotals, Heading, HeadingKind
from rules.equipment.cards import rank_symbol
from rules.model.game import Game
from rules.rankings.matchers import Special
from rules.rankings.points import BUST_STRENGTH, PointsRanking

_TEN = 10
_COURTS = (11, 12, 13)


def assumption_keys(game: Game) -> list[str]:
    """What best play takes for granted, besides its definition."""
    assert game.turn
    keys = ["one player, off the top of a fresh shoe"]
    for offer in game.offers:
        keys.append(f"no {offer.bet}")
    for word, move in sorted(game.turn.moves.items()):
        if move.for_less:
            keys.append(f"{word} for the full amount")
    if suits_bear_on_the_hand(game):
        keys.append("suits are not considered in choosing a move")
    return keys


def suits_bear_on_the_hand(game: Game) -> bool:
    """Whether the bet of the turn pays some hand for its suits or its colours."""
    assert game.turn
    for _, matcher in game.bets[game.turn.bet].tests():
        if isinstance(matcher, Special) and matcher.suit_groups:
            return True
    return False


def heading_key(game: Game, heading: Heading) -> str:
    """A row or a column of a chart: "hard 16", "8-8", "A"."""
    match heading.kind:
        case HeadingKind.HARD:
            return f"hard {heading.number}"
        case HeadingKind.SOFT:
            return f"soft {heading.number}"
        case HeadingKind.PAIR:
            return ranks_key(game, [heading.number, heading.number])
        case HeadingKind.ONE_CARD:
            return _rank_key(game, heading.number)
        case HeadingKind.NO_CARDS:
            return "no card"
        case _:
            assert_never(heading.kind)


def ranks_key(game: Game, ranks: Iterable[int]) -> str:
    """A hand by its ranks alone, as in "A-10-5"."""
    return "-".join(_rank_key(game, rank) for rank in ranks)


def _rank_key(game: Game, rank: int) -> str:
    """Where the three courts are all tens to the player, that is their name even with no 10s."""
    assert game.turn
    split = game.turn.split
    ranking = game.hands[game.turn.hand].ranking
    assert isinstance(ranking, PointsRanking)
    courts_are_tens = all(ranking.values_of(court) == (_TEN,) for court in _COURTS)
    ranks_are_told_apart = split and split.splits and split.splits.by_rank
    if rank in _COURTS and courts_are_tens and not ranks_are_told_apart:
        return rank_symbol(_TEN)
    return rank_symbol(rank)


def rival_of_the_player(game: Game) -> str:
    """The name of the hand that those of the turn are settled against."""
    assert game.turn
    assert game.showdown
    rival = game.showdown.rival(game.turn.hand)
    assert rival
    return rival


def final_hands(game: Game, totals: Iterable[DealerTotals]) -> dict[int, str]:
    """The key of each strength that the dealer can end on: totals, then specials, then a bust."""
    ranking = game.hands[rival_of_the_player(game)].ranking
    assert isinstance(ranking, PointsRanking)
    assert ranking.busting
    names = {BUST_STRENGTH: "bust"}
    for steps_up, special in enumerate(reversed(ranking.busting.above_scores), start=1):
        names[ranking.busting.limit + steps_up] = special.name
    reached = {strength for strength, chance in over_all_cards(totals).items() if chance}
    in_order = sorted(reached, key=lambda strength: (strength == BUST_STRENGTH, strength))
    return {strength: names.get(strength, str(strength)) for strength in in_order}


def over_all_cards(totals: Iterable[DealerTotals]) -> dict[int, Fraction]:
    """The chance of each strength of the dealer's final hand, whatever is shown."""
    overall: dict[int, Fraction] = defaultdict(Fraction)
    for one in totals:
        for strength, chance in one.chances.items():
            overall[strength] += one.chance * chance
    return dict(overall)

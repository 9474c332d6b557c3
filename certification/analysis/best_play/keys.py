"""The keys of best play and of simple plays. FROZEN: never reword these.

Certificates store them, and `verify` compares them letter for letter, so they are format 1's data
even though they read as English. To change what people read, edit `titles.py`.
"""

from collections.abc import Sequence
from typing import assert_never

from certification.analysis.best_play.summary import (
    Band,
    Between,
    ByShownCard,
    ByStrength,
    Frequencies,
    HandRange,
    Just,
    Mixed,
    NeverAsked,
    OneChoice,
    OrBetter,
    OrWorse,
    Share,
    ShownRanks,
    Strength,
    Summary,
)
from certification.methods.method import SimplePlay
from rules.basics.numbers import rounded
from rules.equipment.cards import cards_text, rank_symbol
from rules.model.choices import Choice
from rules.rankings.matchers import threshold_name
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import CardRanking, Ranking

_PERCENT_PLACES = 2


def best_play_key(summary: Summary) -> str:
    """Such as "play Q-6-4 or better; otherwise fold"."""
    match summary:
        case NeverAsked():
            return "no decision ever comes up"
        case OneChoice(choice):
            return f"always {choice.name}"
        case Mixed():
            return f"no threshold is exact: {_mixed_key(summary)}"
        case ByStrength(ranking, bands, otherwise):
            told = "; ".join(_band_key(ranking, band) for band in bands)
            if otherwise:
                return f"{told}; otherwise {otherwise.name}"
            return f"no threshold is exact: {told}"
        case ByShownCard(place, runs):
            return "if " + ". If ".join(_shown_ranks_key(place, run) for run in runs)
        case Frequencies():
            return _frequencies_key(summary)
        case _:
            assert_never(summary)


def simple_play_key(play: SimplePlay) -> str:
    """Such as "never fold", or "play queen high or better"."""
    if play.threshold is None:
        return f"never {play.fold.name}"
    hand, least = play.threshold
    return _choice_with(play.stay, hand.ranking, threshold_name(least))


def _shown_ranks_key(place: str, run: ShownRanks) -> str:
    ranks = rank_symbol(run.lowest)
    if run.highest != run.lowest:
        ranks += f" to {rank_symbol(run.highest)}"
    return f"the {place} shows {ranks}, {best_play_key(run.guide)}"


def _band_key(ranking: CardRanking, band: Band) -> str:
    hands = _hands_key(ranking, band.hands)
    if isinstance(band.play, Mixed):
        return f"with {hands}, {_mixed_key(band.play)}"
    return _choice_with(band.play, ranking, hands)


def _choice_with(choice: Choice, ranking: Ranking, hands: str) -> str:
    if isinstance(ranking, PointsRanking):
        return f"{choice.name} with {hands}"
    return f"{choice.name} {hands}"


def _hands_key(ranking: CardRanking, hands: HandRange) -> str:
    better, worse = _directions(ranking)
    match hands:
        case Just(strength):
            return _strength_key(ranking, strength)
        case OrBetter(weakest):
            return f"{_strength_key(ranking, weakest)} or {better}"
        case OrWorse(strongest):
            return f"{_strength_key(ranking, strongest)} or {worse}"
        case Between(strongest, weakest):
            return f"{_strength_key(ranking, strongest)} to {_strength_key(ranking, weakest)}"
        case _:
            assert_never(hands)


def _directions(ranking: CardRanking) -> tuple[str, str]:
    """The word for stronger hands, and the word for weaker ones."""
    match ranking:
        case PatternRanking():
            return "better", "worse"
        case PointsRanking():
            if ranking.low_wins:
                return "less", "more"
            return "more", "less"
        case _:
            assert_never(ranking)


def _strength_key(ranking: CardRanking, strength: Strength) -> str:
    match ranking:
        case PatternRanking():
            return ranking.spell(strength)
        case PointsRanking():
            return str(abs(strength[0]))
        case _:
            assert_never(ranking)


def _mixed_key(mixed: Mixed) -> str:
    return _joined([_share_key(share, mixed.deals) for share in mixed.shares])


def _share_key(share: Share, all_deals: int) -> str:
    example = " / ".join(map(cards_text, share.example))
    return f"{share.choice.name} {share.deals:,} of {all_deals:,} (such as {example})"


def _frequencies_key(frequencies: Frequencies) -> str:
    decisions = []
    for shares in frequencies.by_decision:
        made = []
        for name, share in shares.items():
            if share:
                made.append(f"{name} {rounded(100 * share, _PERCENT_PLACES):f}%")
        if made:
            decisions.append(_joined(made))
    return f"as a share of all deals, {'; then '.join(decisions)}"


def _joined(items: Sequence[str]) -> str:
    """Like `listing`, which is for people and is free to change.

    >>> _joined(["a"]), _joined(["a", "b", "c"])
    ('a', 'a, b and c')
    """
    if len(items) == 1:
        return items[0]
    return f"{', '.join(items[:-1])} and {items[-1]}"

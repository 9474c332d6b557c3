"""The rounds of a turn that make plain worked examples."""

from collections.abc import Iterator

from certification.analysis.figures import Figures
from certification.reports.document.examples.kinds import Kind, hands_tie
from rules.model.moves import moves_in
from rules.rankings.values import Count
from rules.referee.settlement import HandResult, Settlement


def kinds_wanted(figures: Figures) -> list[Kind]:
    """The examples that best play can give."""
    kinds = [Kind.WIN, Kind.LOSS, Kind.TIE]
    if any(part.line for outcome in figures.outcomes for part in outcome.parts):
        kinds.append(Kind.LINE)
    if any(part.units > 1 for outcome in figures.outcomes for part in outcome.parts):
        kinds.append(Kind.ADDED)
    if figures.split_hands:
        kinds.append(Kind.SPLIT)
    return kinds


def kinds_of(dealt: Settlement) -> Iterator[Kind]:
    """What a round would be a plain example of, the rarest first.

    The referee always has the dealer finish. At a table the dealer does not draw against a hand
    that is settled already, so a round in which that happens is no example.
    """
    first, *others = dealt.by_hand
    dealer_drew = any(turn.draws for turn in dealt.history.draws)
    if first.result.line and not others and not dealer_drew:
        yield Kind.LINE
    if not all(_awaits_the_dealer(dealt, hand) for hand in dealt.by_hand):
        return
    if others:
        yield Kind.SPLIT
    elif first.box.stake != first.box.first_stake:
        yield Kind.ADDED
    elif hands_tie(dealt):
        yield Kind.TIE
    elif first.result.net_cents > 0 and dealt.net_cents > 0:
        yield Kind.WIN
    elif first.result.net_cents < 0 and dealt.net_cents < 0:
        yield Kind.LOSS


def _awaits_the_dealer(dealt: Settlement, hand: HandResult) -> bool:
    """Whether the player's own move ended a hand, which has not bust and was not given up."""
    turn = dealt.game.turn
    assert turn
    moves = moves_in(hand.box.moves)
    if not moves or Count.BUST in hand.hands[turn.hand].counts:
        return False
    last = moves[-1]
    return not last.gives_up and not last.only_draws and not hand.result.line

"""Finds the plausible mistakes that would have paid a given amount."""

from rules.basics.money import Cents
from rules.mistakes.by_hand.seat import mistakes_by_hand
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.misjudged import misjudgements
from rules.mistakes.mispaid import mispayments
from rules.mistakes.offers import offer_mistakes
from rules.referee.settlement import Settlement

# 0 is the likeliest.
_PLACE_BY_LIKELIHOOD = {kind: place for place, kind in enumerate(MistakeKind)}
# Some miscount fits almost any wrong result of a hand that holds an ace, so it proves little, and
# is named beside the slip in paying that gives the same.
_MISCOUNTS = (MistakeKind.ACE_KEPT_HIGH, MistakeKind.ACE_KEPT_LOW)


def possible_mistakes(right: Settlement) -> list[Mistake]:
    """Every mistake that would change some bet, the likeliest first, with the nets of all bets."""
    right_nets = right.nets
    found = [*mispayments(right), *misjudgements(right), *offer_mistakes(right)]
    if right.game.turn:
        found += mistakes_by_hand(right)
    mistakes = []
    for mistake in found:
        nets = {**right_nets, **mistake.nets}
        if nets != right_nets:
            mistakes.append(mistake._replace(nets=nets))
    return sorted(mistakes, key=lambda mistake: _PLACE_BY_LIKELIHOOD[mistake.kind])


def diagnose(right: Settlement, paid: Cents, bet: str | None = None) -> list[Mistake]:
    """The mistakes that give `paid`, for one bet or for the seat. Empty where nothing fits."""
    if bet:
        return _distinct(_mistakes_on_bet(right, paid, bet))
    return _distinct(_mistakes_on_seat(right, paid))


def _mistakes_on_seat(right: Settlement, paid: Cents) -> list[Mistake]:
    if paid == right.net_cents:
        return []
    return [mistake for mistake in possible_mistakes(right) if sum(mistake.nets.values()) == paid]


def _mistakes_on_bet(right: Settlement, paid: Cents, bet: str) -> list[Mistake]:
    right_net = right.nets[bet]
    if paid == right_net:
        return []
    mistakes = []
    for mistake in possible_mistakes(right):
        # Of one losing bet, no stake is handed back to be counted in.
        is_implausible = mistake.kind is MistakeKind.STAKE_COUNTED and right_net < 0
        if mistake.nets[bet] == paid and not is_implausible:
            mistakes.append(mistake)
    return mistakes


def _distinct(mistakes: list[Mistake]) -> list[Mistake]:
    """One of each kind, and of those that settle every bet alike only the likeliest."""
    kept: list[Mistake] = []
    for mistake in mistakes:
        if not any(_are_alike(mistake, earlier) for earlier in kept):
            kept.append(mistake)
    return kept


def _are_alike(one: Mistake, other: Mistake) -> bool:
    if one.kind is other.kind:
        return True
    if (one.kind in _MISCOUNTS) != (other.kind in _MISCOUNTS):
        return False
    return one.nets == other.nets

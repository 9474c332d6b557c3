"""Finds the plausible mistakes that would have paid a given amount."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import TypeAlias

from rules.basics.money import Cents
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.misjudged import misjudgements
from rules.mistakes.mispaid import mispayments
from rules.mistakes.misread_lines import OtherLine, other_lines, taken_for_lesser_hands
from rules.mistakes.offers import offer_mistakes
from rules.model.pays import ForPay, prize_of
from rules.referee.settlement import Settlement

# 0 is the likeliest.
_PLACE_BY_LIKELIHOOD = {kind: place for place, kind in enumerate(MistakeKind)}
# Some miscount fits almost any wrong result of a hand that holds an ace, so it proves little, and
# is named beside the slip in paying that gives the same.
_MISCOUNTS = (MistakeKind.ACE_KEPT_HIGH, MistakeKind.ACE_KEPT_LOW)
# These say nothing of the cards, so a misread hand that pays the same is named beside them.
_ABOUT_THE_STAKE = (MistakeKind.STAKE_COUNTED, MistakeKind.WRONG_STAKE)

_NetsTest: TypeAlias = Callable[[Mapping[str, Cents]], bool]


class Suspects:
    """The mistakes that could be made at one seat, found once however often they are asked for."""

    def __init__(self, right: Settlement) -> None:
        self.right = right

    @cached_property
    def mistakes(self) -> list[Mistake]:
        return _all_but_misread_lines(self.right)

    @cached_property
    def lines(self) -> list[OtherLine]:
        return list(other_lines(self.right))


def possible_mistakes(right: Settlement, suspects: Suspects | None = None) -> list[Mistake]:
    """The mistakes that would change some bet, the likeliest first, with the nets of all bets.

    Of the many other lines that a winning hand could be misread as, only the nearest is among them.
    """
    suspects = suspects or Suspects(right)
    mistakes = list(suspects.mistakes)
    named = [right.nets, *(mistake.nets for mistake in mistakes)]
    mistakes += [lesser for lesser in taken_for_lesser_hands(right) if lesser.nets not in named]
    lines = [line for line in suspects.lines if line.has_own_line and line.nets not in named]
    if lines:
        nearest = min(lines, key=lambda other: abs(sum(other.nets.values()) - right.net_cents))
        mistakes.append(nearest.as_mistake(right))
    return sorted(mistakes, key=_likelihood)


def _all_but_misread_lines(right: Settlement) -> list[Mistake]:
    right_nets = right.nets
    found = [*mispayments(right), *misjudgements(right), *offer_mistakes(right)]
    if right.game.turn:
        from rules.mistakes.by_hand.seat import mistakes_by_hand

        found += mistakes_by_hand(right)
    mistakes = []
    for mistake in found:
        nets = {**right_nets, **mistake.nets}
        if nets != right_nets:
            mistakes.append(mistake._replace(nets=nets))
    if right.cut:
        from rules.mistakes.caps import with_the_cap_first

        mistakes = with_the_cap_first(mistakes)
    return sorted(mistakes, key=_likelihood)


def diagnose(right: Settlement, paid: Cents, bet: str | None = None) -> list[Mistake]:
    """The mistakes that give `paid`, for one bet or for the seat. Empty where nothing fits."""
    if right.others is None or bet:
        return in_the_bets(Suspects(right), paid, bet)
    from rules.mistakes.prizes.envy import envy_mistake

    own_net = right.net_cents - right.envy_cents
    alone = right._replace(net_cents=own_net, others=None)
    mistakes = in_the_bets(Suspects(alone), paid - right.envy_cents, None)
    in_the_envy = envy_mistake(right, paid - own_net, is_certain=False)
    if in_the_envy is None:
        return mistakes
    # With no hand to prompt it, envy is the least likely way to come to an amount.
    if in_the_envy.kind is MistakeKind.ENVY_NOT_DUE:
        return [*mistakes, in_the_envy]
    return [in_the_envy, *mistakes]


def in_the_bets(suspects: Suspects, paid: Cents, bet: str | None) -> list[Mistake]:
    """As `diagnose`, but with no regard to envy."""
    right = suspects.right

    def gives_it(nets: Mapping[str, Cents]) -> bool:
        return paid == (nets[bet] if bet else sum(nets.values()))

    if gives_it(right.nets):
        return []
    mistakes = [mistake for mistake in suspects.mistakes if gives_it(mistake.nets)]
    if bet and (right.nets[bet] < 0 or prize_of(right.bets[bet].pay)):
        # Of one losing bet, or one prize, no stake is handed back to be counted in.
        mistakes = [other for other in mistakes if other.kind is not MistakeKind.STAKE_COUNTED]
    distinct = _distinct(mistakes)
    if right.cut and distinct and distinct[0].kind is MistakeKind.CAP_MISSED:
        return distinct  # Many a misread hand would be cut to the same amount.
    if missed_meld := _meld_passed_over(mistakes, distinct):
        return sorted([*distinct, missed_meld], key=_likelihood)
    if for_as_to := _for_as_to_passed_over(right, mistakes, distinct):
        return sorted([*distinct, for_as_to], key=_likelihood)
    return _with_a_misread_hand(suspects, distinct, gives_it, bet)


def proven_by(explanations: Sequence[Mistake], kinds: Collection[str]) -> MistakeKind | None:
    """The mistake that an error is sure to be, if every explanation of it is of some kinds.

    A hand can be misread as so many others that this clears nobody of another mistake that fits.
    """
    others = [mistake for mistake in explanations if mistake.kind is not MistakeKind.HAND_MISREAD]
    weighed = others or explanations
    if weighed and all(mistake.kind in kinds for mistake in weighed):
        return weighed[0].kind
    return None


def _meld_passed_over(mistakes: list[Mistake], kept: list[Mistake]) -> Mistake | None:
    """A missed meld that pays just as a likelier mistake does. It is named as a misread hand."""
    if any(mistake.kind is MistakeKind.MELD_MISSED for mistake in kept):
        return None
    for mistake in mistakes:
        if mistake.kind is MistakeKind.MELD_MISSED:
            did = f"misread the hand and {mistake.did}"
            return mistake._replace(kind=MistakeKind.HAND_MISREAD, did=did)
    return None


def _for_as_to_passed_over(
    right: Settlement, mistakes: list[Mistake], kept: list[Mistake]
) -> Mistake | None:
    """Paying "5 for 1" as 5 to 1, where that is also the pay of another line. Both are named."""
    names = [name for name, result in right.bets.items() if isinstance(result.pay, ForPay)]
    first = next((one for one in mistakes if one.kind is MistakeKind.STAKE_COUNTED), None)
    if first and first not in kept and any(first.nets[name] > right.nets[name] for name in names):
        return first
    return None


def _with_a_misread_hand(
    suspects: Suspects, mistakes: list[Mistake], gives_it: _NetsTest, bet: str | None
) -> list[Mistake]:
    """The same mistakes, and one misread hand if that is another way to come to the amount."""
    right = suspects.right
    named = [mistake.nets for mistake in mistakes if mistake.kind not in _ABOUT_THE_STAKE]
    names_a_line = any(mistake.kind is MistakeKind.WRONG_LINE for mistake in mistakes)

    def is_new(nets: Mapping[str, Cents]) -> bool:
        # Of one bet, the odds of the next line and the hand of that line are the same mistake.
        return gives_it(nets) and nets not in named and not (bet and names_a_line)

    lines = [other for other in suspects.lines if is_new(other.nets)]
    if bet:
        lines.sort(key=lambda other: len(other.paid_as))
    plausible = chain(
        (other.as_mistake(right) for other in lines if other.is_plausible(right)),
        (mistake for mistake in taken_for_lesser_hands(right) if is_new(mistake.nets)),
    )
    if misread := next(plausible, None):
        return sorted([*mistakes, misread], key=_likelihood)
    return mistakes + [other.as_mistake(right) for other in lines[:1]]


def _likelihood(mistake: Mistake) -> int:
    return _PLACE_BY_LIKELIHOOD[mistake.kind]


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

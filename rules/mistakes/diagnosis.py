"""Which plausible mistakes would have paid a given amount."""

from collections.abc import Iterable

from rules.basics.money import Cents
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.misjudged import misjudgements
from rules.mistakes.mispaid import mispayments
from rules.referee.settlement import Settlement

_LIKELIHOOD = {slip: place for place, slip in enumerate(MistakeKind)}


def possible_mistakes(right: Settlement) -> list[Mistake]:
    """Every mistake that would change some bet, the likeliest first."""
    nets = right.nets
    found = [*mispayments(right), *misjudgements(right)]
    whole = [mistake._replace(nets=nets | dict(mistake.nets)) for mistake in found]
    return sorted((each for each in whole if each.nets != nets), key=lambda m: _LIKELIHOOD[m.kind])


def diagnose(right: Settlement, paid: Cents, bet: str | None = None) -> list[Mistake]:
    """The mistakes that give `paid`, for one bet or for the seat. Empty where nothing fits."""
    if paid == (right.nets[bet] if bet else right.net_cents):
        return []
    return _distinct(
        mistake
        for mistake in possible_mistakes(right)
        if paid == (mistake.nets[bet] if bet else sum(mistake.nets.values()))
        # Of one losing bet, no stake is handed back to be counted in.
        if not (bet and mistake.kind is MistakeKind.STAKE_COUNTED and right.nets[bet] < 0)
    )


def _distinct(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """One of each kind, and of those that settle every bet alike only the likeliest."""
    kept: list[Mistake] = []
    for mistake in mistakes:
        if not any(mistake.kind is each.kind or mistake.nets == each.nets for each in kept):
            kept.append(mistake)
    return kept

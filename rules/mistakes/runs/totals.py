"""Names the mistake behind a wrong total, where it is not known which bet was mispaid."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rules.basics.money import Cents
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.runs.slips import net_of, plain_mistakes, slips_on
from rules.referee.runs.reasons import in_house_order
from rules.referee.runs.rolling import Rolled

_NAME_THEIR_BET = (
    MistakeKind.LEFT_WORKING,
    MistakeKind.TAKEN_FOR_OFF,
    MistakeKind.FIRST_ROLL_MISSED,
)
# These come of misreading the table, so they may be made on all of a seat's bets at once.
_ON_EVERY_BET = {
    MistakeKind.LEFT_WORKING: "left the bets that were off working",
    MistakeKind.TAKEN_FOR_OFF: "took the bets that were called on to be off",
}


def likeliest_mistake(rolls: Sequence[Rolled], commission: Cents, error: Cents) -> Mistake | None:
    """The first mistake that overpays a seat by `error`, which is negative if it was paid short.

    `commission` is what was due between the rolls.
    """
    for find in (_wrong_rules, _on_every_bet, _wrong_deeds):
        for rolled in rolls:
            for mistake in find(rolled, error):
                return mistake
    if error != commission:
        return None
    did = "forgot the commission" if commission > 0 else "did not hand the commission back"
    return Mistake(MistakeKind.COMMISSION_MISSED, did, "")


def _wrong_rules(rolled: Rolled, error: Cents) -> Iterator[Mistake]:
    for effect in in_house_order(rolled):
        for mistake, net in slips_on(rolled, effect):
            if net - net_of(effect) == error:
                yield _with_its_bet(mistake, rolled, effect.before.name)


def _on_every_bet(rolled: Rolled, error: Cents) -> Iterator[Mistake]:
    errors: dict[MistakeKind, Cents] = defaultdict(int)
    for effect in rolled.effects.values():
        for mistake, net in slips_on(rolled, effect):
            errors[mistake.kind] += net - net_of(effect)
    for kind, did in _ON_EVERY_BET.items():
        if errors[kind] == error:
            yield Mistake(kind, did, "")


def _wrong_deeds(rolled: Rolled, error: Cents) -> Iterator[Mistake]:
    """A bet was taken, left alone or paid its stake. Any other amount could be laid to any bet."""
    settled_first = sorted(in_house_order(rolled), key=lambda effect: effect.result is None)
    for effect in settled_first:
        net = net_of(effect) + error
        if abs(net) in (0, effect.before.stake):
            for mistake in plain_mistakes(effect, net):
                yield _with_its_bet(mistake, rolled, effect.before.name)


def _with_its_bet(mistake: Mistake, rolled: Rolled, name: str) -> Mistake:
    if mistake.kind in _NAME_THEIR_BET:
        return mistake
    label = rolled.before.game.bet(name).label
    return Mistake(mistake.kind, f"{mistake.did}, on the {label}", mistake.rule)

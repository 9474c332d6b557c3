"""Shares out what a seat was due at one roll, in a log that has a row for each bet."""

from collections.abc import Iterator, Sequence

from certification.audit.runs.following import Followed


def part_of(right: Followed, bet: str | None) -> Followed:
    """What the rules make of one bet, by the name that it had before the roll."""
    rolls = []
    for rolled in right.rolls:
        effects = {name: effect for name, effect in rolled.effects.items() if name == bet}
        net = sum(effect.net_cents for effect in effects.values())
        rolls.append(rolled._replace(effects=effects, net_cents=net))
    charges = {name: cents for name, cents in right.charges.items() if name == bet}
    return right._replace(rolls=rolls, charges=charges)


def parts_left_out(right: Followed, logged: Sequence[str | None]) -> Iterator[Followed]:
    """Each bet on which money should have changed hands, and that has no row."""
    (rolled,) = right.rolls
    for bet in dict.fromkeys([*rolled.effects, *right.charges]):
        if bet not in logged and (part := part_of(right, bet)).net:
            yield part

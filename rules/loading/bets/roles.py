"""How each bet comes to be staked. This is read before the round, whose choices name bets."""

from typing import NamedTuple

from rules.basics.errors import build_each
from rules.basics.words import one_of
from rules.model.bets import Role
from rules.syntax.nodes import MappingNode

# The keys that tie a bet to an opening bet. A bet with none of them is an opening bet itself.
_ROLE_KEYS = {
    "follows": Role.RAISE,
    "paid-on": Role.BONUS,
    "beside": Role.COMPANION,
    "offered-with": Role.OFFERED,
}
_KEYS_OF_OPENING_BETS = ("needs", "after-fold", "limits", "spots")
# No bet can follow from one that has any of these.
_KEYS_OF_LONE_BETS = ("spots", "shared-between")


class BetRole(NamedTuple):
    """A bet's role, and the opening bet that it follows from or is offered with."""

    role: Role
    opened_by: str


def build_roles(root: MappingNode) -> dict[str, BetRole]:
    """The role of every bet, by its name."""
    bets = root.mapping("bets")
    roles = build_each(bets.entries, lambda name: _role(name, bets))
    if not opening_bets(bets):
        raise root.error("A game needs a bet that is made before the deal.")
    return dict(zip(bets.entries, roles, strict=True))


def opening_bets(bets: MappingNode) -> list[str]:
    """The names of the bets that are made before the deal."""
    return [name for name in bets.entries if not bets.mapping(name).given(_ROLE_KEYS)]


def _role(name: str, bets: MappingNode) -> BetRole:
    node = bets.mapping(name)
    keys = node.given(_ROLE_KEYS)
    if not keys:
        return BetRole(Role.OPENING, name)
    if len(keys) > 1:
        raise node.error(f'A bet has "{keys[0]}" or "{keys[1]}", and not both.')
    if misplaced := node.given(_KEYS_OF_OPENING_BETS):
        raise node.key(misplaced[0]).error(
            f'"{misplaced[0]}" belongs only to a bet that is made before the deal.'
        )
    named = node.scalar(keys[0])
    can_open = [
        bet for bet in opening_bets(bets) if not bets.mapping(bet).given(_KEYS_OF_LONE_BETS)
    ]
    opener = named.read(lambda text: one_of(text, can_open, "an opening bet"))
    return BetRole(_ROLE_KEYS[keys[0]], opener)

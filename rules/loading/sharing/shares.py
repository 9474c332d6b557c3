"""A bet's `shared-between`, with its `one-more-on` or its `pockets-each-side`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from rules.basics.errors import InputError, build_each
from rules.basics.numbers import parse_whole
from rules.basics.words import quoted, slug, tidy
from rules.equipment.devices import Device, Spot, numbers_text, spot_of
from rules.model.bet_names import find_bet
from rules.model.bets import Bet, Role, Share
from rules.model.conditions import ALWAYS
from rules.model.lasting.terms import Lasting
from rules.syntax.nodes import MappingNode, ScalarNode

MOST_PARTS = 100
_KEYS_OF_OTHER_BETS = (
    "when",
    "pays",
    "unless",
    "settle",
    "paytable",
    "hand",
    "spots",
    "on-totals",
    "loses-when",
    "commission",
)


def with_shares(
    bets: Mapping[str, Bet], section: MappingNode, device: Device | None
) -> dict[str, Bet]:
    """The bets, with each shared one completed. One with `one-more-on` becomes several."""

    def build(name: str) -> list[Bet]:
        node = section.mapping(name)
        if "shared-between" not in node:
            return [bets[name]]
        if device is None or bets[name].role is not Role.OPENING:
            raise node.key("shared-between").error(
                "Only a bet that is made before a spin or a roll can be shared among others."
            )
        return _SharedBetReader(bets, device).read(bets[name], node)

    return {bet.name: bet for built in build_each(bets, build) for bet in built}


@dataclass(frozen=True)
class _SharedBetReader:
    """A reader of shared bets, which holds all that they can refer to."""

    bets: Mapping[str, Bet]
    device: Device

    def read(self, bet: Bet, node: MappingNode) -> list[Bet]:
        if misplaced := node.given(_KEYS_OF_OTHER_BETS):
            raise node.key(misplaced[0]).error(
                f'A shared bet has no "{misplaced[0]}" of its own. It is settled by its shares.'
            )
        if "pockets-each-side" in node:
            return [self._on_neighbours(bet, node)]
        shares = build_each(node.scalars("shared-between"), self._share)
        if sum(share.parts for share in shares) < 2:
            raise node.key("shared-between").error("A shared bet needs two or more shares.")
        if "one-more-on" not in node:
            return [replace(bet, shares=_gathered(shares))]
        choices = node.mapping("one-more-on")
        if not choices.entries:
            raise node.key("one-more-on").error('Name each choice and its bet, as in "2: two".')
        return [self._with_one_more(bet, shares, choices, name) for name in choices.entries]

    def _with_one_more(
        self, bet: Bet, shares: list[Share], choices: MappingNode, choice: str
    ) -> Bet:
        """Each choice is listed as a bet of its own, since each has its own figures."""
        name = f"{bet.name} {choice}"
        if slug(name) in self.bets:
            raise choices.key(choice).error(f"Another bet is already called {quoted(name)}.")
        return replace(
            bet,
            name=name,
            opened_by=name,
            label=f"{bet.label} {choice}",
            also_called=tuple(f"{other} {choice}" for other in bet.also_called),
            shares=_gathered([*shares, self._share(choices.scalar(choice))]),
        )

    def _on_neighbours(self, bet: Bet, node: MappingNode) -> Bet:
        key = node.key("pockets-each-side")
        order = self.device.order
        if not order:
            raise key.error('This needs a wheel with the "order" of its pockets.')
        items = node.scalars("shared-between")
        if len(items) != 1 or "one-more-on" in node:
            raise key.error('This goes with one bet alone, as in "shared-between: straight".')
        most = (len(order) - 1) // 2
        each_side = node.scalar("pockets-each-side").read(lambda text: parse_whole(text, 1, most))
        part = items[0].read(self._part)
        lacking = [face for face in order if spot_of([face]) not in part.spots]
        if lacking or part.spot:
            raise items[0].error(
                f"Name a bet that can go on any one pocket. {quoted(items[0].text)} cannot go on "
                f"{numbers_text(lacking or order)}."
            )
        spots = []
        for pocket in sorted(order):
            spots.append(Spot(str(pocket), frozenset(self.device.around(pocket, each_side))))
        return replace(bet, spots=tuple(spots), shares=(Share(part.name, on_each_number=True),))

    def _share(self, item: ScalarNode) -> Share:
        """The share that "split 4-7" or "2 on corner 25-26-28-29" stands for."""
        with item.blamed():
            name, parts = item.text, 1
            if several := re.fullmatch(r"([0-9]+) on (.+)", tidy(item.text)):
                name, parts = several[2], parse_whole(several[1], 1, MOST_PARTS)
            bet = self._part(name)
            if bet.spot is None and len(bet.spots) > 1:
                example = bet.name_on(bet.spots[0])
                raise InputError(f'Say where the {bet.label} bet is, as in "{example}".')
            if len(bet.spots) == 1:
                return Share(bet.kind, bet.spots[0], parts)
            return Share(bet.kind, bet.spot, parts)

    def _part(self, name: str) -> Bet:
        """A bet that can take a share: one that any single spin or roll settles, by itself."""
        bet = find_bet(name, self.bets, self.device, "this game")
        if not bet.rules:
            raise InputError(f"The {bet.label} bet is itself shared. Name the bets that it is on.")
        if bet.role is not Role.OPENING or bet.needs or self._has_followers(bet):
            raise InputError(f"The {bet.label} bet goes with another, so it cannot take a share.")
        if bet.commission:
            raise InputError(f"The {bet.label} bet has a commission, so it cannot take a share.")
        if bet.lasting and (bet.rules[-1].when is not ALWAYS or _has_terms(bet)):
            raise InputError(f"The {bet.label} bet can last, so it cannot take a share.")
        return bet

    def _has_followers(self, bet: Bet) -> bool:
        others = [other for other in self.bets.values() if other.name != bet.kind]
        return any(other.opened_by == bet.kind for other in others)


def _has_terms(bet: Bet) -> bool:
    """Whether a bet has any terms of lasting, apart from staying up after a win."""
    assert bet.lasting
    return bet.lasting._replace(stays_up=False, can_be_called=False) != Lasting()


def _gathered(shares: Iterable[Share]) -> tuple[Share, ...]:
    """The shares, with those on one spot of one bet made into one."""
    parts: Counter[tuple[str, Spot | None]] = Counter()
    for share in shares:
        parts[share.bet, share.spot] += share.parts
    return tuple(Share(bet, spot, count) for (bet, spot), count in parts.items())

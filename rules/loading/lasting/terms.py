"""The `lasts` and `on-totals` of a bet."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from fractions import Fraction

from rules.basics.errors import InputError
from rules.basics.numbers import parse_number
from rules.basics.words import listing, look_up, one_of, quoted, tidy
from rules.equipment.devices import Spot
from rules.loading.conditions.grammar import Grammar
from rules.loading.lasting.marks import values_of
from rules.loading.lasting.phrases import OF_THE_TABLE, check_asks_only
from rules.loading.lasting.totals import Totals, totals_text
from rules.model.bets import Bet, Role
from rules.model.conditions import ALWAYS, NEVER, Condition, Memory
from rules.model.lasting.marks import Mark
from rules.model.lasting.terms import Behind, Collects, Lasting
from rules.syntax.nodes import MappingNode, ScalarNode, parse_yes_no

MOST_COLLECTED = 12

_BETWEEN_ROLLS = {Memory.MARK_IS_SET, Memory.HAS_NUMBER}
_OF_THE_ROLL = {*OF_THE_TABLE, Memory.HAS_NUMBER, Memory.TOTALS_ITS_NUMBER}
# Each key, with the one without which it means nothing.
_GOES_WITH = {"at-most": "behind", "collects-when": "collects"}


class TermsBuilder:
    """A builder of the terms on which bets last, which holds all that they can refer to."""

    def __init__(
        self, grammar: Grammar, totals: Totals, marks: Collection[Mark], bets: Collection[str]
    ) -> None:
        self._grammar = grammar
        self._totals = totals
        self._values = {mark.name: values_of(mark, totals) for mark in marks}
        self._bets = bets

    def with_terms(self, bet: Bet, node: MappingNode) -> Bet:
        """A bet with its terms, and with its spots if they are totals."""
        lasts = node.mapping("lasts")
        if bet.role is not Role.OPENING:
            raise node.key("lasts").error("Only a bet that is made on its own can last.")
        for key, other in _GOES_WITH.items():
            if key in lasts and other not in lasts:
                raise lasts.key(key).error(f'"{key}" belongs beside "{other}".')
        bet = replace(bet, spots=self._spots(node, lasts) or bet.spots, lasting=self._terms(lasts))
        assert bet.lasting
        if "behind" not in lasts:
            return bet
        behind = self._behind(lasts, self.numbers_of(bet))
        return replace(bet, lasting=bet.lasting._replace(behind=behind))

    def numbers_of(self, bet: Bet) -> set[int]:
        """Every number that a bet may have."""
        if bet.lasting and bet.lasting.number_from:
            return self._values[bet.lasting.number_from]
        return {spot.total for spot in bet.spots if spot.total is not None}

    def _spots(self, node: MappingNode, lasts: MappingNode) -> tuple[Spot, ...]:
        keys = [node.key(key) for key in node.given(["spots", "on-totals"])]
        keys += [lasts.key(key) for key in lasts.given(["moves-to", "its-number"])]
        if len(keys) > 1:
            names = listing(quoted(key.text) for key in keys)
            raise keys[-1].error(f"A bet gets its number in one way, so keep one of {names}.")
        totals: Collection[int] = ()
        if "on-totals" in node:
            totals = self._totals.read(node, "on-totals")
        elif "moves-to" in lasts:
            totals = self._totals.read(lasts, "moves-to")
            if len(totals) == 1:
                raise lasts.key("moves-to").error("Give two or more totals that it can move to.")
        return tuple(Spot(str(total), frozenset(), total=total) for total in sorted(totals))

    def _terms(self, lasts: MappingNode) -> Lasting:
        def between_rolls(key: str, usual: Condition, asks: Collection[Memory]) -> Condition:
            return self._condition(lasts, key, usual, asks, of_a_roll=False)

        def of_a_roll(key: str, usual: Condition, asks: Collection[Memory]) -> Condition:
            return self._condition(lasts, key, usual, asks, of_a_roll=True)

        added_to = None
        if "added-to" in lasts:
            added_to = between_rolls("added-to", ALWAYS, _BETWEEN_ROLLS)
        collects = None
        if "collects" in lasts:
            when = of_a_roll("collects-when", ALWAYS, _OF_THE_ROLL)
            collects = Collects(self._collected(lasts), when)
        terms = Lasting(
            made_when=between_rolls("made-when", ALWAYS, [Memory.MARK_IS_SET]),
            made_after=of_a_roll("made-after", ALWAYS, OF_THE_TABLE),
            added_to=added_to,
            taken_down=between_rolls("taken-down", ALWAYS, _BETWEEN_ROLLS),
            off_when=between_rolls("off-when", NEVER, _BETWEEN_ROLLS),
            can_be_called=lasts.read("called-off-or-on", parse_yes_no, False),
            stays_up=lasts.read("after-a-win", _stays_up, False),
            moves="moves-to" in lasts,
            number_from=lasts.read("its-number", self._mark_named, None),
            collects=collects,
            imprisoned_when=of_a_roll("goes-to-prison", NEVER, _OF_THE_ROLL),
        )
        for key, condition in (("made-when", terms.made_when), ("made-after", terms.made_after)):
            if condition == NEVER:
                raise lasts.key(key).error("This bet could never be made. Remove it instead.")
        if terms.stays_up and terms.moves:
            raise lasts.key("after-a-win").error("A bet that moves to its number cannot stay up.")
        return terms

    def _condition(
        self,
        lasts: MappingNode,
        key: str,
        usual: Condition,
        asks: Collection[Memory],
        *,
        of_a_roll: bool,
    ) -> Condition:
        node = lasts.get(key)
        if node is None:
            return usual
        if isinstance(node, ScalarNode) and node.says("always"):
            return ALWAYS
        if isinstance(node, ScalarNode) and node.says("never"):
            return NEVER
        condition = self._grammar.build(node)
        check_asks_only(condition, lasts.key(key), asks, of_a_roll=of_a_roll)
        return condition

    def _collected(self, lasts: MappingNode) -> frozenset[int]:
        totals = self._totals.read(lasts, "collects")
        if len(totals) > MOST_COLLECTED:
            raise lasts.key("collects").error(f"A bet can collect {MOST_COLLECTED} totals at most.")
        return totals

    def _mark_named(self, text: str) -> str:
        return one_of(tidy(text).removeprefix("the "), self._values, 'a mark under "table"')

    def _behind(self, lasts: MappingNode, numbers: set[int]) -> Behind:
        name = lasts.scalar("behind").read(lambda text: one_of(text, self._bets, "a bet"))
        if not numbers:
            raise lasts.key("behind").error(
                'A bet behind another needs a number. Give it "on-totals" or "its-number".'
            )
        if "at-most" not in lasts:
            return Behind(name)
        if isinstance(lasts.get("at-most"), MappingNode):
            limits = self._limits_by_number(lasts, numbers)
        elif lasts.scalar("at-most").says("none", "no limit"):
            limits = {}
        else:
            limits = dict.fromkeys(numbers, lasts.scalar("at-most").read(_parse_times))
        return Behind(name, tuple(sorted(limits.items())))

    def _limits_by_number(self, lasts: MappingNode, numbers: set[int]) -> Mapping[int, Fraction]:
        section = lasts.mapping("at-most")
        limits: dict[int, Fraction] = {}
        for name, (key, _) in section.entries.items():
            for number in sorted(key.read(self._totals.parse)):
                if number in limits:
                    raise key.error(f"The {number} already has a limit.")
                if number not in numbers:
                    raise key.error(f"This bet is never on {number}, only {totals_text(numbers)}.")
                limits[number] = section.scalar(name).read(_parse_times)
        if missing := numbers.difference(limits):
            raise lasts.key("at-most").error(f"Give a limit for {totals_text(missing)} too.")
        return limits


def _stays_up(text: str) -> bool:
    return look_up(text, {"stays up": True, "comes down": False}, "what a winning bet can do")


def _parse_times(text: str) -> Fraction:
    multiple = re.fullmatch(r"([0-9].*?) ?(?:times?|x)", tidy(text))
    if not multiple or parse_number(multiple[1]) <= 0:
        raise InputError(f'{quoted(text)} is not a multiple of the other bet, such as "3 times".')
    return parse_number(multiple[1])

"""The conditions about what lasts, and where each can be asked."""

import re
from collections.abc import Collection, Iterable

from rules.basics.words import quoted, slug, tidy
from rules.loading.lasting.totals import Totals, totalling
from rules.model.conditions import Condition, Memory, Not, Recalls, simple_parts
from rules.syntax.nodes import MappingNode, ScalarNode

OF_THE_MARKS = {Memory.MARK_IS_SET, Memory.TOTALS_MARK}
OF_THE_TABLE = {*OF_THE_MARKS, Memory.CHANGE}

_SUBJECTS = {
    Memory.MARK_IS_SET: "a mark",
    Memory.TOTALS_MARK: "the roll",
    Memory.CHANGE: "a change that a roll makes",
    Memory.HAS_NUMBER: "a bet's own number",
    Memory.TOTALS_ITS_NUMBER: "whether the roll is a bet's own number",
    Memory.HAS_THEM_ALL: "what a bet has collected",
    Memory.IN_PRISON: "prison",
}


def phrases_of(table: MappingNode, totals: Totals) -> dict[str, Condition]:
    """Every set phrase, without the word "the", which the grammar drops."""
    has_number = Recalls(Memory.HAS_NUMBER)
    in_prison = Recalls(Memory.IN_PRISON)
    phrases: dict[str, Condition] = {
        "it has a number": has_number,
        "it has no number": Not(has_number, own_verb=True),
        "dice total its number": Recalls(Memory.TOTALS_ITS_NUMBER),
        "it has them all": Recalls(Memory.HAS_THEM_ALL),
        "it is in prison": in_prison,
        "it is not in prison": Not(in_prison, own_verb=True),
    }

    def add(phrase: str, condition: Condition, source: ScalarNode) -> None:
        words = re.sub(r"\bthe ", "", tidy(phrase.replace("-", " ")))
        if phrases.setdefault(words, condition) != condition:
            raise source.error(f"{quoted(words)} would have two meanings. Choose another name.")

    for name, members in totals.named.items():
        words = name.replace("-", " ")
        for article in ("a ", "an ", ""):
            add(f"dice total {article}{words}", totalling(members, words), totals.key_of(name))
    for name, (key, _) in table.entries.items():
        is_set = Recalls(Memory.MARK_IS_SET, name)
        add(f"{name} is set", is_set, key)
        add(f"no {name}", Not(is_set, own_verb=True), key)
        add(f"{name} is not set", Not(is_set, own_verb=True), key)
        add(f"dice total {name}", Recalls(Memory.TOTALS_MARK, name), key)
        for change in table.mappings(name):
            if "called" in change:
                called = change.scalar("called")
                add(called.text, Recalls(Memory.CHANGE, slug(called.text)), called)
    return phrases


def memories_in(conditions: Iterable[Condition]) -> list[Memory]:
    return [part.memory for part in simple_parts(conditions) if isinstance(part, Recalls)]


def check_asks_only(
    condition: Condition, key: ScalarNode, allowed: Collection[Memory], *, of_a_roll: bool
) -> None:
    """Refuses a condition that asks what is not known where it stands."""
    for part in simple_parts([condition]):
        if not isinstance(part, Recalls):
            if not of_a_roll:
                raise key.error(
                    f"{quoted(key.text)} is asked between rolls or spins, so it cannot ask what "
                    "one shows."
                )
        elif part.memory not in allowed:
            raise key.error(f"Here {quoted(key.text)} cannot ask about {_SUBJECTS[part.memory]}.")

"""Cut a payout into chips."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules.basics.errors import InputError
from rules.basics.money import Cents, dollars, parse_money
from rules.basics.words import listing, tidy
from rules.equipment.chips import Chip, fewest_chips
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.referee.settlement import Settlement
from trainer.questions.base import Marking, Question
from trainer.questions.paying import mispaid_by
from trainer.topic_name import TopicName

_AMOUNT = r"\$?[0-9]{1,9}(?:,000)*(?:\.[0-9]{1,2})?"


def chips_text(counts: Mapping[Chip, int]) -> str:
    return ", ".join(f"{count} {chip.colour}" for chip, count in counts.items())


@dataclass(frozen=True)
class ChipsQuestion(Question):
    kind, par = "chips", 12

    amount: Cents
    rack: Sequence[Chip]
    fewest: Mapping[Chip, int]

    @property
    def prompt(self) -> str:
        example = chips_text(dict(zip(self.rack[2:0:-1] or self.rack, (2, 1), strict=False)))
        return f'Pay {dollars(self.amount)} in the fewest chips. Answer as in "{example}".'

    @property
    def expected(self) -> str:
        return chips_text(self.fewest)

    @property
    def why(self) -> str:
        parts = (f"{count} x {dollars(chip.cents)}" for chip, count in self.fewest.items())
        return f"{' + '.join(parts)} = {dollars(self.amount)}."

    def mark(self, answer: str) -> Marking:
        given = self._read(answer)
        paid = sum(chip.cents * count for chip, count in given.items())
        if paid != self.amount:
            return Marking(False, mispaid_by(self.amount, paid), overpaid=paid - self.amount)
        needed = sum(self.fewest.values())
        if given.total() == needed:
            return Marking(True)
        did = f"used {given.total()} chips where {needed} will do"
        return Marking(
            False, mistakes=[Mistake(MistakeKind.TOO_MANY_CHIPS, did, "The amount is right.")]
        )

    def _read(self, answer: str) -> Counter[Chip]:
        """All in one style: "3 green 2 red", "green 3 red 2", or by value, "3x25 5 5"."""
        by_colour = {chip.colour: chip for chip in self.rack}
        colour = f"(?P<chip>{'|'.join(map(re.escape, sorted(by_colour, key=len, reverse=True)))})s?"
        count = "(?P<count>[0-9]{1,6})"
        styles = [
            rf"(?:{count} ?(?:[x*×] ?)?)?{colour}",
            rf"{colour} ?(?:[x*×:] ?)?{count}",
            rf"(?:{count}(?: ?[x*×] ?| (?=\$)))?(?P<chip>{_AMOUNT})",
        ]
        words = re.sub(r"\b(and|chips?)\b", " ", tidy(answer))
        style = next((s for s in styles if not re.sub(s, "", words).strip(" ,;+.")), None)
        parts = list(re.finditer(style, words)) if style else []
        by_value = {chip.cents: chip for chip in self.rack}
        given: Counter[Chip] = Counter()
        for part in parts:
            chip = by_colour.get(part["chip"]) or by_value.get(parse_money(part["chip"]))
            if chip is None:
                raise self._unreadable()
            given[chip] += int(part["count"] or 1)
        if not given:
            raise self._unreadable()
        return given

    def _unreadable(self) -> InputError:
        rack = listing(f"{chip.colour} {dollars(chip.cents)}" for chip in reversed(self.rack))
        return InputError(f"Give a number and a colour for each kind of chip. The rack has {rack}.")


def cut_payout(topic: TopicName, dealt: Settlement, bet: str) -> ChipsQuestion | None:
    amount, rack = dealt.nets[bet], dealt.game.procedure.chips
    fewest = fewest_chips(amount, rack) if amount > 0 else None
    return ChipsQuestion(topic, amount, rack, fewest) if fewest else None

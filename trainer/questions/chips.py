"""Questions on cutting a payout into the fewest chips."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules.basics.currency import Currency
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.typed_money import read_money
from rules.basics.typing_habits import with_digits
from rules.basics.words import listing, tidy
from rules.equipment.chips import Chip, fewest_chips
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.pays import prize_of
from rules.referee.settlement import Settlement
from trainer.questions.base import Marking, Question
from trainer.questions.paying import win_mispaid_by
from trainer.titles.topic_name import TopicName

_COUNT = "(?P<count>[0-9]{1,6})"
_SIGN = r"(?:(?:hk|us|nz|ca|a)?[$£€¥￥])"
_FIGURE = r"[0-9]{1,9}(?:,500)?(?:,000)*(?:\.[0-9]{1,2})?"
_CHIP_BY_VALUE = rf"(?P<chip>{_SIGN}?{_FIGURE}(?:[pc€円](?![a-z0-9]))?)"
_IDLE_WORDS = re.compile(r"\b(and|an?(?= )|chips?)\b")
_SEPARATORS = " ,;+."


def chips_text(counts: Mapping[Chip, int]) -> str:
    return ", ".join(f"{count} {chip.colour}" for chip, count in counts.items())


@dataclass(frozen=True)
class ChipsQuestion(Question):
    """Asks for the chips that pay an amount. Any way with as few chips as can be is right."""

    skill = "chips"
    par = 12

    amount: Cents
    # The house's chips, the smallest first.
    rack: Sequence[Chip]
    fewest: Mapping[Chip, int]
    currency: Currency

    @property
    def prompt(self) -> str:
        money = self.currency.amount
        return f'Pay {money(self.amount)} in the fewest chips. Answer as in "{self._example}".'

    @property
    def _example(self) -> str:
        """An answer in the house's own colours: those of its third and second chips if it can."""
        chips = self.rack
        if len(chips) > 1:
            chips = list(reversed(chips[1:3]))
        return chips_text(dict(zip(chips, (2, 1), strict=False)))

    @property
    def expected(self) -> str:
        return chips_text(self.fewest)

    @property
    def why(self) -> str:
        parts = [
            f"{count} x {self.currency.amount(chip.cents)}" for chip, count in self.fewest.items()
        ]
        return f"{' + '.join(parts)} = {self.currency.amount(self.amount)}."

    def mark(self, answer: str) -> Marking:
        given = _read_chips(answer, self.rack, self.currency)
        paid = sum(chip.cents * count for chip, count in given.items())
        if paid != self.amount:
            return Marking(
                False, win_mispaid_by(self.amount, paid, self.currency), overpaid=paid - self.amount
            )
        needed = sum(self.fewest.values())
        if given.total() == needed:
            return Marking(True)
        did = f"used {given.total()} chips where {needed} will do"
        mistake = Mistake(MistakeKind.TOO_MANY_CHIPS, did, "The amount is right.")
        return Marking(False, mistakes=[mistake])


def _read_chips(answer: str, rack: Sequence[Chip], currency: Currency) -> Counter[Chip]:
    """The chips in an answer, which must keep to one style throughout."""
    words = _IDLE_WORDS.sub(" ", with_digits(tidy(answer)))
    given: Counter[Chip] = Counter()
    for style in _styles(rack, currency):
        left_unread = re.sub(style, "", words).strip(_SEPARATORS)
        if left_unread:
            continue
        for part in re.finditer(style, words):
            count = int(part["count"]) if part["count"] else 1
            given[_chip_called(part["chip"], rack, currency)] += count
        break
    if not given:
        raise _unreadable(rack, currency)
    return given


def _styles(rack: Sequence[Chip], currency: Currency) -> list[str]:
    """Patterns for one kind of chip and its count: "3 green", "green 3", and "3x25" or "25"."""
    longest_first = sorted((chip.colour for chip in rack), key=len, reverse=True)
    chip_by_colour = f"(?P<chip>{'|'.join(map(re.escape, longest_first))})s?"
    return [
        rf"(?:{_COUNT} ?(?:[x*×] ?)?)?{chip_by_colour}",
        rf"{chip_by_colour} ?(?:[x*×:] ?)?{_COUNT}",
        rf"(?:{_COUNT}(?: ?[x*×] ?| (?={_SIGN})))?{_CHIP_BY_VALUE}",
    ]


def _chip_called(colour_or_value: str, rack: Sequence[Chip], currency: Currency) -> Chip:
    by_colour = {chip.colour: chip for chip in rack}
    if colour_or_value in by_colour:
        return by_colour[colour_or_value]
    by_value = {chip.cents: chip for chip in rack}
    value = read_money(colour_or_value, currency)
    if value not in by_value:
        raise _unreadable(rack, currency)
    return by_value[value]


def _unreadable(rack: Sequence[Chip], currency: Currency) -> InputError:
    chips = listing(f"{chip.colour} {currency.amount(chip.cents)}" for chip in reversed(rack))
    return InputError(f"Give a number and a colour for each kind of chip. The rack has {chips}.")


def cut_payout(topic: TopicName, dealt: Settlement, bet: str) -> ChipsQuestion | None:
    """A question on one bet's win. None if it did not win, or the house's chips cannot pay it."""
    amount = dealt.nets[bet]
    if amount <= 0:
        return None
    if prize_of(dealt.bets[bet].pay):
        amount += dealt.bets[bet].stake_cents  # The whole prize is handed over.
    rack = dealt.game.procedure.chips
    fewest = fewest_chips(amount, rack)
    if not fewest:
        return None
    return ChipsQuestion(topic, amount, rack, fewest, dealt.game.currency)

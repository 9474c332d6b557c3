"""Reads the amounts of one log, which share a decimal mark and a currency.

Most amounts mean the same whichever the decimal mark is. One such as 11,875 does not, and what
settles it may come in the last row. So a reader keeps to what it knew at the start, and notes what
the amounts show. If that would change any of them, the log is read once more. The result is thus
the same in any order of the rows.
"""

from fractions import Fraction
from functools import lru_cache

from certification.audit.cells.written_amounts import COMMA, POINT, WrittenAmount, take_apart
from rules.basics.currency import USD, Currency
from rules.basics.currency_signs import may_be_one_currency
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.numbers import exact_text
from rules.basics.typed_money import is_mark_of
from rules.basics.words import listing, quoted, tidy

_MARKS = {POINT: POINT, "point": POINT, "dot": POINT, COMMA: COMMA, "comma": COMMA}
_NAMES = {POINT: "point", COMMA: "comma"}
# Where an amount has no decimals to show the mark, its currency may hint at it.
_USUALLY_WITH_A_POINT = ("$", "£", "¥", "₹", "₩", "hk$", "us$", "usd", "gbp", "hkd", "jpy", "円")
# A log repeats a few amounts many times over, so what they mean is remembered.
_AMOUNTS_KEPT = 1 << 12


class AmountReader:
    """Reads each amount of one log. `money` gives a net result, and `stake` an amount that is bet.

    Set `separator` before the first. After the last, call `check_currencies`, and if
    `must_read_again`, read the whole log with the reader that `for_second_reading` gives.
    """

    def __init__(
        self, decimal_mark: str | None = None, separator: str | None = ",", currency: Currency = USD
    ) -> None:
        """`decimal_mark` is what the auditor typed, if anything. A workbook has no `separator`."""
        self.separator = separator
        self._currency = currency
        self._given_mark = None if decimal_mark is None else _parse_mark(decimal_mark)
        # The marks that an earlier reading of the log found, and those that this one has.
        self._known_marks: frozenset[str] = frozenset()
        self._seen_marks: set[str] = set()
        # Of the amounts such as 1,250: whether each would be read with nothing else to go by.
        self._first_impressions: set[bool] = set()
        # An amount in each currency, by its sign.
        self._currencies: dict[str, str] = {}
        self.money = lru_cache(maxsize=_AMOUNTS_KEPT)(self._money)
        self.stake = lru_cache(maxsize=_AMOUNTS_KEPT)(self._stake)

    @property
    def decimal_mark(self) -> str | None:
        """The mark that was used. It is None where no amount shows one, and may be ". and ,"."""
        if self._given_mark:
            return self._given_mark
        if self._seen_marks:
            return listing(sorted(self._seen_marks, reverse=True))
        if True in self._first_impressions:
            return POINT
        return None

    @property
    def must_read_again(self) -> bool:
        """Whether the whole log shows that some amount should have been taken otherwise."""
        if self._known_marks or not self._seen_marks:
            return False
        commas_part_thousands = self._seen_marks == {POINT}
        return bool(self._first_impressions - {commas_part_thousands})

    @property
    def foreign_amount(self) -> str | None:
        """The first amount whose sign cannot stand for the game's currency."""
        for sign, text in self._currencies.items():
            if not is_mark_of(sign, self._currency):
                return text
        return None

    def for_second_reading(self) -> "AmountReader":
        """A new reader for the same log, which knows from the start what this one found."""
        reader = AmountReader(self._given_mark, self.separator, self._currency)
        reader._known_marks = frozenset(self._seen_marks)
        return reader

    def check_currencies(self) -> None:
        """Refuses a log whose amounts cannot be added up."""
        if not may_be_one_currency(self._currencies):
            examples = listing(quoted(text) for _, text in sorted(self._currencies.items()))
            raise InputError(
                f"The log has amounts in different currencies, such as {examples}, which cannot "
                "be added up. Put the rows of each currency in a log of their own."
            )

    def _stake(self, text: str) -> Cents:
        cents = self.money(text)
        if cents < 0:
            raise InputError(f"{quoted(text)} is negative. A stake cannot be less than 0.")
        return cents

    def _money(self, text: str) -> Cents:
        amount = take_apart(text)
        if amount.currency:
            self._currencies.setdefault(amount.currency, text)
        cents = 100 * self._value(text, amount)
        if cents % self._currency.smallest:
            units = self._currency.least_units
            raise InputError(f"{quoted(text)} is not a whole number of {units}.")
        return int(cents)

    def _value(self, text: str, amount: WrittenAmount) -> Fraction:
        if self._is_a_workbooks_number(text, amount):
            return amount.values[POINT]
        if self._given_mark:
            if self._given_mark not in amount.values:
                raise InputError(
                    f"{quoted(text)} does not fit --decimal-mark {_NAMES[self._given_mark]}."
                )
            return amount.values[self._given_mark]
        if len(amount.values) == 1:
            self._seen_marks.update(amount.values)
        if not amount.has_two_readings:
            return next(iter(amount.values.values()))
        if COMMA in text and self._comma_parts_thousands(amount):
            return amount.values[POINT]
        raise _two_readings(text, amount, self._currency.least_units)

    def _is_a_workbooks_number(self, text: str, amount: WrittenAmount) -> bool:
        """A number in a workbook comes with a point, whatever mark its text cells have."""
        is_bare = text.removeprefix("-").replace(POINT, "", 1).isdigit()
        if self.separator is not None or not is_bare or POINT not in text:
            return False
        self._seen_marks.add(POINT)
        # No number ends in a 0 after its point, so 1.250 was typed as text.
        return not (amount.has_two_readings and text.endswith("0"))

    def _comma_parts_thousands(self, amount: WrittenAmount) -> bool:
        if self._known_marks:
            return self._known_marks == {POINT}
        # Where the comma is taken for decimals, cells are parted by semicolons and one writes 10 €.
        looks_continental = self.separator == ";" or amount.ends_in_currency
        seems_to = amount.currency in _USUALLY_WITH_A_POINT or not looks_continental
        self._first_impressions.add(seems_to)
        return seems_to


def _parse_mark(text: str) -> str:
    if tidy(text) not in _MARKS:
        raise InputError(f"{quoted(text)} is not a decimal mark. Use point or comma.")
    return _MARKS[tidy(text)]


def _two_readings(text: str, amount: WrittenAmount, units: str) -> InputError:
    plain = {mark: exact_text(value).replace(",", "") for mark, value in amount.values.items()}
    for mark, other in ((POINT, COMMA), (COMMA, POINT)):
        if (100 * amount.values[other]).denominator != 1:
            return InputError(
                f"{quoted(text)} could mean {plain[other]}, which is not a whole number of "
                f"{units}. If it means {plain[mark]}, add --decimal-mark {_NAMES[mark]}."
            )
    return InputError(
        f"{quoted(text)} could mean {plain[POINT]} or {plain[COMMA]}. Add --decimal-mark point "
        "for the first, or --decimal-mark comma for the second."
    )

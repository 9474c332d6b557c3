"""The currency that a game is played in, and how its amounts are shown.

Babel takes a moment to load, so nothing about US dollars asks it.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from rules.basics.money import Cents, as_decimal

# Pitbook speaks English, and in this locale every dollar but the American has letters: HK$, A$.
LOCALE = "en_US"
_WHOLE_UNIT: Cents = 100
# Roughly how many units buy what a dollar does, as a power of ten. It sizes the default chips, and
# converts nothing.
_SCALES = {
    10: "CNY CZK DKK HKD MOP MXN NOK SEK THB TRY TWD UAH ZAR",
    100: "HUF INR ISK JPY KES KZT LKR NPR PHP RUB",
    1_000: "ARS CLP COP KHR KRW NGN",
    10_000: "IDR VND",
}


@dataclass(frozen=True)
class Currency:
    """A currency, by its ISO 4217 code. Amounts are whole hundredths of its unit, even of yen."""

    code: str = "USD"
    # Whether a file names it. Where none does, amounts are shown as dollars, and any sign is read.
    is_named: bool = field(default=False, compare=False)

    def amount(self, cents: Cents) -> str:
        """An amount as people read it. Hundredths are shown only where there are some.

        >>> USD.amount(125000), USD.amount(-3750), Currency("GBP").amount(1250)
        ('$1,250', '-$37.50', '£12.50')
        """
        if cents < 0:
            return f"-{self.amount(-cents)}"
        whole, hundredths = divmod(cents, _WHOLE_UNIT)
        if self == USD:
            return f"${whole:,}.{hundredths:02}" if hundredths else f"${whole:,}"
        from babel.numbers import format_currency

        # A sign that ends in a letter stands apart from its figure: CHF 25.
        gap = " " if self.sign[-1].isalpha() else ""
        pattern = f"¤{gap}#,##0.00" if hundredths else f"¤{gap}#,##0"
        return format_currency(as_decimal(cents), self.code, pattern, LOCALE, currency_digits=False)

    def signed(self, cents: Cents) -> str:
        """A net result, in which a win has a plus sign."""
        if cents > 0:
            return f"+{self.amount(cents)}"
        return self.amount(cents)

    def nearest(self, cents: Fraction | Cents) -> Cents:
        """An average, rounded to an amount that can be paid."""
        return round(Fraction(cents, self.smallest)) * self.smallest

    @cached_property
    def sign(self) -> str:
        """What stands before an amount: $, £, HK$ or CHF."""
        if self == USD:
            return "$"
        from babel.numbers import get_currency_symbol

        return get_currency_symbol(self.code, LOCALE)

    @cached_property
    def smallest(self) -> Cents:
        """The least that can be paid: a hundredth, or a whole unit where there is no minor one."""
        if self == USD:
            return 1
        from babel.numbers import get_currency_precision

        return 1 if get_currency_precision(self.code) else _WHOLE_UNIT

    @cached_property
    def scale(self) -> int:
        """How many times larger than in dollars the figures at an ordinary table are."""
        for scale, codes in _SCALES.items():
            if self.code in codes.split():
                return scale
        return 1

    def scale_within(self, limits: Collection[Cents]) -> int:
        """The scale, or a smaller one where its unit could not make some of a table's limits."""
        scale = self.scale
        while scale > 1 and any(limit % (_WHOLE_UNIT * scale) for limit in limits):
            scale //= 10
        return scale

    # Its words.

    @cached_property
    def unit(self) -> str:
        """Such as "dollar", "pound" or "yen"."""
        return self._name(1)

    @cached_property
    def units(self) -> str:
        """Such as "dollars", "pounds" or "yen"."""
        return self._name(2)

    @property
    def least_unit(self) -> str:
        """The least that can be paid, such as "cent", "penny" or "yen"."""
        return self._least_names[0]

    @property
    def least_units(self) -> str:
        """Such as "cents", "pence" or "yen"."""
        return self._least_names[1]

    @property
    def odd_example(self) -> str:
        """An amount that is not round, for a hint on how to type one."""
        return "37.50" if self.smallest == 1 else "3,750"

    @cached_property
    def unit_marks(self) -> frozenset[str]:
        """What people most often type beside an amount of it, in lower case."""
        marks = {self.code, self.sign, self.unit, self.units}
        if self == USD:
            marks.add("us$")
        return frozenset(mark.lower() for mark in marks)

    @cached_property
    def minor_marks(self) -> frozenset[str]:
        """What people type beside a number of hundredths, as in 50p."""
        match self.least_unit:
            case "cent":
                return frozenset({"c", "¢", "ct", "cent", "cents"})
            case "penny":
                return frozenset({"p", "penny", "pence", "pennies"})
            case _:
                return frozenset()

    @cached_property
    def _least_names(self) -> tuple[str, str]:
        if self.smallest == _WHOLE_UNIT:
            return self.unit, self.units
        if self.code == "GBP":
            return "penny", "pence"
        if self.unit in ("dollar", "euro", "rand"):
            return "cent", "cents"
        # Babel does not know the names of minor units.
        return "hundredth", "hundredths"

    def _name(self, count: int) -> str:
        """The last word of its name, so that Hong Kong dollars are dollars."""
        if self == USD:
            return "dollar" if count == 1 else "dollars"
        from babel.numbers import get_currency_name

        name = get_currency_name(self.code, count, LOCALE)
        return name.partition(" (")[0].split()[-1].lower()


USD = Currency()

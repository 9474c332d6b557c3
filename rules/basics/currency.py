"""The currency that a game is played in, and how its amounts are shown.

Babel takes a moment to load, so nothing about US dollars asks it.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from rules.basics.money import Cents, as_decimal

# Pitbook speaks English, and in this locale every dollar but the American has letters: HK$, A$.
LOCALE = "en_US"
_WHOLE_UNIT: Cents = 100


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


USD = Currency()

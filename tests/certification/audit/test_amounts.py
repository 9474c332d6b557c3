"""Amounts as accounts write them, and the decimal mark and the currency of a whole log."""

from itertools import permutations

import pytest

from certification.audit.cells.amounts import AmountReader
from rules.basics.errors import InputError


def read_all(texts, **how):
    """Each amount's cents, or None if it is refused, with the reader that had the last word."""

    def cents_or_none(text):
        try:
            return reader.money(text)
        except InputError:
            return None

    reader = AmountReader(**how)
    amounts = {text: cents_or_none(text) for text in texts}
    if reader.must_read_again:
        reader = reader.for_second_reading()
        amounts = {text: cents_or_none(text) for text in texts}
    return amounts, reader


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        ("£3,060.00", 306000),
        ("£(10.00)", -1000),
        ("$ (1,250.50)", -125050),
        ("(€10)", -1000),
        ("(10,00 €)", -1000),
        ("10,00\xa0€", 1000),
        ("−10,5 €", -1050),
        ("€ -10", -1000),
        ("-HK$1,000", -100000),
        ("MOP$500", 50000),
        ("¥500", 50000),
        ("￥５００", 50000),
        ("USD 10", 1000),
        ("10 EUR", 1000),
        ("R$ 1.250,50", 125050),
        ("12,50 zł", 1250),
        ("kr. 100", 10000),
        ("Rs.500", 50000),
        ("$.50", 50),
        ("CHF 1’000.50", 100050),
        ("1\u202f000,50", 100050),
        ("1.000.000", 100000000),
        ("₹12,34,567.50", 123456750),
        ("10.00-", -1000),
        ("10,00- €", -1000),
        ("€ 10,-", 1000),
        ("\u200f-10 ₪", -1000),
        ("-", 0),
        ("£ -", 0),
        ("– €", 0),
    ],
)
def test_an_amount(text, cents):
    assert AmountReader().money(text) == cents


@pytest.mark.parametrize(
    "text",
    [
        *["", "$", "ten", "1e3", "10k", "50p", "50¢", "3x", "10 L", "10 chips", "5%", "△10"],
        *["--5", "(-5)", "-5-", "(5", "5-10", "1$000", "$10 €", "1,00,0", "10 20", "1'000,000.5"],
        *["USD.50", "$. 50", "0.005", "9" * 16, "(" * 100_000],
    ],
    ids=lambda text: text[:20],
)
def test_not_an_amount(text):
    with pytest.raises(InputError):
        AmountReader().money(text)


@pytest.mark.parametrize("text", ["10.00 CR", "10.00DR", "Cr 10"])
def test_the_side_of_a_credit_is_not_guessed(text):
    with pytest.raises(InputError, match="does not say whose"):
        AmountReader().money(text)


def test_a_stake_is_not_negative():
    with pytest.raises(InputError, match="is negative"):
        AmountReader().stake("£(10)")


@pytest.mark.parametrize(
    ("how", "expected", "mark"),
    [
        ({}, {"10": 1000, "3,060": 306000}, "."),
        ({}, {"10": 1000, "1 000": 100000}, None),
        ({}, {"37.50": 3750, "3,060": 306000, "1.250": None}, "."),
        ({}, {"12,5": 1250, "11,875": None, "11.875": None}, ","),
        ({}, {"12,5": 1250, "37.50": 3750, "3,060": None}, ". and ,"),
        ({}, {"€10": 1000, "€3,060": 306000}, "."),
        ({}, {"10 €": 1000, "11,875 €": None}, None),
        ({"separator": ";"}, {"10": 1000, "3,060": None}, None),
        ({"separator": ";"}, {"$10": 1000, "$3,060": 306000}, "."),
        ({"separator": ";"}, {"37.50": 3750, "3,060": 306000}, "."),
        ({"separator": ";", "decimal_mark": "point"}, {"3,060": 306000, "12,5": None}, "."),
        ({"decimal_mark": ","}, {"3,060": 306, "11.875": 1187500, "11,875": None}, ","),
        ({"separator": None, "decimal_mark": ","}, {"12.5": 1250, "11.875": None}, ","),
        ({"separator": None}, {"12.5": 1250, "1.250": None}, "."),
    ],
)
def test_the_decimal_mark_in_any_order_of_the_rows(how, expected, mark):
    for texts in permutations(expected):
        amounts, reader = read_all(texts, **how)
        assert amounts == expected
        assert reader.decimal_mark == mark


def test_a_plainly_american_log_is_read_once():
    reader = AmountReader()
    reader.money("3,060")
    reader.money("37.50")
    assert not reader.must_read_again


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("3,060", "3060 or 3.06. Add --decimal-mark point for the first"),
        ("11,875", "If it means 11875, add --decimal-mark point"),
        ("11.875", "If it means 11875, add --decimal-mark comma"),
    ],
)
def test_an_amount_with_two_readings_names_the_option(text, advice):
    with pytest.raises(InputError, match=advice):
        AmountReader(separator=";").money(text)


@pytest.mark.parametrize("texts", [["$10", "10 €"], ["HK$10", "USD 10"], ["$5", "US$5", "HK$5"]])
def test_currencies_are_not_added_up(texts):
    _, reader = read_all(texts)
    with pytest.raises(InputError, match="different currencies"):
        reader.check_currencies()


@pytest.mark.parametrize("texts", [["$10", "USD 10", "10"], ["$10", "HK$10"], ["€10", "10 eur"]])
def test_one_currency_may_have_several_signs(texts):
    amounts, reader = read_all(texts)
    reader.check_currencies()
    assert set(amounts.values()) == {1000}

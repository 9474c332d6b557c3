"""Cards, odds, money and chips, as people write them."""

from fractions import Fraction
from itertools import product

import pytest

from rules.basics.errors import InputError
from rules.basics.money import parse_money
from rules.equipment.cards import cards_text, parse_cards
from rules.equipment.chips import Chip, fewest_chips
from rules.model.pays import parse_pay, pay_text
from rules.model.rounding import Rounding


@pytest.mark.parametrize(
    "text", ["Ah Tc", "AH,10C", " ah ,  10c ", "A♥ T♣", "Ａｈ １０ｃ", "A♥\ufe0f\xa010♧"]
)
def test_cards(text):
    assert cards_text(parse_cards(text)) == "Ah Tc"


@pytest.mark.parametrize("text", ["1c", "11c", "0c", "Ax", "A", "AhKh"])
def test_not_cards(text):
    with pytest.raises(InputError, match="is not a card"):
        parse_cards(text)


@pytest.mark.parametrize(
    ("pay", "spellings"),
    [
        (4, ["4 to 1", "4:1", "4-1", "4/1", "5 for 1", "4", "4 TO 1", "4–1", "4-to-1", "4 : 1"]),
        ("3/2", ["3 to 2", "1.5 to 1", "1,5 to 1", "3:2", "1.5"]),
        (1000, ["1,000 to 1", "1000", "1 000 to 1", "1,000:1"]),
        (1, ["even money", "Evens", "2 for 1"]),
        ("19/20", ["0.95 to 1", "19 to 20", ".95"]),
        (0, ["push", "1 for 1"]),
        (-1, ["loses"]),
        ("-1/2", ["loses half"]),
    ],
)
def test_odds(pay, spellings):
    assert set(map(parse_pay, [*spellings, pay_text(Fraction(pay))])) == {Fraction(pay)}


@pytest.mark.parametrize(
    "text", ["4 to", "four", "4 to 0", "-4", "1e3", "0", "1.000 to 1", "4 to 1 to 1", "1,00,0", "٤"]
)
def test_odds_that_cannot_be_read(text):
    with pytest.raises(InputError):
        parse_pay(text)


@pytest.mark.parametrize("text", ["1250.5", "$1,250.50", "1.250,50", "1 250,50 €", "+$1250.50"])
def test_money(text):
    assert parse_money(text) == 125050


@pytest.mark.parametrize("text", ["ten", "nan", "inf", "1e3", "1.005", "--5", "", "$", "9" * 16])
def test_not_money(text):
    with pytest.raises(InputError):
        parse_money(text)


@pytest.mark.parametrize(
    ("rounding", "stake", "pay", "net"),
    [
        (Rounding(), 300, "0.95", 285),
        (Rounding(), 100, "1/3", 33),
        (Rounding(25, "down"), 300, "0.95", 275),
        (Rounding(25, "up"), 300, "0.95", 300),
        (Rounding(100, "nearest"), 300, "1.5", 500),
        (Rounding(100, "nearest"), 300, "1.4", 400),
        (Rounding(100, "down"), 500, "-1/2", -300),
        (Rounding(100, "up"), 250, "-1", -250),
        (Rounding(100, "up"), 250, "0", 0),
    ],
)
def test_rounding(rounding, stake, pay, net):
    assert rounding.net(stake, Fraction(pay)) == net


@pytest.mark.parametrize("values", [(1, 5, 25), (2, 5, 20, 25), (4, 6, 9), (1, 15, 25)])
def test_the_fewest_chips_are_those_that_trying_every_cut_finds(values):
    fewest = {}
    for counts in product(*(range(80 // value + 1) for value in values)):
        amount = sum(count * value for count, value in zip(counts, values, strict=True))
        fewest[amount] = min(sum(counts), fewest.get(amount, 99))
    for amount in range(1, 81):
        cut = fewest_chips(amount, [Chip(value, str(value)) for value in values])
        assert (cut and sum(cut.values())) == fewest.get(amount)
        assert cut is None or sum(chip.cents * n for chip, n in cut.items()) == amount

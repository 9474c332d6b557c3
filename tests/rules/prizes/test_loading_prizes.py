"""Reading, comparing and writing back prizes, meters and envy."""

import json

import pytest

import pitbook
from certification.checks.prizes.warnings import prize_warnings
from rules.comparing.differences import differences
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_resolved
from rules.model.versions import version_of
from rules.writing.resolved_rules import resolved_rules
from tests.rules.prizes.progressives import STUD, THREE_CARD, seat, variant


def bet(terms):
    return f"bets: {{progressive: {{{terms}}}}}"


def line(text, table="progressive"):
    return f"paytables:\n  {table}:\n    {text}"


LETTERS = """lettered-paytables:
  progressive:
    A: {based-on: progressive}
    B: {based-on: A, mini royal: 10% of meter}
in-play: {progressive: A}"""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (bet("stake: removed"), "say what that is for"),
        (bet("meter: removed"), 'give it a "meter"'),
        (bet("meter: {seed: removed}"), 'The meter needs "seed"'),
        (bet("meter: {contribution: 120%}"), "from 0% to 100%"),
        (bet("meter: {fixed-prizes: sometimes}"), "where fixed prizes come from"),
        (bet("commission: 5%"), "cannot have a commission"),
        (bet("after-fold: forfeited"), "after-fold: live"),
        (bet("limits: {minimum: 2, maximum: 5}"), "below the table minimum"),
        (bet("envy: {paytable: progressive}"), "Envy is a fixed amount"),
        (line("mini royal in spades: $1,000"), "No hand wins this meter"),
        (line("mini royal: 110% of meter"), "at most 100%"),
        (line("mini royal: 10%"), "100% of meter"),
        (line("mini royal: $0"), "must be more than 0"),
        (line("mini royal: $1.005"), "whole number of cents"),
        (line("mini royal: ¥500"), "is not in USD"),
        (line("mini royal: 25", "envy"), 'read as "25 to 1"'),
        (line("otherwise: $1", "envy"), 'no "otherwise"'),
        (line("straight: $5", "ante-bonus"), "is not made before the deal"),
        ("bets: {ante: {envy: {paytable: envy}}}", "what the player's choices are about"),
        ("bets: {pair-plus: {stake: 5}}", "is for a bet that pays money"),
    ],
)
def test_a_fault_is_named(write, text, cause):
    with pytest.raises(pitbook.InputError) as raised:
        variant(write, text)
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (line("mini royal: 500"), 'Write "$500" for a prize'),
        (line("mini royal: £500"), "currency: GBP"),
        (line("flush: $0.50"), "less than the $1 stake"),
        (bet("cap: 5000"), "cuts a share of the meter"),
        (bet("limits: {maximum: 5}"), "its prizes stay the same"),
        (bet("envy: {from-stake: 5}"), "none is ever paid"),
        (line("{straight flush: $1, three of a kind: $2}", "envy"), "earns less envy"),
        ("currency: JPY", "never converted"),
    ],
)
def test_a_likely_slip_is_warned_of(write, text, cause):
    (warning,) = prize_warnings(variant(write, text))
    assert cause in warning.message


@pytest.mark.parametrize("name", [THREE_CARD, STUD], ids=["three-card", "stud"])
def test_the_reading_is_no_part_of_the_rules(name):
    game = pitbook.load(name)
    for reading in (0, 500, 5000, "123456.78"):
        other = pitbook.at_meter(game, reading)
        assert fingerprint(other) == fingerprint(game)
        assert rules_digest(other) == rules_digest(game)


@pytest.mark.parametrize(
    ("text", "change"),
    [
        (bet("meter: {seed: 2000}"), ("progressive meter: seed", "$1,000", "$2,000")),
        (bet("meter: {contribution: 25%}"), ("progressive meter: contribution", "20%", "25%")),
        (
            bet("meter: {fixed-prizes: off the meter}"),
            ("progressive meter: fixed prizes", "from the house", "off the meter"),
        ),
        (
            bet("meter: {several-winners: share}"),
            ("progressive meter: several winners", "in turn", "share"),
        ),
        (line("mini royal: $600"), ("progressive: mini royal", "$500", "$600")),
        (line("mini royal: 499 to 1"), ("progressive: mini royal", "$500", "499 to 1")),
        (line("mini royal: 50% of meter"), ("progressive: mini royal", "$500", "50% of meter")),
        (line("mini royal: $30", "envy"), ("progressive envy: mini royal", "$25", "$30")),
    ],
)
def test_each_term_is_part_of_the_rules_and_is_told_once(write, text, change):
    game, other = pitbook.load(THREE_CARD), variant(write, text)
    assert fingerprint(other) != fingerprint(game)
    assert differences(game, other) == [change]
    assert "progressive" not in {claim.bet for claim in other.claims}


@pytest.mark.parametrize("code", ["USD", "GBP", "EUR", "HKD", "JPY", "CHF", "CAD", "XOF", "INR"])
def test_it_is_written_back_whole_in_any_currency(write, code):
    prizes = "\n    ".join(
        f"{hand}: {amount} {code}"
        for hand, amount in [("mini royal", 900), ("straight flush", 200), ("three of a kind", 80)]
    )
    envy = f"\n  envy: {{mini royal in spades: 100 {code}, mini royal: 25 {code}}}"
    game = variant(write, f"currency: {code}\n{line(prizes)}{envy}")
    again = load_resolved(json.dumps(resolved_rules(game, ())), "again")
    assert rules_digest(again) == rules_digest(game)
    assert seat(again, "Ah Kh Qh", progressive=1).bets["progressive"].net == 899


def test_every_letter_follows_the_meter(write):
    game = version_of(pitbook.at_meter(variant(write, LETTERS), 8000), {"progressive": "B"})
    assert seat(game, "Ah Kh Qh", progressive=1).bets["progressive"].net == 799
    assert seat(game, "As Ks Qs", progressive=1).bets["progressive"].net == 7999


def test_an_option_can_be_a_prize(write):
    game = variant(write, "options: {top: {type: pay, value: $750}}\n" + line("mini royal: $top"))
    assert seat(game, "Ah Kh Qh", progressive=1).bets["progressive"].net == 749


def test_a_variant_can_take_the_bet_away(write):
    game = variant(write, "bets: {progressive: removed}")
    assert fingerprint(game) == fingerprint(pitbook.load("three-card-poker"))


def test_show_gives_money_and_never_the_odds_that_it_comes_to(run):
    shown = " ".join(run("show", THREE_CARD).out.split())
    assert "mini royal $500" in shown
    assert "Envy is $100 for mini royal in spades and $25 for mini royal." in shown
    assert "99 to 1" not in shown


@pytest.mark.parametrize(("trips", "status"), [("$90", 0), ("$95", 1), ("89 to 1", 1)])
def test_a_profile_can_approve_a_table_of_prizes(run, write, trips, status):
    profile = write(
        "jurisdiction: Example\ndated: 2026-01-01\nsource: Made up\n"
        "bets:\n  progressive:\n    approved:\n      A:\n"
        "        mini royal in spades: 100% of meter\n        mini royal: $500\n"
        f"        straight flush: $100\n        three of a kind: {trips}\n"
    )
    result = run("certify", THREE_CARD, "--profile", profile)
    assert result.status == status, result.err

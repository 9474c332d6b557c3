"""Whole logs whose cards and amounts are written in other ways than Pitbook's own."""

import pytest

from certification.audit.auditor import audit_log
from certification.audit.options import LogOptions
from rules.basics.errors import InputError
from rules.loading.loader import load_game

POKER = "round;player cards;dealer cards;choice;ante;pair-plus;net"
BACCARAT = "round;player cards;banker cards;banker;net"


@pytest.fixture
def audit(tmp_path):
    def run(game, *lines, **options):
        path = tmp_path / "log.csv"
        path.write_text("\n".join(lines), encoding="utf-8")
        return audit_log(load_game(game), path, options=LogOptions(**options))

    return run


def test_cards_in_several_notations(audit):
    flushes = ["3d8dQd", "♦3 ♦8 ♦Q", "['3d', '8d', 'Qd']", "3❤ 8❤ Q❤", "3d/8d/Qd"]
    rows = [f"{number};{cards};;;;5;20" for number, cards in enumerate(flushes, start=1)]
    result = audit("three-card-poker", POKER, *rows)
    assert result.passed
    assert result.settled == 5


def test_pounds_in_the_format_of_accounts(audit):
    result = audit(
        "three-card-poker",
        POKER,
        "1;3d 8d Qd;;;£ -;£500.00;£2,000.00",
        "2;9c 6d 2s;Ks 5h 3d;fold;£25.00;;£(25.00)",
    )
    assert result.passed
    assert result.accounting.decimal_mark == "."


@pytest.mark.parametrize("step", [1, -1], ids=["shown-last", "shown-first"])
def test_a_comma_in_any_row_makes_thousands_unreadable(audit, step):
    rows = ['1,Qd 2c,Jc 8d,20,"19,000"', '2,Qd 2c,Jc 8d,10,"9,5"']
    result = audit("baccarat", BACCARAT.replace(";", ","), *rows[::step])
    assert not result.mispays
    assert result.settled == 1
    assert "--decimal-mark comma" in result.rejected[0].why
    assert result.accounting.decimal_mark == ","


@pytest.mark.parametrize("step", [1, -1], ids=["shown-last", "shown-first"])
def test_a_point_in_any_row_makes_thousands_readable(audit, step):
    rows = ["1;Qd 2c;Jc 8d;2,000;1,900", "2;Qd 2c;Jc 8d;10;9.50"]
    result = audit("baccarat", BACCARAT, *rows[::step])
    assert result.passed
    assert result.settled == 2


def test_the_option_settles_the_decimal_mark(audit):
    lines = [BACCARAT, "1;Qd 2c;Jc 8d;2.000;1.900"]
    assert not audit("baccarat", *lines).passed
    assert audit("baccarat", *lines, decimal_mark="comma").passed


def test_a_log_in_two_currencies_is_refused(audit):
    with pytest.raises(InputError, match="different currencies"):
        audit("baccarat", BACCARAT, "1;Qd 2c;Jc 8d;$20;$19", "2;Qd 2c;Jc 8d;20 €;19 €")


def test_a_spin_of_minus_one_is_unreadable(audit):
    result = audit("roulette-double-zero", "round,spin,odd,net", "1,-1,5,5")
    assert result.settled == 0
    assert '"-1" is not a pocket' in result.rejected[0].why


def test_a_heading_keeps_its_minus_sign(audit):
    with pytest.raises(InputError, match='"straight -1" has a minus sign'):
        audit("roulette-double-zero", "round,spin,straight -1,odd,net", "1,1,5,,175")

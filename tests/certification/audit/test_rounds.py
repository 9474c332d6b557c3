from datetime import datetime
from itertools import permutations
from pathlib import Path

import pytest
from openpyxl import Workbook

from certification.audit.auditor import audit_log
from rules.loading.loader import load_game

ROULETTE = "roulette-single-zero"
HEADER = "seat,player cards,dealer cards,choice,ante,net"
# Two seats that cannot be in one round, since both hold the nine of clubs, and a third that can.
FIRST = "1,9c 5h 2s,Kd 8h 3c,fold,10,-10"
CLASHING = "2,9c 6d 4s,Kd 8h 3c,fold,10,-10"
HONEST = "3,Tc 7d 4h,Kd 8h 3c,fold,10,-10"


@pytest.fixture
def audit(run):
    def audit(*lines, game="three-card-poker"):
        Path("log.csv").write_text("\n".join(lines) + "\n", encoding="utf-8")
        result = run("audit", game, "log.csv", "--format", "json")
        return result.json | {"warnings": result.err}

    return audit


def rows_of(problems):
    return [problem["row"] for problem in problems]


def warned(report, words):
    return words in " ".join(report["warnings"].split())


@pytest.mark.parametrize(
    ("headings", "one", "other"),
    [
        ("time", "2026-03-04 21:15:00", "2026-03-04 21:25:00"),
        ("time", "2026-03-04 23:59:58", "2026-03-05 00:00:03"),
        ("time", "2026-03-05 00:00:03", "2026-03-04 23:59:58"),
        ("time", "31/12/25 23:59", "01/01/26 00:01"),
        ("time", "12/03/2026 23:59", "13/03/2026 00:01"),
        ("time", "03/12/2026 23:59", "03/13/2026 00:01"),
        ("time", "23:58", "00:02"),
        ("time", "2026-03-04 21:15", "4 March 2026 9:16 pm"),
        ("time", "2026-03-04 21:15", "21:16"),
        ("time", "2026-03-04 21:15", ""),
        ("time", "2026-03-04", "2026-03-04 21:15"),
        ("time", "2026-03-04T21:15Z", "2026-03-05 05:16 GMT+8"),
        ("time", "2026-03-08 01:59 EST", "2026-03-08 03:01 EDT"),
        ("date,time", "2026-03-04,23:59", "2026-03-05,00:01"),
        ("date,time", "2026-03-04,23:59", "2026-03-04,00:01"),
        ("date,time", "2026-03-04,23:59", ",00:01"),
        ("table,shoe", "T1,4", ","),
    ],
)
def test_rows_of_one_round(audit, headings, one, other):
    report = audit(f"round,{headings},{HEADER}", f"1,{one},{FIRST}", f"1,{other},{CLASHING}")
    assert rows_of(report["impossible"]) == [3]
    assert not warned(report, "date")


@pytest.mark.parametrize(
    ("headings", "one", "other"),
    [
        ("time", "2026-03-04 21:15:00", "2026-03-04 21:25:01"),
        ("time", "2026-03-04 00:01", "2026-03-04 23:59"),
        ("time", "2026-03-04 23:59", "2026-03-06 00:01"),
        ("time", "04.03.2026 21.15", "05.03.2026 21.15"),
        ("time", "04-MAR-26 09.15.00 AM", "04-MAR-26 09.15.00 PM"),
        ("time", "46085.885", "46086.885"),
        ("time", "21:15", "22:15"),
        ("time", "2026-11-01 01:30 EDT", "2026-11-01 01:30 EST"),
        ("date", "2026-03-04", "2026-03-05"),
        ("date,time", "2026-03-04,21:15", "2026-03-05,21:15"),
        ("table", "T1", "T2"),
        ("Table No", "T1", "T2"),
        ("Timestamp", "1772658900", "1772745300"),
        ("shoe", "1", "2"),
    ],
)
def test_rows_of_two_rounds(audit, headings, one, other):
    report = audit(f"round,{headings},{HEADER}", f"1,{one},{FIRST}", f"1,{other},{CLASHING}")
    assert report["passed"]
    assert report["settled"] == 2


@pytest.mark.parametrize(
    "rows",
    list(permutations([f"23:52,{FIRST}", f"00:00,{HONEST}", f"00:08,{CLASHING}"])),
    ids=lambda rows: " ".join(row[:5] for row in rows),
)
def test_a_row_between_two_others_makes_them_one_round(audit, rows):
    report = audit(f"round,time,{HEADER}", *(f"1,{row}" for row in rows), f"2,00:09,{FIRST}")
    assert len(report["impossible"]) == 1
    assert report["settled"] == 3


@pytest.mark.parametrize("next_day", ["04/04/2026", "03/05/2026"])
def test_a_guess_at_the_order_of_day_and_month_is_told(audit, next_day):
    report = audit(
        f"round,time,{HEADER}", f"1,03/04/2026 23:59,{FIRST}", f"1,{next_day} 00:01,{CLASHING}"
    )
    assert rows_of(report["impossible"]) == [3]
    assert warned(report, "whether the day or the month comes first")


@pytest.mark.parametrize(("later", "impossible"), [("13/04/2026", [3]), ("04/13/2026", [])])
def test_a_later_date_settles_the_order_of_day_and_month(audit, later, impossible):
    report = audit(
        f"round,time,{HEADER}",
        f"1,03/04/2026 23:59,{FIRST}",
        f"1,04/04/2026 00:01,{CLASHING}",
        f"2,{later} 12:00,{FIRST}",
    )
    assert rows_of(report["impossible"]) == impossible
    assert not warned(report, "date")


def test_a_time_that_cannot_be_read_brings_a_warning(audit):
    report = audit(f"round,time,{HEADER}", f"1,late,{FIRST}", f"1,late,{HONEST}")
    assert report["passed"]
    assert warned(report, 'cannot be read in 2 rows, as in "late"')


@pytest.mark.parametrize("times", list(permutations(["late", "2026-03-04 21:15"])))
def test_a_row_is_unreadable_where_its_round_turns_on_such_a_time(audit, times):
    report = audit(f"round,time,{HEADER}", f"1,{times[0]},{FIRST}", f"1,{times[1]},{CLASHING}")
    assert rows_of(report["rejected"]) == [3]
    assert '--column "time=ignore"' in report["rejected"][0]["why"]


def test_a_blank_time_does_not_part_rows_that_lie_apart(audit):
    report = audit(
        f"round,time,{HEADER}",
        f"1,2026-03-04 21:15,{FIRST}",
        f"2,2026-03-04 21:45,{FIRST}",
        f"1,,{CLASHING}",
    )
    assert rows_of(report["impossible"]) == [4]


@pytest.mark.parametrize("blank", ["", "〃"])
def test_blank_cells_belong_to_the_round_above(audit, blank):
    report = audit(
        f"round,time,table,staff,{HEADER}",
        f"8,21:15,T1,D-7,{FIRST}",
        f"{blank},{blank},{blank},{blank},2,Ac Jd 4s,{blank},play,10,10",
        f",,,,{CLASHING.replace('2', '4', 1)}",
    )
    (mispay,) = report["mispays"]
    assert mispay["correct"] == "20.00"
    assert mispay["round"] == "8"
    assert mispay["staff"] == "D-7"
    assert rows_of(report["impossible"]) == [4]


@pytest.mark.parametrize(
    "row",
    [
        pytest.param(",,,2,Ac Jd 4s,Qd 8h 3c,fold,10,-10", id="other shared cards"),
        pytest.param(",,,1,Ac Jd 4s,,fold,10,-10", id="the same seat"),
        pytest.param(f",22:15,,{HONEST}", id="a later time"),
        pytest.param(f",,T2,{HONEST}", id="another table"),
        pytest.param("9,,,2,Ac Jd 4s,,play,10,20", id="another number"),
        pytest.param("8,22:15,,2,Ac Jd 4s,,play,10,20", id="the number again, later"),
    ],
)
def test_a_new_round_is_not_swallowed_by_the_one_above(audit, row):
    report = audit(f"round,time,table,{HEADER}", f"8,21:15,T1,{FIRST}", row)
    assert rows_of(report["rejected"]) == [3]
    assert report["impossible"] == []


def test_a_seats_other_bets_take_its_cards_from_the_row_above(audit):
    report = audit(
        "round,seat,player cards,dealer cards,choice,bet,amount,net",
        "1,1,9c 9h 2s,Kd 8h 3c,play,ante,10,20",
        ",,,,,pair plus,5,5",
        ",2,Tc 7d 4h,,fold,ante,10,-10",
    )
    assert report["passed"]
    assert report["settled"] == 3


def test_a_bet_on_a_total_shares_the_roll_above(audit):
    rows = ["1,2 3 6,big,10,10", ",,total 10,5,-5"]
    report = audit("round,roll,bet,amount,net", *rows, game="sic-bo")
    assert report["passed"]
    assert report["settled"] == 2


def test_a_new_round_is_not_put_down_to_the_staff_above(audit):
    report = audit(f"round,staff,{HEADER}", f"1,D-7,{FIRST}", f"2,,{FIRST}")
    assert report["staff"]["D-7"]["rows"] == 1


@pytest.mark.parametrize("total", [",,30,5,25", "Total,,30,5,25", ",,£30.00,£5.00,£25.00"])
def test_bets_share_the_spin_above_but_a_total_does_not(audit, total):
    header = "round,spin,red,black,net"
    report = audit(header, "1,7,10,,10", ",,20,,20", ",,,5,-5", total, game=ROULETTE)
    assert report["settled"] == 3
    assert report["mispays"] == []


@pytest.mark.parametrize(
    ("game", "lines", "repeated"),
    [
        (ROULETTE, ["round,seat,spin,red,net", "1,1,7,50,50", "2,1,7,50,50", "1,1,7,50,50"], [4]),
        (ROULETTE, ["round,seat,spin,red,net", "1,1,7,50,50", "1,2,7,50,50"], []),
        (ROULETTE, ["round,spin,red,net", "1,7,50,50", ",,50,50"], [3]),
        ("three-card-poker", [f"round,{HEADER}", f"1,{FIRST}", f"1,{FIRST}"], [3]),
    ],
    ids=["apart", "two seats", "no seats", "a hand"],
)
def test_a_repeated_row_is_noted_and_settled_again(write, game, lines, repeated):
    found = audit_log(load_game(game), write("\n".join(lines), "log.csv"))
    assert [place.row for place in found.repeated] == repeated
    assert found.settled == len(lines) - 1
    assert found.passed


@pytest.mark.parametrize(
    ("headings", "cells", "words"),
    [
        ("staff", "A", ["round"]),
        ("table,time", "T1,21:15", ["round", "table", "time of day"]),
        ("shoe,date", "4,2026-03-04", ["round", "shoe", "date"]),
        ("time", "03/13/2026 21:15", ["round", "date and time (month first)"]),
    ],
)
def test_what_told_rounds_apart(write, headings, cells, words):
    log = write(f"round,{headings},{HEADER}\n1,{cells},{FIRST}", "log.csv")
    found = audit_log(load_game("three-card-poker"), log)
    assert found.accounting.rounds_told_apart_by == words


@pytest.mark.parametrize(
    ("one", "other"), [("9", "9"), ("Box A", "box a"), ("01", "1"), ("0", "0")]
)
def test_a_seat_of_any_name_has_one_hand(audit, one, other):
    report = audit(f"round,{HEADER}", f"1,{one}{FIRST[1:]}", f"1,{other}{HONEST[1:]}")
    (impossible,) = report["impossible"]
    assert "has another hand" in impossible["why"]


@pytest.mark.parametrize(("heading", "impossible"), [("table", 1), ("staff", 0)])
def test_a_round_runs_over_two_sheets_only_with_its_table_and_time(run, heading, impossible):
    book = Workbook()
    for sheet, seat in [(book.active, FIRST), (book.create_sheet(), CLASHING)]:
        sheet.append(["round", "time", heading, *HEADER.split(",")])
        sheet.append([1, datetime(2026, 3, 4, 21, 15), "A", *seat.split(",")])
    book.save("log.xlsx")
    report = run("audit", "three-card-poker", "log.xlsx", "--format", "json").json
    assert len(report["impossible"]) == impossible


def test_a_merged_time_belongs_to_each_of_its_rows(run):
    book = Workbook()
    book.active.append(["round", "time", *HEADER.split(",")])
    book.active.append([1, datetime(2026, 3, 4, 21, 15), *FIRST.split(",")])
    book.active.append([1, None, *CLASHING.split(",")])
    book.active.merge_cells("B2:B3")
    book.save("log.xlsx")
    report = run("audit", "three-card-poker", "log.xlsx", "--format", "json").json
    assert rows_of(report["impossible"]) == [3]

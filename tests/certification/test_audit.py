import csv
from fractions import Fraction
from math import sqrt
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.support import SCENARIOS

CLEAN = (SCENARIOS / "logs" / "three-card-poker.csv").read_text()
HEADER = "round,staff,seat,player cards,dealer cards,choice,ante,pair-plus,net\n"
GOOD = "17,D-204,1,7s 7h 7d,Qs 4h 2d,play,10,10,360\n"


@pytest.fixture
def audit(run):
    def audit(text, encoding="utf-8", game="three-card-poker"):
        Path("log.csv").write_bytes(text.encode(encoding))
        return run("audit", game, "log.csv", "--format", "json")

    return audit


def without_rows(report):
    """A report without what turns on how its log was saved."""
    mispays = [mispay | {"row": None} for mispay in report["mispays"]]
    return report | {"mispays": mispays, "read_as": None, "passed_over": None}


def test_mispays_are_named_and_totalled(audit):
    result = audit(CLEAN)
    assert (result.status, result.json["rows"], result.json["rejected"]) == (1, 5, [])
    keys = ["round", "row", "logged", "correct", "mistake_kind"]
    assert [[each[key] for key in keys] for each in result.json["mispays"]] == [
        ["18", 4, "10.00", "35.00", "bonus-left-out"],
        ["19", 5, "50.00", "25.00", "push-paid"],
    ]
    assert {
        name: (each["rows"], each["overpaid"], each["underpaid"])
        for name, each in result.json["staff"].items()
    } == {
        "D-204": (3, "0.00", "25.00"),
        "D-311": (2, "25.00", "0.00"),
    }
    assert audit(HEADER + GOOD).status == 0


SAVED = {
    "semicolons and decimal commas": CLEAN.replace(",", ";")
    .replace("37.50", "37,50")
    .replace("1500", "1.500,00"),
    "tabs": CLEAN.replace(",", "\t"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "a title and blank rows": "sep=,\nCaf\xe9 Casino: net by round,,\n\n"
    + CLEAN.replace("\n", "\n,,,\n\n"),
    "capitals": CLEAN.upper(),
    "accounts": CLEAN.replace("1500", '"$1,500.00"')
    .replace("-10", "(10)")
    .replace(",,50", ", $-  ,50"),
    "other headings": CLEAN.replace("player cards", "Player's Hand").replace(
        "pair-plus,net", "Pair Plus ($),Net ($)"
    ),
    "other columns": CLEAN.replace("\n", ',"two\nlines"\n'),
    "a header on each page": CLEAN.replace("19,", HEADER + "19,"),
    "play with nothing to decide": CLEAN.replace("2c,,,", "2c,Play,0,"),
}


@pytest.mark.slow
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", pytest.param("cp1252", marks=pytest.mark.slow)]
)
def test_a_log_as_spreadsheets_save_it(audit, encoding):
    expected = without_rows(audit(CLEAN).json)
    for how, text in SAVED.items():
        ignored = ["two\nlines"] if how == "other columns" else []
        report = without_rows(audit(text, encoding).json)
        assert report == expected | {"ignored_columns": ignored}, how


def test_a_workbook(run, audit):
    book = Workbook()
    book.active.append(["Staff", "Net"])
    sheet = book.create_sheet("Hands")
    sheet.append(["Table 4"])
    for row in csv.reader(CLEAN.splitlines()):
        sheet.append(
            [
                float(cell) + 1e-12 if cell.strip("-.0123456789") == "" and cell else cell or None
                for cell in row
            ]
        )
    book.save("log.xlsx")
    report = run("audit", "three-card-poker", "log.xlsx", "--format", "json").json
    assert [(each.pop("sheet"), each["row"]) for each in report["mispays"]] == [
        ("Hands", 5),
        ("Hands", 6),
    ]
    assert without_rows(report) == without_rows(audit(CLEAN).json)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("18,A,1,7s 7h,Qs 4h 2d,play,10,10,360", "dealt 3 cards, not 2"),
        ("18,A,1,7s 7h 7x,Qs 4h 2d,play,10,10,360", '"7x" is not a card'),
        ("18,A,1,7s 7h 7d,,play,10,10,360", "dealer's cards are needed"),
        ("18,A,1,7s 7h 7d,Qs 4h 2d,,10,10,360", "must choose"),
        ("18,A,1,7s 7h 7d,Qs 4h 2d,play,ten,10,360", 'ante: "ten"'),
        ("18,A,1,7s 7h 7d,Qs 4h 2d,play,10,10,", "net: it is empty"),
        ("18,A,1,7s 7h 7d,Qs 4h 2d,play,10,40,1,260", "more cells than the header"),
        ("18,A,1,7s 7h 7d,Qs 4h 2d,play,10,40,1.260", "could mean 1.26 or 1260"),
        (GOOD[2:], "It has no round"),
        ("Total,A,1,7s 7h 7d,Qs 4h 2d,play,10,10,360", "it may be play"),
    ],
)
def test_an_unreadable_row_is_listed_and_not_counted_as_right(audit, row, cause):
    result = audit(f"{HEADER}{GOOD}{row}\n")
    (rejected,) = result.json["rejected"]
    assert (result.status, result.json["settled"], rejected["row"]) == (1, 1, 3)
    assert cause in rejected["why"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no header row"),
        (GOOD, "no header row"),
        (HEADER, "no rows below its header"),
        (CLEAN.replace(",net", ",won"), 'no column "net"'),
        (CLEAN.replace("pair-plus", "pair-pls"), 'no column "pair-plus"'),
        (CLEAN.replace("seat", "Net"), '"net" twice'),
        ("PK\x03\x04 broken", "cannot be read as a workbook"),
    ],
)
def test_a_log_that_cannot_be_used(audit, text, cause):
    result = audit(text)
    assert (result.status, cause in result.err) == (2, True)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("17,A,2,7s 2c 3c,2d 4h Qs,fold,10,,-10", "7s is given 2 times"),
        ("17,A,2,Qs 2c 3c,,fold,10,,-10", "Qs is given 2 times"),
        ("17,A,2,9s 2c 3c,Qs 4h 3d,fold,10,,-10", "at another seat"),
        ("017.0,A,2,7s 2c 3c,,fold,10,,-10", "7s is given 2 times"),
        ("17,A,1,9s 2c 3c,,fold,10,,-10", "Seat 1 has another hand"),
        ("19,A,2,9s 2c 3c,9s 4h 3d,fold,10,,-10", "9s is given 2 times"),
    ],
)
def test_impossible_deals_even_in_rows_that_lie_apart(audit, row, cause):
    result = audit(f"{HEADER}{GOOD}{GOOD.replace('17', '18')}{row}\n")
    (impossible,) = result.json["impossible"]
    assert (result.status, impossible["row"], cause in impossible["why"]) == (1, 4, True)


def test_a_round_number_may_come_again_at_another_table_or_on_another_day(audit, write):
    places = ["1,2026-01-01 09:00", "2,2026-01-01 09:00", "1,2026-01-02 09:00"]
    assert (
        audit(f"table,time,{HEADER}" + "".join(f"{place},{GOOD}" for place in places)).status == 0
    )
    assert (
        audit(
            HEADER + GOOD + GOOD.replace(",1,", ",2,"),
            game=write("extends: three-card-poker\ndeck: {decks: 2}"),
        ).status
        == 0
    )


def totals(run, write, rounds, returned):
    game = write("extends: three-card-poker\npaytables: {pair-plus: {flush: 3}}")
    return run(
        "audit",
        game,
        "--bet",
        "pair-plus",
        "--rounds",
        rounds,
        "--stake",
        5,
        "--returned",
        returned,
    )


def test_bare_totals(run, write):
    result = totals(run, write, "100,000", "$488,400")
    assert result.status == 1
    assert all(part in result.out for part in ["97.68%", "90.96% to 94.49%", "ALERT"])
    assert totals(run, write, 100_000, 465_000).status == 0
    small = totals(run, write, 100, 900)
    assert (small.status, "too small" in small.out) == (0, True)


def test_a_return_beyond_all_chance_alerts_even_in_a_small_sample(run, write):
    assert totals(run, write, 900, 90_000).status == 1
    assert "cannot come to" in totals(run, write, 10, 90_000).err


def test_the_band_does_not_depend_on_the_order_of_rows(audit):
    hands = ["7s 7h 7d", "9c 9h 2s"]
    rows = [
        f"{n},A,{seat},{hand},,,,10,10\n" for n in range(9) for seat, hand in enumerate(hands, 1)
    ]
    together, apart = (
        audit(HEADER + "".join(each)).json["return"] for each in (rows, rows[::2] + rows[1::2])
    )
    alone = audit(HEADER + "".join(f"{n}0{row}" for n, row in enumerate(rows, 1))).json["return"]
    assert together["band"] == apart["band"] != alone["band"]


def test_no_row_of_cards_is_passed_over(run, audit):
    assert [each["row"] for each in audit(GOOD + HEADER + GOOD).json["rejected"]] == [1]
    assert (
        "second header differs"
        in audit(HEADER + GOOD + HEADER.replace("ante,pair-plus", "pair-plus,ante")).err
    )
    book = Workbook()
    for row in (HEADER, GOOD.replace(",10,360", ",=5+5,60")):
        book.active.append(row.strip().split(","))
    book.create_sheet("More").append(GOOD.split(","))
    book.save("log.xlsx")
    rejected = run("audit", "three-card-poker", "log.xlsx", "--format", "json").json["rejected"]
    assert [(each["sheet"], each["row"]) for each in rejected] == [("Sheet", 2), ("More", 1)]
    assert '"=5+5"' in rejected[0]["why"]


def test_stakes_outside_the_limits_are_settled_with_a_warning(audit):
    result = audit(HEADER + "1,A,1,7s 8h 2d,,,,1000,-1000\n")
    assert (result.status, "outside the table's limits" in result.err) == (0, True)


def test_the_band_allows_for_unequal_stakes(audit):
    stakes = [5] * 90 + [200] * 10
    rows = "".join(f"{n},A,1,7s 8h 2d,,,,{stake},-{stake}\n" for n, stake in enumerate(stakes))
    returns = audit(HEADER + rows).json["return"]
    low, high = map(float, returns["band"])
    assert Fraction(returns["theoretical"]) == 1 - Fraction(128, 5525)
    # The standard deviation of one Pair Plus bet, from its counts, is 2.9106.
    assert (high - low) / 2 == pytest.approx(
        1.96 * 2.9106 * sqrt(sum(s * s for s in stakes)) / sum(stakes), rel=1e-4
    )


@pytest.mark.parametrize(
    ("hand", "alert", "not_best"), [("Js 8h 2d", True, 0), ("As 8h 2d", False, 1200)]
)
def test_a_low_return_raises_no_alert_where_play_was_not_best(audit, hand, alert, not_best):
    result = audit(HEADER + "".join(f"{n},A,1,{hand},,fold,10,,-10\n" for n in range(1200)))
    assert (result.status, result.json["return"]["alert"], result.json["return"]["not_best"]) == (
        alert,
        alert,
        not_best,
    )

"""What an auditor is shown: the summary, a few findings of each kind, and the file of them all."""

import csv
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

from certification.audit.summary import findings_file

GAME = "roulette-single-zero"
HEADER = "round,staff,seat,spin,red,net\n"
# 1 is red, so $10 on red wins $10.
RIGHT = "1,Ann,1,1,10,10\n"
MIXED = HEADER + RIGHT + "1,Ann,2,2,10,-10\n2,Ann,1,1,10,15\n3,Bo,1,1,10,-10\n4,Bo,1,1,ten,10\n"


@pytest.fixture
def audit(run, warm):
    def audit(text, *options, game=GAME, encoding="utf-8"):
        Path("log.csv").write_bytes(text.encode(encoding))
        return run("audit", game, "log.csv", *options)

    return audit


def overpaid_by_round_number(rounds):
    return "".join(f"{n},D-{n % 40},1,1,10,{10 + n}\n" for n in range(1, rounds + 1))


def test_the_verdict_comes_first_and_then_the_rows_and_the_money(audit):
    result = audit(MIXED)
    assert result.out.startswith("FAILED: 2 mispays, 1 impossible deal, 1 unreadable row.\n")
    assert "Rows of play 5: 3 settled, 1 impossible, 1 unreadable" in result.words
    assert "$5 overpaid in 1 row, $20 underpaid in 1 row" in result.words
    assert "--findings" not in result.out


def test_a_pass_says_that_the_return_was_not_checked(audit):
    result = audit(HEADER + RIGHT)
    assert result.words.startswith("PASSED: every row was paid rightly. Not checked The return")


def test_a_pass_of_results_alone_does_not_vouch_for_pays(audit):
    log = "round,player cards,banker cards,winner\n1,4 5,K 7,Player\n"
    result = audit(log, game="baccarat")
    assert result.status == 0
    assert "paid rightly" not in result.out
    report = audit(log, "--format", "json", game="baccarat").json
    assert {gap["what"] for gap in report["not_checked"]} == {"pays", "suits"}


def test_a_wrong_winner_is_in_every_output(audit):
    log = "round,player cards,banker cards,winner\n1,4s 5h,Kd 7c,Banker\n"
    assert audit(log, "--findings", "all.csv", game="baccarat").out.startswith("FAILED: 1 wrong w")
    assert "wrong winner,,2,1," in Path("all.csv").read_text("utf-8-sig")
    assert len(audit(log, "--format", "json", game="baccarat").json["wrong_winners"]) == 1


def test_how_the_file_was_read(audit):
    log = "Café log\nround;staff;spin;red;net;Notes\n1;Zoë;1;12,50;12,50;très bien\n"
    result = audit(log, encoding="cp1252")
    assert "Windows-1252 text, split at semicolons, with a decimal comma" in result.words
    assert "--encoding" in result.out
    assert 'Ignored 1 column: "Notes"' in result.words
    assert "Passed over 1 row" in result.words
    assert "--encoding" not in audit(log, "--encoding", "cp1252", encoding="cp1252").out
    report = audit(log, "--format", "json").json
    assert report["ignored_columns"] == ["Notes"]
    assert report["read_as"] == {
        "encoding": "utf-8",
        "separator": ";",
        "decimal_mark": ",",
        "rounds_told_apart_by": ["round"],
    }


def test_a_sheet_that_was_passed_over_is_named(run, warm):
    book = Workbook()
    for line in (HEADER + RIGHT).splitlines():
        book.active.append(line.split(","))
    book.create_sheet("About").append(["Kept by the pit"])
    book.save("log.xlsx")
    assert 'Sheet "About": 1 row' in run("audit", GAME, "log.xlsx").words
    passed_over = run("audit", GAME, "log.xlsx", "--format", "json").json["passed_over"][-1]
    assert passed_over.pop("why")
    assert passed_over == {"sheet": "About", "rows": 1}


def test_a_repeated_row_is_warned_of(audit):
    result = audit(HEADER + RIGHT + RIGHT, "--format", "json")
    assert result.json["repeated"] == [{"round": "1", "row": 3}]
    assert "repeated in 1 row, from row 3" in result.err
    assert any("repeated" in warning for warning in result.json["warnings"])


@pytest.mark.slow
def test_many_mispays_do_not_scroll_by(audit):
    log = HEADER + overpaid_by_round_number(300)
    result = audit(log)
    assert "The 5 largest of 300 mispays $300 over Row 301, round 300" in result.words
    assert "$45,150 overpaid in 300 rows" in result.words
    assert "5 of 40 staff" in result.out
    assert "--findings" in result.out
    assert len(result.out.splitlines()) < 50
    assert len(audit(log, "--format", "json").json["mispays"]) == 300


def test_faulty_rows_are_grouped_by_cause(audit):
    bad_stakes = "".join(f"{n},Ann,1,1,chip {n},10\n" for n in range(2, 32))
    other_spins = "".join(f"1,Ann,{n},{n},10,10\n" for n in range(2, 7))
    result = audit(HEADER + RIGHT + bad_stakes + other_spins + "40,Ann,1,1,10,lots\n")
    assert '30 rows with a fault in the column "red": Row 3, round 2:' in result.words
    assert "Also row 4, row 5, row 6 and 26 more." in result.words
    assert "5 rows with cards that do not fit the round: Row 33" in result.words
    assert '"lots"' in result.out


def test_long_and_unprintable_names_keep_to_the_screen(audit):
    result = audit(f'{HEADER}{"9" * 90},"\x1b[2J{"A" * 200}\nB",1,1,10,"1,000,000"\n')
    assert "$999,990 over" in result.out
    assert "\x1b" not in result.out
    assert max(map(len, result.out.splitlines())) <= 80


def test_findings_as_csv(audit):
    result = audit(MIXED.replace("Bo", "=1+1"), "--findings", "all.csv")
    assert result.status == 1
    assert "Wrote 4 findings to all.csv." in result.out
    rows = list(csv.DictReader(Path("all.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["Finding"], row["Row"], row["Overpaid"]) for row in rows] == [
        ("mispay", "5", "-20.00"),
        ("mispay", "4", "5.00"),
        ("impossible deal", "3", ""),
        ("unreadable row", "6", ""),
    ]
    assert rows[0]["Staff"] == "'=1+1"


def test_findings_as_a_workbook(audit):
    result = audit(MIXED.replace("Bo", "=1+1"), "--findings", "all.xlsx", "--format", "json")
    assert result.json["rows"] == 5
    book = load_workbook("all.xlsx")
    assert book.sheetnames == ["Summary", "Findings", "Staff"]
    assert book["Summary"]["A1"].value.startswith("FAILED: 2 mispays")
    largest = book["Findings"][2]
    assert [cell.value for cell in largest[2:9]] == [5, "3", "=1+1", "1", -10, 10, -20]
    assert largest[4].data_type == "s"
    assert [cell.value for cell in book["Staff"][2][:5]] == ["=1+1", 1, 1, 0, 20]


def test_findings_go_on_to_further_sheets(audit, monkeypatch):
    monkeypatch.setattr(findings_file, "FINDINGS_TO_A_SHEET", 3)
    audit(HEADER + overpaid_by_round_number(7), "--findings", "all.xlsx")
    book = load_workbook("all.xlsx")
    overpaid = [[cell.value for cell in sheet["I"][1:]] for sheet in book.worksheets[1:-1]]
    assert overpaid == [[7, 6, 5], [4, 3, 2], [1]]


def test_an_alert_is_a_finding_too(audit):
    wins = "".join(f"{n},Ann,1,1,10,10\n" for n in range(1, 1201))
    assert "Wrote 1 finding " in audit(HEADER + wins, "--findings", "all.csv").out
    assert "Actual 200.00%" in Path("all.csv").read_text("utf-8-sig")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("log.csv", "is the log itself"),
        ("link.csv", "is the log itself"),
        ("all.pdf", "must end in .xlsx or .csv"),
        ("missing/all.csv", "folder is missing"),
    ],
)
def test_a_findings_file_is_refused_before_the_log_is_read(audit, name, cause):
    Path("link.csv").symlink_to("log.csv")
    result = audit("no header", "--findings", name)
    assert result.status == 2
    assert cause in result.err
    assert Path("log.csv").read_text() == "no header"


def test_totals_have_no_findings_file(run):
    totals = ["--bet", "red", "--rounds", 10, "--stake", 5, "--net", 0]
    result = run("audit", GAME, *totals, "--findings", "all.csv")
    assert result.status == 2
    assert "for a LOG" in result.err

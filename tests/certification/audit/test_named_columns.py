"""Audits of logs whose columns are named with --column, or are not used."""

import pytest

WHEEL = "roulette-single-zero"


@pytest.fixture
def audit(run, write):
    def audit(text, *named):
        options = [word for option in named for word in ("--column", option)]
        return run("audit", WHEEL, str(write(text, "log.csv")), *options, "--format", "json")

    return audit


def test_a_dozen_as_the_felt_names_it_is_settled(audit):
    # 20 on the dozen, and 10 on red.
    result = audit("round,spin,1st 12,red,net\n1,7,10,10,30\n")
    assert result.status == 0
    assert result.json["ignored_columns"] == []


def test_named_columns_find_the_header_and_the_separator(audit):
    text = "Tisch 4, Abend\nCoup;Zahl;Rot;G=V\n1;7;10;10\n"
    assert audit(text, "Zahl=spin", "Rot=red", "G=V=net").status == 0


def test_a_log_with_no_known_heading_is_shown_the_option(audit):
    result = audit("Tisch 4\nRunde;Zahl;Rot;Gewinn\n1;7;10;10\n")
    assert result.status == 2
    assert '--column "Runde=round"' in result.err


def test_a_named_heading_that_is_in_no_sheet_is_refused(audit):
    result = audit("round,spin,red,net,Notes\n1,7,10,10,\n", "Note=ignore")
    assert result.status == 2
    assert '"Note" is not a heading in the log. Did you mean "Notes"?' in result.err


def test_a_column_with_data_and_no_heading_is_named(audit):
    result = audit("round,,spin,,red,net,Notes\n1,,7,,10,10,\n2,,7,x,10,10,\n")
    assert sorted(result.json["ignored_columns"]) == ["#4", "Notes"]


@pytest.mark.parametrize(
    ("what", "won", "lost"), [("net", 10, -10), ("house net", -10, 10), ("returned", 20, 0)]
)
def test_a_result_from_either_side_or_with_its_stake(audit, what, won, lost):
    text = f"round,spin,red,Sum\n1,7,10,{won}\n2,8,10,{lost}\n3,8,10,{won}\n"
    (mispay,) = audit(text, f"Sum={what}").json["mispays"]
    assert mispay["round"] == "3"
    assert mispay["logged"] == "10.00"


def test_two_tables_may_share_a_round_number(audit):
    assert audit("round,Table No,spin,red,net\n1,A,7,10,10\n1,B,8,10,-10\n").status == 0

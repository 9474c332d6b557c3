"""An audit checks many rows at a time, and that must not show in what it finds."""

from pathlib import Path

import pytest

from certification.audit.seats import auditor

HEADER = "time,round,seat,staff,player cards,dealer cards,choice,ante,net"
# Each row but the first is stopped by another of the checks, or is found out by it.
ROUND = [
    "21:15,{},1,Ann,9c 5h 2s,Kd 8h 3c,fold,10,-10",
    "21:15,{},2,Ann,9c 6d 4s,Kd 8h 3c,fold,10,-10",
    "21:15,{},3,ANN,Tc 7d 4h,Kd 8h 3c,fold,10,10",
    "21:15,{},4,Ann,Td 7c 4d,Kd 8h 3c,dance,10,-10",
    "21:15,{},5,Ann,Th 7h 4c,Kd 8h 3c,fold,ten,-10",
    ",,6,,Jh 6h 2c,,fold,10,-20",
]


def audited(run, game, lines):
    Path("log.csv").write_text("\n".join(lines) + "\n")
    return run("audit", game, "log.csv", "--format", "json").json


@pytest.mark.parametrize("at_a_time", [1, 4, 7, 100])
def test_the_findings_are_the_same_however_many_rows_are_taken(run, monkeypatch, at_a_time):
    monkeypatch.setattr(auditor, "ROWS_AT_A_TIME", at_a_time)
    lines = [line.format(number) for number in (1, 2, 3) for line in ROUND]
    found = audited(run, "three-card-poker", [HEADER, *lines])
    assert [problem["row"] for problem in found["impossible"]] == [3, 9, 15]
    assert [mispay["row"] for mispay in found["mispays"]] == [4, 7, 10, 13, 16, 19]
    assert [problem["row"] for problem in found["rejected"]] == [5, 6, 11, 12, 17, 18]
    assert {mispay["staff"] for mispay in found["mispays"]} == {"Ann"}


def test_stakes_outside_the_limits_are_counted_in_a_game_too_large_to_count(run, write):
    game = write("extends: caribbean-stud\ndeck: {decks: 2}\nlimits: {minimum: 5, maximum: 100}")
    row = "{},9c 5h 2s Jd 7d,Kd 8h 3c 4c 6s,fold,500,-500"
    header = "round,player cards,dealer cards,choice,ante,net"
    found = audited(run, game, [header, *map(row.format, range(3))])
    assert found["stakes_outside_limits"] == 3

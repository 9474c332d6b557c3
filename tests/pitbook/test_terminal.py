"""A drill and an exam on a real pseudo-terminal."""

import os
import time

import pexpect
import pytest

from pitbook.home import records_file
from tests.support import COMMAND, POKER, hear_ctrl_c
from trainer.exams.blueprint import default_exam
from trainer.exams.paper import set_paper
from trainer.records.database import open_records

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

DRILL = ["drill", "three-card-poker", "--trainee", "Sam", "--seed", "1"]


def spawn(*arguments, **variables):
    environment = os.environ | {"TERM": "xterm", "LC_ALL": "C.UTF-8", "NO_COLOR": ""} | variables
    command = [*COMMAND[1:], *arguments]
    return pexpect.spawn(
        COMMAND[0], command, env=environment, encoding="utf-8", timeout=60, preexec_fn=hear_ctrl_c
    )


def wait_for_prompt(terminal):
    terminal.expect_exact("\n> ")
    return terminal.before


def answer(terminal, text):
    screen = wait_for_prompt(terminal)
    terminal.sendline(text)
    return screen


def finish(terminal):
    terminal.expect(pexpect.EOF)
    terminal.close()
    return terminal.before


def test_a_drill_draws_the_table_and_ctrl_c_loses_nothing(run):
    terminal = spawn(*DRILL, "--kind", "payout")
    table = answer(terminal, "?")
    assert all(part in table for part in ["╭────╮", "●", "streak 0", "\x1b["])
    assert "Three of a kind: 4 to 1" in answer(terminal, "no idea")
    assert "Give an amount" in answer(terminal, "0.01")
    terminal.expect_exact("\n> ")
    assert "You paid $0.01" in terminal.before
    terminal.sendintr()
    assert "0 of 1 answer right" in finish(terminal)
    assert terminal.exitstatus == 0
    assert run("progress", "--trainee", "Sam", "--format", "json").json["answers"] == 1


def test_no_color_and_an_ascii_locale():
    terminal = spawn(*DRILL, "--kind", "payout", NO_COLOR="1", LC_ALL="C")
    table = answer(terminal, "q")
    finish(terminal)
    assert "+----+" in table
    assert table.isascii()
    assert "\x1b" not in table


@pytest.mark.slow
def test_an_exam_with_a_table_settled_seat_by_seat():
    terminal = spawn("exam", "three-card-poker", "--trainee", "Sam", "--seed", "3")
    screens = []
    for question in set_paper(POKER, default_exam(), 3):
        is_a_table = bool(question.scene.seats)
        pieces = question.expected.split("; ") if is_a_table else [question.expected]
        screens += [answer(terminal, piece) for piece in pieces]
    assert "PASSED. 25 of 25" in finish(terminal)
    assert terminal.exitstatus == 0
    assert any("Still to settle" in screen for screen in screens)
    assert not any("Right" in screen or "streak" in screen for screen in screens)


def test_a_wait_for_enter_is_no_part_of_the_next_answers_time():
    terminal = spawn(*DRILL, "--kind", "settle-table", "--level", "3", "--count", "2")
    answer(terminal, "show")
    waits = []
    while "2 of 2" not in (screen := wait_for_prompt(terminal)):
        assert screen.rstrip().endswith("Press Enter to go on.")
        waits.append(time.time())
        terminal.sendline("")
    terminal.sendline("show")
    answer(terminal, "q")
    assert "0 of 2 answers right" in finish(terminal)
    with open_records(records_file()) as db:
        (shown,) = db.execute("SELECT shown FROM turns WHERE number = 2").fetchone()
    assert len(waits) > 1
    assert shown / 1000 >= waits[-1]

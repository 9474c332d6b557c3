"""Drills, sprints and misses at a desk, through double taps and restarts."""

import subprocess
import sys

import pytest

from rules.basics.errors import InputError
from rules.loading.loader import load_game
from tests.support import GAMES, POKER, ROOT, every_game
from tests.trainer.quizzes import DAY, MINUTE, SAM, WRONG, drill
from tests.web.desk_phones import GAME, Phone
from trainer.quiz.quiz import Quiz
from trainer.records.identity import Trainee
from trainer.records.people.changes import merge, rename
from trainer.records.people.erasing import erase, person_to_erase


@every_game(long=True)
def test_each_kind_of_each_game_is_asked_marked_and_counted(records, name):
    phone = Phone(records, GAMES[name])
    (game,) = phone.send("home")["games"]
    for kind in game["kinds"]:
        question = phone.start(kind=kind["id"])
        assert question["kind"] == kind["id"]
        assert phone.answer(question)["correct"]
        question = phone.next(question)
        assert phone.send("help", quiz=question["quiz"], number=2)["screen"] == "help"
        assert phone.answer(question, "show")["pages"]
    kinds = len(game["kinds"])
    progress = phone.send("progress", game=GAME)
    assert progress["sentences"][0] == f"{2 * kinds} answers, 50% right, level 1."
    assert phone.finish(phone.start("misses"))["misses"] == []
    assert phone.start("sprint")["millis_left"] == 2 * MINUTE


def test_a_whole_drill_is_summed_up_and_can_be_had_again(phone):
    question = phone.start(kind="payout", level=2)
    right = phone.quiz(question).question.solution
    phone.answer(question, WRONG)
    summary = phone.finish(phone.next(question))
    assert summary["sentences"][0] == "19 of 20 answers right, at 1.0 s each."
    assert [(miss["given"], miss["right"]) for miss in summary["misses"]] == [(WRONG, right)]
    again = summary["again"][-1]
    question = phone.send(again["action"], **again["arguments"])
    assert question["kind"] == "payout"
    assert phone.quiz(question).plan.level == 2


def test_a_start_that_is_sent_twice_starts_one_drill(phone):
    first = phone.send("start", game=GAME, mode="drill", request="a")
    phone.restart()
    assert phone.send("start", game=GAME, mode="drill", request="a") == first
    assert phone.rows("quizzes") == 1


def test_an_answer_that_is_sent_twice_is_recorded_once(phone):
    question = phone.start(kind="payout")
    first = phone.answer(question, WRONG)
    assert phone.answer(question, "0") == first
    phone.restart()
    assert phone.answer(question, WRONG) == first
    second = phone.next(question)
    assert phone.next(question) == second
    assert phone.answer(question, WRONG) == second
    assert phone.rows("answers") == 1


def test_a_correction_comes_back_until_it_has_been_read(phone):
    question = phone.start(kind="payout")
    correction = phone.answer(question, WRONG)
    assert phone.send("state") == correction
    phone.restart()
    assert phone.send("state") == correction
    second = phone.next(question)
    phone.restart()
    assert phone.send("state") == second


def test_a_late_next_does_not_skip_a_later_correction(phone):
    question = phone.start(kind="payout")
    phone.answer(question)
    correction = phone.answer(phone.next(question), WRONG)
    assert phone.send("next", quiz=question["quiz"], number=1) == correction


def test_the_last_correction_and_the_summary_outlive_a_restart(phone):
    phone.answer(phone.start(kind="payout"), WRONG)
    assert phone.send("home")["games"][0]["misses"] == 1
    question = phone.start("misses")
    assert question["total"] == 1
    correction = phone.answer(question, "show")
    phone.restart()
    assert phone.send("state") == correction
    summary = phone.next(question)
    phone.restart()
    assert phone.send("state") == summary
    phone.send("home")
    phone.restart()
    assert phone.send("state")["screen"] == "home"


def test_a_sprints_clock_runs_on_while_the_server_is_down(phone):
    question = phone.start("sprint")
    phone.now += 2 * MINUTE
    phone.restart()
    assert phone.answer(question)["sentences"] == ["Time is up. No questions were answered."]


def test_with_no_misses_the_home_screen_says_so(phone):
    home = phone.start("misses")
    assert home["notice"] == "Nothing to drill: there are no misses to go over."
    assert phone.send("state")["notice"] is None


def test_an_answer_that_cannot_be_read_is_not_marked(phone):
    question = phone.start(kind="payout")
    again = phone.answer(question, "banana")
    assert again["message"]
    assert {**again, "message": None} == question
    assert phone.rows("answers") == 0


@pytest.mark.parametrize("text", ["Q", "q"])
def test_q_is_a_queen_where_a_rank_is_asked_for(records, text):
    phone = Phone(records, GAMES["pai-gow-poker"])
    question = phone.start(kind="joker")
    assert phone.answer(question, text)["screen"] == "feedback"
    assert phone.records.execute("SELECT given FROM answers").fetchall() == [(text,)]


def test_help_is_on_record(phone):
    question = phone.start(kind="payout")
    assert phone.send("help", quiz=question["quiz"], number=1)["references"]
    phone.restart()
    phone.answer(question)
    assert phone.records.execute("SELECT peeked FROM answers").fetchall() == [(1,)]


def test_a_right_answer_and_the_next_question_take_one_commit(phone):
    question = phone.start(kind="payout")
    text = phone.quiz(question).question.expected
    statements = []
    phone.records.set_trace_callback(statements.append)
    phone.answer(question, text)
    phone.next(question)
    phone.send("state")
    assert statements.count("COMMIT") == 1


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("answer", {"number": 1, "text": "show"}),
        ("help", {"number": 1}),
        ("next", {}),
        ("leave", {}),
        ("begin-exam", {}),
    ],
)
def test_another_trainees_quiz_and_the_terminals_are_out_of_reach(phone, action, arguments):
    anothers = Phone(phone.records, trainee=Trainee.named("Kim")).start()["quiz"]
    terminals = Quiz.start(drill(), phone.records, phone.now).id
    assert phone.send("state")["screen"] == "home"
    before = list(phone.records.iterdump())
    for quiz in (anothers, terminals, "0123456789abcdef"):
        with pytest.raises(InputError, match=f'^You have no drill or exam "{quiz}".$'):
            phone.send(action, quiz=quiz, **arguments)
    assert list(phone.records.iterdump()) == before


def test_a_drill_whose_rules_have_changed_is_put_away_with_a_notice(records, write):
    house = "extends: three-card-poker\nname: Harbour\n"
    phone = Phone(records, load_game(write(house, "harbour.yaml")))
    phone.answer(phone.start())
    changed = house + "paytables: {pair-plus: {flush: 2 to 1}}\n"
    phone.restart({GAME: load_game(write(changed, "harbour.yaml"))})
    assert "the rules of Harbour have changed" in phone.send("state")["notice"]
    assert phone.rows("answers") == 1


def test_a_drill_goes_on_though_its_game_is_no_longer_served(phone):
    question = phone.start()
    phone.restart({"rummy": GAMES["three-card-rummy"]})
    assert phone.send("state") == question
    assert phone.send("leave", quiz=question["quiz"])["again"] == []


def test_a_drill_left_for_weeks_does_not_stop_another(phone):
    phone.start()
    phone.now += 30 * DAY
    assert phone.start()["number"] == 1


def test_a_drill_follows_its_trainee_through_a_new_name_and_a_merger(phone):
    kim = Phone(phone.records, trainee=Trainee.named("Kim"))
    kim.answer(kim.start())
    kim.send("progress", game=GAME)
    question = phone.start()
    phone.answer(question)
    rename(phone.records, SAM.name, "Alex", phone.now)
    question = phone.next(question)
    merge(phone.records, "Alex", "Kim", phone.now)
    assert phone.finish(question)["misses"] == []
    assert phone.send("progress", game=GAME)["sentences"][0].startswith("21 answers")


def test_erasing_a_trainee_clears_their_desk(phone):
    phone.answer(phone.start())
    phone.send("course", game=GAME)
    erase(phone.records, person_to_erase(phone.records, SAM.name), phone.now)
    assert phone.rows("desk_quizzes") == 0
    assert phone.rows("desk_pages") == 0


def test_progress_before_any_answer(phone):
    progress = phone.send("progress", game=GAME)
    assert progress["title"] == POKER.name
    assert progress["tables"] == []


_A_DRILL = """
import sys
from pathlib import Path
from pitbook.web.desk import Desk
from rules.loading.loader import load_game
from trainer.records.database import open_records
from trainer.records.identity import Trainee

with open_records(Path(sys.argv[1])) as db:
    game = load_game("three-card-poker", trust_bundled=True)
    desk = Desk({"g": game}, db, Trainee.named("Sam"))
    start = {"game": "g", "mode": "drill", "kind": "payout", "request": "a"}
    quiz = desk.act("start", start, 0)["quiz"]
    desk.act("answer", {"quiz": quiz, "number": 1, "text": "5"}, 1)
    desk.act("progress", {"game": "g"}, 2)
    desk.act("home", {}, 3)
print(*sorted({"numpy", "flask", "reportlab"} & sys.modules.keys()))
"""


@pytest.mark.slow
def test_a_drill_and_progress_import_nothing_heavy(tmp_path):
    command = [sys.executable, "-c", _A_DRILL, tmp_path / "records.sqlite3"]
    assert subprocess.check_output(command, cwd=ROOT, text=True).strip() == ""


def test_a_summary_tells_a_wrong_bet_by_its_label(phone):
    question = phone.start(kind="settle")
    bets = phone.quiz(question).question.scene.stakes
    phone.answer(question, "; ".join(f"{bet}: 1" for bet in bets))
    (miss,) = phone.send("leave", quiz=question["quiz"])["misses"]
    assert miss["given"].startswith("You paid the ")
    assert "pair-plus" not in miss["given"]

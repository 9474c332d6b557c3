"""Drills, exams and records, through the commands."""

import csv
import itertools
import json
import shutil
import subprocess
import time

import pytest
from openpyxl import load_workbook

from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game
from tests.support import COMMAND, GAMES, POKER, SCENARIOS, THREE_CARD, pdf_text, settled
from trainer.exams.blueprint import load_blueprint
from trainer.exams.paper import set_paper
from trainer.exams.verdict import judge
from trainer.questions.paying import PayoutQuestion

JSON = ["--format", "json"]
DRILL = ["drill", "three-card-poker", "--trainee", "Sam"]
PAYOUTS = [*DRILL, "--kind", "payout", *JSON]
SHORT = "name: Short\nskills: {payout: 3, odds: 1}\npass-mark: 75%"


def of_type(lines, kind):
    return [line for line in lines if line["type"] == kind]


def recorded(run, name="Sam"):
    return run("progress", "--trainee", name, *JSON).json["answers"]


def start(*arguments):
    pipe = subprocess.PIPE
    return subprocess.Popen([*COMMAND, *arguments], stdin=pipe, stdout=pipe, text=True, bufsize=1)


@pytest.fixture
def sit_exam(run, write):
    def sit_exam(
        name="Sam", game="three-card-poker", blueprint=SHORT, spoil=lambda answers: answers
    ):
        path = write(blueprint)
        answers = [each.expected for each in set_paper(load_game(game), load_blueprint(path), 5)]
        arguments = [game, "--trainee", name, "--blueprint", path, "--seed", 5, *JSON]
        return run("exam", *arguments, answers=spoil(answers))

    return sit_exam


def test_a_payout_question_settles_to_its_expected_answer(run):
    lines = run(*PAYOUTS, "--count", 30, "--seed", 1, answers=["what?", *["0.01"] * 30]).lines
    assert [line["type"] for line in lines[:4]] == ["question", "retry", "feedback", "question"]
    assert lines[-1].items() >= {"type": "summary", "asked": 30, "correct": 0}.items()
    assert recorded(run) == 30
    for question, feedback in zip(
        of_type(lines, "question"), of_type(lines, "feedback"), strict=True
    ):
        arguments = [f"--cards={who}={' '.join(held)}" for who, held in question["cards"].items()]
        arguments += [f"--bet={bet}={stake}" for bet, stake in question["bets"].items()]
        arguments += [f"--choose={choice}" for choice in question.get("choices", [])]
        assert (
            run("settle", "three-card-poker", *arguments, *JSON).json["net"] == feedback["expected"]
        )
        assert feedback["why"]


def test_the_same_seed_and_history_give_the_same_questions(run, home, monkeypatch):
    def questions(seed):
        lines = run(*PAYOUTS, "--seed", seed, answers=["1"] * 20).lines
        return of_type(lines, "question")

    fresh = questions(7)
    shutil.copytree(home, "copy")
    with_history = questions(7)
    monkeypatch.setenv("PITBOOK_HOME", "copy")
    assert questions(7) == with_history != fresh
    monkeypatch.setenv("PITBOOK_HOME", "empty")
    assert questions(7) == fresh


@pytest.mark.slow
def test_the_questions_do_not_depend_on_pythons_hash_seed(monkeypatch):
    def paper(hash_seed):
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        arguments = [*COMMAND, *PAYOUTS, "--trainee", hash_seed, "--seed", "3"]
        return subprocess.run(arguments, input="1\n" * 20, capture_output=True, text=True).stdout

    assert paper("1") == paper("2") != ""


def test_misses_are_drilled_until_they_are_right(run):
    assert run(*PAYOUTS, "--misses").lines == [{"type": "summary", "asked": 0, "correct": 0}]
    missed = of_type(
        run(*PAYOUTS, "--count", 4, "--seed", 1, answers=["0.01"] * 4).lines, "feedback"
    )
    again = of_type(run(*DRILL, *JSON, "--misses", answers=["0.01"] * 9).lines, "feedback")
    assert sorted(each["topic"] for each in again) == sorted(each["topic"] for each in missed)


def test_an_unseeded_drill_brings_a_miss_back(run):
    topics = [
        each["topic"] for each in of_type(run(*PAYOUTS, answers=["0.01"] * 5).lines, "feedback")
    ]
    assert topics[3] == topics[0]


@pytest.mark.slow
def test_a_sprint_ends_by_itself():
    with start(*PAYOUTS, "--sprint", "1") as drill:
        lines = [json.loads(line) for line in drill.stdout]
    assert lines[-1].items() >= {"asked": 0, "ended": "time up"}.items()


@pytest.mark.slow
def test_a_kill_loses_no_answer(run):
    with start(*PAYOUTS) as drill:
        for _ in range(5):
            drill.stdout.readline()
            drill.stdin.write("1\n")
            assert json.loads(drill.stdout.readline())["type"] == "feedback"
        drill.kill()
    assert recorded(run) == 5


@pytest.mark.slow
def test_twelve_trainees_drill_at_once_on_a_new_database(run):
    drills = [start(*PAYOUTS, "--trainee", f"T{number}") for number in range(12)]
    for drill in drills:
        drill.stdin.write("1\n" * 20)
    for drill in drills:
        drill.communicate()
        assert drill.returncode == 0
    assert [each["answers"] for each in run("roster", *JSON).json["trainees"]] == [20] * 12


def test_an_exam_gives_no_feedback_until_the_end(sit_exam):
    result = sit_exam(spoil=lambda answers: ["?", "777", *answers[1:]])
    types = [line["type"] for line in result.lines]
    assert types == ["question", "retry", *["question"] * 3, *["feedback"] * 4, "summary"]
    assert "paytables" not in result.lines[1]
    assert (result.status, result.lines[-1]["correct"], result.lines[-1]["passed"]) == (0, 3, True)
    text = pdf_text(result.lines[-1]["pdf"])
    for words in [
        "PASSED",
        fingerprint(POKER),
        "Pit manager's signature",
        "does not replace one",
        "777",
    ]:
        assert words in text


def test_every_attempt_is_recorded(run, sit_exam):
    assert sit_exam(spoil=lambda _: ["777"] * 4).status == 1
    assert sit_exam(spoil=lambda answers: answers[:2]).status == 1
    with start("exam", "three-card-poker", "--trainee", "Sam", *JSON) as exam:
        exam.stdout.readline()
        exam.kill()
    exams = run("roster", *JSON).json["trainees"][0]["exams"]
    assert [each["result"] for each in exams] == ["failed", "abandoned", "abandoned"]
    assert run("records", "reprint", exams[1]["attempt"][:8], "again.pdf").status == 0
    assert "ABANDONED" in pdf_text("again.pdf")


def test_one_mistake_can_fail_an_exam_outright(sit_exam):
    blueprint = "skills: {payout: 4}\npass-mark: 50%\nfails-outright: [Any overpay]"
    assert sit_exam(blueprint=blueprint, spoil=lambda answers: ["-9999", *answers[1:]]).status == 0
    result = sit_exam(blueprint=blueprint, spoil=lambda answers: ["99999", *answers[1:]])
    assert (result.status, result.lines[-1]["correct"]) == (1, 3)
    assert "failed outright" in result.lines[-1]["reason"]


def test_a_mistake_that_is_in_doubt_does_not_fail_an_exam_outright(write):
    blueprint = load_blueprint(write("questions: 1\npass-mark: 0%\nfails-outright: [push-paid]"))

    def verdict(pair_plus, answer):
        tie = settled(POKER, "Qs 4h 3d", "Qc 4d 3s", "play", ante=60, pair_plus=pair_plus)
        return judge(blueprint, [PayoutQuestion("", tie).mark(answer)]).passed

    assert verdict(60, "0")
    assert not verdict(7, "53")


def test_an_exam_asks_no_fixed_question_twice(run, write):
    paper = set_paper(POKER, load_blueprint(write("questions: 300")), 1)
    fixed = [each.topic for each in paper if each.skill in ("odds", "procedure")]
    assert (len(paper), len(fixed)) == (300, len(set(fixed)))
    result = run("exam", "three-card-poker", "--blueprint", write("skills: {procedure: 12}"))
    assert (result.status, "only 7 different procedure questions" in result.err) == (2, True)


@pytest.mark.slow
def test_an_exam_ends_when_its_time_does(write):
    with start("exam", "three-card-poker", "--blueprint", write("minutes: 0.02"), *JSON) as exam:
        summary = [json.loads(line) for line in exam.stdout][-1]
    assert (exam.returncode, summary["result"]) == (1, "failed")
    assert "Time ran out with 25 questions left" in summary["reason"]


@pytest.mark.parametrize("name", THREE_CARD)
def test_the_default_exam_and_the_example_suit_the_three_card_games(name):
    skills = {each.skill for each in set_paper(GAMES[name], load_blueprint(), 1)}
    assert len(skills - {"envy"}) == 10
    assert ("envy" in skills) == any(bet.envy for bet in GAMES[name].bets.values())
    paper = set_paper(GAMES[name], load_blueprint(SCENARIOS / "exams" / "table-test.yaml"), 1)
    assert (len(paper), sum(each.skill == "settle" for each in paper)) == (25, 12)


def test_a_pass_lapses_only_when_play_changes(run, write, sit_exam):
    def standing(*game):
        return run("roster", *game, *JSON).json["trainees"][0]["exams"][0]["rules"]

    base = "extends: three-card-poker\nlimits: {maximum: 300}\n"
    path = write(f"{base}name: House", "house.yaml")
    sit_exam(game=path)
    write(f"{base}# a note\nname: New name\nclaims: []", "house.yaml")
    assert standing() == "current"
    write(f"{base}name: House\noptions: {{ties: player}}", "house.yaml")
    assert standing() == "rules changed"
    assert "RULES CHANGED" in run("roster").out
    path.rename("moved.yaml")
    assert (standing(), standing("moved.yaml")) == ("rules not found", "rules changed")


def test_records_merge_twice_over_without_doubling(run, monkeypatch, sit_exam):
    for pc, count in (("one", 3), ("two", 5)):
        monkeypatch.setenv("PITBOOK_HOME", pc)
        run(*PAYOUTS, answers=["0.01"] * count)
        sit_exam(name=pc)
        assert run("records", "export", f"{pc}.pitbook").status == 0
    for _ in range(2):
        run("records", "merge", "one.pitbook", "two.pitbook")
        run("records", "export", "one.pitbook")
    assert recorded(run) == 8
    assert [len(each["exams"]) for each in run("roster", *JSON).json["trainees"]] == [1, 0, 1]


def test_an_export_never_overwrites_another_kind_of_file(run, write):
    run(*PAYOUTS, answers=["1"])
    path = write("name: precious")
    assert run("records", "export", path).status == run("records", "merge", path).status == 2
    assert path.read_text() == "name: precious"


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["=1+1", "<b>Sam</b> {nb} **x**", "Zoë Иванова", "陈美玲", "김민준"]
)
def test_names_stay_text_in_every_export(run, sit_exam, name):
    result = sit_exam(name=name)
    assert name in pdf_text(result.lines[-1]["pdf"])
    run("roster", "--export", "class.xlsx")
    run("roster", "--export", "class.csv")
    cell = load_workbook("class.xlsx")["Class"]["A2"]
    assert (cell.value, cell.data_type) == (name, "s")
    with open("class.csv", encoding="utf-8-sig") as file:  # noqa: PTH123
        assert list(csv.reader(file))[1][0] == name.replace("=", "'=")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["محمد علي", "प्रिया शर्मा", "สมชาย", "דוד"])
def test_scripts_that_need_shaping_have_their_letters(sit_exam, name):
    result = sit_exam(name=name)
    assert result.err == ""
    assert "[U+" not in pdf_text(result.lines[-1]["pdf"])


def test_a_letter_that_no_font_has_is_not_dropped(sit_exam):
    result = sit_exam(name="Sam \U0010fff0")
    assert "No font" in result.err
    assert "[U+10FFF0]" in pdf_text(result.lines[-1]["pdf"])


def test_progress(run):
    run(*PAYOUTS, "--count", 5, "--seed", 1, answers=["0.01"] * 5)
    words = run("progress", "--trainee", "sam", "--stake", 25).words
    assert "Sam: 5 answers" in words
    assert "5 topics due" in words
    assert "at $25 on each bet" in words
    assert "Too few answers to tell" in words
    assert 'Did you mean "Sam"?' in run("progress", "--trainee", "Samm").err


def test_a_worksheet_and_its_key_are_apart(run):
    assert run("worksheet", "three-card-rummy", "sheet.pdf", "--count", 35, "--seed", 1).status == 0
    sheet, key = pdf_text("sheet.pdf"), pdf_text("sheet-key.pdf")
    assert "35. " in sheet
    assert "The player wins" in key
    assert "The player wins" not in sheet


def test_a_change_of_the_system_clock_does_not_alter_an_exam(sit_exam, monkeypatch):
    hour = 3600 * 10**9
    readings = itertools.count(time.time_ns(), hour)
    monkeypatch.setattr("pitbook.cli.training.clock.time.time_ns", lambda: next(readings))
    assert sit_exam().lines[-1]["reason"] == "4 of 4 right meets the pass mark of 75%."

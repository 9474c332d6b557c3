"""An instructor's own rounds: in scenario files, drills, exams and worksheets."""

import json
from collections import Counter

import pytest

from rules.basics.errors import InputError
from rules.scenarios.files import read_rounds, run_scenarios
from tests.support import GAMES, POKER, SCENARIOS, every_game, every_game_with_runs, pdf_text
from tests.trainer.quizzes import NOON, SAM, rows
from trainer.exams.blueprint import load_blueprint
from trainer.own_rounds.reading import load_own_rounds
from trainer.quiz.plans import DrillOptions, plan_exam
from trainer.quiz.quiz import Quiz
from trainer.quiz.restored_plans import read_plan
from trainer.quiz.rounds_plan import plan_rounds
from trainer.quiz.stored_plans import write_plan
from trainer.records.database import open_records

ROUNDS = """
game: three-card-poker
rounds:
  - name: No qualifier
    cards: {player: Kh 9c 4d, dealer: Js 9d 3c}
    bets: {ante: 25}
    choose: play
  - cards: {dealer: 9c 10d Jh}
    seats:
      2: {cards: 5s 6h 7d, bets: {ante: 25, pair-plus: 10}, choose: play, net: 35}
      5: {cards: {player: 2c 8h 4s}, bets: {ante: 15}, choose: fold, net: -15}
"""
ANSWERS = [
    "ante: 25; play: push",
    "5: ante: lose; 2: ante: lose, play: lose, ante-bonus: 25, pair-plus: 60",
]


@pytest.fixture
def rounds(write):
    return write(ROUNDS, "rounds.yaml")


@pytest.fixture
def records(tmp_path):
    with open_records(tmp_path / "records.sqlite3") as db:
        yield db


def lines_of(result, kind):
    lines = map(json.loads, result.out.splitlines())
    return [line for line in lines if line["type"] == kind]


def test_a_drill_asks_each_round_once(run, rounds):
    result = run("drill", "three-card-poker", "--rounds", rounds, "--format=json", answers=ANSWERS)
    assert [line["kind"] for line in lines_of(result, "question")] == ["settle", "settle-table"]
    assert [line["correct"] for line in lines_of(result, "feedback")] == [True, True]


def test_as_payouts_each_seat_is_a_question(rounds):
    plan = plan_rounds(POKER, SAM, load_own_rounds(rounds, POKER), DrillOptions(skills=["payout"]))
    assert [question.expected for question in plan.questions([])] == ["25.00", "35.00", "-15.00"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--kind", "odds"], "cannot be asked as odds"), (["--misses"], "takes no --misses")],
)
def test_options_that_do_not_fit_rounds_are_refused(run, rounds, options, cause):
    assert cause in run("drill", "three-card-poker", "--rounds", rounds, *options).err


@pytest.mark.parametrize("command", ["drill", "worksheet"])
def test_a_scenario_file_in_place_of_a_game_names_the_option(run, rounds, command):
    assert f"pitbook {command} GAME --rounds" in " ".join(run(command, rounds).err.split())


def test_misses_are_recorded_and_not_scheduled(records, rounds):
    plan = plan_rounds(POKER, SAM, load_own_rounds(rounds, POKER), DrillOptions())
    Quiz.start(plan, records, NOON).submit("ante: 25; play: 25", NOON)
    assert rows(records, "answers") == 1
    assert rows(records, "schedule") == 0


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("2c 8h 4s", "5s 8h 4s", "5s is given 2 times"),
        ("2c 8h 4s", "9c 8h 4s", "9c is given 2 times"),
        ("      5:", "      seat 2:", "Seat 2 is given twice"),
        ("      5:", "      40:", '"40"'),
        ("{player: 2c 8h 4s}", "{dealer: 2c 8h 4s}", "Shared cards go under"),
        ("{dealer: 9c 10d Jh}", "{player: 9c 10d Jh}", "each seat gives the player's cards"),
        ("    seats:", "    bets: {ante: 5}\n    seats:", 'each seat gives its own "bets"'),
        ("net: 35", "net: 10", r"the file says \+\$10, the rules give \+\$35"),
    ],
)
def test_a_faulty_round_is_refused_with_its_cause(write, old, new, cause):
    with pytest.raises(InputError, match=cause):
        load_own_rounds(write(ROUNDS.replace(old, new)), POKER)


def test_scenarios_checks_each_seat_and_needs_every_net(write, rounds):
    with pytest.raises(InputError, match='"net" is missing'):
        run_scenarios(rounds)
    stated = ROUNDS.replace("choose: play\n", "choose: play\n    net: 25\n").replace("-15", "15")
    wrong = [scenario.name for scenario in run_scenarios(write(stated)) if scenario.differences]
    assert wrong == ["round 2, seat 5"]


def test_the_game_that_is_given_settles_the_rounds(write, rounds, variant):
    house = variant("paytables: {pair-plus: {straight: 5 to 1}}")
    with pytest.raises(InputError, match='written for "three-card-poker"'):
        load_own_rounds(rounds, house)
    unstated = write(ROUNDS.replace(", net: 35", ""))
    assert load_own_rounds(unstated, house)[1].seats[2].nets["pair-plus"] == 5000


@pytest.mark.parametrize(
    ("more", "questions"),
    [
        ("", 2),
        ("skills: {odds: 3}", 5),
        ("skills: [odds, payout]", 27),
        ("skills: [payout]\nquestions: 6", 6),
    ],
)
def test_a_blueprint_counts_its_rounds_among_its_questions(write, rounds, more, questions):
    plan = plan_exam(POKER, SAM, load_blueprint(write(f"rounds: rounds.yaml\n{more}")), seed=1)
    assert plan.total == plan.blueprint.questions == questions


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rounds: rounds.yaml\nquestions: 1", "2 questions or more"),
        ("rounds: rounds.yaml\nquestions: 3\nskills: {odds: 3}", "add up to 5"),
        ("rounds: lost.yaml", "lost.yaml"),
    ],
)
def test_a_blueprint_that_does_not_fit_its_rounds_is_refused(run, write, rounds, text, cause):
    assert cause in run("validate", write(text)).err


def test_editing_the_file_cannot_change_an_exam_under_way(records, write, rounds):
    plan = plan_exam(POKER, SAM, load_blueprint(write("rounds: rounds.yaml")), seed=1)
    quiz = Quiz.start(plan, records, NOON)
    quiz.submit(quiz.question.expected, NOON)
    rounds.unlink()
    resumed = Quiz.resume(records, quiz.id, NOON)
    assert resumed.submit(quiz.question.expected, NOON).attempt.passed


@every_game(long=True, by_rounds=True)
def test_the_bundled_rounds_of_any_game_can_be_stored_and_answered(name):
    path = SCENARIOS / "rounds" / f"{name}.yaml"
    if not path.exists():
        path = SCENARIOS / "rounds" / "six-card-bonus.yaml"
    game = GAMES[name]
    plan = plan_rounds(game, SAM, load_own_rounds(path, game), DrillOptions())
    questions = read_plan(write_plan(plan)).questions([])
    for written, question in zip(read_rounds(path), questions, strict=True):
        marking = question.mark(question.expected)
        assert marking.correct
        by_seat = Counter()
        for bet in marking.bets:
            by_seat[bet.seat] += bet.given
        assert sorted(by_seat.values()) == sorted(seat.net for seat in written.seats), written.name


@every_game_with_runs
def test_the_bundled_runs_of_any_game_can_be_stored_and_answered(name):
    path, game = SCENARIOS / "rounds" / f"{name}.yaml", GAMES[name]
    plan = plan_rounds(game, SAM, load_own_rounds(path, game), DrillOptions())
    questions = read_plan(write_plan(plan)).questions([])
    for written in run_scenarios(path):
        asked = [next(questions) for rolled in written.run.rolls if rolled.effects]
        markings = [question.mark(question.expected) for question in asked]
        assert all(marking.correct for marking in markings)
        assert sum(bet.given for marking in markings for bet in marking.bets) == written.net


def test_a_run_is_asked_roll_by_roll(run, write):
    events = "roll 2 2; come=10; roll 2 3; come-odds 5=40; roll 1 3; roll 3 4"
    path = write(f"game: craps\nrounds: [{{events: {events}}}]", "runs.yaml")
    answers = ["come move", "all leave", "come 5 take, odds return"]
    drilled = run("drill", "craps", "--rounds", path, "--format", "json", answers=answers)
    assert drilled.lines[-1]["correct"] == 3


def test_a_run_with_nothing_to_ask_is_refused(write):
    path = write("game: craps\nrounds: [{events: roll 2 2; come=10}]", "runs.yaml")
    with pytest.raises(InputError, match="no roll with a bet up"):
        load_own_rounds(path, GAMES["craps"])


@pytest.mark.slow
def test_a_worksheet_gives_no_bonus_and_no_amount_away(run, rounds, tmp_path):
    run("worksheet", "three-card-poker", tmp_path / "sheet.pdf", "--rounds", rounds)
    _, questions = pdf_text(tmp_path / "sheet.pdf").split("1. ", maxsplit=1)
    assert questions.count("Ante Bonus, if any") == 3
    assert "$" not in questions
    assert "pay the Ante Bonus $25" in pdf_text(tmp_path / "sheet-key.pdf")

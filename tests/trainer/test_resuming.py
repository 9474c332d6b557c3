"""A drill or an exam goes on from the records as if it had never stopped."""

import json
import secrets
import sqlite3
import subprocess
from contextlib import ExitStack

import pytest

from pitbook.payloads.school.quiz import feedback_json, question_json
from rules.loading.loader import load_game
from tests.rewording import NEW_WORDS, reword_everything
from tests.support import COMMAND, POKER
from tests.trainer.quizzes import MINUTE, NOON, SECOND, WRONG, answer, drill, exam, rows
from trainer.planner import syllabus
from trainer.questions.paying import PayoutQuestion
from trainer.quiz.quiz import Quiz
from trainer.quiz.replies import ExamSummary, QuizEnding
from trainer.quiz.stored_plans import CannotResumeError
from trainer.records.database import open_records
from trainer.records.quizzes import UnknownQuizError
from trainer.records.sitting import Sitting
from trainer.records.transfer import transfer

FLUSH_PAYS_LESS = "paytables: {pair-plus: {flush: 3 to 1}}"


@pytest.fixture
def connect(tmp_path):
    """Opens a new connection to a file of records, each time that it is called."""
    with ExitStack() as connections:

        def connect(name="records"):
            db = connections.enter_context(open_records(tmp_path / name))
            db.execute("PRAGMA synchronous = OFF")
            return db

        yield connect


# Each makes a short quiz. It is given the `variant` fixture, to make a game with.
PLANS = {
    # The three topics that are due come first, so a new miss comes back as the tenth question.
    "practice": lambda _: drill(skills=["payout", "bet"], count=11),
    "seeded": lambda _: drill(count=4, seed=3),
    "tables": lambda _: drill(skills=["table"], count=2, level=1),
    "sprint": lambda _: drill(sprint=15),
    "misses": lambda _: drill(misses=True),
    "changes": lambda variant: drill(variant(FLUSH_PAYS_LESS), changed_from=POKER, count=2),
    "exam": lambda _: exam(skills={"payout": 3, "table": 1}, seconds=600),
    "exam-out-of-time": lambda _: exam(seconds=12),
    "exam-failed-outright": lambda _: exam(fails_outright=frozenset(["any-overpay"])),
}


def lines_for(question, number):
    """What the trainee types: a peek now and then, a table seat by seat, and some misses."""
    lines = ["?"] if number % 2 == 0 else []
    if question.skill == "table":
        return lines + question.expected.split("; ")
    return [*lines, WRONG if number % 3 == 1 else question.expected]


def sit(plan, connect, *, resuming):
    """Sits a quiz, and gives all that the trainee saw and all that was recorded."""
    name = f"resuming-{resuming}"
    # Fourteen right answers leave the level one short of rising, and the misses are due.
    earlier = Quiz.start(drill(plan.game, count=17, seed=1), connect(name), NOON - MINUTE)
    answer(earlier, *[True] * 14, False, False, False, now=NOON - MINUTE)
    quiz = Quiz.start(plan, connect(name), NOON)
    now = NOON
    seen = []
    while quiz.question:
        quiz.mark_shown(now)
        for line in lines_for(quiz.question, quiz.status(now).number):
            if resuming:
                quiz = Quiz.resume(connect(name), quiz.id, now)
            seen += [question_json(quiz.question, quiz.status(now)), quiz.status(now)]
            now += 3 * SECOND
            quiz.submit(line, now)
            if quiz.summary:
                break
        if resuming and quiz.question:
            quiz = Quiz.resume(connect(name), quiz.id, now)
    return seen + summary_facts(quiz.summary), recorded(connect(name), quiz.id)


def summary_facts(summary):
    if isinstance(summary, ExamSummary):
        attempt = summary.attempt._replace(id="")
        return [summary.ending, attempt, *map(feedback_json, summary.marked)]
    return [summary.ending, summary.seed, summary.millis, *map(feedback_json, summary.answers)]


def recorded(db, quiz_id):
    tables = {"schedule": db.execute("SELECT * FROM schedule").fetchall()}
    for table in ("answers", "payments", "exams", "verdicts"):
        stored = db.execute(f"SELECT * FROM {table} WHERE sitting = ?", [quiz_id])
        tables[table] = [row[1:] for row in stored]
    return tables


@pytest.mark.slow
@pytest.mark.parametrize("mode", PLANS)
def test_resuming_after_every_line_changes_nothing(connect, variant, monkeypatch, mode):
    with monkeypatch.context() as patch:
        # Where no seed is given, this is the one that is drawn at random.
        patch.setattr(secrets, "randbelow", lambda _: 3)
        plan = PLANS[mode](variant)
    seen, stored = sit(plan, connect, resuming=False)
    seen_resuming, stored_resuming = sit(plan, connect, resuming=True)
    assert len(stored["answers"]) >= 2
    assert seen_resuming == seen
    assert stored_resuming == stored


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["baccarat", "roulette-double-zero", "sic-bo", "let-it-ride", "blackjack"]
)
def test_every_skill_is_dealt_and_marked_again_alike(connect, name):
    quiz = Quiz.start(drill(load_game(name), skills=(), count=41, seed=2), connect(), NOON)
    answer(quiz, *[True] * 40)
    assert Quiz.resume(connect(), quiz.id, NOON).status(NOON).streak == 40


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["three-card-poker", "three-card-rummy", "baccarat", "roulette-double-zero", "sic-bo"]
)
def test_a_quiz_of_every_skill_goes_on_after_rewording(connect, monkeypatch, name):
    game = load_game(name)
    skills = dict.fromkeys([topic.skill for topic in syllabus(game)], 1)
    plans = [exam(game, skills=skills, questions=len(skills))]
    plans += [drill(game, skills=[skill], count=3, seed=2) for skill in skills]
    quizzes = [Quiz.start(plan, connect(), NOON) for plan in plans]
    for quiz in quizzes:
        answer(quiz, *[True] * (quiz.plan.total - 1))
        quiz.mark_shown(NOON)
    reword_everything(monkeypatch, "trainer.titles.topics")
    for quiz in quizzes:
        resumed = Quiz.resume(connect(), quiz.id, NOON)
        assert resumed.status(NOON).number == quiz.plan.total
        assert resumed.question.topic.title == NEW_WORDS


@pytest.mark.slow
def test_an_exam_goes_on_after_its_process_is_killed(home, connect, write):
    blueprint = write("skills: {payout: 3}\nminutes: 600")
    arguments = ["exam", "three-card-poker", "--blueprint", blueprint, "--format", "json"]
    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, *arguments], stdin=pipe, stdout=pipe, text=True) as process:
        print(WRONG, file=process.stdin, flush=True)
        process.stdout.readline()
        second_question = json.loads(process.stdout.readline())
        process.kill()
    db = connect(home / "training.sqlite3")
    quiz_id, started = db.execute("SELECT id, started FROM quizzes").fetchone()
    quiz = Quiz.resume(db, quiz_id, started)
    assert question_json(quiz.question, quiz.status(started))["cards"] == second_question["cards"]
    assert answer(quiz, True, True, now=started + MINUTE).attempt.correct == 2


def test_an_answer_longer_than_the_records_keep_is_replayed_whole(connect):
    quiz = Quiz.start(drill(skills=["table"], count=2, level=1, seed=1), connect(), NOON)
    first_seat = quiz.question.expected.split(":")[0]
    corrected = f"{first_seat}: 987654; " * 30 + quiz.question.expected
    assert quiz.submit(corrected, NOON).answer.marking.correct
    assert Quiz.resume(connect(), quiz.id, NOON).status(NOON).streak == 1


def test_resuming_writes_nothing(connect):
    quiz = Quiz.start(exam(), connect(), NOON)
    answer(quiz, True, False)
    db = connect()
    Quiz.resume(db, quiz.id, NOON)
    assert db.total_changes == 0


def test_the_clock_runs_on_while_no_one_holds_an_exam(connect):
    quiz = Quiz.start(exam(), connect(), NOON - MINUTE)
    quiz.mark_shown(NOON, commit=False)
    assert Quiz.resume(connect(), quiz.id, NOON).status(NOON + SECOND).seconds_left == 59
    answer(quiz, True, True, True)
    later = NOON + 45 * SECOND
    assert Quiz.resume(connect(), quiz.id, later).status(later).seconds_left == 15
    summary = Quiz.resume(connect(), quiz.id, NOON + 2 * MINUTE).summary
    assert summary.ending is QuizEnding.TIME_UP
    assert summary.attempt.result == "passed"
    assert summary.attempt.ended == NOON + MINUTE


def test_an_exam_that_died_before_its_verdict_gets_one(connect, monkeypatch):
    quiz = Quiz.start(exam(), connect(), NOON)
    with monkeypatch.context() as patch:
        patch.setattr(Sitting, "end_exam", lock_the_records)
        with pytest.raises(sqlite3.OperationalError):
            answer(quiz, True, True, True, True, now=NOON + SECOND)
    summary = Quiz.resume(connect(), quiz.id, NOON + 5 * MINUTE).summary
    assert summary.ending is QuizEnding.FINISHED
    assert summary.attempt.result == "passed"
    assert summary.attempt.ended == NOON + SECOND


def test_an_answer_that_could_not_be_written_can_be_given_again(connect, monkeypatch):
    quiz = Quiz.start(drill(seed=1), connect(), NOON)
    with monkeypatch.context() as patch:
        patch.setattr(Sitting, "record", lock_the_records)
        with pytest.raises(sqlite3.OperationalError):
            answer(quiz, True)
    assert answer(quiz, True).answer.number == 1
    assert rows(connect(), "answers") == 1


def lock_the_records(*_):
    raise sqlite3.OperationalError("database is locked")


def test_two_holders_record_one_answer(connect):
    first = Quiz.start(drill(seed=1), connect(), NOON)
    second = Quiz.resume(connect(), first.id, NOON)
    answer(first, False)
    assert answer(second, True).answer.given == WRONG
    assert second.status(NOON).number == 2
    assert rows(connect(), "answers") == 1


def test_an_answer_that_is_overtaken_while_it_is_marked_is_not_recorded(connect, monkeypatch):
    first = Quiz.start(drill(seed=1), connect(), NOON)
    second = Quiz.resume(connect(), first.id, NOON)
    mark = PayoutQuestion.mark

    def mark_slowly(question, text):
        if text != WRONG:
            answer(first, False)
        return mark(question, text)

    monkeypatch.setattr(PayoutQuestion, "mark", mark_slowly)
    assert answer(second, True).answer.given == WRONG
    assert rows(connect(), "answers") == 1


def test_a_second_holder_cannot_hide_a_peek_or_restart_the_clock(connect):
    first = Quiz.start(drill(seed=1), connect(), NOON)
    second = Quiz.resume(connect(), first.id, NOON)
    first.mark_shown(NOON)
    first.submit("?", NOON)
    second.mark_shown(NOON + 8 * SECOND)
    given = answer(second, True, now=NOON + 9 * SECOND).answer
    assert given.peeked
    assert given.millis == 9000


@pytest.mark.parametrize(
    "end",
    [
        lambda quiz: answer(quiz, True, True, True, True),
        lambda quiz: quiz.leave(NOON),
        lambda quiz: quiz.submit(WRONG, NOON + MINUTE),
    ],
    ids=["finished", "left", "time-up"],
)
def test_a_quiz_that_has_ended_gives_every_holder_its_summary(connect, end):
    quiz = Quiz.start(exam(), connect(), NOON)
    db = connect()
    other_holder = Quiz.resume(db, quiz.id, NOON)
    facts = summary_facts(end(quiz))
    assert summary_facts(Quiz.resume(db, quiz.id, NOON + 5 * MINUTE).summary) == facts
    other_holder.mark_shown(NOON)
    assert summary_facts(other_holder.submit(WRONG, NOON)) == facts
    assert db.total_changes == 0


def test_the_last_answer_of_a_drill_gets_its_feedback_again(connect):
    quiz = Quiz.start(drill(count=2, seed=1), connect(), NOON)
    answer(quiz, True, False)
    resumed = Quiz.resume(connect(), quiz.id, NOON)
    assert resumed.submit("5", NOON, number=2).answer.given == WRONG
    assert resumed.summary.correct == 1
    assert rows(connect(), "answers") == 2


def test_the_last_answer_of_an_exam_gets_its_summary_again(connect):
    quiz = Quiz.start(exam(), connect(), NOON)
    answer(quiz, True, True, True, False)
    summary = Quiz.resume(connect(), quiz.id, NOON).submit(WRONG, NOON, number=4)
    assert summary.attempt.reason == "3 of 4 right meets the pass mark of 75%."


def test_an_answer_is_not_recorded_if_the_quiz_ends_while_it_is_marked(connect, monkeypatch):
    first = Quiz.start(drill(seed=1), connect(), NOON)
    second = Quiz.resume(connect(), first.id, NOON)
    mark = PayoutQuestion.mark

    def mark_slowly(question, text):
        first.leave(NOON)
        return mark(question, text)

    monkeypatch.setattr(PayoutQuestion, "mark", mark_slowly)
    assert answer(second, True).ending is QuizEnding.LEFT
    assert rows(connect(), "answers") == 0


@pytest.mark.parametrize(
    ("edit", "cause"),
    [(FLUSH_PAYS_LESS, "rules of House have changed"), ("paytables: 7", "no longer loads")],
)
def test_a_quiz_is_refused_after_its_game_is_changed(connect, write, edit, cause):
    house = "extends: three-card-poker\nname: House\n"
    quiz = Quiz.start(exam(load_game(write(house, "house.yaml"))), connect(), NOON)
    write(house + edit, "house.yaml")
    with pytest.raises(CannotResumeError, match=cause):
        Quiz.resume(connect(), quiz.id, NOON)


def test_a_quiz_goes_on_after_its_game_is_renamed(connect, write):
    path = write("extends: three-card-poker\nname: House", "house.yaml")
    quiz = Quiz.start(exam(load_game(path)), connect(), NOON)
    answer(quiz, True)
    write("extends: three-card-poker\nname: Harbour", "house.yaml")
    assert answer(Quiz.resume(connect(), quiz.id, NOON), True, True, True).attempt.correct == 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("quizzes SET plan = json_set(plan, '$.seed', 6)", "question 1 is no longer dealt"),
        ("quizzes SET plan = json_set(plan, '$.format', 2)", "plan is in format 2"),
        ("turns SET correct = 0", "answer 1 is no longer marked"),
        ("turns SET given = 'no idea'", "answer 1 is no longer marked"),
    ],
    ids=["dealing", "format", "marking", "reading"],
)
def test_a_quiz_that_would_not_replay_as_it_was_is_refused(connect, change, cause):
    quiz = Quiz.start(exam(), connect(), NOON)
    answer(quiz, True)
    connect().execute(f"UPDATE {change}")
    with pytest.raises(CannotResumeError, match=cause):
        Quiz.resume(connect(), quiz.id, NOON)


def test_an_export_carries_the_answers_of_an_open_quiz_but_not_the_quiz(connect, tmp_path):
    quiz = Quiz.start(exam(), connect(), NOON)
    answer(quiz, True)
    assert transfer(tmp_path / "records", tmp_path / "export").answers == 1
    with pytest.raises(UnknownQuizError):
        Quiz.resume(connect("export"), quiz.id, NOON)

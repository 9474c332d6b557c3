"""Drills and exams, driven directly with scripted times."""

import subprocess
import sys
from dataclasses import replace

import pytest

from rules.basics.errors import InputError
from tests.support import POKER
from tests.trainer.quizzes import DAY, MINUTE, NOON, SAM, SECOND, WRONG, answer, drill, exam, rows
from trainer.progress.report import progress_report
from trainer.progress.roster import roster
from trainer.quiz.plans import NothingToDrillError
from trainer.quiz.quiz import Quiz
from trainer.quiz.replies import Feedback, Noted, Peek, QuizEnding, Retry
from trainer.records.attempts import attempts
from trainer.records.database import open_records
from trainer.records.identity import Trainee
from trainer.records.quizzes import StoredQuiz, UnknownQuizError, unfinished_quizzes


@pytest.fixture
def db():
    with open_records(":memory:") as db:
        yield db


@pytest.fixture
def start(db):
    def start(plan):
        quiz = Quiz.start(plan, db, NOON)
        quiz.mark_shown(NOON)
        return quiz

    return start


@pytest.mark.parametrize(
    ("options", "total"),
    [({}, 20), ({"count": 3}, 3), ({"sprint": 60}, None), ({"sprint": 60, "count": 3}, 3)],
    ids=["default", "count", "sprint", "sprint-with-count"],
)
def test_the_number_of_questions(start, options, total):
    assert start(drill(**options)).status(NOON).total == total


def test_a_drill_of_misses_asks_one_question_for_each(start):
    answer(start(drill(seed=1)), False, True, False)
    assert start(drill(misses=True)).status(NOON).total == 2


def test_a_drill_with_no_topics_does_not_begin(start, db):
    with pytest.raises(NothingToDrillError, match="no misses"):
        start(drill(misses=True))
    with pytest.raises(NothingToDrillError, match="pay alike"):
        start(drill(changed_from=POKER))
    assert rows(db, "quizzes") == 0


def test_eighteen_right_answers_earn_level_two(start):
    answer(start(drill(seed=1)), *[True] * 18)
    assert start(drill()).plan.level == 2
    assert start(drill(level=1)).plan.level == 1


def test_a_sprint_has_full_tables_only_if_they_are_asked_for(start):
    assert "table" not in {topic.skill for topic in start(drill(skills=(), sprint=9)).plan.topics}
    assert start(drill(skills=["table"], sprint=9)).question.skill == "table"


@pytest.mark.parametrize(("seed", "comes_back"), [(None, True), (1, False)])
def test_a_miss_comes_back_unless_a_seed_was_given(start, seed, comes_back):
    quiz = start(drill(seed=seed))
    missed = quiz.question.topic_id
    answer(quiz, False, True, True)
    assert (quiz.question.topic_id == missed) is comes_back


def test_a_miss_ends_a_streak(start):
    quiz = start(drill(seed=1))
    answer(quiz, True, True)
    assert quiz.status(NOON).streak == 2
    answer(quiz, False)
    assert quiz.status(NOON).streak == 0


def test_the_last_answer_of_a_drill_gets_its_feedback_and_ends_it(start):
    quiz = start(drill(count=3, seed=1))
    assert isinstance(answer(quiz, True, False, True), Feedback)
    assert quiz.question is None
    assert quiz.summary.ending is QuizEnding.FINISHED
    assert quiz.summary.correct == 2


def test_an_answer_is_committed_before_its_feedback(tmp_path):
    with open_records(tmp_path / "records") as db, open_records(tmp_path / "records") as reader:
        answer(Quiz.start(drill(seed=1), db, NOON), True)
        assert rows(reader, "answers") == 1


def test_an_answer_is_timed_from_the_first_showing_of_its_question(start):
    quiz = start(drill(seed=1))
    answer(quiz, True, now=NOON + SECOND)
    quiz.mark_shown(NOON + 10 * SECOND)
    quiz.submit("no idea", NOON + 11 * SECOND)
    quiz.mark_shown(NOON + 12 * SECOND)
    assert answer(quiz, True, now=NOON + 13 * SECOND).answer.millis == 3000


def test_a_showing_that_is_not_committed_still_times_the_answer(start, db):
    quiz = start(drill(seed=1))
    answer(quiz, True)
    quiz.mark_shown(NOON + 10 * SECOND, commit=False)
    assert rows(db, "turns") == 1
    assert answer(quiz, True, now=NOON + 12 * SECOND).answer.millis == 2000


def test_a_question_not_marked_as_shown_is_timed_from_the_last_answer(db):
    quiz = Quiz.start(drill(seed=1), db, NOON)
    assert answer(quiz, True, now=NOON + 2 * SECOND).answer.millis == 2000
    assert answer(quiz, True, now=NOON + 7 * SECOND).answer.millis == 5000


def test_the_wall_time_dates_an_answer_and_does_not_time_it(start, db):
    quiz = start(exam())
    quiz.submit(WRONG, NOON + SECOND, wall_time=NOON + 600 * MINUTE)
    assert db.execute("SELECT at FROM answers").fetchone() == (NOON + 600 * MINUTE,)
    assert db.execute("SELECT millis FROM answers").fetchone() == (1000,)


def test_an_unreadable_answer_is_not_marked(start, db):
    assert isinstance(start(drill(seed=1)).submit("no idea", NOON), Retry)
    assert rows(db, "answers") == 0


def test_a_peek_counts_against_one_answer_only(start):
    quiz = start(drill(seed=1))
    assert quiz.submit(" ? ", NOON) == Peek()
    assert answer(quiz, True).answer.peeked
    assert not answer(quiz, True).answer.peeked


def test_an_exam_refuses_a_peek(start):
    quiz = start(exam())
    assert quiz.submit("?", NOON) == Retry("The paytable is not shown in an exam.")
    assert not quiz.status(NOON).peeked


def test_a_table_can_be_answered_in_pieces(start):
    quiz = start(drill(skills=["table"], level=1, seed=1))
    first, second, third = quiz.question.expected.split("; ")
    assert quiz.submit(first, NOON) == Retry("2 of the 3 seats still to settle.")
    quiz.submit("nonsense", NOON)
    quiz.submit(second, NOON)
    assert quiz.status(NOON).partial_answer == f"{first}; {second}"
    assert quiz.submit(third, NOON).answer.marking.correct


def test_pieces_are_not_kept_where_the_answer_must_be_whole(start):
    quiz = start(drill(skills=["table"], level=1, seed=1))
    for piece in quiz.question.expected.split("; "):
        reply = quiz.submit(piece, NOON, in_pieces=False)
        assert reply == Retry("2 of the 3 seats still to settle.")


@pytest.mark.parametrize("word", ["q", "Quit", "EXIT"])
def test_a_word_leaves_a_drill(start, word):
    assert start(drill()).submit(word, NOON).ending is QuizEnding.LEFT


def test_a_drill_with_no_answers_leaves_no_trace(start, db):
    quiz = start(drill())
    quiz.submit("?", NOON)
    assert roster(db).members == []
    assert progress_report(db, SAM, None, 1000, NOON).others == []
    quiz.leave(NOON)
    assert roster(db).members == []
    assert rows(db, "trainees") == 0
    assert rows(db, "sittings") == 0


@pytest.mark.parametrize("ends", [True, False], ids=["ended", "unfinished"])
def test_a_quiz_is_removed_seven_days_after_its_last_step(start, db, ends):
    quiz = start(drill(count=1 if ends else 2, seed=1))
    answer(quiz, True, now=NOON + DAY)
    Quiz.start(drill(), db, NOON + 8 * DAY)
    assert Quiz.resume(db, quiz.id, NOON + 8 * DAY).status(NOON).streak == 1
    Quiz.start(drill(), db, NOON + 8 * DAY + 1)
    with pytest.raises(UnknownQuizError, match="more than 7 days ago"):
        Quiz.resume(db, quiz.id, NOON + 8 * DAY + 1)
    assert rows(db, "turns") == 0
    assert rows(db, "answers") == 1


def test_a_trainee_s_unfinished_quizzes_are_listed_with_the_last_used_first(start, db):
    practice = start(drill(seed=1))
    test = Quiz.start(exam(), db, NOON + SECOND)
    start(drill()).leave(NOON)
    start(replace(drill(), trainee=Trainee.named("Alex")))
    answer(practice, True, now=NOON + MINUTE)
    assert unfinished_quizzes(db, Trainee.named("SAM")) == [
        StoredQuiz(practice.id, "sam", "Three Card Poker", "practice", NOON, NOON + MINUTE),
        StoredQuiz(test.id, "sam", "Three Card Poker", "exam", NOON + SECOND, NOON + SECOND),
    ]


def test_the_clock_starts_when_the_first_question_is_shown(db):
    quiz = Quiz.start(exam(), db, NOON)
    assert quiz.check_time(NOON + 5 * MINUTE) is None
    quiz.mark_shown(NOON + 5 * MINUTE)
    assert quiz.status(NOON + 5 * MINUTE + 10_500).seconds_left == 50
    assert quiz.status(NOON + 5 * MINUTE + 10_500).seconds_used == 10


def test_an_answer_after_the_time_is_not_recorded(start, db):
    quiz = start(drill(sprint=60, seed=1))
    assert isinstance(answer(quiz, True, now=NOON + MINUTE - 1), Feedback)
    assert answer(quiz, True, now=NOON + MINUTE).ending is QuizEnding.TIME_UP
    assert rows(db, "answers") == 1


def test_an_exam_holds_back_its_marks_until_the_end(start):
    quiz = start(exam())
    assert answer(quiz, False, True, True) == Noted(3)
    assert quiz.status(NOON).streak is None
    summary = answer(quiz, True)
    assert [given.marking.correct for given in summary.marked] == [False, True, True, True]
    assert summary.attempt.reason == "3 of 4 right meets the pass mark of 75%."


def test_an_exam_is_judged_when_its_time_runs_out(start):
    quiz = start(exam())
    answer(quiz, True, True)
    summary = quiz.check_time(NOON + MINUTE)
    assert summary.attempt.result == "failed"
    assert summary.attempt.reason.endswith("Time ran out with 2 questions left.")


def test_leaving_after_the_time_does_not_abandon_an_exam(start):
    quiz = start(exam())
    answer(quiz, True, True, True)
    assert quiz.leave(NOON + 2 * MINUTE).attempt.result == "passed"


def test_an_exam_is_on_record_before_its_first_answer(start, db):
    start(exam())
    assert [attempt.result for attempt in attempts(db)] == ["abandoned"]


def test_an_exam_that_is_left_gives_no_marks(start):
    quiz = start(exam())
    answer(quiz, True, True, True)
    summary = quiz.leave(NOON)
    assert summary.attempt.result == "abandoned"
    assert summary.marked == []


def test_a_quiz_that_is_over_only_gives_its_summary(start, db):
    quiz = start(exam())
    summary = quiz.leave(NOON)
    assert quiz.submit(WRONG, NOON) is summary
    assert rows(db, "answers") == 0


@pytest.mark.parametrize("plan", [drill(count=4, seed=1), exam()], ids=["drill", "exam"])
def test_a_double_tap_gets_the_same_reply_and_is_recorded_once(start, db, plan):
    quiz = start(plan)
    for number in (1, 2, 3, 4):
        first = quiz.submit(WRONG, NOON, number=number)
        assert quiz.submit("5", NOON + SECOND, number=number) == first
    assert db.execute("SELECT given FROM answers").fetchall() == [(WRONG,)] * 4


@pytest.mark.parametrize("number", [0, 2])
def test_a_question_that_has_not_been_asked_cannot_be_answered(start, number):
    with pytest.raises(InputError, match=f"Question {number} has not been asked"):
        start(drill()).submit(WRONG, NOON, number=number)


def test_a_quiz_and_its_json_need_no_heavy_library_and_no_terminal():
    script = """if True:
        import sys
        import pitbook.payloads.school.quiz
        from rules.loading.loader import load_game
        from trainer.exams.blueprint import load_blueprint
        from trainer.quiz.plans import DrillOptions, plan_drill, plan_exam
        from trainer.quiz.quiz import Quiz
        from trainer.records.database import open_records
        from trainer.records.identity import Trainee

        game, sam = load_game("three-card-poker"), Trainee.named("Sam")
        plans = [plan_drill(game, sam, DrillOptions(seed=1))]
        plans += [plan_exam(game, sam, load_blueprint(), seed=1)]
        with open_records(":memory:") as db:
            for plan in plans:
                quiz = Quiz.resume(db, Quiz.start(plan, db, 0).id, 0)
                while quiz.question:
                    quiz.submit(quiz.question.expected, 0)
        print(*sys.modules)
    """
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert not {"numpy", "numba", "fpdf", "matplotlib", "typer"} & set(ran.stdout.split())

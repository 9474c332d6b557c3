"""The JSON lines of drills and exams keep their keys and types, whatever a seed deals."""

import pytest

from tests.release.pinned import INPUTS, differences, read_fixture

TEXT = "<any text>"
INTEGER = "<any integer>"
AS_JSON = ["--trainee", "Trainee A", "--seed", 1, "--format", "json"]
# No round pays this, and every question in these tests can read it.
WRONG = "987654"

FEEDBACK = {
    "type": "feedback",
    "number": INTEGER,
    "correct": "<any boolean>",
    "expected": TEXT,
    "overpaid": TEXT,
    "why": TEXT,
    "topic": TEXT,
}
EXAM_SUMMARY = {
    "type": "summary",
    "questions": 6,
    "reason": TEXT,
    "attempt": TEXT,
    "seed": 1,
    "fingerprint": "sha256:9b468527063926dfab8ab1e4177d74bf570879351736e1381838f78d534febc4",
    "pdf": TEXT,
}


@pytest.fixture
def drill(run):
    def drill(*answers, count=1):
        options = ["--kind", "payout", "--count", count, *AS_JSON]
        return run("drill", "three-card-poker", *options, answers=answers)

    return drill


@pytest.fixture
def exam(run):
    def exam(answers):
        options = ["--blueprint", INPUTS / "short-exam.yaml", *AS_JSON]
        return run("exam", "three-card-poker", *options, answers=answers)

    return exam


@pytest.fixture
def new_records(home):
    """Forgets earlier drills, so that a seed deals the same questions again."""
    return (home / "training.sqlite3").unlink


def of_type(kind, result):
    return [line for line in result.lines if line["type"] == kind]


@pytest.mark.parametrize(
    "record", read_fixture("questions"), ids=lambda record: f"{record['game']}-{record['kind']}"
)
def test_a_question_keeps_its_keys(run, record):
    result = run("drill", record["game"], "--kind", record["kind"], "--level", 2, *AS_JSON)
    assert differences(record["question"], result.lines[0], "drill") == []


def test_a_question_lists_the_choices_that_were_made(drill):
    questions = of_type("question", drill(*[WRONG] * 10, count=10))
    assert ["play"] in [question.get("choices") for question in questions]


def test_a_wrong_answer_in_a_drill(drill):
    result = drill(WRONG)
    assert result.status == 0
    pinned = [
        {"type": "question", "number": 1},
        FEEDBACK | {"number": 1, "correct": False, "mistake": None, "mistake_kind": None},
        {"type": "summary", "asked": 1, "correct": 0, "ended": "finished", "seed": 1},
    ]
    assert differences(pinned, result.lines, "drill") == []


def test_the_expected_answer_is_marked_right(drill, new_records):
    expected = drill(WRONG).lines[1]["expected"]
    new_records()
    pinned = [
        {"type": "question"},
        FEEDBACK | {"correct": True, "overpaid": "0.00", "mistake": None, "mistake_kind": None},
        {"type": "summary", "asked": 1, "correct": 1},
    ]
    assert differences(pinned, drill(expected).lines, "drill") == []


def test_a_diagnosed_mistake_has_a_name_and_words(drill):
    feedback = of_type("feedback", drill(*["push"] * 20, count=20))
    diagnosed = [line for line in feedback if line["mistake_kind"]]
    pinned = {"<each>": FEEDBACK | {"correct": False, "mistake": TEXT, "mistake_kind": TEXT}}
    assert differences(pinned, diagnosed, "drill") == []


def test_an_unreadable_answer_a_look_at_the_pays_and_leaving(drill):
    result = drill("no idea", "?", "q")
    assert result.status == 0
    paytables = {"ante-bonus": {"straight": "1 to 1"}, "pair-plus": {"flush": "4 to 1"}}
    pinned = [
        {"type": "question"},
        {"type": "retry", "message": TEXT},
        {"type": "retry", "message": TEXT, "paytables": paytables, "pays": {}},
        {"type": "summary", "asked": 0, "correct": 0, "ended": "left"},
    ]
    assert differences(pinned, result.lines, "drill") == []


def test_a_failed_exam_gives_its_feedback_at_the_end(exam):
    result = exam([WRONG] * 6)
    assert result.status == 1
    questions = [{"type": "question", "seconds_left": INTEGER}] * 6
    feedback = [FEEDBACK | {"correct": False}] * 6
    summary = EXAM_SUMMARY | {"asked": 6, "correct": 0, "passed": False, "result": "failed"}
    assert differences([*questions, *feedback, summary], result.lines, "exam") == []


def test_a_passed_exam(exam):
    rehearsal = exam([WRONG] * 6)
    result = exam([line["expected"] for line in of_type("feedback", rehearsal)])
    assert result.status == 0
    summary = EXAM_SUMMARY | {"asked": 6, "correct": 6, "passed": True, "result": "passed"}
    assert differences(summary, result.lines[-1], "exam") == []


def test_an_abandoned_exam_gets_no_feedback(exam):
    result = exam([WRONG])
    assert result.status == 1
    summary = EXAM_SUMMARY | {"asked": 1, "correct": 0, "passed": False, "result": "abandoned"}
    pinned = [{"type": "question"}, {"type": "question"}, summary]
    assert differences(pinned, result.lines, "exam") == []

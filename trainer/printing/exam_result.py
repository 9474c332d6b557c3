"""An exam's result as a document, to print and sign."""

from collections.abc import Sequence

from documents.blocks import (
    Block,
    Document,
    Heading,
    Paragraph,
    Signatures,
    Table,
    Tone,
    VerdictBox,
)
from rules.basics.currency import Currency
from rules.basics.numbers import percent
from rules.basics.words import counted
from trainer.progress.skills import Period
from trainer.questions.base import BETWEEN_PARTS
from trainer.questions.skills import MIX
from trainer.records.attempts import Attempt, RecordedAnswer
from trainer.titles.kinds import skill_title
from trainer.wording import day_and_time, minutes

_WHAT_IT_SHOWS = (
    "This result supports a table test and does not replace one. It shows knowledge of the rules "
    "and payouts with the fingerprint above, and not card or chip handling or game protection."
)


def exam_result(attempt: Attempt, answers: Sequence[RecordedAnswer]) -> Document:
    """The record of an attempt. What is signed comes first, so that no miss can push it apart."""
    tone = Tone.GOOD if attempt.passed else Tone.BAD
    blocks: list[Block] = [
        VerdictBox(attempt.result.upper(), attempt.reason, tone),
        _facts_table(attempt, answers),
        Paragraph(_WHAT_IT_SHOWS),
        Signatures(["Trainee", "Pit manager's signature", "Date"]),
    ]
    if answers:
        blocks += [Heading("By skill"), _skills_table(answers)]
    misses = [answer for answer in answers if not answer.correct]
    if misses:
        blocks += [Heading("Misses"), _misses_table(misses, attempt.currency)]
    footer = f"Pitbook exam attempt {attempt.id}   {attempt.trainee}"
    return Document(attempt.trainee, "Dealer exam result", footer, blocks)


def _facts_table(attempt: Attempt, answers: Sequence[RecordedAnswer]) -> Table:
    seconds_taken = sum(answer.millis for answer in answers) // 1000
    time = f"{minutes(seconds_taken)} of {minutes(attempt.seconds)}"
    if attempt.seconds_a_question:
        each = counted(attempt.seconds_a_question, "second")
        time += f", with {each} for each question or each seat of a full table"
    rows = [
        ["Game", attempt.game.name],
        ["Fingerprint", attempt.game.fingerprint],
        ["Exam", f"{attempt.blueprint}, seed {attempt.seed}"],
        ["Started", day_and_time(attempt.started)],
        ["Time", time],
        ["Score", f"{attempt.correct} of {attempt.questions} ({percent(attempt.score, 1)})"],
        ["Pass mark", f"{attempt.pass_mark}%"],
    ]
    if attempt.staff_number:
        rows.insert(0, ["Staff number", attempt.staff_number])
    return Table([], rows, "ll")


def _skills_table(answers: Sequence[RecordedAnswer]) -> Table:
    rows = []
    for skill in MIX:
        of_skill = [answer for answer in answers if answer.skill == skill]
        if not of_skill:
            continue
        total = Period(
            start=0,
            answers=len(of_skill),
            correct=sum(answer.correct for answer in of_skill),
            millis=sum(answer.millis for answer in of_skill),
        )
        figures = [str(total.answers), str(total.correct), f"{total.seconds_text} s"]
        rows.append([skill_title(skill), *figures])
    return Table(["Skill", "Answered", "Right", "Mean time"], rows, "lrrr")


def _misses_table(misses: Sequence[RecordedAnswer], currency: Currency) -> Table:
    rows = []
    for miss in misses:
        question = miss.review or miss.topic
        given = _one_part_to_a_line(_given_with_error(miss, currency))
        rows.append([str(miss.number), question, given, _one_part_to_a_line(miss.expected)])
    return Table(["No.", "Question", "Answered", "Right answer"], rows, "llll")


def _given_with_error(miss: RecordedAnswer, currency: Currency) -> str:
    if miss.overpaid > 0:
        return f"{miss.given}\n({currency.amount(miss.overpaid)} over)"
    if miss.overpaid < 0:
        return f"{miss.given}\n({currency.amount(-miss.overpaid)} short)"
    return miss.given


def _one_part_to_a_line(answer: str) -> str:
    """A stored answer with each of its parts on a line. Most answers have only one part."""
    return answer.replace(BETWEEN_PARTS, "\n")

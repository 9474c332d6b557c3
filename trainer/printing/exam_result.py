"""An exam's result, to print and sign."""

from collections.abc import Sequence

from documents.blocks import (
    Block,
    Document,
    Heading,
    Paragraph,
    Signatures,
    Table,
    Together,
    Verdict,
)
from rules.basics.money import dollars
from rules.basics.numbers import percent
from trainer.progress.skills import Period
from trainer.questions.skills import MIX
from trainer.records.attempts import Attempt, RecordedAnswer
from trainer.wording import day_and_time, minutes

_LIMIT = (
    "This result supports a table test and does not replace one. It shows knowledge of the rules "
    "and payouts with the fingerprint above, and not card or chip handling or game protection."
)


def exam_result(attempt: Attempt, answers: Sequence[RecordedAnswer]) -> Document:
    taken = sum(answer.millis for answer in answers) // 1000
    facts = [
        ["Game", attempt.game.name],
        ["Fingerprint", attempt.game.fingerprint],
        ["Exam", f"{attempt.blueprint}, seed {attempt.seed}"],
        ["Started", day_and_time(attempt.started)],
        ["Time", f"{minutes(taken)} of {minutes(attempt.seconds)}"],
        ["Score", f"{attempt.correct} of {attempt.questions} ({percent(attempt.score, 1)})"],
        ["Pass mark", f"{attempt.pass_mark}%"],
    ]
    blocks: list[Block] = [
        Verdict(attempt.result.upper(), attempt.reason, attempt.passed),
        Table([], facts, "ll"),
    ]
    if answers:
        blocks += [
            Heading("By skill"),
            Table(["Skill", "Answered", "Right", "Mean time"], _by_skill(answers), "lrrr"),
        ]
    if misses := [_miss(answer) for answer in answers if not answer.correct]:
        headers = ["No.", "Question", "Answered", "Right answer"]
        blocks += [Heading("Misses"), Table(headers, misses, "llll")]
    blocks.append(
        Together([Paragraph(_LIMIT), Signatures(["Trainee", "Pit manager's signature", "Date"])])
    )
    return Document(
        attempt.trainee, "Dealer exam result", f"Pitbook exam attempt {attempt.id}", blocks
    )


def _by_skill(answers: Sequence[RecordedAnswer]) -> list[list[str]]:
    rows = []
    for skill in MIX:
        if own := [
            Period(0, 1, each.correct, each.millis) for each in answers if each.skill == skill
        ]:
            total = Period.over(own)
            rows.append([skill, str(total.answers), str(total.correct), f"{total.seconds_text} s"])
    return rows


def _miss(answer: RecordedAnswer) -> list[str]:
    off = f"{dollars(abs(answer.overpaid))} {'over' if answer.overpaid > 0 else 'short'}"
    given = f"{answer.given}\n({off})" if answer.overpaid else answer.given
    seats_on_lines = (text.replace("; ", "\n") for text in (given, answer.expected))
    return [str(answer.number), answer.review or answer.topic, *seats_on_lines]

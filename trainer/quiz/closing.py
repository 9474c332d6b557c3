"""What a trainee is told at the end of a drill or an exam, by any front end."""

from rules.basics.words import counted
from trainer.quiz.replies import DrillSummary, ExamSummary, QuizEnding
from trainer.titles.kinds import commonest_mistakes


def how_a_drill_went(summary: DrillSummary) -> list[str]:
    """Paragraphs on the score and the commonest mistakes."""
    score = _score(summary)
    if summary.ending is QuizEnding.TIME_UP:
        score = f"Time is up. {score}"
    paragraphs = [score]
    if summary.mistakes:
        paragraphs.append(f"Watch for: {commonest_mistakes(summary.mistakes)}.")
    return paragraphs


def how_an_exam_went(summary: ExamSummary) -> str:
    """The result, and the reason for it."""
    return f"{summary.attempt.result.upper()}. {summary.attempt.reason}"


def _score(summary: DrillSummary) -> str:
    answered = len(summary.answers)
    if not answered:
        return "No questions were answered."
    seconds_each = summary.millis / 1000 / answered
    return (
        f"{summary.correct} of {counted(answered, 'answer')} right, at {seconds_each:.1f} s each."
    )

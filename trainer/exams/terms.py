"""What a trainee must be told before an exam, by any front end."""

from rules.basics.words import counted, listing
from trainer.exams.blueprint import Blueprint
from trainer.titles.kinds import mistake_title
from trainer.wording import minutes


def exam_terms(blueprint: Blueprint) -> list[str]:
    """All the sentences, for the trainee who is about to sit it."""
    return [*exam_demands(blueprint), "Marks come at the end, and leaving early is recorded."]


def exam_demands(blueprint: Blueprint) -> list[str]:
    """Sentences on its length, its time limits, and what passes and fails it."""
    length = f"{counted(blueprint.questions, 'question')} in {minutes(blueprint.seconds)}"
    sentences = [f"{length}, pass mark {blueprint.pass_mark}%."]
    if blueprint.seconds_a_question:
        each = counted(blueprint.seconds_a_question, "second")
        sentences.append(f"You have {each} for each question, or for each seat of a full table.")
    if blueprint.fails_outright:
        fatal = sorted(map(mistake_title, blueprint.fails_outright))
        sentences.append(f"You fail outright for {listing(fatal, 'or')}.")
    return sentences

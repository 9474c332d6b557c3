"""One step of a course: a rule, and the topics that show whether it has been mastered."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from rules.basics.words import counted
from rules.comparing.canonical.forms import as_json
from rules.equipment.cards import Card
from trainer.questions.topics import Topic
from trainer.quiz.mastery import Goal
from trainer.reference import Reference

MOST_TOPICS = 10
IN_A_ROW = 3
# The level of the default exam.
EXAM_LEVEL = 2
_DIGEST_LETTERS = 16
# A topic of these skills has only one question, so asking it again straight away shows nothing.
_FIXED_SKILLS = ("odds", "procedure")


@dataclass(frozen=True)
class Step:
    """One thing to learn. With no topics, it is only to be read."""

    # What the records call it. It names bets and hands by name, and is never reworded.
    key: str
    title: str
    rule: Sequence[Reference]
    # The facts that the rule tells, as plain data with no label or wording in it.
    facts: object = ()
    topics: Sequence[Topic] = ()
    # Where its topics are too many to ask, the number in a row to get right from a sample.
    sample: int | None = None
    # The topics that make the best worked example. If there are none, its own are taken in order.
    examples: Sequence[Topic] = ()
    level: int = 1
    # Cards to draw under the rule as they look on the table, each beside its name.
    named_cards: Sequence[tuple[Card, str]] = ()
    # Whether it only goes over the others, and so has no example and no rule to show again.
    is_a_review: bool = False

    @property
    def digest(self) -> str:
        """A hash that changes when the rule does."""
        return hashlib.sha256(as_json(self.facts).encode()).hexdigest()[:_DIGEST_LETTERS]

    @property
    def goal(self) -> Goal:
        if self.sample:
            return Goal(
                self.key, covers_all=False, in_a_row=self.sample, covers_skills=self.is_a_review
            )
        in_a_row = IN_A_ROW
        if all(topic.skill in _FIXED_SKILLS for topic in self.topics):
            in_a_row = min(IN_A_ROW, len(self.topics))
        return Goal(self.key, covers_all=True, in_a_row=in_a_row)

    @property
    def goal_in_words(self) -> str:
        """What the trainee must do to go on. Empty for a step that is only to be read."""
        goal = self.goal
        if not self.topics:
            return ""
        if goal.covers_all and len(self.topics) > goal.in_a_row:
            kinds = counted(len(self.topics), "kind")
            return f"To go on, get {kinds} of question right, and end on {goal.in_a_row} in a row."
        if goal.in_a_row == 1:
            return "To go on, get one right."
        return f"To go on, get {goal.in_a_row} right in a row."


def rule_of(*parts: Reference | None) -> list[Reference]:
    """Those parts of a rule that this game has."""
    return [part for part in parts if part and (part.sentences or part.rows)]


def saying(*sentences: str) -> Reference:
    """A part of a rule that has no title. Empty sentences are left out."""
    return Reference("", tuple(filter(None, sentences)))


def of_skills(topics: Iterable[Topic], *skills: str) -> list[Topic]:
    return [topic for topic in topics if topic.skill in skills]


def cut_short(step: Step) -> Iterator[Step]:
    """The step itself, or where it has too many topics, a few steps that share them evenly."""
    parts = ceil(len(step.topics) / MOST_TOPICS)
    if step.sample or parts <= 1:
        yield step
        return
    size = ceil(len(step.topics) / parts)
    for part in range(parts):
        topics = step.topics[part * size : (part + 1) * size]
        examples = [topic for topic in step.examples if topic in topics]
        key = f"{step.key}, part {part + 1}" if part else step.key
        title = f"{step.title}, part {part + 1} of {parts}"
        yield replace(step, key=key, title=title, topics=topics, examples=examples)

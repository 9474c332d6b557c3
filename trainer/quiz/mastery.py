"""The plan of a drill that goes on until some topics are mastered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import NamedTuple

from rules.model.game import Game
from trainer.dealing.dealer import Dealer
from trainer.planner import Planner
from trainer.questions.base import Question
from trainer.questions.topics import Topic
from trainer.quiz.plans import DrillOptions, DrillPlan, StartingPoint
from trainer.records.history import History
from trainer.records.identity import Trainee
from trainer.records.sitting import Answer, Mode


class Goal(NamedTuple):
    """What ends a drill for mastery. A topic that is missed must always be put right as well."""

    # The key of the step of a course that the drill belongs to.
    step: str
    # Whether every topic must be answered cleanly once. If not, the topics are sampled.
    covers_all: bool
    # How many of the last answers must be clean.
    in_a_row: int
    # Whether a sample must have a question of every skill.
    covers_skills: bool = False


def is_clean(answer: Answer) -> bool:
    """Whether an answer would have counted in an exam: right, with nothing looked up."""
    return answer.marking.correct and not answer.peeked


def clean_streak(answers: Sequence[Answer]) -> int:
    """The number of clean answers since the last that was not."""
    streak = 0
    for answer in reversed(answers):
        if not is_clean(answer):
            break
        streak += 1
    return streak


def topics_put_right(answers: Sequence[Answer]) -> int:
    """The number of topics whose latest answer was clean."""
    latest = {answer.question.topic_id: answer for answer in answers}
    return sum(map(is_clean, latest.values()))


@dataclass(frozen=True, kw_only=True)
class MasteryPlan(DrillPlan):
    """A drill on named topics, which has as many questions as the trainee needs."""

    goal: Goal

    def fitted_to(self, history: History, now: int) -> "MasteryPlan":
        """The same plan, since it is alike for everyone."""
        return self

    @property
    def mode(self) -> Mode:
        return Mode.LESSON

    @property
    def total(self) -> None:
        return None

    @property
    def topics_to_count(self) -> int | None:
        """How many topics must be right. None where the streak says all that there is to say."""
        if self.goal.covers_all and len(self.syllabus) > self.goal.in_a_row:
            return len(self.syllabus)
        return None

    def questions(self, answers: Sequence[Answer]) -> Iterator[Question]:
        """Deals until the goal is met. A topic whose round will not come is passed over."""
        rng = Random(self.seed)
        dealer = Dealer(self.game, self.level, rng)
        samples = Planner(self.game, self.syllabus, self.level, rng).questions()
        topics = {topic.id: topic for topic in self.syllabus}
        owed = []
        if self.goal.covers_all:
            # In their own order, a paytable's lines could be answered by rote.
            owed = rng.sample(list(topics), len(topics))
        unasked = self._one_of_each_skill(rng) if self.goal.covers_skills else []
        while owed or unasked or clean_streak(answers) < self.goal.in_a_row:
            was_just_shown = bool(answers) and owed[:1] == [answers[-1].question.topic_id]
            if owed and not was_just_shown:
                question = topics[owed.pop(0)].ask(dealer)
                if question is None:
                    continue
            elif unasked:
                question = unasked.pop()
            elif (question := next(samples, None)) is None:
                return
            yield question
            if question.topic_id in owed:
                owed.remove(question.topic_id)
            if not is_clean(answers[-1]):
                owed.append(question.topic_id)

    def _one_of_each_skill(self, rng: Random) -> list[Question]:
        questions: list[Question] = []
        for skill in dict.fromkeys(topic.skill for topic in self.syllabus):
            own = [topic for topic in self.syllabus if topic.skill == skill]
            questions += islice(Planner(self.game, own, self.level, rng).questions(), 1)
        rng.shuffle(questions)
        return questions


def plan_mastery(
    game: Game, trainee: Trainee, topics: Sequence[Topic], goal: Goal, level: int, seed: int
) -> MasteryPlan:
    options = DrillOptions(level=level, seed=seed)
    return MasteryPlan(game, trainee, options, seed, topics, StartingPoint(level), goal=goal)

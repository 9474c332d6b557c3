"""The plan of a drill on an instructor's own rounds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import cycle, islice
from random import Random

from rules.basics.errors import InputError
from rules.model.game import Game
from trainer.dealing.dealer import Dealer
from trainer.own_rounds.questions import kinds_for_rounds, questions_on
from trainer.own_rounds.reading import OwnRound
from trainer.planner import seed_or_random
from trainer.questions.base import Question
from trainer.quiz.plans import DrillOptions, DrillPlan, StartingPoint
from trainer.records.history import History
from trainer.records.identity import Trainee
from trainer.records.sitting import Answer, Mode


class RoundsPlan(DrillPlan):
    """A drill that goes through some rounds in their order, and again if more are asked for."""

    def fitted_to(self, history: History, now: int) -> "RoundsPlan":
        """The plan at the trainee's level, which decides whether chips are to be counted."""
        return replace(self, starting_point=StartingPoint(self.options.level or history.level()))

    @property
    def mode(self) -> Mode:
        return Mode.ROUNDS

    @property
    def total(self) -> int | None:
        if self.options.count or self.options.sprint:
            return self.options.count
        return len(self._each_once)

    @property
    def skills(self) -> set[str]:
        return {question.skill for question in self._each_once}

    def questions(self, answers: Sequence[Answer]) -> Iterator[Question]:
        return islice(cycle(self._each_once), self.total)

    @cached_property
    def _each_once(self) -> list[Question]:
        dealer = Dealer(self.game, self.level, Random(self.seed))
        return questions_on(self.rounds, self.options.skills, dealer)


def plan_rounds(
    game: Game, trainee: Trainee, rounds: Sequence[OwnRound], options: DrillOptions
) -> RoundsPlan:
    """Plans a drill on some rounds, or refuses options that do not go with them."""
    if options.misses or options.changed_from:
        raise InputError("--rounds asks every round, so it takes no --misses or --changed-from.")
    options = replace(options, skills=kinds_for_rounds(game, options.skills))
    seed = seed_or_random(options.seed)
    return RoundsPlan(game, trainee, options, seed, (), StartingPoint(), rounds=rounds)

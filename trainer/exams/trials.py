"""Makes a mistake on purpose in many rounds, to see whether it fails an exam."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import product
from random import Random

from rules.basics.money import as_decimal
from rules.mistakes.diagnosis import possible_mistakes
from rules.mistakes.kinds import Mistake
from rules.model.game import Game
from rules.referee.settlement import Settlement
from trainer.dealing.cases import money_cases
from trainer.dealing.dealer import Dealer
from trainer.exams.blueprint import Blueprint
from trainer.exams.named_by import BET_BY_BET, BY_THE_NET
from trainer.exams.verdict import judge
from trainer.own_rounds.reading import load_own_rounds
from trainer.questions.base import Marking
from trainer.questions.paying import BetQuestion, PayoutQuestion
from trainer.questions.settling.diagnosing import net_by
from trainer.questions.settling.entries import entries_of
from trainer.questions.settling.marking import mark_seats
from trainer.questions.settling.reading import SeatReading
from trainer.titles.topic_name import TopicName

# The same rounds are dealt every time, so that a blueprint's warnings do not come and go.
_SEED = 0
_ROUNDS_OF_EACH_CASE = 3


@dataclass
class Trial:
    """How often one kind of mistake could be made, and how often it then failed the exam."""

    made: int = 0
    failed: int = 0


def try_mistakes(
    game: Game, blueprint: Blueprint, kinds: Collection[str], mistakes: Iterable[str]
) -> dict[str, Trial]:
    """Tries some mistakes in the rounds of an exam, which deals these `kinds` of money question.

    A mistake is tried no further once it has failed a question that is judged bet by bet.
    """
    trials = {mistake: Trial() for mistake in mistakes}
    in_doubt = set(trials)
    # With no pass mark, only a mistake can fail an exam.
    lenient = replace(blueprint, pass_mark=Decimal(0))
    for topic, dealt, asked_as in _rounds(game, blueprint, kinds):
        for mistake in possible_mistakes(dealt):
            if mistake.kind not in in_doubt:
                continue
            has_failed = not judge(lenient, list(_markings(topic, dealt, mistake, asked_as))).passed
            trials[mistake.kind].made += 1
            trials[mistake.kind].failed += has_failed
            if has_failed and not BET_BY_BET.isdisjoint(asked_as):
                in_doubt.remove(mistake.kind)
        if not in_doubt:
            break
    return trials


def _rounds(
    game: Game, blueprint: Blueprint, kinds: Collection[str]
) -> Iterator[tuple[TopicName, Settlement, Collection[str]]]:
    """Rounds such as the exam asks, each with its topic and the kinds that it may be asked as."""
    if blueprint.rounds_file:
        for own in load_own_rounds(blueprint.rounds_file, game):
            for dealt in own.seats.values():
                yield own.topic, dealt, BET_BY_BET
    if not kinds:
        return
    dealer = Dealer(game, blueprint.level, Random(_SEED))
    for _, case in product(range(_ROUNDS_OF_EACH_CASE), money_cases(game)):
        if fitting := dealer.deal(case):
            yield case.topic, fitting, kinds


def _markings(
    topic: TopicName, dealt: Settlement, mistake: Mistake, kinds: Collection[str]
) -> Iterator[Marking]:
    """How one who made a mistake is marked. A seat of a full table is judged as a lone one is."""
    if not BET_BY_BET.isdisjoint(kinds):
        reading = SeatReading(dealt)
        reading.given.update({entry.name: net_by(mistake, entry) for entry in entries_of(dealt)})
        yield mark_seats({None: reading}, chips_only=False)
    if not BY_THE_NET.isdisjoint(kinds):
        yield PayoutQuestion(topic, dealt).mark(str(as_decimal(sum(mistake.nets.values()))))
    if "bet" in kinds:
        for name, result in dealt.bets.items():
            yield BetQuestion(topic, dealt, result.bet).mark(str(as_decimal(mistake.nets[name])))

"""The topics of a game whose bets last, narrowed to what an older game settled differently."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from rules.keys import runs as keys
from rules.model.bets import Bet
from rules.model.game import Game
from rules.referee.runs.memory import Moment
from rules.referee.runs.rolling import Fate, Rolled, roll
from trainer.dealing.changes import changed_bets
from trainer.dealing.dealer import Dealer
from trainer.dealing.runs.cases import Instance, RunCase, cases_of
from trainer.dealing.runs.old_rules import as_it_was, can_differ, differs, has_other_odds
from trainer.dealing.runs.positions import positions_of, telling_rolls
from trainer.dealing.runs.tables import busy_roll
from trainer.questions.base import Question
from trainer.questions.runs.layout import boxes_of
from trainer.questions.runs.rolls import EveryBetQuestion, RollQuestion
from trainer.questions.runs.topics import (
    ask_every_bet,
    is_pressed,
    kind_of_roll,
    odds_topics,
    one_bet_topics,
    press_topics,
)
from trainer.questions.topics import Topic
from trainer.titles import runs as run_titles
from trainer.titles.topic_name import TopicName

_QUESTIONS_TRIED = 40


def changed_run_topics(game: Game, old: Game) -> Iterator[Topic]:
    changed = changed_bets(game, old)
    every_instance: list[Instance] = []
    for bet in game.bets.values():
        if bet.name not in changed or (bet.shares and not bet.lasting):
            continue
        cases = [*cases_of(game, bet.name), *_left_undecided(game, bet, old)]
        yield from odds_topics(_narrowed(cases, partial(has_other_odds, old)))
        cases = _narrowed(cases, partial(can_differ, old))
        topics = list(one_bet_topics(bet, cases))
        if is_pressed(bet):
            topics += press_topics(cases)
        yield from (_where_it_differs(topic, old) for topic in topics)
        every_instance += [instance for case in cases for instance in case.instances()]
    yield from (_where_it_differs(topic, old) for topic in _whole_rolls(game, every_instance))


def _left_undecided(game: Game, bet: Bet, old: Game) -> Iterator[RunCase]:
    """The rolls that used to do something to a bet, and now leave it as it is."""
    if not bet.lasting or bet.name not in old.bets:
        return
    instances = []
    for table, name in positions_of(game, bet.name):
        for faces in telling_rolls(game, bet.name):
            rolled = roll(table, faces)
            if rolled.effects[name].fate is Fate.STAYS:
                was = as_it_was(old, rolled, name)
                if was and was.fate not in (Fate.STAYS, Fate.OFF):
                    instances.append(Instance(rolled, name))
    if instances:
        key = keys.unsettled(bet, Fate.STAYS.value)
        topic = run_titles.case_of_bet(bet, key, "it is not decided")
        yield RunCase(topic, instances[0], instances.copy)


def _narrowed(cases: Sequence[RunCase], fits: Callable[[Instance], bool]) -> list[RunCase]:
    narrowed = []
    for case in cases:
        if instances := list(filter(fits, case.instances())):
            narrowed.append(RunCase(case.topic, instances[0], instances.copy))
    return narrowed


def _where_it_differs(topic: Topic, old: Game) -> Topic:
    def ask(dealer: Dealer) -> Question | None:
        for _ in range(_QUESTIONS_TRIED):
            question = topic.ask(dealer)
            if not isinstance(question, RollQuestion):
                return None
            if any(differs(old, question.rolled, name) for name in question.asked_about):
                return question
        return None

    return topic._replace(ask=ask)


def _whole_rolls(game: Game, instances: Sequence[Instance]) -> Iterator[Topic]:
    """Each kind of roll that shows a change, with other bets laid round the one that shows it."""
    boxes = boxes_of(game)
    rolls: dict[TopicName, list[Rolled]] = {}
    for rolled, _ in instances:
        topic = kind_of_roll(Moment(game, rolled.before.marks, rolled.faces), boxes)
        rolls.setdefault(topic, []).append(rolled)
    for topic, alike in rolls.items():
        yield Topic(EveryBetQuestion.skill, topic, partial(_ask_round_a_bet, topic, alike))


def _ask_round_a_bet(topic: TopicName, rolls: Sequence[Rolled], dealer: Dealer) -> Question:
    rolled = dealer.rng.choice(rolls)
    busy = busy_roll(rolled.before, rolled.faces, dealer.level, dealer.rng)
    return ask_every_bet(topic, busy, dealer)

"""The topics of a game whose bets last, narrowed to what an older game settled differently."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from random import Random

from rules.basics.errors import InputError
from rules.keys import runs as keys
from rules.model.bets import Bet
from rules.model.game import Game
from rules.referee.runs.memory import Moment
from rules.referee.runs.pricing import commission_when_made
from rules.referee.runs.rolling import Effect, Fate, Rolled, roll
from rules.referee.runs.table import Table, name_in_front, number_of
from trainer import run_titles
from trainer.dealing.changes import changed_bets
from trainer.dealing.dealer import Dealer
from trainer.dealing.runs.cases import Instance, RunCase, cases_of
from trainer.dealing.runs.positions import every_roll, positions_of, telling_rolls
from trainer.dealing.runs.stakes import with_stakes
from trainer.dealing.runs.tables import busy_roll
from trainer.dealing.stakes import LEVELS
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
from trainer.topic_name import TopicName

# A change in rounding or commission shows only at some stakes, so several are tried.
_STAKES_TRIED = 12
_QUESTIONS_TRIED = 40


def changed_run_topics(game: Game, old: Game) -> Iterator[Topic]:
    changed = changed_bets(game, old)
    every_instance: list[Instance] = []
    for bet in game.bets.values():
        if bet.name not in changed or (bet.shares and not bet.lasting):
            continue
        cases = [*cases_of(game, bet.name), *_left_undecided(game, bet, old)]
        yield from odds_topics(_narrowed(cases, partial(_has_other_odds, old)))
        cases = _narrowed(cases, partial(_can_differ, old))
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
                was = _as_it_was(old, rolled, name)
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


def _has_other_odds(old: Game, instance: Instance) -> bool:
    was, result = _as_it_was(old, *instance), instance.effect.result
    if result is None or was is None:
        return result is not None
    return was.result is not None and was.result.pay != result.pay


def _can_differ(old: Game, instance: Instance) -> bool:
    rolled, name = instance
    if _differs(old, rolled, name):
        return True
    game = rolled.before.game
    bet, was = game.bet(name), old.bet(name)
    has_the_same_terms = bet.commission == was.commission and bet.cap == was.cap
    is_paid_alike = has_the_same_terms and game.rounding == old.rounding
    if is_paid_alike or instance.effect.fate is not Fate.WON:
        return False
    rng = Random(0)
    for _ in range(_STAKES_TRIED):
        table = with_stakes(rolled.before, LEVELS[-1], rng, improper=rng.choice([name, ""]))
        if _differs(old, roll(table, rolled.faces), name):
            return True
    return False


def _differs(old: Game, rolled: Rolled, name: str) -> bool:
    """Whether the dealer would have done something else with a bet under the old rules."""
    was = _as_it_was(old, rolled, name)
    return was is None or _what_is_done(was) != _what_is_done(rolled.effects[name])


def _what_is_done(effect: Effect) -> object:
    fate = Fate.STAYS if effect.fate is Fate.OFF else effect.fate
    return fate, effect.net_cents, effect.after is None


def _as_it_was(old: Game, rolled: Rolled, name: str) -> Effect | None:
    """What the old rules make of one bet. None where they have no such bet or no such table."""
    table = rolled.before
    if old.device is None or tuple(sorted(rolled.faces)) not in every_roll(old):
        return None
    if not _has_bet(old, name):
        return None
    marks = tuple(table.marked.get(mark.name) for mark in old.marks)
    in_front = name_in_front(table.game, name)
    standing = {}
    try:
        for up in table.standing.values():
            if up.name not in (name, in_front):
                continue
            bet = old.bet(up.name)
            if up.in_prison and not bet.lasting:
                return None
            commission = commission_when_made(old, bet, number_of(old, marks, up), up.stake)
            standing[up.name] = up._replace(commission=commission)
        return roll(Table(old, marks, standing), rolled.faces).effects[name]
    except InputError:
        return None


@lru_cache(maxsize=1 << 10)
def _has_bet(game: Game, name: str) -> bool:
    try:
        game.bet(name)
    except InputError:
        return False
    return True


def _where_it_differs(topic: Topic, old: Game) -> Topic:
    def ask(dealer: Dealer) -> Question | None:
        for _ in range(_QUESTIONS_TRIED):
            question = topic.ask(dealer)
            if not isinstance(question, RollQuestion):
                return None
            if any(_differs(old, question.rolled, name) for name in question.asked_about):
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

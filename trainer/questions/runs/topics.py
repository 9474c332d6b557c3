"""The topics of a game whose bets last."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from rules.model.bets import Bet, By, Lookup
from rules.model.conditions import NEVER
from rules.model.game import Game
from rules.referee.runs.memory import Moment
from rules.referee.runs.rolling import Fate, Rolled, effect_on, roll
from rules.referee.runs.table import Faces, Marks, Standing, Table, number_of
from rules.wording.hand_titles import line_title
from rules.wording.lasting.marks import roll_or_spin
from trainer.dealing.dealer import Dealer
from trainer.dealing.runs.cases import Instance, RunCase, cases_of
from trainer.dealing.runs.positions import every_marking, every_roll
from trainer.dealing.runs.stakes import can_be_improper, with_stakes
from trainer.dealing.runs.tables import busy_roll
from trainer.dealing.stakes import DOLLAR
from trainer.questions.base import Question
from trainer.questions.odds import OddsQuestion
from trainer.questions.runs.layout import boxes_of
from trainer.questions.runs.presses import PressQuestion
from trainer.questions.runs.rolls import EveryBetQuestion, OneBetQuestion
from trainer.questions.settling.seat import CHIPS_ONLY_LEVEL
from trainer.questions.topics import Topic
from trainer.titles import runs as run_titles
from trainer.titles.topic_name import TopicName

_TRIES_FOR_A_PRESS = 40


@dataclass(frozen=True)
class NumberOddsQuestion(OddsQuestion):
    """Asks for the odds of a bet on one of its numbers."""

    # What the odds turn on, where the bet's label does not say: " on 6".
    where: str

    @property
    def task(self) -> str:
        before = ", before commission" if self.bet.commission else ""
        return f"{self.bet.label}: what are the odds{self.where}{before}?"


def run_topics(game: Game) -> Iterator[Topic]:
    for bet in game.bets.values():
        yield from topics_of_bet(game, bet)
        if is_pressed(bet):
            yield from press_topics(cases_of(game, bet.name))
    yield from whole_roll_topics(game)


def topics_of_bet(game: Game, bet: Bet) -> Iterator[Topic]:
    """Its odds, and then each thing that a roll can do to it."""
    if bet.shares and not bet.lasting:
        return  # It has the questions on call bets.
    cases = cases_of(game, bet.name)
    yield from odds_topics(cases)
    yield from one_bet_topics(bet, cases)


def odds_topics(cases: Sequence[RunCase]) -> Iterator[Topic]:
    for case in _wins(cases):
        result = case.example.effect.result
        if result and not result.shares and (result.line or result.pay != 1):
            yield Topic(OddsQuestion.skill, case.topic, partial(_ask_odds, case))


def one_bet_topics(bet: Bet, cases: Sequence[RunCase]) -> Iterator[Topic]:
    for case in cases:
        yield case_topic(case)
    rounded = []
    for case in _wins(cases):
        if can_be_improper(case.example.rolled.before, case.example.name):
            rounded.append(case)
    if rounded:
        topic = run_titles.improper_stake(bet)
        yield Topic(OneBetQuestion.skill, topic, partial(_ask_improper, topic, rounded))


def case_topic(case: RunCase) -> Topic:
    return Topic(OneBetQuestion.skill, case.topic, partial(_ask_bet, case))


def _wins(cases: Sequence[RunCase]) -> list[RunCase]:
    wins = [case for case in cases if case.example.effect.fate is Fate.WON]
    return [case for case in wins if not case.example.effect.before.called_on]


def _dealt(instance: Instance, dealer: Dealer, *, improper: bool = False) -> Rolled:
    """The same roll at real stakes, with its dice in any order."""
    rolled, name = instance
    table = with_stakes(rolled.before, dealer.level, dealer.rng, improper=name if improper else "")
    return roll(table, tuple(dealer.rng.sample(rolled.faces, len(rolled.faces))))


def _ask_bet(case: RunCase, dealer: Dealer) -> Question:
    instance = dealer.rng.choice(case.instances())
    return OneBetQuestion(case.topic, _dealt(instance, dealer), instance.name)


def _ask_improper(topic: TopicName, cases: Sequence[RunCase], dealer: Dealer) -> Question:
    instance = dealer.rng.choice(dealer.rng.choice(cases).instances())
    return OneBetQuestion(topic, _dealt(instance, dealer, improper=True), instance.name)


def _ask_odds(case: RunCase, dealer: Dealer) -> Question:
    instance = dealer.rng.choice(case.instances())
    result, standing = instance.effect.result, instance.effect.before
    assert result
    where = ""
    if result.line and result.rule and isinstance(result.rule.pays, Lookup):
        by = result.rule.pays.by
        if by is By.COLLECTED:
            where = f" with {line_title(result.line.matcher)} collected"
        elif by is None:
            where = f" on {line_title(result.line.matcher)}"
        elif standing.on_total is None:
            where = f" on {number_of(dealer.game, instance.rolled.before.marks, standing)}"
    bet = dealer.game.bet(instance.name)
    return NumberOddsQuestion(case.topic, dealer.game, bet, result.line, result.pay, where)


def is_pressed(bet: Bet) -> bool:
    """Whether a bet stays up on a number, with a win that covers a double and no commission."""
    stays_up = bet.lasting is not None and bet.lasting.stays_up
    return stays_up and bool(bet.spots) and not bet.commission and max(bet.pays(), default=0) > 1


def press_topics(cases: Sequence[RunCase]) -> Iterator[Topic]:
    for case in _wins(cases):
        result = case.example.effect.result
        if not result or result.pay <= 1:
            continue
        for in_full in (False, True):
            topic = run_titles.pressed(case.topic, in_full)
            yield Topic(PressQuestion.skill, topic, partial(_ask_press, topic, case, in_full))


def _ask_press(topic: TopicName, case: RunCase, in_full: bool, dealer: Dealer) -> Question | None:
    for _ in range(_TRIES_FOR_A_PRESS):
        instance = dealer.rng.choice(case.instances())
        question = PressQuestion(topic, _dealt(instance, dealer), instance.name, in_full)
        is_allowed = dealer.game.bet(instance.name).limits.allow(question.stake + question.added)
        if is_allowed and question.handed_back >= 0 and question.stake % question.added == 0:
            return question
    return None


def whole_roll_topics(game: Game) -> Iterator[Topic]:
    rolls: dict[TopicName, list[tuple[Marks, Faces]]] = {}
    boxes = boxes_of(game)
    for marks in every_marking(game):
        for faces in every_roll(game):
            topic = kind_of_roll(Moment(game, marks, faces), boxes)
            rolls.setdefault(topic, []).append((marks, faces))
    for topic, alike in rolls.items():
        yield Topic(EveryBetQuestion.skill, topic, partial(_ask_any_table, topic, alike))


def kind_of_roll(moment: Moment, boxes: Sequence[int]) -> TopicName:
    game = moment.game
    marks = zip(game.marks, moment.marks, strict=True)
    marks_set = [mark.name for mark, total in marks if total is not None]
    calls = [change.called for change in map(moment.change_of, game.marks) if change]
    if not game.marks and _sends_a_bet_to_prison(moment):
        came, title = "prison", f"a {roll_or_spin(game)} that sends bets to prison"
    elif not game.marks:
        came, title = "any", f"any {roll_or_spin(game)}"
    elif any(calls):
        came = ", ".join(filter(None, calls))
        title = came.replace("-", " ")
    elif moment.total in boxes:
        came, title = "box", "a number with a box"
    else:
        came, title = str(moment.total), f"a total of {moment.total}"
    tells_marks = bool(game.marks) and not any(calls)
    return run_titles.whole_roll(marks_set, came, title, tells_marks)


def _sends_a_bet_to_prison(moment: Moment) -> bool:
    game = moment.game
    for bet in game.bets.values():
        if bet.lasting and bet.lasting.imprisoned_when != NEVER:
            name = bet.name_on(bet.spots[0]) if bet.spots else bet.name
            effect = effect_on(game, moment.marks, moment.faces, Standing(name, DOLLAR))
            if effect.fate is Fate.IMPRISONED:
                return True
    return False


def _ask_any_table(
    topic: TopicName, rolls: Sequence[tuple[Marks, Faces]], dealer: Dealer
) -> Question | None:
    marks, faces = dealer.rng.choice(rolls)
    rolled = busy_roll(Table(dealer.game, marks, {}), faces, dealer.level, dealer.rng)
    return ask_every_bet(topic, rolled, dealer) if rolled.effects else None


def ask_every_bet(topic: TopicName, rolled: Rolled, dealer: Dealer) -> EveryBetQuestion:
    return EveryBetQuestion(topic, rolled, chips_only=dealer.level >= CHIPS_ONLY_LEVEL)

"""The cases of a bet that are worth a question: each thing that a roll can do to it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from rules.basics.words import listing
from rules.keys import runs as keys
from rules.keys.key import Key
from rules.model.bets import Bet, By, Line, Lookup
from rules.model.conditions import ALWAYS, AnyOf
from rules.model.game import Game
from rules.referee.bet_result import BetResult
from rules.referee.runs.memory import is_off
from rules.referee.runs.refusals import in_brief
from rules.referee.runs.rolling import Effect, Fate, Rolled, roll
from rules.referee.runs.staking import call
from rules.referee.runs.table import Faces, name_in_front
from rules.wording.hand_titles import line_title
from trainer.dealing.runs.positions import Position, every_roll, positions_of, telling_rolls
from trainer.titles import runs as run_titles
from trainer.titles.topic_name import TopicName

_UNSETTLED_TITLES = {
    Fate.MOVED: "it moves to its number",
    Fate.COLLECTED: "it collects a number",
    Fate.IMPRISONED: "it goes to prison",
    Fate.OFF: "it is off",
    Fate.HANDED_BACK: "it is handed back",
}
_ENDS_IN_PRISON = {Fate.WON: "it wins", Fate.LOST: "it loses", Fate.PUSHED: "it is freed"}


class Instance(NamedTuple):
    """One roll, and the bet that it is shown for."""

    rolled: Rolled
    name: str

    @property
    def effect(self) -> Effect:
        return self.rolled.effects[self.name]


class RunCase(NamedTuple):
    """One thing that can happen to a bet."""

    topic: TopicName
    example: Instance
    # Finds every roll that shows it. That is slow, so it waits until a question is wanted.
    instances: Callable[[], Sequence[Instance]]


@lru_cache(maxsize=256)
def cases_of(game: Game, kind: str) -> list[RunCase]:
    cases = []
    for topic, instances in _by_key(game, kind, briefly=True).values():
        every_instance = partial(_every_instance, game, kind, topic.key.stable)
        cases.append(RunCase(topic, instances[0], every_instance))
    return sorted(cases, key=_plain_wins_first)


def _every_instance(game: Game, kind: str, key: str) -> list[Instance]:
    _, instances = _in_full(game, kind)[key]
    return instances


@lru_cache(maxsize=256)
def _in_full(game: Game, kind: str) -> dict[str, tuple[TopicName, list[Instance]]]:
    return _by_key(game, kind, briefly=False)


def _by_key(game: Game, kind: str, *, briefly: bool) -> dict[str, tuple[TopicName, list[Instance]]]:
    """A bet's topics with their rolls. Both ways find the same topics."""
    rolls = telling_rolls(game, kind) if briefly else every_roll(game)
    # Naming is slow, so the rolls are first sorted by what their names are made from.
    alike: dict[object, list[Instance]] = {}
    for position in positions_of(game, kind, briefly=briefly):
        for instance in _worth_asking(game, position, rolls):
            alike.setdefault(_likeness(instance), []).append(instance)
    found: dict[str, tuple[TopicName, list[Instance]]] = {}
    for instances in alike.values():
        topic = _topic(game, game.bets[kind], instances[0])
        _, under_its_key = found.setdefault(topic.key.stable, (topic, []))
        under_its_key += instances
    return found


def _plain_wins_first(case: RunCase) -> tuple[bool, bool]:
    effect = case.example.effect
    return bool(effect.before.called_on), effect.fate is not Fate.WON


def _worth_asking(game: Game, position: Position, rolls: Sequence[Faces]) -> Iterator[Instance]:
    """A bet that is off is asked about only on a roll that would otherwise have settled it."""
    table, name = position
    if not is_off(game, table.marks, table.standing[name]):
        for faces in rolls:
            rolled = roll(table, faces)
            if rolled.effects[name].fate is not Fate.STAYS:
                yield Instance(rolled, name)
        return
    lasting = game.bet(name).lasting
    assert lasting
    working = {**table.standing, name: table.standing[name]._replace(called_on=True)}
    for faces in rolls:
        if roll(table.holding(working), faces).effects[name].result:
            yield Instance(roll(table, faces), name)
            if lasting.can_be_called:
                yield Instance(roll(call(table, name, on=True), faces), name)


def _likeness(instance: Instance) -> object:
    effect = instance.effect
    if effect.before.called_on:
        return True
    if effect.result is None:
        return effect.fate, _fate_in_front(instance)
    result = effect.result
    pays = tuple(share.pay for share in result.shares)
    traps = _waits_as_a_mark_is_cleared(instance), _loses_on_its_number(instance)
    return id(result.rule), id(result.line), pays, traps, effect.before.in_prison


def _topic(game: Game, bet: Bet, instance: Instance) -> TopicName:
    key, title = _key_and_title(game, bet, instance)
    return run_titles.case_of_bet(bet, key, title)


def _key_and_title(game: Game, bet: Bet, instance: Instance) -> tuple[Key, str]:
    effect = instance.effect
    if effect.before.called_on:
        return keys.called_on(bet), "it is called on"
    result = effect.result
    if result is None:
        title = _UNSETTLED_TITLES[effect.fate]
        in_front = _fate_in_front(instance)
        if in_front is None:
            return keys.unsettled(bet, effect.fate.value), title
        title += " after a win" if in_front is Fate.WON else " after a loss"
        return keys.unsettled(bet, effect.fate.value, in_front.value), title
    if result.shares:
        winners = list(dict.fromkeys(share.bet.kind for share in result.shares if share.pay > 0))
        labels = listing(game.bets[kind].label for kind in winners) if winners else "no share"
        return keys.shares_won(bet, winners), f"{labels} wins"
    assert result.rule
    lines = _lines_that_pay_alike(result)
    key = keys.settled(game, bet, result.rule, lines)
    title = _grounds(game, result, lines)
    if effect.before.in_prison:
        return keys.in_prison(key), f"in prison, {_ENDS_IN_PRISON[effect.fate]}"
    if _waits_as_a_mark_is_cleared(instance):
        return keys.as_a_mark_is_cleared(key), f"{title}, as a puck goes off"
    if _loses_on_its_number(instance):
        return keys.on_its_number(key), "a loss on its own number"
    return key, title


def _lines_that_pay_alike(result: BetResult) -> list[Line]:
    """The line that settled a bet, and the others at the same pay. They are learnt together."""
    if not (result.line and result.rule and isinstance(result.rule.pays, Lookup)):
        return []
    return [line for line in result.rule.pays.table.lines if line.pay == result.pay]


def _grounds(game: Game, result: BetResult, lines: list[Line]) -> str:
    assert result.rule
    pays = result.rule.pays
    if isinstance(pays, Lookup) and lines:
        titles = [line_title(line.matcher) for line in lines]
        numbers = listing(sorted(titles, key=lambda title: (len(title), title)), "or")
        return f"{numbers} collected" if pays.by is By.COLLECTED else f"paid on {numbers}"
    if isinstance(pays, Lookup) or result.rule.when is ALWAYS:
        return "a loss" if result.pay < 0 else "any other result"
    return in_brief(game, result.rule.when)


def _fate_in_front(instance: Instance) -> Fate | None:
    """What became of the bet that took this one down with it."""
    if instance.effect.fate is not Fate.HANDED_BACK:
        return None
    in_front = name_in_front(instance.rolled.before.game, instance.name)
    assert in_front
    return instance.rolled.effects[in_front].fate


def _waits_as_a_mark_is_cleared(instance: Instance) -> bool:
    """Whether a bet that has yet to move wins on a roll that clears a mark, and much else."""
    rolled, effect = instance.rolled, instance.effect
    if effect.fate is not Fate.WON or effect.before.on_total is not None:
        return False
    lasting = rolled.before.game.bet(instance.name).lasting
    is_cleared = rolled.after.marks.count(None) > rolled.before.marks.count(None)
    return bool(lasting and lasting.moves and is_cleared)


def _loses_on_its_number(instance: Instance) -> bool:
    """Whether a bet loses on its own number, by a rule that has other ways of losing too."""
    effect = instance.effect
    if effect.fate is not Fate.LOST or effect.before.on_total != instance.rolled.total:
        return False
    assert effect.result
    return effect.result.rule is not None and isinstance(effect.result.rule.when, AnyOf)

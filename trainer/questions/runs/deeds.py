"""What a dealer does with one bet after a roll: what is due, and how it is typed and told."""

import re
from enum import Enum
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.money import Cents, as_decimal
from rules.basics.typed_money import OtherCurrencyError
from rules.basics.words import listing
from rules.mistakes.runs.slips import net_of
from rules.model.conditions import NEVER
from rules.model.game import Game
from rules.model.pays import PUSH
from rules.referee.runs.rolling import Effect, Fate
from rules.referee.runs.table import Standing
from trainer.questions.settling.entries import Entry
from trainer.questions.settling.results import read_result, without_fillers


class Verb(Enum):
    """Each value is the word that an answer uses."""

    PAY = "pay"
    TAKE = "take"
    PUSH = "push"
    HAND_BACK = "return"
    MOVE = "move"
    MARK = "mark"
    IMPRISON = "prison"
    LEAVE = "leave"


_DUE = {
    Fate.WON: Verb.PAY,
    Fate.LOST: Verb.TAKE,
    Fate.PUSHED: Verb.PUSH,
    Fate.HANDED_BACK: Verb.HAND_BACK,
    Fate.MOVED: Verb.MOVE,
    Fate.COLLECTED: Verb.MARK,
    Fate.IMPRISONED: Verb.IMPRISON,
    Fate.OFF: Verb.LEAVE,
    Fate.STAYS: Verb.LEAVE,
}
_WORDS = {
    Verb.HAND_BACK: "(?:hand|give)(?: it)? back|handed back|back|returns?|returned",
    Verb.MOVE: "(?:moves?|moved|travels?)(?: it)?(?: (?P<number>[0-9]{1,3}))?",
    Verb.MARK: "(?:marks?|marked)(?: it)?(?: (?P<number>[0-9]{1,3}))?",
    Verb.IMPRISON: "(?:en |in |im)?prison",
    Verb.LEAVE: "(?:leave(?: it)?|left|(?:it )?stays?)(?: up)?|off|no action|nothing",
}
_STAYS_UP = re.compile(r"(?<=[0-9]) (?:still up|(?:it )?stays up|leave(?: it)? up)$")
_HANDED_BACK_WITH_A_SUM = re.compile(rf"(?:{_WORDS[Verb.HAND_BACK]}) (?P<sum>.*[0-9].*)")


class Deed(NamedTuple):
    """One thing done with one bet."""

    verb: Verb
    # The player's net.
    net: Cents = 0
    # The number that it is moved to or marked with, where that is said.
    number: int | None = None

    def as_typed(self, stake: Cents) -> str:
        figure = str(as_decimal(abs(self.net)))
        if self.verb is Verb.PAY:
            return figure
        if self.verb is Verb.TAKE and self.net != -stake:
            return f"take {figure}"
        return str(self.verb.value)

    def in_brief(self, game: Game) -> str:
        if self.verb in (Verb.PAY, Verb.TAKE):
            return f"{self.verb.value} {game.currency.amount(abs(self.net))}"
        if self.verb is Verb.MOVE and self.number is not None:
            return f"move to the {self.number}"
        if self.verb is Verb.MARK and self.number is not None:
            return f"mark the {self.number}"
        return "hand back" if self.verb is Verb.HAND_BACK else self.verb.value


def deed_due(effect: Effect, total: int) -> Deed:
    verb = _DUE[effect.fate]
    return Deed(verb, net_of(effect), total if verb in (Verb.MOVE, Verb.MARK) else None)


def is_right(given: Deed, effect: Effect, total: int) -> bool:
    """A push may be left where it lies, and what is handed back has pushed."""
    due = deed_due(effect, total)
    verbs = {due.verb}
    if due.verb is Verb.PUSH and not effect.before.in_prison:
        verbs.add(Verb.LEAVE)
    if due.verb in (Verb.PUSH, Verb.HAND_BACK) and effect.after is None:
        verbs |= {Verb.PUSH, Verb.HAND_BACK}
    if due.verb is Verb.PAY and due.net == 0:
        verbs.add(Verb.PUSH)
    return given.verb in verbs and given.net == due.net and given.number in (None, due.number)


def verbs_of(game: Game) -> list[Verb]:
    """What can be done with a bet in this game, besides paying it."""
    terms = [bet.lasting for bet in game.bets.values() if bet.lasting]
    verbs = [Verb.TAKE, Verb.PUSH]
    if any(lasting.behind for lasting in terms):
        verbs.append(Verb.HAND_BACK)
    if any(lasting.moves for lasting in terms):
        verbs.append(Verb.MOVE)
    if any(lasting.collects for lasting in terms):
        verbs.append(Verb.MARK)
    if any(lasting.imprisoned_when != NEVER for lasting in terms):
        verbs.append(Verb.IMPRISON)
    return [*verbs, Verb.LEAVE]


def how_to_answer(game: Game) -> str:
    return f"the amount that you pay, or {listing((verb.value for verb in verbs_of(game)), 'or')}"


def read_deed(game: Game, standing: Standing, typed: str) -> Deed:
    """What some words do with a bet. A bare amount is a win."""
    bet = game.bet(standing.name)
    words = _STAYS_UP.sub("", without_fillers(typed))
    for verb, pattern in _WORDS.items():
        if said := re.fullmatch(pattern, words):
            number = said.groupdict().get("number")
            return Deed(verb, number=int(number) if number else None)
    entry = Entry(bet.name, bet.label, bet, standing.stake, 0, PUSH)
    handed_back = _HANDED_BACK_WITH_A_SUM.fullmatch(words)
    try:
        net = read_result(game, entry, handed_back["sum"] if handed_back else words)
    except OtherCurrencyError:
        raise
    except InputError:
        raise InputError(f"For the {bet.label}, give {how_to_answer(game)}.") from None
    if handed_back:
        return Deed(Verb.HAND_BACK, net - standing.stake)
    if net == 0:
        return Deed(Verb.PUSH)
    return Deed(Verb.PAY if net > 0 else Verb.TAKE, net)

"""The question on a press: a winning bet that stays up is raised out of its own win."""

import re
from dataclasses import dataclass

from rules.basics.errors import InputError
from rules.basics.money import Cents, as_decimal
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.runs.slips import diagnose
from rules.referee.runs.table import number_of
from trainer.dealing.runs.stakes import betting_unit
from trainer.questions.answers import read_sum
from trainer.questions.base import Marking
from trainer.questions.runs.rolls import RollQuestion
from trainer.questions.settling.names import plain

_HOW = 'Give the new bet and then what you hand back, as in "bet 40, back 15".'
# A comma between digits is part of an amount only where thousands follow it.
_AMOUNT = re.compile(r"[0-9]+(?:[.,][0-9]{3})*(?:\.[0-9]{1,2})?|nothing|none")
_BACK = re.compile(r"(?<![a-z])(?:back|return(?:ed)?)(?![a-z])")
_BET = re.compile(r"(?<![a-z])bet(?![a-z])")
_END_OF_A_CLAUSE = re.compile(r" ?(?:[,;]|and\b)")


@dataclass(frozen=True)
class PressQuestion(RollQuestion):
    """Asks for the new stake, and for what is left of the win."""

    skill = "press"
    par = 12

    name: str
    # Whether the bet is doubled. Otherwise it goes up by one unit.
    in_full: bool

    @property
    def asked_about(self) -> list[str]:
        return [self.name]

    @property
    def stake(self) -> Cents:
        return self.rolled.before.standing[self.name].stake

    @property
    def added(self) -> Cents:
        if self.in_full:
            return self.stake
        table = self.rolled.before
        number = number_of(self.game, table.marks, table.standing[self.name])
        return betting_unit(self.game, self.game.bet(self.name), number)

    @property
    def handed_back(self) -> Cents:
        return self.due(self.name).net - self.added

    @property
    def request(self) -> str:
        call = "Press it all the way, to double" if self.in_full else "Press it one unit"
        return f'The {self.game.bet(self.name).label} wins. The player says "{call}".'

    @property
    def prompt(self) -> str:
        return f"{self.request} {_HOW}"

    @property
    def expected(self) -> str:
        return f"bet {as_decimal(self.stake + self.added)}, back {as_decimal(self.handed_back)}"

    @property
    def solution(self) -> str:
        money = self.game.currency.amount
        return f"the bet is {money(self.stake + self.added)}; hand back {money(self.handed_back)}"

    @property
    def why(self) -> str:
        money = self.game.currency.amount
        won = money(self.due(self.name).net)
        return f"{super().why} Of the {won} that it wins, {money(self.added)} goes on the bet."

    def mark(self, answer: str) -> Marking:
        stake, back = self._read(answer)
        added, won = stake - self.stake, self.due(self.name).net
        if (added, back) == (self.added, self.handed_back):
            return Marking(True)
        money = self.game.currency.amount
        if added > 0 and back == won:
            rule = "The press comes out of the win."
            mistakes = [Mistake(MistakeKind.PRESS_NOT_TAKEN, "handed back the whole win", rule)]
        elif added != self.added:
            did, rule = f"made the bet {money(stake)}", f"It goes up by {money(self.added)}."
            mistakes = [Mistake(MistakeKind.WRONG_STAKE, did, rule)]
        else:
            mistakes = diagnose(self.rolled, self.name, added + back)
        return Marking(False, mistakes=mistakes, overpaid=added + back - won)

    def _read(self, answer: str) -> tuple[Cents, Cents]:
        typed = plain(answer).strip()
        amounts = _AMOUNT.findall(typed)
        if len(amounts) != 2 or "-" in typed:
            raise InputError(_HOW)
        first, second = (read_sum(amount, self.game.currency) for amount in amounts)
        if _is_handed_back_first(typed):
            return second, first
        return first, second


def _is_handed_back_first(typed: str) -> bool:
    """Whether the first of an answer's two amounts is the one that is handed back.

    >>> [_is_handed_back_first(typed) for typed in ("back 8, 18", "8 back, 18", "18, back 8")]
    [True, True, False]
    """
    back = _BACK.search(typed)
    if back is None:
        return False
    before, after = typed[: back.start()], typed[back.end() :]
    if not _AMOUNT.search(before):
        return True
    if not _AMOUNT.search(after) or _BET.search(before):
        return False
    # The word stands between the amounts, so it could go with either.
    return bool(_END_OF_A_CLAUSE.match(after) or _BET.search(after))

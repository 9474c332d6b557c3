"""The questions on what a roll does: to one bet, and to every bet on one side of the table."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from rules.basics.errors import InputError
from rules.basics.words import listing, sentence
from rules.equipment.chips import fewest_chips
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.runs.slips import diagnose
from rules.model.game import Game
from rules.referee.runs import reasons
from rules.referee.runs.rolling import Rolled, roll
from trainer.questions.base import (
    BETWEEN_PARTS,
    BetMarking,
    IncompleteAnswerError,
    Marking,
    Question,
)
from trainer.questions.runs.deeds import Deed, Verb, deed_due, how_to_answer, is_right, read_deed
from trainer.questions.runs.layout import scene_of
from trainer.questions.runs.reading import read_deeds, without_its_name
from trainer.questions.scene import Scene
from trainer.questions.settling.diagnosing import misread_stacks
from trainer.questions.settling.order import PAID_BEFORE_A_LOSER


@dataclass(frozen=True)
class RollQuestion(Question):
    """A question that shows the layout as the dice land."""

    rolled: Rolled

    @property
    def game(self) -> Game:
        return self.rolled.before.game

    @property
    def scene(self) -> Scene:
        return scene_of(self.rolled)

    @property
    def asked_about(self) -> list[str]:
        """The bets that an answer deals with, in the house's order."""
        return [effect.before.name for effect in reasons.in_house_order(self.rolled)]

    @property
    def why(self) -> str:
        sentences = []
        for name in self.asked_about:
            sentences.append(f"{self.game.bet(name).label}: {reasons.why(self.rolled, name)}.")
        return " ".join(sentences)

    def due(self, name: str) -> Deed:
        return deed_due(self.rolled.effects[name], self.rolled.total)

    def _typed(self, name: str) -> str:
        return self.due(name).as_typed(self.rolled.before.standing[name].stake)

    def _told(self, name: str) -> str:
        return f"{self.game.bet(name).label}: {self.due(name).in_brief(self.game)}"

    def _marked(self, name: str, given: Deed) -> BetMarking:
        due, label = self.due(name), self.game.bet(name).label
        correct = is_right(given, self.rolled.effects[name], self.rolled.total)
        mistakes, remark = [], ""
        if not correct:
            mistakes = diagnose(self.rolled, name, given.net)
            if self.scene.chips_only and given.verb is due.verb:
                mistakes = [*mistakes, *islice(self._miscounts(name, given), 1)]
            if given.net == due.net:
                mistakes = [_misplaced(label, due)]
            said, right = given.in_brief(self.game), due.in_brief(self.game)
            remark = f'For the {label} you said "{said}", but it is "{right}".'
        why = reasons.why(self.rolled, name)
        return BetMarking(None, name, label, correct, given.net, due.net, mistakes, remark, why)

    def _miscounts(self, name: str, given: Deed) -> Iterator[Mistake]:
        """Each way to misread a bet's stack that would have made the answer right."""
        table = self.rolled.before
        rack = self.game.procedure.chips
        money = self.game.currency.amount
        label = self.game.bet(name).label
        standing = table.standing[name]
        stack = fewest_chips(standing.stake, rack) or {}
        chips = ", ".join(f"{count} {chip.colour}" for chip, count in stack.items())
        for counted in misread_stacks(stack, rack):
            if counted <= 0:
                continue
            misread = table.holding({**table.standing, name: standing._replace(stake=counted)})
            with suppress(InputError):  # A shared bet cannot be made for every stake.
                effect = roll(misread, self.rolled.faces).effects[name]
                if is_right(given, effect, self.rolled.total):
                    did = f"counted the stack for the {label} as {money(counted)}"
                    rule = f"It is {money(standing.stake)}: {chips}."
                    yield Mistake(MistakeKind.CHIP_MISCOUNTED, did, rule)


def _misplaced(label: str, due: Deed) -> Mistake:
    """The mistake where the money is right, but the bet ends up in the wrong place."""
    did = {
        Verb.MOVE: f"did not move the {label} to the {due.number}",
        Verb.MARK: f"did not mark the {due.number} for the {label}",
        Verb.HAND_BACK: f"did not hand the {label} back",
        Verb.IMPRISON: f"did not put the {label} in prison",
        Verb.LEAVE: f"did not leave the {label} as it was",
    }
    return Mistake(MistakeKind.BET_MISPLACED, did.get(due.verb, f"misplaced the {label}"), "")


@dataclass(frozen=True)
class OneBetQuestion(RollQuestion):
    """Asks what is done with one bet."""

    skill = "bet"
    par = 8

    name: str

    @property
    def asked_about(self) -> list[str]:
        return [self.name]

    @property
    def prompt(self) -> str:
        label = self.game.bet(self.name).label
        return f"What do you do with the {label} bet? Give {how_to_answer(self.game)}."

    @property
    def expected(self) -> str:
        return self._typed(self.name)

    @property
    def solution(self) -> str:
        due = self.due(self.name)
        if due.verb in (Verb.PAY, Verb.PUSH) and self.rolled.effects[self.name].after:
            return f"{due.in_brief(self.game)}, and leave the bet up"
        return due.in_brief(self.game)

    def mark(self, answer: str) -> Marking:
        table = self.rolled.before
        words = without_its_name(table, self.name, answer)
        given = read_deed(self.game, table.standing[self.name], words)
        bet = self._marked(self.name, given)
        if bet.correct:
            return Marking(True)
        return Marking(
            False, f'You said "{given.in_brief(self.game)}".', bet.mistakes, bet.overpaid
        )


@dataclass(frozen=True)
class EveryBetQuestion(RollQuestion):
    """Asks what is done with each bet on the layout. The house may have the losers taken first."""

    skill = "settle"
    par = 30

    chips_only: bool = False

    @property
    def scene(self) -> Scene:
        return replace(super().scene, chips_only=self.chips_only)

    @property
    def prompt(self) -> str:
        first = self.game.bet(next(iter(self.scene.stakes))).label.lower()
        order = " losers first," if self.game.procedure.losers_first else ""
        return (
            f"Name each bet,{order} and give {how_to_answer(self.game)}: "
            f'"{first} take", "{first} 35", "rest leave".'
        )

    @property
    def expected(self) -> str:
        return BETWEEN_PARTS.join(f"{name}: {self._typed(name)}" for name in self.asked_about)

    @property
    def solution(self) -> str:
        return sentence(BETWEEN_PARTS.join(map(self._told, self.asked_about)))

    def mark(self, answer: str) -> Marking:
        given = read_deeds(self.rolled.before, answer)
        waiting = [self.game.bet(name).label for name in self.scene.stakes if name not in given]
        if waiting:
            message = f"Still to settle: {listing(waiting)}."
            if given:
                raise IncompleteAnswerError(message)
            raise InputError(message)
        return self._marking(given, is_finished=True)

    def mark_unfinished(self, pieces: str) -> Marking:
        return self._marking(read_deeds(self.rolled.before, pieces), is_finished=False)

    def _marking(self, given: Mapping[str, Deed], *, is_finished: bool) -> Marking:
        bets = [self._marked(name, given[name]) for name in self.asked_about if name in given]
        wrong = [bet for bet in bets if not bet.correct]
        remarks = [bet.remark for bet in wrong]
        mistakes = next((bet.mistakes for bet in wrong if bet.mistakes), ())
        out_of_order = self._wrong_order(given) if is_finished else None
        if out_of_order and mistakes:
            remarks.append(f"You also {out_of_order.did}. {out_of_order.rule}")
        elif out_of_order:
            mistakes = [out_of_order]
        return Marking(
            correct=is_finished and not wrong and not out_of_order,
            remark=" ".join(remarks),
            mistakes=mistakes,
            overpaid=sum(bet.overpaid for bet in bets),
            bets=bets,
            out_of_order=out_of_order,
        )

    def _wrong_order(self, given: Mapping[str, Deed]) -> Mistake | None:
        """Goes by what the trainee took and paid, so that a misjudged bet is not marked twice."""
        if not self.game.procedure.losers_first:
            return None
        has_paid = False
        for deed in given.values():
            if deed.verb is Verb.PAY:
                has_paid = True
            elif deed.verb is Verb.TAKE and has_paid:
                return PAID_BEFORE_A_LOSER
        return None

"""Questions on a move that the player asks for: whether it is allowed, and whether it is free."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from rules.basics.words import sentence
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.game import Game
from rules.model.moves import Move, moves_in
from rules.referee.moves import why_not
from rules.referee.settlement import Settlement
from rules.referee.state import RoundSoFar
from rules.wording.turns.moves import free_stake_in_words, move_in_words
from trainer.dealing.dealer import Dealer
from trainer.dealing.turns.move_cases import InPlay, MoveCase, in_play_at, move_cases
from trainer.questions.answers import read_yes_or_no
from trainer.questions.base import Marking, Question
from trainer.questions.scene import Scene
from trainer.questions.topics import Topic, dealt_topic


@dataclass(frozen=True)
class MoveQuestion(Question):
    """A question on a move that the player asks for, in the middle of a turn."""

    skill = "move"
    par = 5

    game: Game
    moment: RoundSoFar
    move: Move

    @cached_property
    def _hand(self) -> InPlay:
        return in_play_at(self.game, self.moment)

    @property
    def _as_offered(self) -> Move | None:
        return next((move for move in self._hand.offered if move.word == self.move.word), None)

    @property
    def _request(self) -> str:
        assert self.moment.boxes
        if self._hand.hands == 1:
            return f"The player asks to {self.move.word}."
        return f"The player asks to {self.move.word} on hand {self.moment.boxes.finished + 1}."

    @property
    def scene(self) -> Scene:
        return Scene.under_way(self.game, self.moment)


@dataclass(frozen=True)
class AllowedQuestion(MoveQuestion):
    """Asks whether a move is allowed."""

    @property
    def _is_allowed(self) -> bool:
        # A hand that can only stand is offered nothing, and may still say that it stands.
        return self._as_offered is not None or (self.move.stands and not self._hand.offered)

    @property
    def prompt(self) -> str:
        return f"{self._request} Is that allowed?"

    @property
    def expected(self) -> str:
        return "yes" if self._is_allowed else "no"

    @property
    def solution(self) -> str:
        if self._is_allowed:
            return f"the player may {self.move.word}"
        return f"the player may not {self.move.word}"

    @property
    def why(self) -> str:
        if self._is_allowed:
            return move_in_words(self.game, self.move)
        turn, boxes = self.game.turn, self.moment.boxes
        assert turn
        assert boxes
        obstacle = why_not(self.game, turn, self.moment.cards, boxes, self._hand.box, self.move)
        return f"{sentence(obstacle)}."

    def mark(self, answer: str) -> Marking:
        words = self.game.procedure.words
        if read_yes_or_no(answer, words, yes=["allowed"], no=["not allowed"]) == self._is_allowed:
            return Marking(True)
        return Marking(False, mistakes=[self._mistake()])

    def _mistake(self) -> Mistake:
        word = self.move.word
        if self._is_allowed:
            return Mistake(MistakeKind.MOVE_REFUSED, f"refused a {word} that is allowed", "")
        hits = [move for move in moves_in(self._hand.box.moves) if move.takes_a_card]
        if hits and not hits[-1].wager and (self.move.wager or self.move.gives_up):
            did = f"allowed a {word} after a {hits[-1].word}"
            return Mistake(MistakeKind.MOVE_AFTER_A_HIT, did, "")
        return Mistake(MistakeKind.MOVE_NOT_ALLOWED, f"allowed a {word} against the rules", "")


@dataclass(frozen=True)
class FreeQuestion(MoveQuestion):
    """Asks whether the house puts up the stake of a move that is allowed."""

    @property
    def _is_free(self) -> bool:
        return self._as_offered is not None and self._as_offered.is_free

    @property
    def prompt(self) -> str:
        return f"{self._request} Is it free?"

    @property
    def expected(self) -> str:
        return "yes" if self._is_free else "no"

    @property
    def solution(self) -> str:
        if self._is_free:
            return f"the {self.move.word} is free"
        return f"the player pays for the {self.move.word}"

    @property
    def why(self) -> str:
        assert self.move.free_when
        return free_stake_in_words(self.game, self.move.free_when)

    def mark(self, answer: str) -> Marking:
        words = self.game.procedure.words
        if read_yes_or_no(answer, words, yes=["free"], no=["not free", "paid"]) == self._is_free:
            return Marking(True)
        if self._is_free:
            did = f"made the player pay for a free {self.move.word}"
        else:
            did = f"gave a free {self.move.word} where none is due"
        return Marking(False, mistakes=[Mistake(MistakeKind.FREE_STAKE_MISJUDGED, did, "")])


def move_topics(game: Game) -> Iterator[Topic]:
    if game.turn:
        for asked in move_cases(game, game.turn):
            yield dealt_topic(MoveQuestion.skill, asked.case, partial(_ask, asked))


def _ask(asked: MoveCase, dealt: Settlement, dealer: Dealer) -> Question:
    moment = dealer.rng.choice(asked.moments(dealt))
    if asked.is_about_cost:
        return FreeQuestion(asked.case.topic, dealt.game, moment, asked.move)
    return AllowedQuestion(asked.case.topic, dealt.game, moment, asked.move)

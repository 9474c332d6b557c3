"""Questions on finding the error in another dealer's settlement."""

import re
from dataclasses import dataclass, replace

from rules.basics.words import listing
from rules.mistakes.diagnosis import possible_mistakes
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.vocabulary import Call
from rules.referee.settlement import Settlement
from trainer.dealing.dealer import Dealer
from trainer.questions.answers import read_word
from trainer.questions.base import Marking
from trainer.questions.naming import words_for_bets
from trainer.questions.paying import SeatQuestion, on_nets
from trainer.questions.scene import Scene
from trainer.titles.topic_name import TopicName

_NONE = "none"
_WORDS_FOR_NONE = (_NONE, "no error", "all right", "correct", "ok")
_IS_WRONG = re.compile(r" (?:is|was) wrong[. ]*$", re.IGNORECASE)
_SHARE_LEFT_RIGHT = 0.2


@dataclass(frozen=True)
class ErrorQuestion(SeatQuestion):
    """Shows how a seat was paid, and asks which bet is wrong, if any is."""

    skill = "error"
    par = 15

    # The other dealer's mistake, which changes exactly one bet. None if there was none.
    planted: Mistake | None

    @property
    def _wrong_bet(self) -> str | None:
        if not self.planted:
            return None
        return _bets_changed_by(self.planted, self.dealt)[0]

    @property
    def prompt(self) -> str:
        on_prizes = on_nets(result.bet for result in self.dealt.bets.values())
        return f'Another dealer settled this seat. Which bet is wrong, or "none"?{on_prizes}'

    @property
    def scene(self) -> Scene:
        paid = self.planted.nets if self.planted else self.dealt.nets
        return replace(super().scene, paid=paid)

    @property
    def expected(self) -> str:
        return _NONE if self._wrong_bet is None else self._wrong_bet

    @property
    def solution(self) -> str:
        if not self.planted or not self._wrong_bet:
            return "every bet is right"
        result = self.dealt.bets[self._wrong_bet]
        should_be = (
            f"the {result.bet.label} should be {self.dealt.game.currency.signed(result.net_cents)}"
        )
        return f"{should_be}. The dealer {self.planted.did}"

    def mark(self, answer: str) -> Marking:
        return Marking(self._read_bet(answer) == self._wrong_bet)

    def _read_bet(self, answer: str) -> str | None:
        """The name of the bet that was given by its label, name or initials, or None for none."""
        by_label = {result.bet.label: name for name, result in self.dealt.bets.items()}
        meanings: dict[str, str | None] = dict(by_label)
        for name in self.dealt.bets:
            meanings[name] = name
        for label, name in by_label.items():
            if " " in label:
                meanings[_initials(label)] = name
        meanings |= dict.fromkeys(_WORDS_FOR_NONE, None)
        hint = f"Name one bet: {listing([*by_label, _NONE], 'or')}."
        spelled_out = {_with_plus_spelled(word): name for word, name in meanings.items()}
        game = self.dealt.game
        calls: dict[str, str | None] = dict.fromkeys(game.procedure.words.words_for(Call.NONE))
        calls |= words_for_bets(game, self.dealt.bets)
        return read_word(_with_plus_spelled(_IS_WRONG.sub("", answer)), spelled_out, hint, calls)


def plant_error(topic: TopicName, dealt: Settlement, dealer: Dealer) -> ErrorQuestion:
    """A question in which, most of the time, exactly one bet has a plausible mistake."""
    usable = [mistake for mistake in possible_mistakes(dealt) if _can_be_planted(mistake, dealt)]
    if not usable or dealer.rng.random() < _SHARE_LEFT_RIGHT:
        return ErrorQuestion(topic, dealt, None)
    # The likelier mistakes come first, and are planted more often.
    weights = range(len(usable), 0, -1)
    (planted,) = dealer.rng.choices(usable, weights)
    return ErrorQuestion(topic, dealt, planted)


def _can_be_planted(mistake: Mistake, dealt: Settlement) -> bool:
    # A reversed sign is a slip in typing, which no dealer makes with chips.
    if mistake.kind is MistakeKind.SIGN_REVERSED:
        return False
    if any(net % dealt.game.currency.smallest for net in mistake.nets.values()):
        return False  # Nobody can hand over half a yen, even by mistake.
    return len(_bets_changed_by(mistake, dealt)) == 1


def _bets_changed_by(mistake: Mistake, dealt: Settlement) -> list[str]:
    return [bet for bet, net in dealt.nets.items() if mistake.nets[bet] != net]


def _initials(label: str) -> str:
    return "".join(word[0] for word in label.split())


def _with_plus_spelled(words: str) -> str:
    return words.replace("+", " plus ")

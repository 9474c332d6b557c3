"""Questions on the showdown: whether the hand qualifies, and who wins."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from rules.basics.words import sentence
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.misreadings import misread_in
from rules.model.game import Game
from rules.model.hands import Hand, Showdown
from rules.model.vocabulary import Call
from rules.rankings.ranking import kicker_decides
from rules.rankings.values import HandValue
from rules.referee.lone_hand import name_hand
from rules.referee.settlement import Settlement
from rules.wording.reasons import showdowns
from trainer.dealing.card_cases import qualify_cases, winner_cases
from trainer.dealing.dealer import Dealer
from trainer.dealing.traps import qualifies
from trainer.questions.answers import read_word, read_yes_or_no
from trainer.questions.base import Marking, Question
from trainer.questions.naming import said_of, words_for_sides
from trainer.questions.scene import Scene
from trainer.questions.topics import Topic, dealt_topic
from trainer.titles.topic_name import TopicName

_NO_WINNER = (Call.TIE, Call.PUSH)


@dataclass(frozen=True)
class ShowdownQuestion(Question):
    """A question on the two hands that a game compares."""

    dealt: Settlement
    showdown: Showdown

    @property
    def _first(self) -> Hand:
        return self.dealt.game.hands[self.showdown.first]

    @property
    def _second(self) -> Hand:
        return self.dealt.game.hands[self.showdown.second]

    def _sums(self, *hands: Hand) -> list[str]:
        """A sentence on how each hand of points adds up. A pattern needs no working."""
        sums = []
        for hand in hands:
            named = name_hand(self.dealt.game, self.dealt.round.held(hand), hand.name)
            if named.value.points is not None:
                sums.append(f"{sentence(hand.name)}, {named.description}.")
        return sums


@dataclass(frozen=True)
class QualifyQuestion(ShowdownQuestion):
    """Asks whether the second hand qualifies."""

    skill = "qualify"
    par = 4

    @property
    def _qualifies(self) -> bool:
        return qualifies(self.showdown, self.dealt.hands[self.showdown.second])

    @property
    def prompt(self) -> str:
        return f"Does the {self.showdown.second} qualify?"

    @property
    def scene(self) -> Scene:
        return Scene.of_hands(self.dealt, self._second)

    @property
    def expected(self) -> str:
        return "yes" if self._qualifies else "no"

    @property
    def solution(self) -> str:
        return f"the {showdowns.qualifying(self.dealt.game, self.showdown, self.dealt.hands)}"

    @property
    def why(self) -> str:
        return " ".join(self._sums(self._second))

    def mark(self, answer: str) -> Marking:
        said = self._read(answer)
        if said == self._qualifies:
            return Marking(True)
        mistakes = []
        for misreading in misread_in(self.dealt, self._second):
            if qualifies(self.showdown, misreading.value) == said:
                mistakes.append(misreading.mistake)
        return Marking(False, mistakes=mistakes)

    def _read(self, answer: str) -> bool:
        game = self.dealt.game
        words = game.procedure.words
        calls: dict[str, bool] = {}
        for call in (Call.QUALIFIES, Call.DOES_NOT_QUALIFY):
            phrases = [*words.words_for(call), *said_of(game, self.showdown.second, call)]
            calls |= dict.fromkeys(phrases, call is Call.QUALIFIES)
        return read_yes_or_no(answer, words, ["qualifies"], ["does not qualify", "dnq"], calls)


@dataclass(frozen=True)
class WinnerQuestion(ShowdownQuestion):
    """Asks which hand wins. Within it, a winner is the name of a hand, or None for a tie."""

    skill = "winner"
    par = 5

    @property
    def _winner(self) -> str | None:
        return self._winner_between(self.dealt.hands)

    def _winner_between(self, values: Mapping[str, HandValue]) -> str | None:
        showdown = self.showdown
        first = values[showdown.first].strength
        second = values[showdown.second].strength
        if first > second:
            return showdown.first
        if second > first:
            return showdown.second
        if showdown.ties == "push":
            return None
        return showdown.ties

    @property
    def prompt(self) -> str:
        return f"Who wins: {self.showdown.first}, {self.showdown.second} or tie?"

    @property
    def scene(self) -> Scene:
        return Scene.of_hands(self.dealt, self._first, self._second)

    @property
    def expected(self) -> str:
        return "tie" if self._winner is None else self._winner

    @property
    def solution(self) -> str:
        if self._winner is None:
            return "it is a tie"
        return f"the {self._winner} wins"

    @property
    def why(self) -> str:
        comparison = showdowns.comparison(self.dealt.game, self.showdown, self.dealt.hands)
        return " ".join([f"{sentence(comparison)}.", *self._sums(self._first, self._second)])

    def mark(self, answer: str) -> Marking:
        said = self._read(answer)
        if said == self._winner:
            return Marking(True)
        return Marking(False, mistakes=[*self._misreadings(said), *self._misjudgements(said)])

    def _read(self, answer: str) -> str | None:
        game = self.dealt.game
        first = self.showdown.first
        second = self.showdown.second
        winners = {
            f"{first} wins": first,
            f"{second} wins": second,
            "tie": None,
            "stand off": None,
            "house": second,
        }
        calls: dict[str, str | None] = dict.fromkeys(game.procedure.words.words_for(*_NO_WINNER))
        for side in (first, second):
            calls |= dict.fromkeys(said_of(game, side, Call.WIN), side)
        calls |= words_for_sides(game, [first, second])
        return read_word(answer, winners, f"Answer {first}, {second} or tie.", calls)

    def _misreadings(self, said: str | None) -> Iterator[Mistake]:
        """The ways of misreading either hand that would give the winner who was said."""
        hands = (self._first, self._second)
        values = {hand.name: self.dealt.hands[hand.name] for hand in hands}
        for hand in hands:
            for misreading in misread_in(self.dealt, hand):
                if self._winner_between(values | {hand.name: misreading.value}) == said:
                    yield misreading.mistake

    def _misjudgements(self, said: str | None) -> Iterator[Mistake]:
        """The mistake of one who read both hands rightly, and still said the wrong winner."""
        first = self.dealt.hands[self.showdown.first]
        second = self.dealt.hands[self.showdown.second]
        if first.strength == second.strength:
            did = "settled a tie by the wrong rule"
            yield Mistake(MistakeKind.TIE_RULE, did, "Suits never decide.")
        elif said is not None:
            did = "ranked the two hands the wrong way round"
            yield Mistake(MistakeKind.HANDS_REVERSED, did, "")
        elif kicker_decides(self._first.ranking, first, second):
            yield Mistake(MistakeKind.KICKER_IGNORED, "ignored the kicker", "Every card counts.")


def showdown_topics(game: Game) -> Iterator[Topic]:
    showdown = game.showdown
    if not showdown:
        return

    def ask_qualify(topic: TopicName, dealt: Settlement, _: Dealer) -> Question:
        return QualifyQuestion(topic, dealt, showdown)

    def ask_winner(topic: TopicName, dealt: Settlement, _: Dealer) -> Question:
        return WinnerQuestion(topic, dealt, showdown)

    for case in qualify_cases(game, showdown):
        yield dealt_topic(QualifyQuestion.skill, case, partial(ask_qualify, case.topic))
    if game.turn:
        return  # Its hands are compared one by one, and its bet's rules say who wins each.
    for case in winner_cases(game, showdown):
        yield dealt_topic(WinnerQuestion.skill, case, partial(ask_winner, case.topic))

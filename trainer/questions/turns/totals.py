"""Questions on the total of a hand that can bust: at its end, or card by card."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.typing_habits import loose_spelling, with_digits
from rules.basics.words import counted, has_minus_sign, tidy
from rules.equipment.cards import Card
from rules.keys.topics import TotalTopic
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.miscounted_totals import miscounted_totals
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.vocabulary import Vocabulary
from rules.rankings.matchers import Special
from rules.rankings.points import PointsRanking
from rules.rankings.values import HandValue
from rules.wording.hand_titles import count_in_words, value_title
from trainer.dealing.dealer import Dealer
from trainer.dealing.turns.hand_tests import has_bust, is_soft
from trainer.dealing.turns.lone_hands import lone_hand, total_topics_of
from trainer.questions.base import BETWEEN_PARTS, IncompleteAnswerError, Marking, Question
from trainer.questions.naming import words_for_hands
from trainer.questions.scene import Scene
from trainer.questions.topics import Topic
from trainer.titles import turns as titles

_BUST = r"busted|busts?|breaks?|broke|too\smany|over"
_TOTAL = re.compile(
    rf"""
    # "7/17" or "7 or 17"
    (?P<low>[0-9]{{1,3}}) \s? (?:/|or) \s? (?P<high>[0-9]{{1,3}})
    # "17 soft", unless the word could belong to the next total
    | (?P<points_first>[0-9]{{1,3}}) \s (?P<kind_after>soft|hard) (?=[,;.]|$)
    # "17", "soft 17", "17 points" or "26, bust"
    | (?:(?P<kind>soft|hard|s|h) \s?)? (?P<points>[0-9]{{1,3}}) (?![0-9])
      (?:\s? (?:points?|pts?))? (?:,? \s? (?P<and_bust>\(? (?:{_BUST}) \)?))?
    | (?P<bust>{_BUST})
    """,
    re.VERBOSE,
)
_SEPARATORS = " ,;.-"


class _Call(NamedTuple):
    """A total as it was called. Whatever was not said is None."""

    points: int | None
    is_soft: bool | None = None
    is_bust: bool | None = None

    def has_the_total_of(self, value: HandValue) -> bool:
        return self.points in (None, value.points) and self.is_bust in (None, has_bust(value))

    def is_right_for(self, value: HandValue) -> bool:
        return self.has_the_total_of(value) and self.is_soft in (None, is_soft(value))


def _read_calls(answer: str, hint: str) -> list[_Call]:
    """Each total in an answer: "17", "soft 17", "7/17" or "bust"."""
    words = with_digits(tidy(answer))
    left_unread = _TOTAL.sub("", words).strip(_SEPARATORS)
    if left_unread or has_minus_sign(words) or not _TOTAL.search(words):
        raise InputError(hint)
    return [_as_a_call(said) for said in _TOTAL.finditer(words)]


def _as_a_call(said: re.Match[str]) -> _Call:
    if said["bust"]:
        return _Call(None, is_bust=True)
    if said["high"]:
        return _Call(max(int(said["low"]), int(said["high"])), is_soft=True)
    call = _Call(int(said["points"] or said["points_first"]))
    if kind := said["kind"] or said["kind_after"]:
        call = call._replace(is_soft=kind.startswith("s"))
    if said["and_bust"]:
        call = call._replace(is_bust=True)
    return call


def _mistakes_in(call: _Call, ranking: PointsRanking, value: HandValue) -> list[Mistake]:
    """The mistake that gives a wrong call, if a known one does."""
    if call.has_the_total_of(value):
        said, truth = ("hard", "soft") if is_soft(value) else ("soft", "hard")
        did = f"called a {truth} total {said}"
        rule = "A total is soft only while a card in it counts its higher value."
        return [Mistake(MistakeKind.SOFT_AND_HARD_MIXED, did, rule)]
    for misreading in miscounted_totals(ranking, value):
        if call.has_the_total_of(misreading.value):
            return [misreading.mistake]
    return []


@dataclass(frozen=True)
class LoneHandQuestion(Question):
    """A question that shows one hand, with its cards in the order in which they came."""

    hand: Hand
    cards: tuple[Card, ...]
    words: Vocabulary = field(default_factory=Vocabulary)

    @property
    def _ranking(self) -> PointsRanking:
        assert isinstance(self.hand.ranking, PointsRanking)
        return self.hand.ranking

    @property
    def scene(self) -> Scene:
        return Scene({self.hand.name: self.cards})

    @property
    def why(self) -> str:
        return f"In the whole hand, {count_in_words(self._ranking, self.cards)}."


@dataclass(frozen=True)
class TotalQuestion(LoneHandQuestion):
    """Asks what a hand comes to."""

    skill = "hand"
    par = 5

    @property
    def _value(self) -> HandValue:
        return self._ranking.value(self.cards)

    @property
    def prompt(self) -> str:
        return "What is the total?"

    @property
    def expected(self) -> str:
        return str(self._value.points)

    @property
    def solution(self) -> str:
        return value_title(self._ranking, self._value)

    @property
    def why(self) -> str:
        return f"{count_in_words(self._ranking, self.cards)}."

    def mark(self, answer: str) -> Marking:
        if special := self._special_hand_called(answer):
            return Marking(special.fits(self._value))
        hint = 'Give one total, such as 12 or "soft 17".'
        call, *others = _read_calls(answer, hint)
        if others:
            raise InputError(hint)
        if call.is_right_for(self._value):
            return Marking(True)
        return Marking(False, mistakes=_mistakes_in(call, self._ranking, self._value))

    def _special_hand_called(self, answer: str) -> Special | None:
        """A hand that beats any total is called by its name."""
        assert self._ranking.busting
        names = words_for_hands(self.words, self._ranking)
        typed = loose_spelling(answer)
        said = [name for word, name in names.items() if loose_spelling(word) == typed]
        above_scores = self._ranking.busting.above_scores
        return next((special for special in above_scores if special.name in said), None)


@dataclass(frozen=True)
class RunningTotalQuestion(LoneHandQuestion):
    """Asks for the total after each card, as a dealer calls it."""

    skill = "totals"
    par = 10

    @property
    def _values(self) -> list[HandValue]:
        """The hand as it is dealt, and after each card that it draws."""
        lengths = range(self.hand.size, len(self.cards) + 1)
        return [self._ranking.value(self.cards[:length]) for length in lengths]

    @property
    def prompt(self) -> str:
        first = counted(self.hand.size, "card")
        return f'Call the total of the first {first}, and then after each card, as in "9 13 20".'

    @property
    def expected(self) -> str:
        return " ".join(str(value.points) for value in self._values)

    @property
    def solution(self) -> str:
        return ", ".join(value_title(self._ranking, value) for value in self._values)

    def _calls_in(self, answer: str, hint: str) -> list[_Call]:
        """The calls in an answer. "25, bust" is one, but "15, bust" is two, as 15 is no bust."""
        assert self._ranking.busting
        calls = []
        for call in _read_calls(answer, hint):
            if call.is_bust and call.points and call.points <= self._ranking.busting.limit:
                calls += [call._replace(is_bust=None), _Call(None, is_bust=True)]
            else:
                calls.append(call)
        return calls

    def mark(self, answer: str) -> Marking:
        values = self._values
        hint = 'Give a total for each card, as in "9 13 20" or "soft 16, 12".'
        calls = self._calls_in(answer, hint)
        last_piece = answer.rpartition(BETWEEN_PARTS)[2]
        if last_piece.strip() and len(again := self._calls_in(last_piece, hint)) >= len(values):
            calls = again  # The whole count was given afresh.
        if len(calls) == len(self.cards):
            calls = calls[-len(values) :]  # The count began at the very first card.
        if len(calls) < len(values):
            left = len(values) - len(calls)
            raise IncompleteAnswerError(f"{left} of the {len(values)} totals still to call.")
        if len(calls) > len(values):
            raise InputError(f"There are only {len(values)} totals to call.")
        for call, value in zip(calls, values, strict=True):
            if not call.is_right_for(value):
                remark = f"It went wrong at card {len(value.best_picks[0])}."
                return Marking(False, remark, _mistakes_in(call, self._ranking, value))
        return Marking(True)


def total_topics(game: Game, hand: Hand) -> Iterator[Topic]:
    """The topics of both skills, for a hand that draws until it is done."""
    for question in (TotalQuestion, RunningTotalQuestion):
        for topic in total_topics_of(game, hand.name):
            name = titles.of_total(hand.name, topic)
            yield Topic(question.skill, name, partial(_ask, question, hand, topic))


def _ask(
    question: type[TotalQuestion | RunningTotalQuestion],
    hand: Hand,
    topic: TotalTopic,
    dealer: Dealer,
) -> Question | None:
    cards = lone_hand(dealer.game, hand.name, topic, dealer.rng)
    if cards is None:
        return None
    return question(titles.of_total(hand.name, topic), hand, cards, dealer.game.procedure.words)

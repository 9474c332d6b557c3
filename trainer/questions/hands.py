"""Name or score a hand."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from rules.basics.errors import InputError
from rules.basics.words import sentence, tidy
from rules.mistakes.misreadings import misread_in
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.matchers import AtLeast, Listed, Special, is_lead
from rules.rankings.names import parse_line, parse_threshold
from rules.rankings.patterns import PatternRanking
from rules.rankings.values import HandValue
from rules.referee.lone_hand import NamedHand, name_hand
from rules.referee.settlement import Settlement
from trainer.dealing.cases import Case
from trainer.dealing.traps import hand_traps
from trainer.questions.base import Marking, Question, Scene
from trainer.topic_name import TopicName


@dataclass(frozen=True)
class HandQuestion(Question):
    kind, par = "hand", 5

    dealt: Settlement
    hand: Hand

    @cached_property
    def _named(self) -> NamedHand:
        return name_hand(self.dealt.game, self.dealt.round.held(self.hand), self.hand.name)

    @property
    def prompt(self) -> str:
        ranking = self.hand.ranking
        if not isinstance(ranking, PatternRanking):
            return "How many points?"
        if ranking.best_of < self.hand.size:
            return f"What is the best hand of {ranking.best_of} from these {self.hand.size} cards?"
        return "What is this hand?"

    @property
    def scene(self) -> Scene:
        return Scene.of_hands(self.dealt, self.hand)

    @property
    def expected(self) -> str:
        points = self._named.value.points
        return self._named.name if points is None else str(points)

    @property
    def solution(self) -> str:
        return self._named.name if self._named.value.points is None else self._named.value.name

    @property
    def why(self) -> str:
        return f"{sentence(self._named.description)}."

    def mark(self, answer: str) -> Marking:
        says = self._read(answer)
        if says(self._named.value):
            return Marking(True)
        found = [mistake for mistake, value in misread_in(self.dealt, self.hand) if says(value)]
        return Marking(False, mistakes=found)

    def _read(self, answer: str) -> Callable[[HandValue], bool]:
        ranking, words = self.hand.ranking, re.sub(r"^an? (?=\w{3})", "", tidy(answer).rstrip("."))
        if not isinstance(ranking, PatternRanking):
            score = re.fullmatch(r"([0-9]{1,4}) ?(points?|pts?)?", words.replace("zero", "0"))
            if not score:
                raise InputError("Give the number of points, such as 12.")
            return lambda value: value.points == int(score[1])
        said = _hand_named(words, ranking)
        if isinstance(said, Special):
            return said.fits
        # A special hand must be named, unless it also plays as its class in a showdown.
        showdown = self.dealt.game.showdown
        plays = showdown is not None and self.hand.name in (showdown.first, showdown.second)
        plain = plays or self._named.name == self._named.value.name
        if isinstance(said, AtLeast) and words.endswith(" or better"):
            return lambda value: said.fits(value) and value.strength[0] == said.floor[0]
        floor = said.floor if isinstance(said, AtLeast) else (getattr(said, "level", None),)
        return lambda value: plain and value.strength[: len(floor)] == floor


def _hand_named(words: str, ranking: PatternRanking) -> Listed | AtLeast:
    try:
        return parse_line(words, ranking, "a hand")
    except InputError as error:
        try:
            if re.search("[a-z]{2}|-", words):
                return parse_threshold(words, ranking)
        except InputError:
            pass
        raise error


def hand_cases(game: Game) -> Iterator[tuple[Case, Hand]]:
    """Each class or listed line of each different kind of hand, and the traps in it."""
    alike = {(hand.ranking, hand.size): hand for hand in reversed(list(game.hands.values()))}
    for hand in (hand for hand in reversed(alike.values()) if hand.size > 1 and not game.device):
        tables = (each for each in game.paytables.values() if each.hand == hand.name)
        listed = [
            line.matcher
            for each in tables
            for line in each.table.lines
            if not is_lead(line.matcher)
        ]
        classes = [each for each in hand.ranking.named.values() if not isinstance(each, Special)]
        for aim in dict.fromkeys([*classes, *listed]):
            yield _holding(hand, aim), hand
        if not classes:
            yield Case(TopicName.of(f"{hand.name}: any hand"), bool), hand
        yield from ((Case.of(trap), hand) for trap in hand_traps(hand))


def _holding(hand: Hand, aim: Listed) -> Case:
    topic = f"{hand.name}: {aim.name}"
    return Case(
        TopicName.of(topic), lambda dealt: aim.fits(dealt.hands[hand.name]), ((hand.name, aim),)
    )

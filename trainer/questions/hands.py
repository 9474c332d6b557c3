"""Questions on one hand: its name, or its points."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeAlias, assert_never

from rules.basics.errors import InputError
from rules.basics.typing_habits import loose_spelling, plain_typing
from rules.basics.words import listing, sentence, tidy
from rules.mistakes.misread_lines import read_as_lesser
from rules.mistakes.misreadings import misread_in
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.matchers import AtLeast, Listed, OfClass, Score, Special
from rules.rankings.names import parse_line, parse_threshold
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import busting_of
from rules.rankings.values import HandValue
from rules.referee.lone_hand import NamedHand, name_hand
from rules.referee.settlement import Settlement
from trainer.dealing.card_cases import hand_cases, hands_to_name
from trainer.dealing.dealer import Dealer
from trainer.questions.base import Marking, Question
from trainer.questions.hand_calls import read_points_call
from trainer.questions.naming import words_for_hands
from trainer.questions.scene import Scene
from trainer.questions.topics import Topic, dealt_topic
from trainer.titles.topic_name import TopicName

# An answer once it is read: it tells whether it would be right for a hand of any given value.
_Answer: TypeAlias = Callable[[HandValue], bool]

# The "a" of "a flush", but not of "A K 5", where it is an ace.
_ARTICLE = re.compile(r"^an? (?=\w{3})")
# "not a pair" says "no pair".
_NOT_A = re.compile(r"^(?:it is |it's )?not (?:an? )?")
_MOST_WORDS_IN_A_NAME = 20
_WORD_OR_HYPHEN = re.compile("[a-z]{2}|-")


@dataclass(frozen=True)
class HandQuestion(Question):
    """Asks what a hand is called, or how many points it counts."""

    skill = "hand"
    par = 5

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
        if self._named.value.points is None:
            return self._named.name
        return str(self._named.value.points)

    @property
    def solution(self) -> str:
        if self._named.value.points is None:
            return self._named.name
        return self._named.value.name

    @property
    def why(self) -> str:
        ranking = self.hand.ranking
        if isinstance(ranking, PatternRanking) and ranks_have_no_order(self.dealt.game, self.hand):
            cards = self._named.value.cards
            if len({card.rank for card in cards}) == len(cards):
                return "No two cards are of one rank."
        return f"{sentence(self._named.description)}{self._dropped}."

    @property
    def _dropped(self) -> str:
        """The last step of the sum, where only a remainder counts. Empty if nothing is dropped."""
        ranking = self.hand.ranking
        if not isinstance(ranking, PointsRanking) or not ranking.modulo or ranking.melds:
            return ""
        total = sum(ranking.points[card.rank] for card in self.dealt.round.held(self.hand))
        dropped = total - total % ranking.modulo
        return f", which makes {total}, and {dropped} is dropped" if dropped else ""

    def mark(self, answer: str) -> Marking:
        is_right_for = self._read(answer)
        if is_right_for(self._named.value):
            return Marking(True)
        misreadings = misread_in(self.dealt, self.hand)
        mistakes = [reading.mistake for reading in misreadings if is_right_for(reading.value)]
        if not mistakes:
            lesser = read_as_lesser(self.hand.ranking, self._named.value)
            mistakes = [reading.mistake for reading in lesser if is_right_for(reading.value)][:1]
        call = read_points_call(self.dealt.game, self.hand.name, _bare_words(answer))
        remark = call.why_not(self.hand.ranking, self._named.value) if call else ""
        return Marking(False, remark, mistakes)

    def _read(self, answer: str) -> _Answer:
        game = self.dealt.game
        words = _bare_words(answer)
        ranking = self.hand.ranking
        if not isinstance(ranking, PatternRanking):
            call = read_points_call(game, self.hand.name, words)
            if call is None or call.points is None:
                raise InputError("Give the number of points, such as 7.")
            return call.is_right_for
        words = _NOT_A.sub("no ", words)
        try:
            said = _read_hand(words, ranking)
        except InputError:
            in_own_words = _with_own_name(words, words_for_hands(game.procedure.words, ranking))
            if in_own_words is None:
                raise
            said = _read_hand(in_own_words, ranking)
        match said:
            case Special():
                # That it holds a heart may be true, but does not name it.
                return lambda value: not said.holds and said.fits(value)
            case AtLeast() if words.endswith(" or better"):
                return lambda value: said.fits(value) and value.strength[0] == said.floor[0]
            case AtLeast():
                return partial(self._starts_with, said.floor)
            case OfClass():
                return partial(self._starts_with, (said.level,))
            case Score():
                return lambda _: False
            case _:
                assert_never(said)

    def _starts_with(self, said: tuple[int, ...], value: HandValue) -> bool:
        """Whether a hand has the class, and any leading ranks, that were said."""
        return not self._needs_its_special_name and value.strength[: len(said)] == said

    @property
    def _needs_its_special_name(self) -> bool:
        """A special hand must be named, unless it also plays as its class in a showdown."""
        showdown = self.dealt.game.showdown
        if showdown and self.hand.name in (showdown.first, showdown.second):
            return False
        return self._named.name != self._named.value.name


def _bare_words(answer: str) -> str:
    return _ARTICLE.sub("", tidy(plain_typing(answer)).rstrip("."))


def ranks_have_no_order(game: Game, hand: Hand) -> bool:
    """Whether a hand is read for its pattern alone, so that no rank is better than another."""
    ranking = hand.ranking
    if not isinstance(ranking, PatternRanking) or any(shape.run for shape in ranking.classes):
        return False
    alike = {name for name, other in game.hands.items() if other.ranking is ranking}
    if game.showdown and any(game.showdown.rival(name) for name in alike):
        return False
    return all(isinstance(test, OfClass | Special) for name, test in game.tests if name in alike)


def _with_own_name(words: str, names: Mapping[str, str]) -> str | None:
    """An answer that starts with another word for a hand, with the hand's own name in its place."""
    pieces = words.split()
    for length in reversed(range(1, min(len(pieces), _MOST_WORDS_IN_A_NAME) + 1)):
        start = loose_spelling(" ".join(pieces[:length]))
        meant = {name for word, name in names.items() if loose_spelling(word) == start}
        if len(meant) == 1:
            return " ".join([meant.pop(), *pieces[length:]])
    return None


def _read_hand(words: str, ranking: PatternRanking) -> Listed:
    """A hand as a paytable would list it, or else with its ranks, as in "pair of kings"."""
    if not words:
        names = listing((shape.name for shape in reversed(ranking.classes)), "or")
        raise InputError(f"Name the hand: {names}.")
    try:
        return parse_line(words, ranking, "a hand")
    except InputError:
        # A lone letter or number would be read as a high card, and is more likely a slip.
        if _WORD_OR_HYPHEN.search(words):
            with suppress(InputError):
                return parse_threshold(words, ranking)
        raise


def hand_topics(game: Game) -> Iterator[Topic]:
    for hand in hands_to_name(game):
        if hand.draws and busting_of(hand.ranking):
            from trainer.questions.turns.totals import total_topics

            yield from total_topics(game, hand)
            continue
        for case in hand_cases(game, hand):
            yield dealt_topic(HandQuestion.skill, case, partial(_ask, case.topic, hand))


def _ask(topic: TopicName, hand: Hand, dealt: Settlement, _: Dealer) -> Question:
    return HandQuestion(topic, dealt, hand)

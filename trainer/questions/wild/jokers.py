"""The question on what a joker counts as."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random

from rules.basics.errors import InputError
from rules.basics.words import sentence
from rules.equipment.cards import ACE, JOKER, Card, Shoe, rank_name, rank_symbol
from rules.keys.setting import JokerTopic
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.matchers import OfClass
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import AceLowRun
from rules.rankings.values import HandValue
from rules.wording.hand_titles import value_in_words
from rules.wording.holdings import low_run_in_words
from rules.wording.wild import StandIn, stand_ins, wild_in_words
from trainer.dealing.dealer import Dealer
from trainer.dealing.sketching.jokers import flush_improved, hand_with, joker_uses
from trainer.questions.base import Marking, Question
from trainer.questions.scene import Scene
from trainer.questions.topics import Topic
from trainer.questions.wild.named_cards import NamedCard, named_cards
from trainer.titles import setting as set_titles
from trainer.titles.topic_name import TopicName

# The "a" of "a nine", which is no ace.
_LEAD_IN = re.compile(r"^\s*(?:it is |it's |as )?(?:an? (?=\S))?", re.IGNORECASE)


@dataclass(frozen=True)
class JokerQuestion(Question):
    """Shows cards whose best hand needs their joker, and asks for its rank there."""

    skill = "joker"
    par = 5
    asks_for_a_rank = True

    place: str
    ranking: PatternRanking
    cards: tuple[Card, ...]

    @cached_property
    def value(self) -> HandValue:
        return self.ranking.value(self.cards)

    @property
    def _joker(self) -> StandIn:
        return stand_ins(self.ranking, self.value)[0]

    @property
    def prompt(self) -> str:
        if len(self.cards) > self.ranking.best_of:
            return f"In the best {self.ranking.best_of} of these cards, what rank is the joker?"
        return "What rank is the joker in this hand?"

    @property
    def scene(self) -> Scene:
        return Scene({self.place: self.cards})

    @property
    def expected(self) -> str:
        return rank_symbol(self._joker.rank)

    @property
    def solution(self) -> str:
        return f"the joker is the {NamedCard(self._joker.rank, self._joker.suit or '').in_words}"

    @property
    def why(self) -> str:
        hand = sentence(value_in_words(self.ranking, self.value, kickers=True))
        sentences = [f"{hand}.", *wild_in_words(self.ranking)]
        if self._is_the_ace_of_a_low_run and self.ranking.ace_low_run is not AceLowRun.LOWEST:
            sentences.append(f"{low_run_in_words(self.ranking)}.")
        return " ".join(sentences)

    @property
    def _is_the_ace_of_a_low_run(self) -> bool:
        level, top, *_ = self.value.strength
        if self._joker.rank != ACE or not self.ranking.classes[level].run:
            return False
        return self.ranking.top_of_run(top) != ACE

    def mark(self, answer: str) -> Marking:
        named = named_cards(_LEAD_IN.sub("", answer))
        if len(named) != 1 or named[0].rank == JOKER.rank:
            raise InputError('Give the rank that the joker stands for, such as "9" or "ace".')
        rank, suit = named[0]
        joker = self._joker
        has_a_wrong_suit = bool(suit and joker.suit and suit != joker.suit)
        if rank == joker.rank and not has_a_wrong_suit:
            return Marking(True)
        return Marking(False, mistakes=list(self._mistakes(rank)))

    def _mistakes(self, rank: int) -> Iterator[Mistake]:
        wild = self.ranking.wild
        assert wild
        level = self.value.strength[0]
        if not wild.is_free_in(level):
            yield Mistake(MistakeKind.BUG_TAKEN_AS_WILD, "took the joker as fully wild", "")
        elif rank != self._joker.rank:
            did = f"read the joker as the {rank_name(rank)}, which is not its best use"
            yield Mistake(MistakeKind.WILD_CARD_MISSED, did, "")


def _largest_hand(game: Game) -> Hand:
    return max(game.hands.values(), key=lambda hand: hand.size)


def ranking_with_a_joker(game: Game) -> PatternRanking:
    """The ranking that these questions are about. With a joker in the deck, all are by pattern."""
    ranking = _largest_hand(game).ranking
    assert isinstance(ranking, PatternRanking)
    return ranking


def joker_topics(game: Game) -> Iterator[Topic]:
    """The uses of a joker in the game's largest hand."""
    hand, ranking = _largest_hand(game), ranking_with_a_joker(game)
    if ranking.best_of == 1:
        return
    place = hand.name
    for use in joker_uses(hand.name, ranking):
        build = partial(hand_with, use, ranking)
        yield _topic(use.topic, place, hand, build, fewest=ranking.best_of)
    assert ranking.wild
    for level, shape in enumerate(ranking.classes):
        is_a_flush = shape.suited and not shape.run and not shape.sets
        if is_a_flush and hand.size > ranking.best_of and ranking.wild.is_free_in(level):
            name = set_titles.of_joker(hand.name, OfClass(level, shape.name), JokerTopic.IMPROVED)
            yield _topic(name, place, hand, partial(flush_improved, level, ranking), hand.size)


def _topic(
    name: TopicName,
    place: str,
    hand: Hand,
    build: Callable[[int, Shoe, Random], tuple[Card, ...] | None],
    fewest: int,
) -> Topic:
    """At the first level only the `fewest` cards are shown, and after it the whole hand."""

    def ask(dealer: Dealer) -> Question | None:
        size = fewest if dealer.level == 1 else hand.size
        cards = build(size, dealer.game.shoe, dealer.rng)
        if cards is None:
            return None
        assert isinstance(hand.ranking, PatternRanking)
        return JokerQuestion(name, place, hand.ranking, tuple(dealer.rng.sample(cards, size)))

    return Topic(JokerQuestion.skill, name, ask)

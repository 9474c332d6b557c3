"""Questions on a bet that is offered in the round: when, for how much, and to what end."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from rules.basics.money import Cents, as_decimal
from rules.keys.topics import OfferTopic
from rules.mistakes.by_hand.mispaid import odd_cents_dropped
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.choices import Accept
from rules.model.conditions import ALWAYS, tests_in
from rules.model.game import Game
from rules.model.steps import PLAYER, Offer
from rules.rankings.matchers import Score
from rules.rankings.points import PointsRanking
from rules.referee.boxes import first_box
from rules.referee.settlement import Settlement
from rules.referee.state import NeedsCards, RoundSoFar
from rules.referee.wagers import most_on_offer, opening_wagers
from rules.referee.walk import after_cards, start
from rules.wording.turns.moves import offer_as_a_sentence
from trainer.dealing.case import Aim, Case
from trainer.dealing.dealer import Dealer
from trainer.dealing.line_cases import aims_for, line_cases
from trainer.dealing.turns.offer_cases import in_full_on_a_natural
from trainer.questions.answers import read_sum, read_yes_or_no
from trainer.questions.base import Marking, Question
from trainer.questions.scene import Scene
from trainer.questions.topics import Topic, dealt_topic
from trainer.titles import turns as titles
from trainer.titles.topic_name import TopicName

_DOLLAR: Cents = 100


@dataclass(frozen=True)
class OfferQuestion(Question):
    """A question that is asked when the cards have been dealt, and nothing has been chosen."""

    skill = "insurance"
    par = 6

    dealt: Settlement
    offer: Offer

    @property
    def _label(self) -> str:
        return self.dealt.game.bets[self.offer.bet].label

    @property
    def _stake(self) -> Cents:
        """That of the bet which the offer goes with."""
        return self.dealt.history.wagers[self.offer.goes_with].stake

    @property
    def scene(self) -> Scene:
        scene = Scene.under_way(self.dealt.game, _as_dealt(self.dealt))
        stake = scene.stakes[self.dealt.by_hand[0].result.bet.name]
        return replace(scene, boxes=[first_box(scene.cards[PLAYER], stake)], in_play=None)

    @property
    def why(self) -> str:
        return offer_as_a_sentence(self.dealt.game, self.offer)


def _as_dealt(dealt: Settlement) -> RoundSoFar:
    """The round when the deals before its turn are done."""
    game = dealt.game
    assert game.turn
    turn_step = game.steps.index(game.turn)
    state = start(game, opening_wagers(game, dealt.round.stakes))
    so_far = state.so_far
    while isinstance(state, NeedsCards) and state.next_step <= turn_step and not state.box:
        held = len(state.so_far.cards.get(state.place, ()))
        cards = dealt.history.cards[state.place][held : held + state.number]
        state = after_cards(game, state, cards)
        so_far = state.so_far
    return so_far


def _was_offered(offer: Offer, dealt: Settlement) -> bool:
    return any(state.decision is offer.decision for state in dealt.history.asked)


@dataclass(frozen=True)
class OfferedQuestion(OfferQuestion):
    """Asks whether the bet is offered on these cards."""

    @property
    def _is_offered(self) -> bool:
        return _was_offered(self.offer, self.dealt)

    @property
    def prompt(self) -> str:
        return f"Do you offer {self._label}?"

    @property
    def expected(self) -> str:
        return "yes" if self._is_offered else "no"

    @property
    def solution(self) -> str:
        return f"{self._label} is offered" if self._is_offered else f"{self._label} is not offered"

    def mark(self, answer: str) -> Marking:
        words = self.dealt.game.procedure.words
        if read_yes_or_no(answer, words) == self._is_offered:
            return Marking(True)
        if self._is_offered:
            mistake = Mistake(MistakeKind.MOVE_REFUSED, f"did not offer {self._label}", "")
        else:
            did = f"offered {self._label} against the rules"
            mistake = Mistake(MistakeKind.MOVE_NOT_ALLOWED, did, "")
        return Marking(False, mistakes=[mistake])


@dataclass(frozen=True)
class MostQuestion(OfferQuestion):
    """Asks for the most that may be staked."""

    @property
    def _most(self) -> Cents:
        offer = Accept(self.offer.bet, self.offer.share)
        return most_on_offer(self.dealt.game, self.dealt.history.wagers, offer)

    @property
    def prompt(self) -> str:
        return f"What is the most that the player may put on {self._label}?"

    @property
    def expected(self) -> str:
        return str(as_decimal(self._most))

    @property
    def solution(self) -> str:
        return f"{self.dealt.game.currency.amount(self._most)} at most"

    def mark(self, answer: str) -> Marking:
        money = self.dealt.game.currency.amount
        said = read_sum(answer, self.dealt.game.currency)
        if said == self._most:
            return Marking(True)
        if said > self._most:
            did = f"took {money(said - self._most)} too much for {self._label}"
            return Marking(False, mistakes=[Mistake(MistakeKind.INSURANCE_TOO_LARGE, did, "")])
        dropped = odd_cents_dropped(self._most, self.dealt.game.currency)
        if dropped and said == self._most - self._most % _DOLLAR:
            return Marking(False, mistakes=[dropped._replace(rule="")])
        return Marking(False)


@dataclass(frozen=True)
class EvenMoneyQuestion(OfferQuestion):
    """Asks whether even money on a natural is the same as taking the bet in full.

    `dealt` is a round in which the offered bet loses, and `other` one in which it wins.
    """

    par = 10

    other: Settlement

    def _net(self, dealt: Settlement) -> Cents:
        return dealt.nets[self.offer.goes_with] + dealt.nets[self.offer.bet]

    @property
    def _is_the_same(self) -> bool:
        return self._net(self.dealt) == self._net(self.other) == self._stake

    @property
    def prompt(self) -> str:
        return f"The player asks for even money. Is that the same as full {self._label} here?"

    @property
    def expected(self) -> str:
        return "yes" if self._is_the_same else "no"

    @property
    def solution(self) -> str:
        return "it is the same" if self._is_the_same else "it is not the same"

    @property
    def why(self) -> str:
        even_money = self.dealt.game.currency.signed(self._stake)
        return (
            f"If full {self._label} wins: {self._sum(self.other)}. "
            f"If it loses: {self._sum(self.dealt)}. Even money is {even_money}."
        )

    def _sum(self, dealt: Settlement) -> str:
        """What each of the two bets comes to, and then both."""
        signed = dealt.game.currency.signed
        main, offered = (
            f"{dealt.game.bets[name].label} {signed(dealt.nets[name])}"
            for name in (self.offer.goes_with, self.offer.bet)
        )
        return f"{main} and {offered} make {signed(self._net(dealt))}"

    def mark(self, answer: str) -> Marking:
        words = self.dealt.game.procedure.words
        if read_yes_or_no(answer, words, yes=["same"], no=["different"]) == self._is_the_same:
            return Marking(True)
        if self._is_the_same:
            return Marking(False)
        did = "gave even money, as at a table with other odds"
        return Marking(False, mistakes=[Mistake(MistakeKind.EVEN_MONEY_PAID, did, "")])


def offer_topics(game: Game) -> Iterator[Topic]:
    if game.turn:
        for offer in game.offers:
            yield from _topics_of(game, offer)


def _topics_of(game: Game, offer: Offer) -> Iterator[Topic]:
    bet = game.bets[offer.bet]

    def topic(
        which: OfferTopic, case: Case, question: type[OfferedQuestion | MostQuestion]
    ) -> Topic:
        name = titles.of_offer(game, bet, which)
        return dealt_topic(
            OfferQuestion.skill, case.named(name), lambda dealt, _: question(name, dealt, offer)
        )

    name = titles.of_offer(game, bet, OfferTopic.OFFERED)
    offered = Case(name, partial(_was_offered, offer), tuple(aims_for(offer.when)), bet, alone=True)
    yield topic(OfferTopic.MOST, replace(offered, is_awkward=True), MostQuestion)
    if offer.when is not ALWAYS:
        yield topic(OfferTopic.OFFERED, offered, OfferedQuestion)
        not_offered = replace(
            offered, fits=lambda dealt: not _was_offered(offer, dealt), aims=_near_miss(game, offer)
        )
        yield topic(OfferTopic.NOT_OFFERED, not_offered, OfferedQuestion)
    cases = list(line_cases(game, bet))
    wins, loses = in_full_on_a_natural(game, cases[0]), in_full_on_a_natural(game, cases[-1])
    if wins and loses:
        name = titles.of_offer(game, bet, OfferTopic.EVEN_MONEY)
        ask = partial(_ask_even_money, name, offer, wins)
        yield dealt_topic(OfferQuestion.skill, replace(loses, topic=name, alone=True), ask)


def _near_miss(game: Game, offer: Offer) -> tuple[Aim, ...]:
    """An aim at the highest card of one value, where the offer turns on a single card."""
    for name, _ in tests_in([offer.when]):
        hand = game.hands[name]
        if hand.size == 1 and name != PLAYER and isinstance(hand.ranking, PointsRanking):
            highest = max(hand.ranking.points.values())
            return (Aim(name, Score(highest, highest)),)
    return ()


def _ask_even_money(
    name: TopicName, offer: Offer, wins: Case, dealt: Settlement, dealer: Dealer
) -> Question | None:
    assert dealer.stacker
    other = dealer.stacker.deal(wins, dealt.round.stakes)
    if other is None:
        return None
    return EvenMoneyQuestion(name, dealt, offer, other)

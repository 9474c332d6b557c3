"""Say which bets win on a spin or a roll."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain
from string import ascii_lowercase

from rules.basics.errors import InputError
from rules.basics.words import listing, sentence, tidy
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.bets import Bet
from rules.referee.settle import settle
from rules.referee.settlement import BetResult, Round, Settlement
from trainer.dealing.dealer import Dealer
from trainer.questions.base import Marking, Question, Scene
from trainer.topic_name import TopicName

_OFFERED, _MOST_WINNERS = 8, 5


@dataclass(frozen=True)
class WinnersQuestion(Question):
    kind, par = "winners", 15

    dealt: Settlement
    offered: Mapping[str, BetResult]

    @property
    def _winners(self) -> list[str]:
        return [letter for letter, result in self.offered.items() if result.pay > 0]

    @property
    def prompt(self) -> str:
        return 'Which of these bets win? Give their letters, or "none".'

    @property
    def scene(self) -> Scene:
        options = {letter: result.bet.label for letter, result in self.offered.items()}
        return Scene(self.dealt.round.cards, options=options)

    @property
    def expected(self) -> str:
        return " ".join(self._winners) or "none"

    @property
    def solution(self) -> str:
        named = [f"{letter}) {self.offered[letter].bet.label}" for letter in self._winners]
        return f"the winners are {listing(named)}" if named else "none of them wins"

    def mark(self, answer: str) -> Marking:
        words = re.sub(r"\band\b|[\s,;.()]", "", tidy(answer))
        said = set() if words == "none" else set(words)
        if not words or not said <= self.offered.keys():
            raise InputError(f'Give letters from a to {max(self.offered)}, as in "a c", or "none".')
        wrong = sorted(said ^ set(self._winners))
        remark = f"You have {listing(wrong)} wrong." * (len(wrong) > 1)
        return Marking(not wrong, remark, [self._mistake(self.offered[n]) for n in wrong[:1]])

    def _mistake(self, result: BetResult) -> Mistake:
        bet, rule = result.bet, f"{sentence(self.dealt.why(result.bet.name))}."
        if result.pay > 0:
            return Mistake(MistakeKind.WIN_NOT_PAID, f"missed the {bet.label}", rule)
        excepted = bet.winning_rule and result.rule in bet.rules[:-2]
        slip = MistakeKind.EXCEPTION_MISSED if excepted else MistakeKind.LOSER_NOT_TAKEN
        return Mistake(slip, f"gave the {bet.label} as a winner", rule)


def pick_winners(topic: TopicName, dealt: Settlement, bet: Bet, dealer: Dealer) -> WinnersQuestion:
    """`bet` is always among those offered."""
    game, rng, cards = dealer.game, dealer.rng, dealt.round.cards
    others = {name: 100 for name in game.opening_bets if name != bet.kind}
    every = settle(game, Round(cards, {**dealer.on_spots(others, cards), bet.opened_by: 100}))
    results = [result for result in every.bets.values() if result.bet.name != bet.name]
    winners = [result for result in results if result.pay > 0]
    chosen = rng.sample(winners, min(len(winners), rng.randint(2, _MOST_WINNERS)))
    losers = [result for result in results if result.pay <= 0]
    # Losers that name a number which came, or that an exception beats, are the ones that mislead.
    came = set(chain(*cards.values()))
    rng.shuffle(losers)
    losers.sort(
        key=lambda r: r.rule is r.bet.rules[-1] and not (r.bet.spot and r.bet.spot.faces & came)
    )
    names = {bet.name, *(result.bet.name for result in (chosen + losers)[: _OFFERED - 1])}
    offered = (result for result in every.bets.values() if result.bet.name in names)
    return WinnersQuestion(topic, every, dict(zip(ascii_lowercase, offered, strict=False)))

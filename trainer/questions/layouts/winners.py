"""Questions on which bets win on a spin or a roll."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from itertools import chain
from string import ascii_lowercase

from rules.basics.words import listing, sentence, tidy
from rules.equipment.cards import Card
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.bets import Bet
from rules.model.vocabulary import Call
from rules.referee.settle import settle
from rules.referee.settlement import BetResult, Round, Settlement
from trainer.dealing.dealer import Dealer
from trainer.dealing.stakes import DOLLAR
from trainer.questions.answers import is_call, read_word
from trainer.questions.base import Marking, Question
from trainer.questions.naming import words_for_bets
from trainer.questions.scene import Scene
from trainer.titles.topic_name import TopicName

_BETS_OFFERED = 8
# The winners that are offered, besides the bet that the topic is about.
_FEWEST_WINNERS = 2
_MOST_WINNERS = 5

_BETWEEN_LETTERS = re.compile(r"\band\b|[\s,;.()]")


@dataclass(frozen=True)
class WinnersQuestion(Question):
    """Asks for the letters of the bets that win, out of some that are offered."""

    skill = "winners"
    par = 15

    dealt: Settlement
    # By letter.
    offered: Mapping[str, BetResult]

    @property
    def _winning_letters(self) -> list[str]:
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
        if not self._winning_letters:
            return "none"
        return " ".join(self._winning_letters)

    @property
    def solution(self) -> str:
        named = [f"{letter}) {self.offered[letter].bet.label}" for letter in self._winning_letters]
        if not named:
            return "none of them wins"
        return f"the winners are {listing(named)}"

    def mark(self, answer: str) -> Marking:
        wrong = sorted(self._read_letters(answer).symmetric_difference(self._winning_letters))
        if not wrong:
            return Marking(True)
        mistakes = [self._mistake(self.offered[wrong[0]])]
        if len(wrong) == 1:
            return Marking(False, mistakes=mistakes)
        return Marking(False, f"You have {listing(wrong)} wrong.", mistakes)

    def _read_letters(self, answer: str) -> set[str]:
        letters = _BETWEEN_LETTERS.sub("", tidy(answer))
        if letters and set(letters).issubset(self.offered):
            return set(letters)
        game = self.dealt.game
        if letters == "none" or is_call(answer, game.procedure.words, Call.NONE):
            return set()
        letter_of = {result.bet.name: letter for letter, result in self.offered.items()}
        names = words_for_bets(game, letter_of)
        hint = f'Give letters from a to {max(self.offered)}, as in "a c", or "none".'
        return {letter_of[read_word(bet, {}, hint, names)] for bet in re.split("[,;]", answer)}

    def _mistake(self, result: BetResult) -> Mistake:
        """The mistake of calling one bet wrongly."""
        bet = result.bet
        rule = f"{sentence(self.dealt.why(bet.name))}."
        if result.pay > 0:
            return Mistake(MistakeKind.WIN_NOT_PAID, f"missed the {bet.label}", rule)
        did = f"gave the {bet.label} as a winner"
        if result.rule in bet.exceptions:
            return Mistake(MistakeKind.EXCEPTION_MISSED, did, rule)
        return Mistake(MistakeKind.LOSER_NOT_TAKEN, did, rule)


def pick_winners(topic: TopicName, dealt: Settlement, bet: Bet, dealer: Dealer) -> WinnersQuestion:
    """A question that offers `bet`, some winners, and the losers that look most like winners."""
    rng = dealer.rng
    every_bet = _with_every_bet(dealt, bet, dealer)
    others = [result for result in every_bet.bets.values() if result.bet.name != bet.name]
    winners = [result for result in others if result.pay > 0]
    losers = [result for result in others if result.pay <= 0]
    wanted = rng.randint(_FEWEST_WINNERS, _MOST_WINNERS)
    winners = rng.sample(winners, min(wanted, len(winners)))
    rng.shuffle(losers)
    came = set(chain(*dealt.round.cards.values()))
    losers.sort(key=partial(_is_a_plain_loser, came))
    names = {bet.name}
    for result in [*winners, *losers][: _BETS_OFFERED - 1]:
        names.add(result.bet.name)
    offered = [result for result in every_bet.bets.values() if result.bet.name in names]
    return WinnersQuestion(topic, every_bet, dict(zip(ascii_lowercase, offered, strict=False)))


def _with_every_bet(dealt: Settlement, bet: Bet, dealer: Dealer) -> Settlement:
    """The same spin or roll, with a dollar on `bet` and on one bet of every other kind."""
    cards = dealt.round.cards
    unshared = [name for name, other in dealer.game.opening_bets.items() if not other.shares]
    others = {name: DOLLAR for name in unshared if name != bet.kind}
    stakes = {**dealer.on_spots(others, cards), bet.opened_by: DOLLAR}
    return settle(dealer.game, Round(cards, stakes))


def _is_a_plain_loser(came: set[Card], result: BetResult) -> bool:
    """Whether a loser misleads no one: it names no number that came, and no exception beat it."""
    spot = result.bet.spot
    if spot and not spot.faces.isdisjoint(came):
        return False
    return result.rule is result.bet.rules[-1]

"""Deals the worked example of a step."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from rules.model.game import Game
from rules.model.pays import ForPay, pay_words, prize_of
from rules.rankings.values import Count
from rules.wording.bets.for_pays import less_the_stake
from trainer.corrections import Correction, corrections
from trainer.dealing.dealer import Dealer
from trainer.learning.step import Step
from trainer.learning.typed_answers import as_typed
from trainer.questions.base import Marking, Question
from trainer.questions.paying import BetQuestion

# Questions that only repeat a line of the rule have no working to show.
_NOTHING_TO_WORK = ("procedure",)


class Example(NamedTuple):
    """A question that is answered for the trainee."""

    question: Question
    # Whether only its table is shown, since nothing has been taught that would answer it.
    is_a_picture: bool
    # What is said under it: a picture's caption, or the sum behind a win.
    notes: tuple[str, ...]

    @property
    def working(self) -> list[Correction]:
        """The answer and how it is reached, just as `show` gives them in a drill."""
        if self.is_a_picture:
            return []
        return corrections(self.question, Marking(False), was_shown=True)

    @property
    def typed(self) -> str:
        """The right answer, as the course has taught the trainee to give it."""
        return as_typed(self.question)


def example_for(game: Game, step: Step, seed: int) -> Example | None:
    """An example on the first of the step's topics whose round will come, if any will."""
    # The step's questions are dealt from the bare seed, and must not repeat the example.
    dealer = Dealer(game, step.level, Random(f"example {step.key} {seed}"))
    topics = list(step.topics)
    if step.sample:
        dealer.rng.shuffle(topics)
    for topic in [*step.examples, *topics]:
        if topic.skill in _NOTHING_TO_WORK or (question := topic.ask(dealer)) is None:
            continue
        if not step.topics:
            if _has_a_bust_or_a_split(game, question) or _has_a_foul(game, question):
                continue
            caption = "This is how the table is shown when a round is ready to be settled."
            return Example(question, True, (caption,))
        if isinstance(question, BetQuestion):
            return Example(question, False, tuple(_multiplication(game, question)))
        return Example(question, False, ())
    return None


def _has_a_bust_or_a_split(game: Game, question: Question) -> bool:
    """Whether a round shows something that a picture's caption would leave unexplained."""
    if not game.turn:
        return False
    drawing = [game.turn.hand, *(draw.to for draw in game.draws)]
    for dealt in question.working.values():
        if len(dealt.by_hand) > 1 or any(
            Count.BUST in dealt.hands[name].counts for name in drawing
        ):
            return True
    return False


def _has_a_foul(game: Game, question: Question) -> bool:
    """Whether a round shows a hand that is set foul, which a newcomer would take for a model."""
    if not game.setting:
        return False
    from rules.referee.setting.table import splits_of

    rounds = question.working.values()
    return any(split.is_foul for dealt in rounds for split in splits_of(dealt).values())


def _multiplication(game: Game, question: BetQuestion) -> Iterator[str]:
    """The sum behind a win, where the win is one stake at one pay."""
    if game.is_settled_by_hand(question.bet) and len(question.dealt.by_hand) > 1:
        return
    result = question.dealt.bets[question.bet.name]
    stake = result.stake_cents
    won = stake * result.pay
    if prize_of(result.pay):
        money = game.currency.amount
        net = result.net_cents
        yield f"The prize of {money(net + stake)} less the {money(stake)} stake is {money(net)}."
        return
    if won <= 0 or won.denominator != 1:
        return
    amount = game.currency.amount
    working = f"{amount(stake)} at {pay_words(result.pay)} is {amount(int(won))}"
    if isinstance(result.pay, ForPay):
        the_sum = less_the_stake(result.pay, stake, game.currency)
        working = f"At {pay_words(result.pay)}, the win is {the_sum}, which is {amount(int(won))}"
    if won == result.net_cents:
        yield f"{working}."
    elif result.bet.commission and not result.bet.cap:
        yield f"{working}, less {amount(int(won) - result.net_cents)} of commission."

"""Picture bets: questions on paying all the stacks of chips round a winning number."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from rules.basics.money import Cents
from rules.basics.words import counted
from rules.equipment.cards import Card
from rules.keys.topics import GeneralTopic
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.bets import Bet
from rules.model.game import Game
from rules.referee.settle import settle
from rules.referee.settlement import BetResult, Round, Settlement
from rules.referee.walk import stands
from trainer.dealing.dealer import Dealer
from trainer.dealing.stakes import DOLLAR, stake_range
from trainer.questions.answers import read_count
from trainer.questions.base import Marking, Question
from trainer.questions.layouts.stacks import (
    Inside,
    Miscount,
    Stack,
    StackPosition,
    inside_spots,
    likeliest_miscount,
    miscounts,
)
from trainer.questions.scene import LayoutPicture, Scene
from trainer.questions.topics import Topic
from trainer.titles import topics as titles
from trainer.titles.topic_name import TopicName

_MOST_STACKS_BY_LEVEL = {1: 3, 2: 5, 3: 8}
_TALLEST_STACK_BY_LEVEL = {1: 1, 2: 3, 3: 9}
# A chip is worth one of this many of the house's smallest values, at most.
_MOST_CHIP_VALUES = 3
# Cash is asked for in place of whole stacks of this many chips.
_FULL_STACK = 20
_ROWS_SHOWN = 3


@dataclass(frozen=True)
class PictureQuestion(Question):
    """Asks how many chips are paid to one player's stacks, perhaps beside some cash."""

    skill = "picture"
    par = 20

    dealt: Settlement
    picture: LayoutPicture
    # What one chip is worth.
    value: Cents
    # The part of the pay that is wanted in cash.
    cash: Cents

    @property
    def _stacks(self) -> list[Stack]:
        stacks = []
        for result in self.dealt.bets.values():
            stacks.append(Stack(result.bet, result.stake_cents // self.value, int(result.pay)))
        return stacks

    @property
    def _chips_won(self) -> int:
        return self.dealt.net_cents // self.value

    @property
    def _chips_cashed(self) -> int:
        return self.cash // self.value

    @property
    def _chips_paid(self) -> int:
        return self._chips_won - self._chips_cashed

    @property
    def prompt(self) -> str:
        money = self.dealt.game.currency.amount
        if not self.cash:
            return f"{self.picture.winner} wins. How many chips do you pay?"
        return (
            f"{self.picture.winner} wins. Chips are worth {money(self.value)}, and "
            f"{money(self.cash)} is wanted in cash. How many chips go with it?"
        )

    @property
    def scene(self) -> Scene:
        return replace(Scene.of(self.dealt), picture=self.picture)

    @property
    def expected(self) -> str:
        return str(self._chips_paid)

    @property
    def solution(self) -> str:
        chips = counted(self._chips_paid, "chip")
        if self.cash:
            return f"{chips} and {self.dealt.game.currency.amount(self.cash)}"
        return chips

    @property
    def why(self) -> str:
        sums = "; ".join(map(_sum_in_words, self._stacks))
        if self._chips_cashed:
            return f"{sums}. In all {self._chips_won:,}, less {self._chips_cashed:,} for the cash."
        return f"{sums}. In all {self._chips_won:,}."

    def mark(self, answer: str) -> Marking:
        error = read_count(answer) - self._chips_paid
        if not error:
            return Marking(True)
        possible = [*self._cash_miscounts(), *miscounts(self.dealt.game, self._stacks)]
        direction = "too many" if error > 0 else "short"
        remark = f"That is {counted(abs(error), 'chip')} {direction}."
        return Marking(False, remark, likeliest_miscount(possible, error), error * self.value)

    def _cash_miscounts(self) -> Iterator[Miscount]:
        unit = self.dealt.game.currency.unit
        rule = "The cash takes the place of its worth in chips."
        errors = {
            "paid all the chips as well as the cash": self._chips_cashed,
            f"took off a chip for each {unit} of the cash": self._chips_cashed
            - self.cash // DOLLAR,
        }
        for did, error in errors.items():
            yield Miscount(Mistake(MistakeKind.CASH_MISCOUNTED, did, rule), error)


def _sum_in_words(stack: Stack) -> str:
    return f"{stack.bet.label}, {stack.chips} x {stack.pay} = {stack.won:,}"


def picture_topics(game: Game) -> Iterator[Topic]:
    if not inside_spots(game):
        return
    in_chips = titles.general(GeneralTopic.PAID_IN_CHIPS)
    in_cash = titles.general(GeneralTopic.PAID_PARTLY_IN_CASH)
    yield Topic(PictureQuestion.skill, in_chips, partial(_ask, in_chips, with_cash=False))
    yield Topic(PictureQuestion.skill, in_cash, partial(_ask, in_cash, with_cash=True))


def _ask(topic: TopicName, dealer: Dealer, *, with_cash: bool) -> Question | None:
    """A fresh picture, or None if a cap or rounding would make its pay other than whole chips."""
    game = dealer.game
    rng = dealer.rng
    assert game.device
    winner = rng.choice(sorted(rng.choice(inside_spots(game)).spot.faces))
    if not stands(game, game.deals[0], (winner,)):
        return None
    bets = _bets_round(winner, dealer)
    most_staked = min(stake_range(game, inside.bet).high for inside in bets)
    values = _chip_values(dealer, [inside.bet for inside in bets], with_cash=with_cash)
    value = rng.choice([value for value in values if value <= most_staked] or [most_staked])
    tallest = min(_TALLEST_STACK_BY_LEVEL[dealer.level], most_staked // value)
    stacks = {}
    stakes = {}
    for inside in bets:
        chips = rng.randint(1, tallest)
        stacks[inside.position] = chips
        stakes[inside.bet.name_on(inside.spot)] = chips * value
    dealt = settle(game, Round({game.device.name: (winner,)}, stakes))
    if not all(map(_wins_its_full_odds, dealt.bets.values())):
        return None
    # This is drawn with or without cash, so that a seed gives the same pictures either way.
    cashed = _chips_to_cash(dealt.net_cents // value, rng)
    cash = cashed * value if with_cash else 0
    return PictureQuestion(topic, dealt, _picture(game.device.layout, winner, stacks), value, cash)


def _bets_round(winner: Card, dealer: Dealer) -> list[Inside]:
    """Some of the inside bets that a number wins, in the order of the layout."""
    winning = {}
    for inside in inside_spots(dealer.game):
        if winner in inside.spot.faces:
            winning[inside.position] = inside
    wanted = dealer.rng.randint(2, _MOST_STACKS_BY_LEVEL[dealer.level])
    positions = dealer.rng.sample(sorted(winning), min(wanted, len(winning)))
    return [winning[position] for position in sorted(positions)]


def _chip_values(dealer: Dealer, bets: Iterable[Bet], *, with_cash: bool) -> list[Cents]:
    """The smallest values at which one chip makes the minimum of every bet."""
    least = DOLLAR * dealer.game.scale
    for bet in bets:
        if bet.limits.minimum:
            least = max(least, bet.limits.minimum)
    values = [chip.cents for chip in dealer.game.procedure.chips if chip.cents >= least]
    if not values:
        return [least]
    # Cash teaches little with dollar chips, so it brings in the next value.
    count = dealer.level + 1 if with_cash else dealer.level
    return values[: min(count, _MOST_CHIP_VALUES)]


def _wins_its_full_odds(result: BetResult) -> bool:
    return result.pay > 0 and result.net_cents == result.stake_cents * result.pay


def _chips_to_cash(chips_won: int, rng: Random) -> int:
    if chips_won <= _FULL_STACK:
        return chips_won // 2
    return rng.randint(1, chips_won // _FULL_STACK) * _FULL_STACK


def _picture(
    layout: Sequence[Sequence[Card]], winner: Card, stacks: Mapping[StackPosition, int]
) -> LayoutPicture:
    """The winner's row of the layout and those beside it, with the stacks."""
    winners_row = [winner in row for row in layout].index(True)
    top = max(0, winners_row - 1)
    shown = {}
    for position, chips in stacks.items():
        # Each row that is left out takes a line and a box with it.
        shown[position.row - 2 * top, position.column] = chips
    return LayoutPicture(layout[top : top + _ROWS_SHOWN], winner, shown)

"""Pay the stacks of chips round a winning number."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from rules.basics.money import Cents, dollars
from rules.basics.words import counted
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.game import Game
from rules.referee.settle import settle
from rules.referee.settlement import Round, Settlement
from trainer.dealing.dealer import Dealer
from trainer.dealing.stakes import stake_range
from trainer.questions.answers import read_count
from trainer.questions.base import LayoutPicture, Marking, Question, Scene
from trainer.questions.stacks import Stack, inside_spots, miscounts
from trainer.questions.topics import Topic
from trainer.topic_name import TopicName

# By level: the most stacks in a picture, and the most chips in a stack.
_MOST = {1: (3, 1), 2: (5, 3), 3: (8, 9)}
_CASH_STEP = 20


def _sum_in_words(stacks: Sequence[Stack]) -> str:
    parts = (f"{bet.label}, {chips} x {pay} = {chips * pay:,}" for bet, chips, pay in stacks)
    return f"{'; '.join(parts)}."


@dataclass(frozen=True)
class PictureQuestion(Question):
    kind, par = "picture", 20

    dealt: Settlement
    picture: LayoutPicture
    # What one chip is worth, and the part of the pay that is wanted in cash.
    value: Cents
    cash: Cents

    @property
    def _stacks(self) -> list[Stack]:
        results = self.dealt.bets.values()
        return [Stack(r.bet, r.stake_cents // self.value, int(r.pay)) for r in results]

    @property
    def prompt(self) -> str:
        start = f"{self.picture.winner} wins."
        if not self.cash:
            return f"{start} How many chips do you pay?"
        terms = (
            f"Chips are worth {dollars(self.value)}, and {dollars(self.cash)} is wanted in cash."
        )
        return f"{start} {terms} How many chips go with it?"

    @property
    def scene(self) -> Scene:
        return replace(Scene.of(self.dealt), picture=self.picture)

    @property
    def expected(self) -> str:
        return str((self.dealt.net_cents - self.cash) // self.value)

    @property
    def solution(self) -> str:
        return counted(int(self.expected), "chip") + f" and {dollars(self.cash)}" * bool(self.cash)

    @property
    def why(self) -> str:
        total, cashed = self.dealt.net_cents // self.value, self.cash // self.value
        less = f", less {cashed:,} for the cash" * bool(cashed)
        return f"{_sum_in_words(self._stacks)} In all {total:,}{less}."

    def mark(self, answer: str) -> Marking:
        error = read_count(answer) - int(self.expected)
        if not error:
            return Marking(True)
        cashed, rule = self.cash // self.value, "The cash takes the place of its worth in chips."
        of_cash = {
            "paid all the chips as well as the cash": cashed,
            "took off a chip for each dollar of the cash": cashed - self.cash // 100,
        }
        slips = [
            (Mistake(MistakeKind.CASH_MISCOUNTED, did, rule), out) for did, out in of_cash.items()
        ]
        slips += miscounts(self.dealt.game, self._stacks)
        found = [mistake for mistake, out in slips if out == error]
        remark = f"That is {counted(abs(error), 'chip')} {'too many' if error > 0 else 'short'}."
        return Marking(False, remark, found[:1], error * self.value)


def picture_topics(game: Game) -> Iterator[Topic]:
    if inside_spots(game):
        for words, in_cash in (("paid in chips", False), ("paid partly in cash", True)):
            topic = TopicName.of(words)
            yield Topic("picture", topic, partial(_picture, topic, in_cash))


def _picture(topic: TopicName, in_cash: bool, dealer: Dealer) -> Question | None:
    """None where a cap or rounding would make the pay something other than whole chips."""
    game, rng, (stacks, tallest) = dealer.game, dealer.rng, _MOST[dealer.level]
    assert game.device
    grid, inside = game.device.layout, inside_spots(game)
    winner = rng.choice(sorted(rng.choice(inside).spot.faces))
    round_it = {(n.row, n.column): n for n in inside if winner in n.spot.faces}
    chosen = rng.sample(sorted(round_it), min(len(round_it), rng.randint(2, stacks)))
    least = max(100, *(round_it[at].bet.limits.minimum or 0 for at in chosen))
    values = [chip.cents for chip in game.procedure.chips if chip.cents >= least] or [least]
    most = min(stake_range(round_it[at].bet)[1] for at in chosen)
    value = rng.choice(
        [each for each in values[: dealer.level + in_cash][:3] if each <= most] or [most]
    )
    chips = {at: rng.randint(1, min(tallest, most // value)) for at in sorted(chosen)}
    stakes = {round_it[at].bet.name_on(round_it[at].spot): n * value for at, n in chips.items()}
    dealt = settle(game, Round({game.device.name: (winner,)}, stakes))
    if any(r.pay <= 0 or r.net_cents != r.stake_cents * r.pay for r in dealt.bets.values()):
        return None
    total = dealt.net_cents // value
    cashed = rng.randint(1, total // _CASH_STEP) * _CASH_STEP if total > _CASH_STEP else total // 2
    top = max(0, next(n for n, row in enumerate(grid) if winner in row) - 1)
    shown = {(row - 2 * top, column): n for (row, column), n in chips.items()}
    picture = LayoutPicture(grid[top : top + 3], winner, shown)
    return PictureQuestion(topic, dealt, picture, value, in_cash * cashed * value)

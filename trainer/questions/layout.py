"""The bets inside a layout: their times tables, and pictures of chips round a winning number."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

from rules.bets import Bet
from rules.devices import Spot
from rules.game import Game
from rules.mistakes.kinds import Mistake, Slip
from rules.mistakes.mispaid import neighbouring_bets
from rules.money import Cents, dollars
from rules.pays import Pay
from rules.referee import settle
from rules.settlement import Round, Settlement
from rules.words import counted
from trainer.dealing.dealer import Dealer
from trainer.questions.answers import read_count
from trainer.questions.base import LayoutPicture, Marking, Question, Scene
from trainer.questions.topics import Topic

_TIMES_TABLES = 2
_TIMES = {"2 to 10": range(2, 11), "11 to 20": range(11, 21)}
# By level: the most stacks in a picture, and the most chips in a stack.
_MOST = {1: (3, 1), 2: (5, 3), 3: (8, 9)}
_CASH_STEP = 20


class Stack(NamedTuple):
    bet: Bet
    chips: int
    pay: int


def _miscounts(game: Game, stacks: Sequence[Stack]) -> Iterator[tuple[Mistake, int]]:
    """Each with the number of chips by which it is out."""
    rule = "The chips that were bet stay on the layout, and are not part of the pay."
    yield Mistake(Slip.STAKE_COUNTED, "counted the bet in", rule), sum(s.chips for s in stacks)
    for bet, chips, pay in stacks:
        rule = f"It pays {pay} to 1."
        for other, odds in neighbouring_bets(game, bet):
            did = f"paid the {bet.label} as a {other.label}"
            yield Mistake(Slip.WRONG_LINE, did, rule), int(chips * (odds - pay))
        if len(stacks) > 1:
            yield Mistake(Slip.WIN_NOT_PAID, f"left out the {bet.label}", rule), -chips * pay
        for out, words in ((1, "too many"), (-1, "too few")):
            did = f"counted one chip {words} on the {bet.label}"
            yield Mistake(Slip.CHIP_MISCOUNTED, did, ""), out * pay


def _sum_in_words(stacks: Sequence[Stack]) -> str:
    parts = (f"{bet.label}, {chips} x {pay} = {chips * pay:,}" for bet, chips, pay in stacks)
    return f"{'; '.join(parts)}."


@dataclass(frozen=True)
class TimesQuestion(Question):
    kind, par = "times", 4

    game: Game
    stack: Stack

    @property
    def prompt(self) -> str:
        return (
            f"{self.stack.chips} chips win on a {self.stack.bet.label}. How many chips do you pay?"
        )

    @property
    def expected(self) -> str:
        return str(self.stack.chips * self.stack.pay)

    @property
    def solution(self) -> str:
        return f"{self.stack.chips} x {self.stack.pay} is {self.expected}"

    def mark(self, answer: str) -> Marking:
        error = read_count(answer) - int(self.expected)
        found = [each for each, out in _miscounts(self.game, [self.stack]) if out == error]
        return Marking(not error, mistakes=found[:1] if error else [])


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
        slips = [(Mistake(Slip.CASH_MISCOUNTED, did, rule), out) for did, out in of_cash.items()]
        slips += _miscounts(self.dealt.game, self._stacks)
        found = [mistake for mistake, out in slips if out == error]
        remark = f"That is {counted(abs(error), 'chip')} {'too many' if error > 0 else 'short'}."
        return Marking(False, remark, found[:1], error * self.value)


class _Inside(NamedTuple):
    """A spot that is a small block of the layout, and where a stack on it stands."""

    bet: Bet
    spot: Spot
    row: int
    column: int


@lru_cache(maxsize=4)
def _inside_spots(game: Game) -> list[_Inside]:
    grid = game.device.layout if game.device else ()
    at = {
        face: (row, column) for row, faces in enumerate(grid) for column, face in enumerate(faces)
    }
    found = []
    for bet in (bet for bet in game.opening_bets.values() if _whole_odds(bet) and not bet.needs):
        for spot in (spot for spot in bet.spots if spot.faces <= at.keys()):
            rows, columns = (
                sorted(set(each)) for each in zip(*map(at.__getitem__, spot.faces), strict=True)
            )
            across, spans = (
                len(columns) == len(grid[0]) > 2,
                (rows[-1] - rows[0], columns[-1] - columns[0]),
            )
            if (
                len(rows) * len(columns) == len(spot.faces)
                and spans[0] < 2
                and (across or spans[1] < 2)
            ):
                # A stack that covers whole rows stands on their outer line.
                column = 0 if across else columns[0] + columns[-1] + 1
                found.append(_Inside(bet, spot, rows[0] + rows[-1] + 1, column))
    return found


def _whole_odds(bet: Bet) -> int:
    pay = bet.winning_rule.pays if bet.winning_rule and not bet.commission else None
    return int(pay) if isinstance(pay, Pay) and pay.denominator == 1 else 0


def layout_topics(game: Game) -> Iterator[Topic]:
    bets = {each.bet.name: each.bet for each in _inside_spots(game)}.values()
    for bet in sorted(bets, key=_whole_odds, reverse=True)[:_TIMES_TABLES]:
        for span, chips in _TIMES.items():
            topic = f"the {_whole_odds(bet)} times table, {span}"
            yield Topic("times", topic, partial(_times, topic, bet, chips))
    for topic, in_cash in (("paid in chips", False), ("paid partly in cash", True)) if bets else ():
        yield Topic("picture", topic, partial(_picture, topic, in_cash))


def _times(topic: str, bet: Bet, chips: range, dealer: Dealer) -> Question:
    return TimesQuestion(topic, dealer.game, Stack(bet, dealer.rng.choice(chips), _whole_odds(bet)))


def _picture(topic: str, in_cash: bool, dealer: Dealer) -> Question | None:
    """None where a cap or rounding would make the pay something other than whole chips."""
    game, rng, (stacks, tallest) = dealer.game, dealer.rng, _MOST[dealer.level]
    assert game.device
    grid, inside = game.device.layout, _inside_spots(game)
    winner = rng.choice(sorted(rng.choice(inside).spot.faces))
    round_it = {(n.row, n.column): n for n in inside if winner in n.spot.faces}
    chosen = rng.sample(sorted(round_it), min(len(round_it), rng.randint(2, stacks)))
    least = max(100, *(round_it[at].bet.limits.minimum or 0 for at in chosen))
    values = [chip.cents for chip in game.procedure.chips if chip.cents >= least] or [least]
    value = rng.choice(values[: dealer.level + in_cash][:3])
    chips = {at: rng.randint(1, tallest) for at in sorted(chosen)}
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

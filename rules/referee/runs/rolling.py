"""What one roll or spin does. The steps are numbered as in `rules.model.lasting`."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from rules.basics.money import Cents, as_decimal
from rules.model.bets import Rule
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.pays import PUSH
from rules.referee.bet_result import BetResult
from rules.referee.paying import settle_wager
from rules.referee.priced_rules import priced_rules
from rules.referee.runs.memory import Moment, is_off
from rules.referee.runs.pricing import commission_when_made
from rules.referee.runs.table import Faces, Marks, Standing, Table, joined, name_in_front
from rules.referee.state import Wager
from rules.referee.wagers import on_its_spot

# It follows the rules of a bet that lasts, and so fits when none of them does.
_UNDECIDED = Rule(ALWAYS, PUSH)
_EFFECTS_KEPT = 1 << 15


class Fate(Enum):
    """What a roll can do to a bet. Each value is its name in JSON."""

    WON = "win"
    LOST = "lose"
    PUSHED = "push"
    HANDED_BACK = "returned"
    MOVED = "moved"
    COLLECTED = "collected"
    IMPRISONED = "prison"
    OFF = "off"
    STAYS = "stays"


class Effect(NamedTuple):
    """What a roll did to one bet."""

    fate: Fate
    before: Standing
    # None if the bet came down.
    after: Standing | None
    # With any commission that was handed back, or that is due on a stake which stays up.
    net_cents: Cents = 0
    # The rule and the pay, if the roll settled the bet.
    result: BetResult | None = None

    @property
    def net(self) -> Decimal:
        return as_decimal(self.net_cents)


class Rolled(NamedTuple):
    """One roll or spin, with what it did to every bet."""

    before: Table
    faces: Faces
    # By the name that each bet had before the roll.
    effects: Mapping[str, Effect]
    after: Table
    net_cents: Cents

    @property
    def net(self) -> Decimal:
        return as_decimal(self.net_cents)

    @property
    def total(self) -> int:
        return sum(face.rank for face in self.faces)


def roll(table: Table, faces: Faces) -> Rolled:
    """Settles every bet against the table as it was, then moves bets, and then the marks."""
    game, marks = table.game, table.marks
    in_one_order = tuple(sorted(faces))
    effects = {}
    for name, standing in table.standing.items():
        effects[name] = effect_on(game, marks, in_one_order, standing)
    _hand_back(game, effects)
    net = 0
    left: dict[str, Standing] = {}
    for effect in effects.values():
        net += effect.net_cents
        if after := effect.after:
            left[after.name] = joined(left[after.name], after) if after.name in left else after
    table_after = Table(game, marks_after(game, marks, in_one_order), left, (marks, faces))
    return Rolled(table, faces, effects, table_after, net)


# It turns on nothing but its arguments, and a run meets the same few again and again.
@lru_cache(maxsize=_EFFECTS_KEPT)
def effect_on(game: Game, marks: Marks, faces: Faces, standing: Standing) -> Effect:
    """Steps 1 to 4 and 6: what a roll does to one bet, taken alone."""
    bet = game.bet(standing.name)
    lasting = bet.lasting
    moment = Moment(game, marks, faces, standing)
    if lasting is None:
        return _settled(moment, standing, _by_its_rules(moment, standing))
    if is_off(game, marks, standing):
        return Effect(Fate.OFF, standing, standing)
    if not standing.in_prison and moment.fits(lasting.imprisoned_when):
        return Effect(Fate.IMPRISONED, standing, standing._replace(in_prison=True))
    now = after_collecting(moment, standing)
    result = _by_its_rules(Moment(game, marks, faces, now), now)
    if result.rule is not _UNDECIDED:
        return _settled(moment, standing, result)
    if lasting.moves and now.on_total is None:
        for spot in bet.spots:
            if spot.total == moment.total:
                moved = now._replace(name=bet.name_on(spot), on_total=spot.total)
                return Effect(Fate.MOVED, standing, moved)
    return Effect(Fate.STAYS if now == standing else Fate.COLLECTED, standing, now)


def after_collecting(moment: Moment, standing: Standing) -> Standing:
    """Step 3."""
    lasting = moment.game.bet(standing.name).lasting
    collects = lasting.collects if lasting else None
    if collects and moment.total in collects.totals and moment.fits(collects.when):
        return standing._replace(collected=standing.collected | {moment.total})
    return standing


def _by_its_rules(moment: Moment, standing: Standing) -> BetResult:
    return settle_wager(moment.game, _wager(moment.game, standing.name, standing.stake), moment)


@lru_cache(maxsize=1 << 10)
def _wager(game: Game, name: str, stake: Cents) -> Wager:
    bet = game.bet(name)
    if not (bet.lasting and bet.lasting.moves):
        bet = on_its_spot(bet)
    if bet.commission and bet.commission.when_bet:
        bet = replace(bet, commission=None)  # It has been paid already.
    rules = priced_rules(game, bet, stake)
    if bet.lasting and not bet.shares:
        rules += ((_UNDECIDED, BetResult(bet, stake, 0, PUSH, _UNDECIDED, None)),)
    return Wager(bet, stake, rules)


def _settled(moment: Moment, standing: Standing, result: BetResult) -> Effect:
    """Step 4: the bet comes down, unless it won and stays up as a bet newly made."""
    fate = Fate.PUSHED
    if result.pay > PUSH:
        fate = Fate.WON
    elif result.pay < PUSH:
        fate = Fate.LOST
    bet = moment.game.bet(standing.name)
    has_won = fate is Fate.WON or any(share.pay > PUSH for share in result.shares)
    if not (has_won and bet.lasting and bet.lasting.stays_up):
        return Effect(fate, standing, None, result.net_cents, result)
    due = commission_when_made(moment.game, bet, moment.number, standing.stake)
    afresh = standing._replace(collected=frozenset(), in_prison=False, commission=due)
    return Effect(fate, standing, afresh, result.net_cents - due, result)


def _hand_back(game: Game, effects: dict[str, Effect]) -> None:
    """Step 5. A bet is always made after the one that it is behind, so one pass is enough."""
    for name, in_front in _pairs_behind(game, tuple(effects)):
        effect = effects[name]
        if effect.after and effects[in_front].after is None:
            net = effect.net_cents + effect.after.commission
            fate = effect.fate if effect.result else Fate.HANDED_BACK
            effects[name] = Effect(fate, effect.before, None, net, effect.result)


@lru_cache(maxsize=1 << 12)
def _pairs_behind(game: Game, names: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each of some bets that is behind another of them, with that other."""
    pairs = []
    for name in names:
        in_front = name_in_front(game, name)
        if in_front is not None and in_front in names:
            pairs.append((name, in_front))
    return pairs


@lru_cache(maxsize=1 << 12)
def marks_after(game: Game, marks: Marks, faces: Faces) -> Marks:
    """Step 7."""
    moment = Moment(game, marks, faces)
    after = []
    for mark, total in zip(game.marks, marks, strict=True):
        change = moment.change_of(mark)
        if change is None:
            after.append(total)
        else:
            after.append(moment.total if change.sets else None)
    return tuple(after)

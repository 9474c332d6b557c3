"""Random runs, settled by the referee and by crapssim, which shares no code with it.

Its known differences are kept out of the way. It never rounds, so stakes are proper. It has lay
and put bets off on a come-out, so they are made working. It takes commission first, so it is set
to take it on a win. It takes down most winners, so they are made again.
"""

from random import Random

import crapssim
import pytest
from crapssim import bet as theirs
from crapssim.rules import CraplessRules
from crapssim.strategy.tools import NullStrategy

import pitbook
from rules.referee.runs.rolling import Fate, roll
from rules.referee.runs.staking import set_stake
from rules.referee.runs.table import empty_table

BANKROLL = 10**7
CRAPS = "craps"
CRAPLESS = "crapless-craps"
BOX_NUMBERS = (4, 5, 6, 8, 9, 10)
PLAIN = {
    "pass": theirs.PassLine,
    "come": theirs.Come,
    "dont-pass": theirs.DontPass,
    "dont-come": theirs.DontCome,
    "field": theirs.Field,
    "any-seven": theirs.Any7,
    "any-craps": theirs.AnyCraps,
    "two": theirs.Two,
    "three": theirs.Three,
    "eleven": theirs.Yo,
    "twelve": theirs.Boxcars,
    "horn": theirs.Horn,
    "world": theirs.World,
    "c-and-e": theirs.CAndE,
    "big 6": theirs.Big6,
    "big 8": theirs.Big8,
    "fire": theirs.Fire,
    "all-small": theirs.Small,
    "all-tall": theirs.Tall,
    "all": theirs.All,
}


def their_bet(name, point, dollars):
    kind, _, spot = name.partition(" ")
    if name in PLAIN:
        return PLAIN[name](dollars)
    if kind == "hop":
        return theirs.Hop(tuple(map(int, spot.split("-"))), dollars)
    number = int(spot or point)
    if kind.endswith("-odds"):
        flat = PLAIN.get(kind.removesuffix("-odds"), theirs.Put)
        return theirs.Odds(flat, number, dollars)
    if kind in ("put", "lay"):
        return {"put": theirs.Put, "lay": theirs.Lay}[kind](number, dollars, always_working=True)
    return {"place": theirs.Place, "buy": theirs.Buy, "hard": theirs.HardWay}[kind](number, dollars)


def names_to_bet(game, numbers):
    names = [*PLAIN, "pass-odds", "dont-pass-odds", "hop 2-3", "hop 4-4"]
    names += [f"hard {number}" for number in (4, 6, 8, 10)]
    for kind in ("put", "put-odds", "come-odds", "dont-come-odds", "place", "buy", "lay"):
        names += [f"{kind} {number}" for number in numbers]
    return [name for name in names if name.split()[0] in game.bets]


def their_table(rules):
    table = crapssim.Table(rules=rules)
    table.settings["field_payouts"][12] = 3
    table.settings["vig_paid_on_win"] = True
    return table, table.add_player(BANKROLL, NullStrategy())


def with_random_bets(table, player, names, rng):
    for name in rng.sample(names, 12):
        (point,) = table.marks
        # crapssim takes a put bet and its odds only with a point.
        if name in table.standing or (name.startswith("put") and point is None):
            continue
        try:
            table = set_stake(table, name, 120_00).table
        except pitbook.InputError:
            continue
        player.add_bet(their_bet(name, point, 120))
    return table


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("path", "rules", "numbers"),
    [(CRAPS, None, BOX_NUMBERS), (CRAPLESS, CraplessRules(), (2, 3, *BOX_NUMBERS, 11, 12))],
    ids=["craps", "crapless"],
)
def test_a_random_run_settles_as_crapssim_settles_it(path, rules, numbers, seed):
    game, rng = pitbook.load(path), Random(seed)
    names = names_to_bet(game, numbers)
    rival, player = their_table(rules)
    table, net, fates = empty_table(game), 0, set()
    for _ in range(300):
        table = with_random_bets(table, player, names, rng)
        dice = rng.randint(1, 6), rng.randint(1, 6)
        rolled = roll(table, game.device.read(f"{dice[0]} {dice[1]}"))
        rival.fixed_run([dice])
        table = rolled.after
        net += rolled.net_cents
        for name, effect in rolled.effects.items():
            fates.add(effect.fate)
            if effect.result and effect.after:
                again = their_bet(name, None, 120)
                if not player.already_placed(again):
                    player.add_bet(again)
        assert net == round((player.total_player_cash - BANKROLL) * 100)
        assert table.marks == (rival.point.number,)
        assert sum(bet.stake for bet in table.standing.values()) == player.total_bet_amount * 100
    assert fates >= set(Fate) - {Fate.IMPRISONED, Fate.PUSHED}

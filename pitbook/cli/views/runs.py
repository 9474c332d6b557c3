"""A run of rolls or spins, in the terminal."""

from pitbook.cli.views.output import say, table
from rules.basics.words import listing, sentence
from rules.model.game import Game
from rules.referee.runs import reasons
from rules.referee.runs.refusals import marks_in_words
from rules.referee.runs.rolling import Fate, Rolled
from rules.referee.runs.run import Charge, Run
from rules.referee.runs.table import Table
from rules.wording.lasting.marks import roll_or_spin
from rules.wording.reasons.bets import net_in_words


def print_run(run: Run) -> None:
    game = run.table.game
    charges: dict[int, list[Charge]] = {}
    for charge in run.charges:
        charges.setdefault(charge.rolls_before, []).append(charge)
    for before, rolled in enumerate(run.rolls):
        _print_charges(game, charges.get(before, []))
        say(f"{sentence(roll_or_spin(game))} {before + 1}: {reasons.roll_in_words(rolled)}")
        if rolled.effects:
            say(table(_rows(rolled), align="lrlr", wrap=2))
        say()
    _print_charges(game, charges.get(len(run.rolls), []))
    _print_standing(run.table)
    say()
    say(f"{sentence(net_in_words(game, run.net_cents))}.")


def _print_charges(game: Game, charges: list[Charge]) -> None:
    for charge in charges:
        deed = "is paid on" if charge.cents > 0 else "is handed back from"
        amount = game.currency.amount(abs(charge.cents))
        say(f"{amount} commission {deed} the {game.bet(charge.bet).label} bet.")
    if charges:
        say()


def _rows(rolled: Rolled) -> list[list[str]]:
    game = rolled.before.game
    rows = []
    for effect in reasons.in_house_order(rolled):
        name, stake = effect.before.name, game.currency.amount(effect.before.stake)
        net = ""
        if effect.result or effect.fate is Fate.HANDED_BACK:
            net = game.currency.signed(effect.net_cents)
        rows.append([game.bet(name).label, stake, reasons.why(rolled, name), net])
    return rows


def _print_standing(left: Table) -> None:
    game = left.game
    if game.marks:
        say(f"{sentence(listing(marks_in_words(left)))}.")
    if not left.standing:
        say("Nothing is still up.")
        return
    say("Still up:")
    rows = []
    for name, bet in left.standing.items():
        stake = game.currency.amount(bet.stake)
        rows.append([game.bet(name).label, stake, reasons.state_in_words(left, bet)])
    say(table(rows, align="lrl", wrap=2))

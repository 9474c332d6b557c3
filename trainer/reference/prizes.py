"""References on prizes and envy."""

from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.prizes.terms import envy_amount
from rules.wording.hand_titles import line_title
from trainer.reference.reference import Reference


def envy(game: Game, bet: Bet) -> Reference:
    """Who is paid envy on a bet, and how much for each hand."""
    terms = bet.envy
    assert terms
    money = game.currency.amount
    who = f"a {bet.label} bet"
    if terms.from_stake:
        who = f"{money(terms.from_stake)} or more on the {bet.label}"
    if terms.holder_must_bet:
        holder = f"A hand counts only if its own seat has a {bet.label} bet."
    else:
        holder = f"A hand counts even if its own seat has no {bet.label} bet."
    paid = (
        f"For each hand below, pay every other seat that has {who}, whether that bet wins or "
        "loses. No seat is paid for its own hand."
    )
    rows = [
        (line_title(line.matcher), money(envy_amount(line))) for line in terms.lookup.table.lines
    ]
    return Reference(f"Envy on the {bet.label}", (paid, holder), tuple(rows))

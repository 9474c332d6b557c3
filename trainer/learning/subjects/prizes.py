"""The steps on prizes and envy."""

from collections.abc import Sequence

from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import MoneyPay, pay_form
from trainer.learning.step import Step, saying
from trainer.learning.subjects.answering import how_to
from trainer.questions.topics import Topic
from trainer.reference.prizes import envy


def prize_step(game: Game, bet: Bet) -> Step:
    """How a prize differs from odds. It is only read, since the bet's own step drills it."""
    money = game.currency.amount
    pay = min(pay for pay in bet.pays() if isinstance(pay, MoneyPay))
    prize, stake, net = money(pay.cents), money(pay.stake), money(pay.cents - pay.stake)
    give = how_to(typed="type", tapped="tap in")
    rule = [
        saying(
            f"The {bet.label} wins prizes. A prize is a sum of money, and not odds: it is handed "
            "over in place of the stake, which you take.",
            f"So for a prize of {prize} you hand over {prize} and take the {stake} stake. The "
            f"player is {net} ahead, and that is called the net.",
            f"When you settle a seat bet by bet, {give} the prize: {prize}. When a question asks "
            f"for the net, {give} {net}.",
        )
    ]
    if bet.meter:
        rule.append(
            saying(
                "The meter is a jackpot that grows with each stake, and is shown on the table. "
                f"The best hands win a share of what it shows, which is now "
                f"{money(bet.meter.reading)}."
            )
        )
    return Step(f"prizes: {bet.name}", f"{bet.label}: prizes", rule, [bet.stake])


def envy_step(game: Game, topics: Sequence[Topic]) -> Step:
    why = saying(
        "Envy is money that a seat is paid for another seat's good hand. No chips remind you of "
        "it, so read every hand at the table before you clear it.",
        how_to(
            typed='When you settle a full table, name it with the seat\'s bets, as in "envy 25".',
            tapped="When you settle a full table, pay it with the seat's bets.",
        ),
    )
    facts = []
    for bet in game.envy_bets:
        assert bet.envy
        lines = [[line.name, pay_form(line.pay)] for line in bet.envy.lookup.table.lines]
        facts.append([bet.name, bet.envy.from_stake, bet.envy.holder_must_bet, lines])
    rule = [why, *(envy(game, bet) for bet in game.envy_bets)]
    return Step("envy", "Envy", rule, facts, topics, examples=topics[1:])

"""The step on a game's shared bets, such as the call bets of roulette."""

from collections.abc import Sequence

from rules.comparing.digest import form_of_bet
from rules.model.game import Game
from trainer.learning.step import Step, rule_of, saying
from trainer.questions.topics import Topic
from trainer.reference.bets import bet_rules, pays


def calls_step(game: Game, topics: Sequence[Topic]) -> Step:
    shared = [bet for bet in game.bets.values() if bet.shares]
    parts = {part.name: part for bet in shared for part in game.shared_among(bet)}
    meaning = saying(
        "A call bet is several bets under one name. The player hands over the total, and you "
        "divide it into equal chips and place them. Learn the spots by heart.",
        "To find what it wins, pay each winning chip at the odds of its own spot. Then take off "
        "the chips that have lost.",
    )
    rule = rule_of(meaning, *(bet_rules(game, bet) for bet in shared), pays(game, parts.values()))
    facts = [form_of_bet(game, bet.name, staked=False)["bets"] for bet in shared]
    return Step("calls", "Call bets", rule, facts, topics)

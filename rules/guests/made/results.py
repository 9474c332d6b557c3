"""The last steps: who wins, and what becomes of the main bet and those that follow it."""

from rules.basics.words import sentence
from rules.equipment.devices import VERBS
from rules.guests.made.fates import (
    CaseInWords,
    cases_in_turn,
    cases_of,
)
from rules.guests.made.hands import which_hand_wins
from rules.guests.made.names import joined, who, your_bets
from rules.guests.made.opening import bets_of_the_steps
from rules.guests.made.showdown import by_the_showdown, qualifier_in_words
from rules.guests.made.turn_results import after_a_turn
from rules.model.bets import Bet
from rules.model.game import Game


def result_steps(game: Game) -> list[str]:
    bets = bets_of_the_steps(game)
    if game.showdown and game.turn and (steps := after_a_turn(game, game.turn, game.showdown)):
        return steps
    if game.showdown and bets and (steps := by_the_showdown(game, game.showdown, bets)):
        return steps
    steps = [_comparing(game)]
    if not bets:
        return [*steps, _paying_every_bet(game)]
    alike: dict[tuple[CaseInWords, ...], list[Bet]] = {}
    for bet in bets:
        alike.setdefault(tuple(cases_of(game, bet, bet.rules)), []).append(bet)
    for cases, group in alike.items():
        steps.append(cases_in_turn(game, cases, your_bets(game, group), several=len(group) > 1))
    return steps


def _paying_every_bet(game: Game) -> str:
    if game.device and game.has_runs:
        roll = VERBS[game.device.name]
        return f"Each bet that the {roll} decides is paid or collected. Any other stays up."
    return "Winning bets are paid as listed, and losing bets are collected."


def _comparing(game: Game) -> str:
    if game.setting:
        ties = "Neither side wins a hand that is tied."
        if game.setting.ties != "push":
            ties = f"A tied hand goes to {who(game, game.setting.ties)}."
        return f"High hand is compared with high hand, and low with low. {ties}"
    if game.showdown is None:
        return ""
    sentences = [qualifier_in_words(game, game.showdown)]
    sentences.append(f"{sentence(which_hand_wins(game, game.showdown))}.")
    if game.showdown.ties != "push":
        sentences.append(f"A tie goes to {who(game, game.showdown.ties)}.")
    return joined(sentences)

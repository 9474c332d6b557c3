"""The last steps: who wins, and what becomes of the chief bet and those that follow it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.basics.words import sentence
from rules.equipment.devices import VERBS
from rules.guests.made.clauses import clause
from rules.guests.made.fates import (
    LOST,
    Case,
    Fate,
    cases_in_turn,
    cases_of,
    fate_of,
    fates_together,
    rules_that_count,
)
from rules.guests.made.hands import which_hand_wins
from rules.guests.made.names import is_a_side, is_you, joined, who, your_bets
from rules.guests.made.opening import bets_of_the_steps
from rules.guests.made.overlaps import exclude_each_other
from rules.model.bets import Bet, Rule
from rules.model.conditions import (
    EQUAL,
    STRONGER,
    WEAKER,
    AllOf,
    Always,
    AnyOf,
    Compares,
    Condition,
    Has,
    Not,
    Qualifies,
    Relation,
    Verb,
    parts_of,
    simple_parts,
)
from rules.model.game import Game
from rules.model.hands import Showdown
from rules.model.steps import Turn
from rules.rankings.matchers import AtLeast
from rules.rankings.shapes import HandParts
from rules.rankings.ranking import busting_of
from rules.wording.hand_titles import threshold_title
from rules.guests.made.showdown import RESULTS, FatesByResult, ask_only_the_showdown, by_the_showdown, fates_by_result, holds_on, qualifier_in_words, results_in_words
from rules.guests.made.turn_results import after_a_turn


def result_steps(game: Game) -> list[str]:
    bets = bets_of_the_steps(game)
    if game.showdown and game.turn and (steps := after_a_turn(game, game.turn, game.showdown)):
        return steps
    if game.showdown and bets and (steps := by_the_showdown(game, game.showdown, bets)):
        return steps
    steps = [_comparing(game)]
    if not bets:
        return [*steps, _paying_every_bet(game)]
    alike: dict[tuple[Case, ...], list[Bet]] = {}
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



"""Finds the rules under a blueprint's `fails-outright` that would not fail those who break them."""

from pathlib import Path
from typing import NamedTuple

from rules.basics.errors import Fault, Faults, InputError
from rules.basics.words import listing
from rules.mistakes.kinds import MistakeKind
from rules.model.game import Game
from rules.syntax.document import read_nodes
from trainer.exams.blueprint import OVERPAY, UNDERPAY, Blueprint, mistake_named
from trainer.exams.named_by import BET_BY_BET, MONEY_KINDS, kinds_that_name, other_kinds_that_name
from trainer.exams.paper import kinds_dealt
from trainer.exams.trials import Trial, try_mistakes
from trainer.questions.skills import MIX

_ADD_SETTLE = 'Add "settle" questions, which are judged bet by bet.'


class OutrightCheck(NamedTuple):
    """The rules that may not work, and sentences that say what could not be checked."""

    # Rules that were never seen to fail the exam, and those that usually did not.
    warnings: list[Fault]
    cautions: list[Fault]
    unchecked: list[str]


def check_outright(path: Path, blueprint: Blueprint, game: Game | None) -> OutrightCheck:
    """Checks the blueprint that was read from a path, as far as can be with or without a game."""
    if not blueprint.fails_outright:
        return OutrightCheck([], [], [])
    unchecked = []
    dealt = _kinds_named(blueprint)
    if game:
        try:
            dealt = kinds_dealt(game, blueprint)
        except InputError as error:
            unchecked.append(f"It was not checked with {game.name}, which cannot set it. {error}")
            game = None
    kinds = dealt | BET_BY_BET if blueprint.own_rounds else dealt
    doubts = _never_named(blueprint, kinds)
    # Any wrong amount is an overpay or an underpay, so those need no trial.
    rest = sorted(blueprint.fails_outright - {*doubts, OVERPAY, UNDERPAY})
    unreliable: dict[str, str] = {}
    if game and game.has_runs:
        if rest:
            unchecked.append(
                f"Its fails-outright rules were not tried in {game.name}, whose bets stay up."
            )
    elif game:
        in_the_pay = [mistake for mistake in rest if not other_kinds_that_name(mistake) & kinds]
        never, unreliable = _doubts_in_game(game, blueprint, dealt, in_the_pay)
        doubts |= never
        unchecked += _untried([mistake for mistake in rest if mistake not in in_the_pay], kinds)
    elif rest:
        doubts |= _doubts_in_any_game(blueprint, kinds)
        unchecked.append("Its fails-outright rules were not tried in a game. Name one beside it.")
    return OutrightCheck(
        _at_their_lines(path, doubts), _at_their_lines(path, unreliable), unchecked
    )


def _kinds_named(blueprint: Blueprint) -> set[str]:
    """The kinds of question that a blueprint may deal, where the game is not known."""
    if not blueprint.dealt_questions:
        return set()
    # A blueprint gets `settle` questions only by naming them.
    return set(blueprint.skills) or set(MIX) - BET_BY_BET


def _never_named(blueprint: Blueprint, kinds: set[str]) -> dict[str, str]:
    doubts = {}
    for mistake in blueprint.fails_outright:
        needed = kinds_that_name(mistake)
        if needed.isdisjoint(kinds):
            doubts[mistake] = (
                "can never fail this exam, since none of its questions can show that mistake. "
                f"Only {listing(sorted(needed), 'or')} questions can."
            )
    return doubts


def _asks_only_nets(kinds: set[str]) -> bool:
    """Whether there are questions on money, and none of them is judged bet by bet."""
    return not kinds.isdisjoint(MONEY_KINDS) and kinds.isdisjoint(BET_BY_BET)


def _doubts_in_any_game(blueprint: Blueprint, kinds: set[str]) -> dict[str, str]:
    """Two bets often have equal stakes, and a net cannot then show which of them was paid."""
    asks_only_nets = _asks_only_nets(kinds)
    fatal = blueprint.fails_outright
    if MistakeKind.PUSH_PAID in fatal and OVERPAY not in fatal and asks_only_nets:
        doubt = (
            "may never fail this exam. It asks only for amounts, and another mistake often "
            f"gives the same amount as paying a push does. {_ADD_SETTLE}"
        )
        return {MistakeKind.PUSH_PAID: doubt}
    return {}


def _doubts_in_game(
    game: Game, blueprint: Blueprint, dealt: set[str], mistakes: list[str]
) -> tuple[dict[str, str], dict[str, str]]:
    """The doubts about mistakes that never failed the exam, and about those that seldom did."""
    if not mistakes:
        return {}, {}
    money_kinds = dealt & MONEY_KINDS
    asks_only_nets = _asks_only_nets(dealt) and not blueprint.own_rounds
    never, seldom = {}, {}
    for mistake, trial in try_mistakes(game, blueprint, money_kinds, mistakes).items():
        doubt = _doubt_from(trial, game, asks_only_nets)
        if doubt and trial.failed:
            seldom[mistake] = doubt
        elif doubt:
            never[mistake] = doubt
    return never, seldom


def _doubt_from(trial: Trial, game: Game, asks_only_nets: bool) -> str | None:
    if not trial.made:
        return (
            "may never fail this exam. That mistake could not be made in any round of "
            f"{game.name} that was tried."
        )
    escaped = trial.made - trial.failed
    is_unreliable = asks_only_nets and escaped >= trial.failed
    if trial.failed and not is_unreliable:
        return None
    doubt = (
        f"did not fail this exam in {escaped} of {trial.made} tries at {game.name}, since a "
        "mistake that is not listed gives the same answer."
    )
    if asks_only_nets:
        return f"{doubt} {_ADD_SETTLE}"
    return f"{doubt} List {OVERPAY} or {UNDERPAY} to catch it."


def _untried(mistakes: list[str], kinds: set[str]) -> list[str]:
    sentences = []
    for mistake in mistakes:
        others = listing(sorted(other_kinds_that_name(mistake) & kinds))
        sentences.append(f'"{mistake}" is left to the {others} questions, and was not tried.')
    return sentences


def _at_their_lines(path: Path, doubts: dict[str, str]) -> list[Fault]:
    warnings = []
    for item in read_nodes(path, Faults()).scalars("fails-outright"):
        mistake = item.read(mistake_named)
        if mistake in doubts:
            warnings.append(Fault(f'"{mistake}" {doubts[mistake]}', item.location))
    return warnings

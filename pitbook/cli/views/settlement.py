"""A settled round, and the scenarios that are checked against the referee, in the terminal."""

from typing import TYPE_CHECKING

from pitbook.cli.views.output import say, table
from pitbook.cli.views.places import card_rows
from rules.basics.words import counted, sentence
from rules.referee.settlement import Settlement

if TYPE_CHECKING:
    from rules.scenarios.files import AnyScenario, ScenarioRun


def print_settlement(settlement: Settlement) -> None:
    say(table(card_rows(settlement.round.cards), align="ll"))
    say()
    if settlement.game.setting:
        from pitbook.cli.views.set_hands import print_set_hands

        print_set_hands(settlement)
    say(working(settlement))
    say()
    say(f"{sentence(settlement.verdict)}.")
    if settlement.game.envy_bets:
        _print_envy_earned(settlement)


def _print_envy_earned(settlement: Settlement) -> None:
    from rules.referee.table.envy import envy_earned_by
    from rules.wording.prizes.terms import envy_to_the_others

    for bet, line in envy_earned_by(settlement):
        say(envy_to_the_others(bet, line, settlement.game.currency))


def working(settlement: Settlement) -> str:
    """A table of each bet with its stake, the reason for its result, and its net."""
    return table(settlement.working(), align="lrlr", wrap=2)


def print_scenario_run(run: "ScenarioRun") -> None:
    for path, scenarios in run.files.items():
        agreeing = [scenario for scenario in scenarios if not scenario.differences]
        say(f"{path}: {len(agreeing)} of {len(scenarios)} agree")
    failures = run.failures
    for scenario in failures:
        say()
        say(f"{scenario.location}: {scenario.name}")
        for difference in scenario.differences:
            say(f"  {difference}")
        _print_working(scenario)
    wrong = len(failures) if failures else "none"
    say()
    say(f"{counted(len(run.scenarios), 'round')} checked, {wrong} wrong.")


def _print_working(scenario: "AnyScenario") -> None:
    from pitbook.cli.views.runs import print_run
    from rules.scenarios.scenario import Scenario

    if isinstance(scenario, Scenario):
        say(working(scenario.settlement))
    else:
        print_run(scenario.run)

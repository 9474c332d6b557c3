"""Bets that turn on nothing but the showdown. Their rules are tried on each way that it can go."""

from collections.abc import Sequence

from rules.basics.words import sentence
from rules.guests.made.clauses import clause
from rules.guests.made.fates import (
    FateInWords,
    fate_of,
    fates_together,
    rules_that_count,
)
from rules.guests.made.hands import which_hand_wins
from rules.guests.made.names import is_you, joined, who, your_bets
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
    Not,
    Qualifies,
    Relation,
    simple_parts,
)
from rules.model.game import Game
from rules.model.hands import Showdown
from rules.rankings.matchers import AtLeast
from rules.rankings.shapes import HandParts
from rules.wording.hand_titles import threshold_title

RESULTS = (STRONGER, EQUAL, WEAKER)

# By the result for the first hand, the fate of each bet.
FatesByResult = dict[int, dict[str, FateInWords]]


def qualifier_in_words(game: Game, showdown: Showdown) -> str:
    if showdown.qualifier is None:
        return ""
    needs = "need" if is_you(game, showdown.second) else "needs"
    holder = sentence(who(game, showdown.second))
    least = threshold_title(showdown.qualifier)
    match showdown.qualifier:
        case AtLeast(weakest=HandParts(shape=shape)) if shape.is_plain_pair:
            least = f"a {least}"
    return f"{holder} {needs} {least} to qualify."


def by_the_showdown(game: Game, showdown: Showdown, bets: Sequence[Bet]) -> list[str]:
    """Empty where the bets ask about more, or have fates that these sentences cannot tell."""
    rules = {bet.name: rules_that_count(bet.rules) for bet in bets}
    conditions = [rule.when for of_a_bet in rules.values() for rule in of_a_bet]
    if not ask_only_the_showdown(showdown, conditions):
        return []
    qualified = fates_by_result(game, showdown, rules, qualifies=True)
    if qualified is None:
        return []
    winner, results = which_hand_wins(game, showdown), results_in_words(game, showdown, qualified)
    if showdown.qualifier is None:
        return [f"{sentence(winner)}. {results}"]
    unqualified = fates_by_result(game, showdown, rules, qualifies=False)
    settled = _settled_by_the_qualifier(qualified, unqualified) if unqualified else {}
    if not settled:
        return []
    if_not = f"{qualifier_in_words(game, showdown)} If not, {fates_together(game, settled)}"
    if len(settled) == len(rules):
        qualifies = clause(game, Qualifies(showdown.second, showdown.qualifier))
        return [f"{if_not}.", f"If {qualifies}, {winner}. {results}"]
    playing_on = [game.bets[name] for name in rules if name not in settled]
    verb = "plays" if len(playing_on) == 1 else "play"
    return [
        f"{if_not}, and {your_bets(game, playing_on)} {verb} on.",
        f"For the bets still in play, {winner}. {results}",
    ]


def _settled_by_the_qualifier(
    qualified: FatesByResult, unqualified: FatesByResult
) -> dict[str, FateInWords]:
    """The bets that have one fate, whoever wins, when the second hand does not qualify.

    Empty unless every other bet is then settled just as if it had qualified.
    """
    settled = {}
    for name in qualified[EQUAL]:
        fates = [unqualified[result][name] for result in RESULTS]
        if len(set(fates)) == 1:
            settled[name] = fates[0]
        elif fates != [qualified[result][name] for result in RESULTS]:
            return {}
    return settled


def ask_only_the_showdown(showdown: Showdown, conditions: Sequence[Condition]) -> bool:
    for part in simple_parts(conditions):
        match part:
            case Qualifies():
                pass
            case Compares(first, second) if (first, second) == (showdown.first, showdown.second):
                pass
            case _:
                return False
    return True


def fates_by_result(
    game: Game, showdown: Showdown, rules: dict[str, list[Rule]], *, qualifies: bool
) -> FatesByResult | None:
    """None if some bet has no rule for some result."""
    fates: FatesByResult = {result: {} for result in RESULTS}
    for result in RESULTS:
        for name, of_the_bet in rules.items():
            rule = first_that_fits(showdown, of_the_bet, result, qualifies=qualifies)
            if rule is None:
                return None
            fates[result][name] = fate_of(game, game.bets[name], rule)
    return fates


def first_that_fits(
    showdown: Showdown, rules: Sequence[Rule], result: int, *, qualifies: bool
) -> Rule | None:
    """The rule that settles a bet, of some that ask only about the showdown."""
    for rule in rules:
        if holds_on(showdown, rule.when, result, qualifies=qualifies):
            return rule
    return None


def holds_on(showdown: Showdown, condition: Condition, result: int, *, qualifies: bool) -> bool:
    """For a condition that asks only about the showdown. `result` is that of its first hand."""

    def holds(when: Condition) -> bool:
        match when:
            case Always():
                return True
            case Qualifies():
                return qualifies
            case Compares(first) if first == showdown.first:
                return result in when.results
            case Compares():
                return -result in when.results
            case Not(part):
                return not holds(part)
            case AllOf(parts):
                return all(map(holds, parts))
            case AnyOf(parts):
                return any(map(holds, parts))
            case _:
                raise AssertionError(f"{when} asks about more than the showdown.")

    return holds(condition)


def results_in_words(game: Game, showdown: Showdown, fates: FatesByResult) -> str:
    """A sentence for a win, a tie and a loss. A tie is told with whichever it comes to."""
    groups = [[STRONGER], [EQUAL], [WEAKER]]
    if fates[EQUAL] == fates[STRONGER]:
        groups = [[STRONGER, EQUAL], [WEAKER]]
    elif fates[EQUAL] == fates[WEAKER]:
        groups = [[STRONGER], [WEAKER, EQUAL]]
    sentences: list[str] = []
    for results in groups:
        compared = Compares(showdown.first, showdown.second, frozenset(results), Relation.BEATS)
        when = "On a tie" if results == [EQUAL] else f"If {clause(game, compared)}"
        of_bets = fates[results[0]]
        told = fates_together(game, of_bets)
        if sentences and len(set(of_bets.values())) == 1:
            fate = next(iter(of_bets.values()))
            told = f"it {fate.of_one}" if len(of_bets) == 1 else f"they {fate.of_several}"
        sentences.append(f"{when}, {told}.")
    return joined(sentences)

"""What becomes of the bet of a turn: a bust, the exceptions, and then the showdown."""

from typing import NamedTuple

from rules.guests.made.fates import (
    LOST,
    cases_in_turn,
    cases_of,
    fate_of,
    rules_that_count,
)
from rules.guests.made.names import is_a_side, joined, who, your_bets
from rules.guests.made.overlaps import exclude_each_other
from rules.guests.made.showdown import (
    RESULTS,
    FatesByResult,
    ask_only_the_showdown,
    fates_by_result,
    holds_on,
    results_in_words,
)
from rules.model.bets import Bet, Rule
from rules.model.conditions import (
    AllOf,
    Has,
    Verb,
    parts_of,
)
from rules.model.game import Game
from rules.model.hands import Showdown
from rules.model.steps import Turn
from rules.rankings.ranking import busting_of


class _TurnRules(NamedTuple):
    """The rules of a turn's bet: a bust that loses, exceptions, and then a plain showdown."""

    exceptions: list[Rule]
    fates: FatesByResult


def _rules_of_a_turn(game: Game, turn: Turn, showdown: Showdown) -> _TurnRules | None:
    """None for rules of any other shape."""
    bet = game.bets[turn.bet]
    match rules_that_count(bet.rules):
        case [Rule(when=Has(turn.hand, verb=Verb.BUSTS)) as bust, *rules]:
            if fate_of(game, bet, bust) != LOST:
                return None
        case _:
            return None
    if showdown.qualifier or showdown.first != turn.hand:
        return None
    plain: list[Rule] = []
    while rules and ask_only_the_showdown(showdown, [rules[-1].when]):
        plain.insert(0, rules.pop())
    fates = fates_by_result(game, showdown, {bet.name: plain}, qualifies=True)
    if fates is None:
        return None
    exceptions: list[Rule] = []
    for rule in reversed(rules):
        stands_apart = all(exclude_each_other(game, rule.when, later.when) for later in exceptions)
        if not (stands_apart and _changes_nothing(game, bet, showdown, rule, fates)):
            exceptions.insert(0, rule)
    return _TurnRules(exceptions, fates)


def _changes_nothing(
    game: Game, bet: Bet, showdown: Showdown, rule: Rule, fates: FatesByResult
) -> bool:
    """Whether the showdown alone would settle the bet as a rule does."""
    asked = [part for part in parts_of(rule.when) if ask_only_the_showdown(showdown, [part])]
    when = AllOf(tuple(asked))
    results = [result for result in RESULTS if holds_on(showdown, when, result, qualifies=True)]
    return all(fates[result][bet.name] == fate_of(game, bet, rule) for result in results)


def after_a_turn(game: Game, turn: Turn, showdown: Showdown) -> list[str]:
    rules = _rules_of_a_turn(game, turn, showdown)
    busting = busting_of(game.hands[turn.hand].ranking)
    if rules is None or busting is None:
        return []
    sentences = [f"If you go over {busting.limit}, you bust and lose."]
    if is_a_side(game, game.hands[showdown.second]):
        rival = who(game, showdown.second)
        sentences.append(f"If not, you beat {rival} with a higher hand, or when {rival} busts.")
    results = results_in_words(game, showdown, rules.fates)
    if rules.exceptions:
        results += " See the small print for exceptions."
    return [joined(sentences), results]


def exceptions_to_the_showdown(game: Game, turn: Turn) -> str:
    """The note on what settles a turn's bet before the hands are compared."""
    rules = _rules_of_a_turn(game, turn, game.showdown) if game.showdown else None
    if rules is None or not rules.exceptions:
        return ""
    bet = game.bets[turn.bet]
    cases = cases_of(game, bet, rules.exceptions)
    told = cases_in_turn(game, cases, your_bets(game, [bet]))
    return f"Exceptions, unless you bust: {told}"

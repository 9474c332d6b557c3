"""Refuses a bet whose rules ask for what its terms do not give it."""

from collections.abc import Mapping

from rules.loading.lasting.phrases import memories_in
from rules.loading.lasting.totals import totals_text
from rules.model.bets import Bet, By, Lookup
from rules.model.conditions import NEVER, Memory
from rules.model.lasting.terms import Lasting
from rules.model.lines import pay_on
from rules.rankings.matchers import Score
from rules.syntax.nodes import MappingNode, ScalarNode


def check_one_roll_bet(bet: Bet, key: ScalarNode, node: MappingNode) -> None:
    if "on-totals" in node or memories_in(rule.when for rule in bet.rules):
        raise key.error(
            'Only a bet with a "lasts" section can be on a total, or ask about earlier rolls or '
            'spins. If it has no terms to give, write "lasts: {}".'
        )


def check_lasting_bet(bet: Bet, key: ScalarNode, numbers: set[int]) -> None:
    """`numbers` are those that the bet may have."""
    terms = bet.lasting
    assert terms
    if not bet.rules:
        _check_terms_of_shared_bet(terms, key)
    asked: set[Memory | By | None] = {lookup.by for lookup in bet.lookups()}
    asked.update(memories_in([*terms.conditions, *(rule.when for rule in bet.rules)]))
    if not numbers and asked & {Memory.HAS_NUMBER, Memory.TOTALS_ITS_NUMBER, By.ITS_NUMBER}:
        raise key.error(
            'This bet asks about its number, and has none. Give it "on-totals", or under "lasts" '
            'give "moves-to" or "its-number".'
        )
    if bool(terms.collects) != bool(asked & {Memory.HAS_THEM_ALL, By.COLLECTED}):
        raise key.error('A bet has "collects" exactly when its rules ask what it has collected.')
    if (terms.imprisoned_when != NEVER) != (Memory.IN_PRISON in asked):
        raise key.error(
            'A bet has "goes-to-prison" exactly when a rule says what happens when "it is in '
            'prison".'
        )
    for lookup in bet.lookups():
        if lookup.by is By.ITS_NUMBER:
            _check_pays_every_number(bet, lookup, numbers)
        elif lookup.by is By.COLLECTED and terms.collects:
            _check_counts(bet, lookup, len(terms.collects.totals), key)


def _check_terms_of_shared_bet(terms: Lasting, key: ScalarNode) -> None:
    if terms.moves or terms.number_from or terms.behind:
        raise key.error("Every roll decides a shared bet, so it cannot have a number.")


def _check_pays_every_number(bet: Bet, lookup: Lookup, numbers: set[int]) -> None:
    unpaid = [number for number in numbers if pay_on(lookup, Score(number, number)) is None]
    if unpaid:
        table = lookup.table
        raise ScalarNode(table.location, table.name).error(
            f"The {table.name} paytable has no line for {totals_text(unpaid)}, which the "
            f"{bet.name} bet can be on."
        )


def _check_counts(bet: Bet, lookup: Lookup, most: int, key: ScalarNode) -> None:
    for line in lookup.table.lines:
        if isinstance(line.matcher, Score) and line.matcher.low > most:
            raise ScalarNode(line.location, line.name).error(
                f"The {bet.name} bet collects {most} totals at most, so it never has {line.name}."
            )
    unpaid = [count for count in range(most + 1) if pay_on(lookup, Score(count, count)) is None]
    if unpaid:
        raise key.error(
            f"The {lookup.table.name} paytable does not say what this bet gets with "
            f'{totals_text(unpaid)} collected. Add "otherwise: loses".'
        )


def check_behind(bet: Bet, bets: Mapping[str, Bet], lasts: MappingNode) -> None:
    assert bet.lasting
    if bet.lasting.behind is None:
        return
    key = lasts.key("behind")
    front = bets[bet.lasting.behind.bet]
    if front.lasting is None or front.lasting.behind:
        raise key.error("The bet in front must be one that lasts, and is behind no other.")
    if bet.lasting.moves or bet.lasting.stays_up:
        raise key.error("A bet behind another can neither move nor stay up after a win.")
    if bool(bet.spots) != bool(front.spots) or not set(bet.spots) <= set(front.spots):
        raise key.error(
            f"This bet must be on totals that the {front.name} bet can be on. If that has none, "
            'give this one "its-number".'
        )

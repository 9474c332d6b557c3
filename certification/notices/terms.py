"""The terms that go with a bet's pays: its limits, its commission and cap, and odd results."""

from collections.abc import Sequence

from certification.notices.pay_rows import live_rules
from documents.notices.parts import Row
from rules.basics.numbers import exact_text
from rules.basics.words import listing, sentence
from rules.model.bets import Bet, Limits, Lookup, Role
from rules.model.conditions import ALWAYS, Compares, Not, Qualifies
from rules.model.game import Game
from rules.model.pays import LOSES, PUSH, is_a_win, pay_words
from rules.wording.bets.terms import limits_text
from rules.wording.conditions import condition_in_words


def table_limits(game: Game) -> str:
    """The limits that every opening bet shares. Empty where there are none, or they differ."""
    limits = {bet.limits for bet in game.opening_bets.values()}
    if len(limits) > 1 or limits == {Limits()}:
        return ""
    return _amounts(game, limits.pop())


def limits_of(game: Game, bet: Bet) -> str:
    """What may be staked on a bet: "$5 to $100", or "$1". Empty where it has no limits."""
    if bet.role is not Role.OPENING or bet.limits == Limits():
        return ""
    return _amounts(game, bet.limits)


def _amounts(game: Game, limits: Limits) -> str:
    if limits.minimum and limits.minimum == limits.maximum:
        return game.currency.amount(limits.minimum)
    return limits_text(limits, game.currency)


def common_limits(game: Game, bets: Sequence[Bet]) -> str:
    """The limits to write beside a heading, if they are those of every opening bet under it."""
    limits = {limits_of(game, bet) for bet in bets if bet.role is Role.OPENING}
    return limits.pop() if len(limits) == 1 else ""


def most_behind(game: Game, bet: Bet) -> str:
    """A line on the most that may be staked behind another bet."""
    if not (bet.lasting and bet.lasting.behind):
        return ""
    numbers_by_limit: dict[str, list[str]] = {}
    for number, times in bet.lasting.behind.limits:
        numbers_by_limit.setdefault(f"{exact_text(times)}x", []).append(str(number))
    if len(numbers_by_limit) < 2:
        return f"Up to {next(iter(numbers_by_limit), 'any multiple of')} the bet in front"
    limits = [f"{most} on {listing(numbers, 'or')}" for most, numbers in numbers_by_limit.items()]
    return f"Up to {', '.join(limits)}"


def odd_results(game: Game, bet: Bet) -> list[str]:
    """A line for each loss of part of the stake, and each odd push that can take a win away."""
    lines = []
    is_after_a_win = False
    for rule in live_rules(bet):
        if isinstance(rule.pays, Lookup) or is_a_win(rule.pays):
            is_after_a_win = True
            continue
        if rule.pays == LOSES:
            continue
        when = rule.when
        is_unqualified = isinstance(when, Not) and isinstance(when.part, Qualifies)
        if rule.pays == PUSH and (is_after_a_win or is_unqualified or isinstance(when, Compares)):
            continue
        result = "pushes" if rule.pays == PUSH else pay_words(rule.pays)
        occasion = "otherwise" if when is ALWAYS else f"if {condition_in_words(game, when)}"
        lines.append(sentence(f"{result} {occasion}"))
    return lines


def envy_rows(bet: Bet) -> list[Row]:
    from rules.wording.prizes.terms import printed_envy_rows

    assert bet.envy
    return [Row(hand, amount) for hand, amount in printed_envy_rows(bet.envy)]

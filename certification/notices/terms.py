"""The terms that go with a bet's pays: its limits, its commission and cap, and odd results."""

from collections.abc import Sequence

from certification.notices.pay_rows import labels_of, live_rules
from documents.notices.parts import Row
from rules.basics.numbers import exact_text
from rules.basics.words import listing, sentence
from rules.guests.made.overlaps import can_hold, exclude_each_other
from rules.model.bets import Bet, Limits, Lookup, Role, Rule
from rules.model.conditions import (
    ALWAYS,
    EQUAL,
    Chose,
    Compares,
    Condition,
    Not,
    Qualifies,
    parts_of,
)
from rules.model.game import Game
from rules.model.pays import LOSES, PUSH, is_a_win, pay_words
from rules.wording.bets.terms import limits_text, rounding_in_words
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


def limits_beside(game: Game, bets: Sequence[Bet]) -> str:
    """The common limits, after the bets that they are for if a raise may go above them."""
    limits = common_limits(game, bets)
    if limits and any(_may_exceed_its_opening(game, bet) for bet in bets):
        return f"{labels_of(bet for bet in bets if bet.role is Role.OPENING)} {limits}"
    return limits


def _may_exceed_its_opening(game: Game, bet: Bet) -> bool:
    raises = [choice.raises for choice in game.choices if choice.raises]
    return any(made.bet == bet.name and made.times > 1 for made in raises)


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
    rules = live_rules(bet)
    for place, rule in enumerate(rules):
        if isinstance(rule.pays, Lookup) or is_a_win(rule.pays):
            continue
        when = rule.when
        if rule.pays == LOSES or _is_for_giving_up(game, when):
            continue
        is_after_a_win = any(map(_can_win, rules[:place]))
        takes_no_win = is_after_a_win and not _wins_beside(game, rule, rules[place + 1 :])
        is_usual = takes_no_win or _is_unqualified(when) or isinstance(when, Compares)
        if rule.pays == PUSH and is_usual:
            continue
        result = "pushes" if rule.pays == PUSH else pay_words(rule.pays)
        occasion = "otherwise" if when is ALWAYS else f"if {condition_in_words(game, when)}"
        unless = unless_it_has_won(game, bet, rule) if rule.pays == PUSH else ""
        lines.append(sentence(f"{result} {occasion}{unless}"))
    return lines


def _wins_beside(game: Game, rule: Rule, others: Sequence[Rule]) -> list[Rule]:
    """Those of some other rules that can win on a round that this rule fits."""
    wins = filter(_can_win, others)
    return [win for win in wins if not exclude_each_other(game, rule.when, win.when)]


def wins_tried_before(game: Game, bet: Bet, rule: Rule) -> list[Rule]:
    """The earlier rules that can win on a round that this rule fits."""
    earlier = bet.rules[: bet.rules.index(rule)]
    return _wins_beside(game, rule, [other for other in earlier if can_hold(other.when)])


def unless_it_has_won(game: Game, bet: Bet, rule: Rule) -> str:
    """The exception to a rule that some wins come before: ", unless the player has 5 cards"."""
    wins = [condition_in_words(game, win.when) for win in wins_tried_before(game, bet, rule)]
    return f", unless {' or '.join(wins)}" if wins else ""


def results_of_other_hands(game: Game, bet: Bet) -> list[str]:
    """For a sign, a line for each push, and each tie that loses, outside the showdown."""
    lines = []
    for rule in live_rules(bet):
        when = rule.when
        if not isinstance(when, Compares) or game.showdown is None:
            continue
        if game.showdown.rival(when.first) == when.second:
            continue
        if rule.pays == PUSH:
            lines.append(f"Pushes if {condition_in_words(game, when)}")
        elif rule.pays == LOSES and when.results == {EQUAL}:
            lines.append(f"Loses if {condition_in_words(game, when)}")
    return lines


def wins_taken_away(game: Game, bet: Bet) -> list[str]:
    """A line for each loss, and each push for want of a qualifier, that can override a win.

    A sign needs these, since it has neither the steps nor the table of who wins.
    """
    if bet.lasting or game.is_settled_by_hand(bet):
        return []
    lines = []
    rules = live_rules(bet)
    for place, rule in enumerate(rules):
        if rule.pays == PUSH and _is_unqualified(rule.when):
            result = "Pushes"
        elif rule.pays == LOSES and not isinstance(rule.when, Compares):
            result = "Loses"
        else:
            continue
        if _wins_beside(game, rule, rules[place + 1 :]) and can_hold(rule.when):
            lines.append(f"{result} if {condition_in_words(game, rule.when)}")
    return lines


def _can_win(rule: Rule) -> bool:
    return isinstance(rule.pays, Lookup) or is_a_win(rule.pays)


def _is_unqualified(when: Condition) -> bool:
    return isinstance(when, Not) and isinstance(when.part, Qualifies)


def _is_for_giving_up(game: Game, when: Condition) -> bool:
    """Whether a rule is for a hand that is given up, whose cost is told with the move."""
    moves = game.turn.moves.values() if game.turn else ()
    return any(move.gives_up and Chose(move.word) in parts_of(when) for move in moves)


def rounding_note(game: Game) -> list[str]:
    """A sentence on rounding, where a guest can lose more than the smallest coin by it."""
    if game.rounding.chip <= game.currency.smallest:
        return []
    return [f"Payouts are rounded {rounding_in_words(game.rounding, game.currency)}."]


def envy_rows(bet: Bet) -> list[Row]:
    from rules.wording.prizes.terms import printed_envy_rows

    assert bet.envy
    return [Row(hand, amount) for hand, amount in printed_envy_rows(bet.envy)]

"""A bet, its pays and its rules, in plain words."""

import re
from collections.abc import Iterator, Sequence

from rules.basics.money import dollars
from rules.basics.numbers import exact_text
from rules.basics.words import counted, listing, sentence
from rules.equipment.devices import VERBS, numbers_text, spot_of
from rules.model.bets import Bet, Limits, Lookup, Role, Rule
from rules.model.conditions import (
    ALWAYS,
    Compares,
    never_holds,
)
from rules.model.game import Game
from rules.model.pays import LOSES_HALF, PUSH, Pay, pay_text
from rules.model.rounding import Rounding
from rules.wording.conditions import condition_in_words


def paytable_rows(game: Game, name: str) -> list[tuple[str, str]]:
    return lookup_rows(game.bet_paid_by(name), game.paytables[name])


def lookup_rows(bet: Bet, lookup: Lookup) -> list[tuple[str, str]]:
    """Each line and its pay, and last what any other hand gets."""
    rows = [(line.name, bet_pay_text(bet, line.pay)) for line in lookup.table.lines]
    if lookup.otherwise is not None:
        rows.append(("any other hand", bet_pay_text(bet, lookup.otherwise)))
    return rows


def line_label(name: str) -> str:
    """
    >>> line_label("1-5"), line_label("flush")
    ('1-5 points', 'Flush')
    """
    return f"{name} points" if re.fullmatch(r"[0-9]+(-[0-9]+| or more)?", name) else sentence(name)


def bet_pay_text(bet: Bet, pay: Pay | None) -> str:
    if pay is None:
        return "no line"
    return "no bonus" if bet.role is Role.BONUS and pay <= PUSH else pay_text(pay)


def limits_text(limits: Limits) -> str:
    if limits.minimum and limits.maximum:
        return f"{dollars(limits.minimum)} to {dollars(limits.maximum)}"
    if limits.minimum:
        return f"{dollars(limits.minimum)} or more"
    return f"up to {dollars(limits.maximum)}" if limits.maximum else "none"


def bet_in_words(game: Game, bet: Bet) -> Iterator[str]:
    opener = game.bets[bet.opened_by].label
    if bet.role is Role.BONUS:
        yield f"Paid on the {opener} stake, with no stake of its own."
    elif bet.role is Role.RAISE:
        yield f"Placed by the player's choice, after the {opener}."
    elif bet.role is Role.COMPANION:
        yield f"Made with the {opener}, and equal to it."
    else:
        alone = ", alone or with other bets" * (len(game.opening_bets) > 1)
        needs = f", only with the {game.bets[bet.needs].label}" if bet.needs else alone
        limits = "" if bet.limits == Limits() else f" Limits: {limits_text(bet.limits)}."
        start = VERBS[game.device.name] if game.device else "deal"
        yield f"Made before the {start}{needs}.{limits}"
    yield from spots_in_words(bet)
    yield from fold_in_words(game, bet)
    yield from settling_in_words(game, bet)
    yield from deductions_in_words(bet)


def spots_in_words(bet: Bet, most: int = 4) -> list[str]:
    if not bet.spots:
        return []
    size = counted(len(bet.spots[0].faces), "number")
    names = [
        spot.name + f" ({numbers_text(spot.faces)})" * (spot != spot_of(spot.faces))
        for spot in bet.spots
    ]
    if len(names) > most:
        return [f"It names {size} on the layout, such as {names[len(names) // 2]}."]
    return [f"It names {size}: {listing(names, 'or')}."]


def deductions_in_words(bet: Bet) -> list[str]:
    commission = [f"The commission on a win is {commission_text(bet)}."] * bool(bet.commission)
    return commission + ([f"It wins {dollars(bet.cap)} at most."] if bet.cap else [])


def commission_text(bet: Bet) -> str:
    if not bet.commission:
        return "none"
    rate, rounding = f"{exact_text(100 * bet.commission.rate)}%", bet.commission.rounding
    return f"{rate}, rounded {rounding_in_words(rounding)}" if rounding else rate


def own_pay_rows(game: Game) -> list[tuple[str, str]]:
    """Each bet that has its own `pays` in place of a paytable, and that pay."""
    return [
        (bet.label, pay_text(rule.pays) + _less_commission(bet))
        for bet in game.bets.values()
        if (rule := bet.winning_rule) and isinstance(rule.pays, Pay)
    ]


def _less_commission(bet: Bet) -> str:
    return f", less {exact_text(100 * bet.commission.rate)}%" if bet.commission else ""


def fold_in_words(game: Game, bet: Bet) -> list[str]:
    if bet.role is Role.RAISE or not game.can_fold:
        return []
    fold = next(choice for choice in game.choices if choice.folds)
    fate = "is forfeited" if bet.forfeited_by_fold else "stays live"
    if fold.forfeits and fold.forfeits.pay == LOSES_HALF and game.decides(game.bets[bet.opened_by]):
        fate = "loses half"
    return [f"It {fate} if the player chooses to {fold.name}."]


def settling_in_words(game: Game, bet: Bet, until: Rule | None = None) -> list[str]:
    """The rules that can apply, or those of them that come before `until`."""
    rules = bet.rules[: bet.rules.index(until)] if until else bet.rules
    return rules_in_turn(game, bet, [rule for rule in rules if not never_holds(rule.when)])


def rules_in_turn(game: Game, bet: Bet, rules: Sequence[Rule]) -> list[str]:
    return [
        _rule(game, bet, rule, before) for before, rule in zip([None, *rules], rules, strict=False)
    ]


def _rule(game: Game, bet: Bet, rule: Rule, before: Rule | None) -> str:
    if isinstance(rule.pays, Lookup):
        hand = rule.pays.hand + " hand" * (rule.pays.hand not in VERBS)
        effect = f"it pays on the {hand}, by the {rule.pays.table.name} paytable"
    elif bet.role is Role.BONUS and rule.pays <= PUSH:
        effect = "it pays nothing"
    else:
        effect = (
            f"it {'pays ' * (rule.pays > 0)}{pay_text(rule.pays)}" if rule.pays else "it pushes"
        )
    if rule.when is ALWAYS:
        return f"Otherwise {effect}." if before else f"{sentence(effect)}."
    # The results of a showdown rule each other out, so they need no "otherwise" between them.
    exclusive = not before or all(isinstance(each.when, Compares) for each in (before, rule))
    return (
        f"{'If' if exclusive else 'Otherwise, if'} {condition_in_words(game, rule.when)}, {effect}."
    )


def rounding_in_words(rounding: Rounding) -> str:
    way = "to the nearest" if rounding.direction == "nearest" else f"{rounding.direction} to a"
    unit = "cent" if rounding.chip == 1 else f"multiple of {dollars(rounding.chip)}"
    return f"{way} {unit}"

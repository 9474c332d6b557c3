"""A bet, its pays and its rules, in plain words."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from rules.basics.currency import Currency
from rules.basics.numbers import exact_text
from rules.basics.words import counted, listing, sentence
from rules.equipment.devices import VERBS, Spot, numbers_text, spot_of
from rules.model.bets import Bet, By, Limits, Line, Lookup, Role, Rule
from rules.model.conditions import ALWAYS, AllOf, Compares, never_holds, parts_of
from rules.model.for_pays import for_pays
from rules.model.game import Game
from rules.model.pays import LOSES_HALF, PUSH, Pay, pay_words, prize_of
from rules.model.rounding import Commission, Rounding
from rules.rankings.deal_lengths import THE_DEAL
from rules.rankings.matchers import Score
from rules.rankings.values import Count
from rules.wording.busting_causes import of_the_player
from rules.wording.conditions import condition_in_words
from rules.wording.for_pays import for_pays_in_words
from rules.wording.hand_titles import ANY_OTHER_HAND, hand_title, line_heading, line_title
from rules.wording.paytable_titles import paytable_title

# A bet with more spots than this gives one as an example.
_MOST_SPOTS_LISTED = 4


# Rows for tables of pays.

BY_BEST_LINE = "A hand is paid on the best-paying line that any of its cards make."


def paytable_rows(game: Game, name: str) -> list[tuple[str, str]]:
    """Each line's title and its pay, and last what any other hand gets."""
    bet = game.bet_paid_by(name)
    lookup = game.paytables[name]
    lines = lowest_first(lookup) if lookup.by else lookup.table.lines
    rows = [(line_title(line.matcher), bet_pay_text(bet, line.pay)) for line in lines]
    if lookup.otherwise is not None:
        rows.append((_any_other(lookup), bet_pay_text(bet, lookup.otherwise)))
    return rows


def printed_rows(game: Game, bet: Bet, lookup: Lookup) -> list[tuple[str, str]]:
    """A paytable's rows for a printed page: "Flush" and "1-5 points", for "flush" and "1-5"."""
    rows = []
    for line in lowest_first(lookup) if lookup.by else lookup.table.lines:
        rows.append((row_heading(game, lookup, line), bet_pay_text(bet, line.pay)))
    if lookup.otherwise is not None:
        rows.append((other_row_heading(game, lookup), bet_pay_text(bet, lookup.otherwise)))
    return rows


def row_heading(game: Game, lookup: Lookup, line: Line) -> str:
    """A line as it starts a row. Only cards have points: dice have a total."""
    title = line_title(line.matcher)
    if lookup.by is By.ITS_NUMBER:
        return f"On {title}"
    if lookup.by is By.COLLECTED:
        return f"{title} collected"
    if game.device and isinstance(line.matcher, Score) and line.matcher.of is Count.POINTS:
        return f"Total {title}"
    return line_heading(line.matcher)


def other_row_heading(game: Game, lookup: Lookup) -> str:
    """What starts the last row, for all that no line lists."""
    if game.has_runs:
        return "Any other number"
    return sentence(_any_other(lookup))


def lowest_first(lookup: Lookup) -> list[Line]:
    """A table's lines with its numbers in rising order, as on a layout, after any other lines."""

    def lowest(line: Line) -> int:
        return line.matcher.low if isinstance(line.matcher, Score) else -1

    return sorted(lookup.table.lines, key=lowest)


def _any_other(lookup: Lookup) -> str:
    return "any other number" if lookup.by else ANY_OTHER_HAND


def own_pay_rows(game: Game) -> list[tuple[str, str]]:
    """The label of each bet that has its own `pays` in place of a paytable, and that pay."""
    rows = []
    for bet in game.bets.values():
        rule = bet.winning_rule
        if rule is None or not isinstance(rule.pays, Pay):
            continue
        pay = pay_words(rule.pays)
        if bet.commission:
            pay += f", less {commission_rate(bet.commission)}"
        rows.append((bet.label, pay))
    return rows


# Phrases.


def bet_pay_text(bet: Bet, pay: Pay | None) -> str:
    """A pay as it reads for one bet. A bonus has no stake to push or lose."""
    if pay is None:
        return "no line"
    if is_no_bonus(bet, pay):
        return "no bonus"
    return pay_words(pay)


def is_no_bonus(bet: Bet, pay: Pay) -> bool:
    """Whether the bet is a bonus, and this pay gives it nothing."""
    return bet.role is Role.BONUS and pay <= PUSH


def limits_text(limits: Limits, currency: Currency) -> str:
    if limits.minimum and limits.maximum:
        return f"{currency.amount(limits.minimum)} to {currency.amount(limits.maximum)}"
    if limits.minimum:
        return f"{currency.amount(limits.minimum)} or more"
    if limits.maximum:
        return f"up to {currency.amount(limits.maximum)}"
    return "none"


def commission_text(bet: Bet, currency: Currency) -> str:
    commission = bet.commission
    if commission is None:
        return "none"
    terms = [commission_rate(commission)]
    if commission.rounding:
        terms.append(f"rounded {rounding_in_words(commission.rounding, currency)}")
    if commission.least:
        terms.append(f"and at least {currency.amount(commission.least)}")
    if commission.when_bet:
        terms.append("taken when the bet is made")
    return ", ".join(terms)


def commission_rate(commission: Commission) -> str:
    """The rate, and what it is of where that could be in doubt: "5%" or "5% of the stake"."""
    rate = f"{exact_text(100 * commission.rate)}%"
    if commission.is_plain:
        return rate
    if commission.of_the_stake:
        return f"{rate} of the stake"
    return f"{rate} of the win"


def rounding_in_words(rounding: Rounding, currency: Currency) -> str:
    """The words that follow "rounded", such as "down to a multiple of $0.25"."""
    unit = currency.least_unit
    if rounding.chip > currency.smallest:
        unit = f"multiple of {currency.amount(rounding.chip)}"
    if rounding.direction == "nearest":
        return f"to the nearest {unit}"
    return f"{rounding.direction} to a {unit}"


# Sentences.


def bet_in_words(game: Game, bet: Bet) -> Iterator[str]:
    """Every sentence on one bet, from how it is made to what is taken off its win."""
    if bet.lasting:
        yield from _lasting_bet_in_words(game, bet)
        return
    yield _how_it_is_made(game, bet)
    yield from spots_in_words(bet)
    yield from fold_in_words(game, bet)
    if game.is_settled_by_hand(bet):
        yield "Each of the player's hands is settled on its own, on all that is staked on it."
    yield from settling_in_words(game, bet)
    yield from for_pays_in_words(game, [bet])
    if bet.stake or bet.envy:
        from rules.wording.prizes.terms import prizes_in_words

        yield from prizes_in_words(bet, game.currency)
    yield from deductions_in_words(bet, game.currency)
    if game.is_settled_by_hand(bet) and bet.cap:
        yield "That limit is for each hand."


def _lasting_bet_in_words(game: Game, bet: Bet) -> Iterator[str]:
    from rules.wording.lasting.terms import terms_in_words

    terms = terms_in_words(game, bet)
    yield terms.making
    if bet.limits != Limits():
        yield f"Limits: {limits_text(bet.limits, game.currency)}."
    yield from spots_in_words(bet)
    yield from terms.before_settling
    yield from settling_in_words(game, bet)
    if bet.rules and bet.rules[-1].when is not ALWAYS:
        yield "Otherwise it stays up."
    yield from for_pays_in_words(game, [bet])
    yield from deductions_in_words(bet, game.currency)
    yield from terms.after_settling


def _how_it_is_made(game: Game, bet: Bet) -> str:
    opening = game.bets[bet.opened_by].label
    match bet.role:
        case Role.OPENING:
            return _how_it_opens(game, bet)
        case Role.COMPANION:
            return f"Made with the {opening}, and equal to it."
        case Role.RAISE:
            return f"Placed by the player's choice, after the {opening}."
        case Role.BONUS:
            return f"Paid on the {opening} stake, with no stake of its own."
        case Role.OFFERED:
            goes_with = game.bets[bet.needs or bet.name].label
            return f"Offered during the round, to a player who has the {goes_with} bet."
        case _:
            assert_never(bet.role)


def _how_it_opens(game: Game, bet: Bet) -> str:
    start = VERBS[game.device.name] if game.device else "deal"
    if bet.needs:
        made = f"Made before the {start}, only with the {game.bets[bet.needs].label}."
    elif len(game.opening_bets) > 1:
        made = f"Made before the {start}, alone or with other bets."
    else:
        made = f"Made before the {start}."
    if bet.limits == Limits():
        return made
    if bet.stake and bet.limits == Limits(bet.stake, bet.stake):
        return f"{made} The stake is {game.currency.amount(bet.stake)}."
    if bet.stake:
        made += f" Its prizes are for {game.currency.amount(bet.stake)}, and grow no larger."
    return f"{made} Limits: {limits_text(bet.limits, game.currency)}."


def pays_in_words(game: Game, bet: Bet) -> Iterator[str]:
    """A sentence for each of a bet's paytables, with the lines that pay alike together."""
    # "30 for 1 for a flush" would read badly.
    on = "on" if for_pays([bet]) else "for"
    for lookup in {lookup.table.name: lookup for lookup in bet.lookups()}.values():
        # By its words, since as a number a prize may equal some odds or a share of the meter.
        titles_by_pay: dict[str, list[str]] = {}
        for line in lookup.table.lines:
            titles_by_pay.setdefault(pay_words(line.pay), []).append(line_title(line.matcher))
        pays = []
        for pay, titles in titles_by_pay.items():
            pays.append(f"{pay} {on} {listing(titles, 'or')}")
        if lookup.otherwise is not None:
            rest = ANY_OTHER_HAND if pays else "any hand"
            pays.append(f"{pay_words(lookup.otherwise)} {on} {rest}")
        yield f"The {paytable_title(game, lookup.table.name)} paytable gives {'; '.join(pays)}."


def spots_in_words(bet: Bet) -> list[str]:
    """A sentence on where the bet can go on the layout, if it names numbers."""
    if not bet.spots or bet.shares:
        return []
    if bet.spots[0].total is not None:
        return []  # The terms on which it lasts give its totals.
    size = counted(len(bet.spots[0].numbers), "number")
    if len(bet.spots) > _MOST_SPOTS_LISTED:
        example = bet.spots[len(bet.spots) // 2]
        return [f"It names {size} on the layout, such as {spot_title(example)}."]
    return [f"It names {size}: {listing(map(spot_title, bet.spots), 'or')}."]


def spot_title(spot: Spot) -> str:
    is_named_for_its_numbers = spot.total is not None or spot == spot_of(spot.numbers)
    if is_named_for_its_numbers:
        return spot.name
    if spot.repeats:
        return f"{spot.name} ({spot_of(spot.numbers).name})"
    return f"{spot.name} ({numbers_text(spot.faces)})"


def fold_in_words(game: Game, bet: Bet) -> list[str]:
    """A sentence on what the game's first fold does to the bet, if it has a fold."""
    folds = [choice for choice in game.choices if choice.folds]
    if bet.role is Role.RAISE or not folds:
        return []
    fold = folds[0]
    gives_up_half = fold.forfeits is not None and fold.forfeits.pay == LOSES_HALF
    if gives_up_half and game.decides(game.bets[bet.opened_by]):
        fate = "loses half"
    elif bet.forfeited_by_fold:
        fate = "is forfeited"
    else:
        fate = "stays live"
    return [f"It {fate} if the player chooses to {fold.name}."]


def deductions_in_words(bet: Bet, currency: Currency, *, of_each_bet: bool = False) -> list[str]:
    """The sentences on the bet's commission and its cap, as far as it has them.

    Under a list of pays that may serve several bets, the cap is said to be that `of_each_bet`.
    """
    sentences = []
    if bet.commission and bet.commission.when_bet:
        sentences.append(f"The commission is {commission_text(bet, currency)}.")
    elif bet.commission:
        sentences.append(f"The commission on a win is {commission_text(bet, currency)}.")
    if bet.cap and of_each_bet:
        sentences.append(f"It wins {currency.amount(bet.cap)} at most on each bet.")
    elif bet.cap:
        sentences.append(f"It wins {currency.amount(bet.cap)} at most.")
    return sentences


def settling_in_words(game: Game, bet: Bet, until: Rule | None = None) -> list[str]:
    """A sentence for each rule that can apply, or for those of them that come before `until`."""
    if bet.shares:
        from rules.wording.sharing import sharing_in_words

        return sharing_in_words(game, bet)
    rules = bet.rules
    if until:
        rules = rules[: rules.index(until)]
    return rules_in_turn(game, bet, [rule for rule in rules if not never_holds(rule.when)])


def rules_in_turn(game: Game, bet: Bet, rules: Sequence[Rule]) -> list[str]:
    """A sentence for each of some rules, worded to follow the one before."""
    sentences = []
    previous = None
    for rule in rules:
        sentences.append(_rule_in_words(game, bet, rule, previous))
        previous = rule
    return sentences


def _rule_in_words(game: Game, bet: Bet, rule: Rule, previous: Rule | None) -> str:
    effect = _effect_of_rule(game, bet, rule.pays)
    if rule.first_stake_only:
        effect += ", but only on the stake that the hand began with"
    if rule.when is ALWAYS:
        if previous is None:
            return f"{sentence(effect)}."
        return f"Otherwise {effect}."
    condition = condition_in_words(game, rule.when)
    if (
        game.turn
        and isinstance(rule.when, AllOf)
        and (said := of_the_player(game, parts_of(rule.when)))
    ):
        condition = f"the {said}"
    # The results of a showdown rule each other out, so they need no "otherwise" between them.
    if previous is None or (_compares(previous) and _compares(rule)):
        return f"If {condition}, {effect}."
    return f"Otherwise, if {condition}, {effect}."


def _compares(rule: Rule) -> bool:
    return isinstance(rule.when, Compares)


def _effect_of_lookup(game: Game, lookup: Lookup) -> str:
    table = f"the {paytable_title(game, lookup.table.name)} paytable"
    if lookup.by is By.ITS_NUMBER:
        return f"it pays on its number, by {table}"
    if lookup.by is By.COLLECTED:
        return f"it is settled on how many it has, by {table}"
    if game.hands_can_bust and not lookup.table.by_best_line:
        return f"it pays on the {hand_title(game.hands[lookup.hand])}, by {table}"
    if game.deal_until and lookup.hand == THE_DEAL:
        return f"it pays on how many cards the deal takes, by {table}"
    is_a_device = lookup.hand in VERBS
    hand = lookup.hand if is_a_device else f"{lookup.hand} hand"
    if lookup.table.by_best_line:
        return f"it pays the best-paying line of {table} that any cards of the {hand} make"
    return f"it pays on the {hand}, by {table}"


def _effect_of_rule(game: Game, bet: Bet, pays: Pay | Lookup) -> str:
    if isinstance(pays, Lookup):
        return _effect_of_lookup(game, pays)
    if is_no_bonus(bet, pays):
        return "it pays nothing"
    if prize := prize_of(pays):
        return f"it pays {prize.text}"
    if pays == PUSH:
        return "it pushes"
    if pays > PUSH:
        return f"it pays {pay_words(pays)}"
    return f"it {pay_words(pays)}"

"""References on money: how a bet is settled, its paytable and its commission."""

from collections.abc import Iterable

from rules.basics.words import sentence
from rules.model.bets import Bet, Lookup, Role, Rule
from rules.model.conditions import ALWAYS, never_holds
from rules.model.game import Game
from rules.model.pays import LOSES, pay_words
from rules.wording.bets.for_pays import for_pays_in_words
from rules.wording.bets.rows import bet_pay_text, is_no_bonus, other_row_heading, row_heading
from rules.wording.bets.settling import fold_in_words
from rules.wording.bets.terms import commission_text, deductions_in_words, rounding_in_words
from rules.wording.conditions import condition_title
from trainer.reference.reference import Reference


def paytable(game: Game, bet: Bet) -> Reference | None:
    """The lines of a bet's paytables."""
    rows = []
    lookups = _lookups(bet)
    for lookup in lookups:
        prefix = f"{lookup.table.name}, " if len(lookups) > 1 else ""
        for line in lookup.table.lines:
            rows.append((prefix + row_heading(game, lookup, line), bet_pay_text(bet, line.pay)))
        otherwise = lookup.otherwise
        if otherwise is not None and otherwise != LOSES and not is_no_bonus(bet, otherwise):
            rows.append((prefix + other_row_heading(game, lookup), pay_words(otherwise)))
    if not rows:
        return None
    return Reference(bet.label, rows=tuple(rows))


def bet_rules(game: Game, bet: Bet, *, after_a_fold: bool = False) -> Reference:
    """All that settles one bet: its rules in order, what is taken off a win, and its paytable.

    A last rule by which the bet simply loses goes without saying, unless the bet lasts.
    """
    if bet.shares:
        from rules.wording.sharing import order_in_words, where_it_goes

        where = f"{where_it_goes(game, bet, 'chip')}."
        more = [*order_in_words(game, bet), *deductions_in_words(bet, game.currency)]
        return Reference(bet.label, (where, *more))
    rules = [rule for rule in bet.rules if not never_holds(rule.when)]
    if len(rules) > 1 and rules[-1].pays == LOSES and not bet.lasting:
        rules.pop()
    sentences = []
    if bet.role is Role.BONUS:
        sentences.append(f"Paid on the {game.bets[bet.opened_by].label} stake.")
    if after_a_fold:
        sentences += fold_in_words(game, bet)
    is_a_plain_table = len(rules) == 1 and rules[0].when is ALWAYS and bool(_lookups(bet))
    if not is_a_plain_table:
        sentences += [_rule_in_brief(game, bet, rule) for rule in rules]
    if bet.prizes:
        sentences.append("A prize is handed over in place of the stake.")
    sentences += for_pays_in_words(game, [bet])
    sentences += deductions_in_words(bet, game.currency)
    sentences += net_of_split_hands(game, bet)
    table = paytable(game, bet)
    return Reference(bet.label, tuple(sentences), table.rows if table else ())


def net_of_split_hands(game: Game, bet: Bet) -> list[str]:
    """How to give one answer for split hands, which any question on their bet may show."""
    if game.turn and game.turn.split and game.is_settled_by_hand(bet):
        return ["One answer for split hands is what they win less what they lose."]
    return []


def _rule_in_brief(game: Game, bet: Bet, rule: Rule) -> str:
    if not isinstance(rule.pays, Lookup):
        effect = bet_pay_text(bet, rule.pays)
    elif len(_lookups(bet)) > 1:
        effect = f"as listed for {rule.pays.table.name}"
    else:
        effect = "as listed"
    if rule.first_stake_only:
        effect += ", on the first stake only"
    if rule.when is ALWAYS:
        return f"Otherwise: {effect}."
    return f"{sentence(condition_title(game, rule.when))}: {effect}."


def _lookups(bet: Bet) -> list[Lookup]:
    return list({lookup.table.name: lookup for lookup in bet.lookups()}.values())


def pays(game: Game, bets: Iterable[Bet]) -> Reference | None:
    """The odds of those of some bets that have one pay of their own."""
    rows = []
    listed = []
    for bet in bets:
        if bet.own_pay is not None:
            rows.append((bet.label, pay_words(bet.own_pay)))
            listed.append(bet)
    if not rows:
        return None
    return Reference("Pays", tuple(for_pays_in_words(game, listed)), tuple(rows))


def commission(game: Game, bet: Bet) -> Reference | None:
    """What the house keeps back from a bet's win."""
    if not bet.commission:
        return None
    rate = commission_text(bet, game.currency)
    return Reference("Commission", (f"On a win of the {bet.label} it is {rate}.",))


def rounding(game: Game) -> Reference | None:
    """How a payout is rounded, where that is to more than the smallest coin."""
    if game.rounding.chip == 1:
        return None
    how = rounding_in_words(game.rounding, game.currency)
    return Reference("Rounding", (f"Each payout is rounded {how}.",))

"""Sentences on how a bet is settled, by its rules, its paytables or a fold."""

from collections.abc import Iterator, Sequence

from rules.basics.words import listing, sentence
from rules.equipment.devices import VERBS
from rules.model.bets import Bet, By, Lookup, Role, Rule
from rules.model.conditions import ALWAYS, AllOf, Compares, never_holds, parts_of
from rules.model.for_pays import for_pays
from rules.model.game import Game
from rules.model.pays import LOSES_HALF, PUSH, Pay, pay_words, prize_of
from rules.rankings.deal_lengths import THE_DEAL
from rules.wording.bets.rows import is_no_bonus
from rules.wording.conditions import condition_in_words
from rules.wording.hand_titles import ANY_OTHER_HAND, hand_title, line_title
from rules.wording.paytable_titles import paytable_title
from rules.wording.reasons.busting_causes import of_the_player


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

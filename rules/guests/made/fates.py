"""What becomes of a bet, and the sentences for a list of its rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.basics.words import listing, sentence
from rules.guests.made.clauses import clause
from rules.guests.made.hands import best_of
from rules.guests.made.names import cards_of, is_a_side, is_you, joined, your_bets
from rules.guests.made.overlaps import always_holds, can_hold, exclude_each_other
from rules.model.bets import Bet, By, Lookup, Role, Rule
from rules.model.conditions import STRONGER, WEAKER, AnyOf, Compares, Condition
from rules.model.game import Game
from rules.model.pays import LOSES, LOSES_HALF, PUSH, Pay, is_a_win, pay_words, prize_of
from rules.rankings.deal_lengths import THE_DEAL
from rules.rankings.matchers import Special, takes_any_cards
from rules.wording.bets.terms import commission_rate
from rules.wording.hand_titles import line_title

# With more groups of cases than this, their order is told once, and not by an "otherwise" for each.
_MOST_GROUPS_CHAINED = 2


class FateInWords(NamedTuple):
    """What becomes of one bet, and of several: "is returned" and "are returned"."""

    of_one: str
    of_several: str

    def followed_by(self, words: str) -> "FateInWords":
        return FateInWords(self.of_one + words, self.of_several + words)


WINS = FateInWords("wins", "win")
LOST = FateInWords("loses", "lose")
RETURNED = FateInWords("is returned", "are returned")
NO_BONUS = FateInWords("pays nothing", "pay nothing")
PAID = FateInWords("is paid", "are paid")


class CaseInWords(NamedTuple):
    """One way in which a bet is settled: a condition, and the words for what follows."""

    when: Condition
    fate: FateInWords


def fate_of(game: Game, bet: Bet, rule: Rule) -> FateInWords:
    if isinstance(rule.pays, Lookup):
        fate = _by_a_paytable(game, bet, rule.pays)
    else:
        fate = _at_a_pay(bet, rule.pays)
    if rule.first_stake_only:
        return fate.followed_by(" on the first stake only")
    return fate


def _at_a_pay(bet: Bet, pay: Pay) -> FateInWords:
    if prize_of(pay):
        return WINS.followed_by(f" {pay_words(pay)}")
    if pay > PUSH:
        return WINS.followed_by(f" {pay_words(pay)}{_less_commission(bet)}")
    if bet.role is Role.BONUS:
        return NO_BONUS
    if pay == PUSH:
        return RETURNED
    if pay == LOSES:
        return LOST
    if pay == LOSES_HALF:
        return LOST.followed_by(" half")
    return LOST.followed_by(f" {-pay} of the stake")


def _less_commission(bet: Bet) -> str:
    if bet.commission and bet.commission.is_plain:
        return f" less {commission_rate(bet.commission)} commission"
    if bet.commission:
        return " less commission"
    return ""


def _by_a_paytable(game: Game, bet: Bet, lookup: Lookup) -> FateInWords:
    lines, otherwise = lookup.table.lines, lookup.otherwise
    if not lines and otherwise is not None:
        return _at_a_pay(bet, otherwise)
    pays = [line.pay for line in lines] + ([] if otherwise is None else [otherwise])
    only_wins = all(map(is_a_win, pays))
    is_on_your_hand = is_you(game, lookup.hand) and is_a_side(game, game.hands[lookup.hand])
    if only_wins and is_on_your_hand and len(lines) == 1 and otherwise and not bet.commission:
        better = f"{pay_words(lines[0].pay)} with {line_title(lines[0].matcher)}"
        return WINS.followed_by(f" {pay_words(otherwise)} ({better})")
    table = "the paytable"
    if len({other.table.name for other in bet.lookups()}) > 1:
        table = f"the {lookup.table.name} paytable"
    words = f" by {table}"
    if not is_on_your_hand and (subject := paid_on(game, lookup)):
        words += f" for {subject}"
    return (WINS if only_wins else PAID).followed_by(words + _less_commission(bet))


def paid_on(game: Game, lookup: Lookup) -> str:
    """What a paytable looks at: "the best five of your cards and the dealer's cards"."""
    if lookup.by is By.ITS_NUMBER:
        return "its number"
    if lookup.by is By.COLLECTED:
        return "how many it has collected"
    if game.device:
        return ""
    if game.deal_until and lookup.hand == THE_DEAL:
        return "the number of cards dealt, up to and including the match"
    hand = game.hands[lookup.hand]
    cards = cards_of(game, hand)
    tests = [line.matcher for line in lookup.table.lines]
    looks_at_all = any(
        takes_any_cards(test) or (isinstance(test, Special) and test.looks_beyond_the_best)
        for test in tests
    )
    return cards if looks_at_all else best_of(hand, cards)


def fates_together(game: Game, fates: Mapping[str, FateInWords]) -> str:
    """What becomes of some bets: "your Ante wins 1 to 1 and your Play bet is returned"."""
    bets_by_fate: dict[FateInWords, list[Bet]] = {}
    for name, fate in fates.items():
        bets_by_fate.setdefault(fate, []).append(game.bets[name])
    clauses = []
    for fate, bets in bets_by_fate.items():
        verb = fate.of_one if len(bets) == 1 else fate.of_several
        clauses.append(f"{your_bets(game, bets)} {verb}")
    if len(clauses) < len(fates):
        return ", and ".join(clauses)
    return listing(clauses)


def rules_that_count(rules: Sequence[Rule]) -> list[Rule]:
    """Some rules, without those that never hold or are never reached."""
    counted = []
    for rule in rules:
        if can_hold(rule.when):
            counted.append(rule)
        if always_holds(rule.when):
            break
    return counted


def cases_of(game: Game, bet: Bet, rules: Sequence[Rule]) -> list[CaseInWords]:
    """The cases of some rules, in which neighbours that come to the same are one."""
    cases: list[CaseInWords] = []
    for rule in rules_that_count(rules):
        case = CaseInWords(rule.when, fate_of(game, bet, rule))
        while cases and cases[-1].fate == case.fate:
            earlier = cases.pop().when
            if not always_holds(case.when):
                case = CaseInWords(_either(earlier, case.when), case.fate)
        cases.append(case)
    return cases


def _either(one: Condition, other: Condition) -> Condition:
    if isinstance(one, Compares) and isinstance(other, Compares):
        results = one.results | other.results
        is_one_way = not {STRONGER, WEAKER} <= results
        if is_one_way and (one.first, one.second) == (other.first, other.second):
            return replace(one, results=results)
    if isinstance(one, AnyOf):
        return AnyOf((*one.parts, other))
    return AnyOf((one, other))


def cases_in_turn(
    game: Game, cases: Sequence[CaseInWords], subject: str, *, several: bool = False
) -> str:
    """The sentences for some cases, of which the first that fits counts.

    `subject` names the bet or, with `several`, the bets. After that it is "it" or "they".
    """
    groups = _groups_that_do_not_overlap(game, cases)
    conditional = [group for group in groups if not always_holds(group[0].when)]
    is_chained = len(conditional) <= _MOST_GROUPS_CHAINED
    sentences = [] if is_chained else ["The first of these that applies counts."]
    for number, group in enumerate(groups):
        told = []
        for case in group:
            result = f"{subject} {case.fate.of_several if several else case.fate.of_one}"
            subject = "they" if several else "it"
            if always_holds(case.when):
                told.append(result)
            else:
                told.append(f"if {clause(game, case.when)}, {result}")
        if number and always_holds(group[0].when):
            sentences.append(f"Otherwise {told[0]}.")
        elif number and is_chained:
            sentences.append(f"Otherwise, {'; '.join(told)}.")
        else:
            sentences += [f"{sentence(words)}." for words in told]
    return joined(sentences)


def _groups_that_do_not_overlap(
    game: Game, cases: Sequence[CaseInWords]
) -> list[list[CaseInWords]]:
    """Neighbours of which no two can both hold, so that their order need not be told."""
    groups: list[list[CaseInWords]] = []
    for case in cases:
        if groups and all(exclude_each_other(game, case.when, other.when) for other in groups[-1]):
            groups[-1].append(case)
        else:
            groups.append([case])
    return groups

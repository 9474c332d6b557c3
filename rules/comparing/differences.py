"""How two games differ, by meaning and not by how their files are written."""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import NamedTuple

from rules.basics.currency import USD, Currency
from rules.basics.words import listing
from rules.comparing.contrast import contrast
from rules.comparing.digest import full_form, rules_digest
from rules.comparing.full_form import FullForm
from rules.comparing.other_names import names_in, names_that_clash
from rules.comparing.parts import Part, Parts, parts_of_game
from rules.comparing.turn_terms import Terms, turn_terms
from rules.equipment.devices import numbers_text
from rules.keys.pays import pay_key
from rules.model.bets import Bet, Lookup, Rule
from rules.model.conditions import Condition
from rules.model.for_pays import without_for_pays
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.pays import Pay, pay_words
from rules.model.paytables import DifferingLine, differing_lines
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import busting_of
from rules.wording.bets import (
    BY_BEST_LINE,
    bet_in_words,
    bet_pay_text,
    commission_text,
    limits_text,
    paytable_rows,
    rounding_in_words,
    rules_in_turn,
    settling_in_words,
    spot_title,
)
from rules.wording.hand_titles import ANY_OTHER_HAND, threshold_title
from rules.wording.hands import hand_in_words, ranking_in_words
from rules.wording.holdings import low_run_in_words
from rules.wording.round import shoe_in_words, steps_in_words
from rules.wording.specials import special_meanings

NOTHING = "none"


class Difference(NamedTuple):
    """One subject on which two games differ, and what each says of it."""

    what: str
    before: str
    after: str


def differences(old: Game, new: Game) -> list[Difference]:
    """Every way in which two games differ.

    It is empty exactly when they have one digest, and no name stands for two different things.
    """
    if rules_digest(old) == rules_digest(new):
        return _clashing_names(old, new)
    changes = _in_words(old, new)
    changes += _past_words(old, new, told={change.what for change in changes})
    if not changes:
        # Only new names can hide a change from the parts, by keeping them from lining up.
        changes.append(Difference("the rules", *contrast(full_form(old), full_form(new))))
    return changes + _clashing_names(old, new)


def _in_words(old: Game, new: Game) -> list[Difference]:
    """The subjects on which the sentences of two games differ."""
    before = _terms(old, other=new)
    after = _terms(new, other=old)
    # Another way to write the same pay, or another sign before an amount, is no change of rule.
    plain_old, plain_new = without_for_pays(old), without_for_pays(new)
    if old.currency != new.currency:
        plain_old, plain_new = replace(plain_old, currency=USD), replace(plain_new, currency=USD)
    plain_before = before if plain_old is old else _terms(plain_old, other=new)
    plain_after = after if plain_new is new else _terms(plain_new, other=old)
    changes = []
    for what in before | after:
        if plain_before.get(what) != plain_after.get(what):
            changes.append(Difference(what, before.get(what, NOTHING), after.get(what, NOTHING)))
    for table in new.paytables:
        if _can_compare_lines(old, new, table):
            changes += _changed_lines(old, new, table)
    return changes


def _past_words(old: Game, new: Game, told: set[str]) -> list[Difference]:
    """The parts of the rules that differ, though their sentences read alike or they have none."""
    # A paytable's lines are told one by one, as "pair-plus: flush".
    told = told | {f"{what.partition(':')[0]}:" for what in told if ":" in what}
    changes = []
    for before, after in _lined_up(parts_of_game(old, new), parts_of_game(new, old)):
        has_changed = before.own != after.own and before.full != after.full
        subjects = {before.subject, *before.told_under, *after.told_under}
        if has_changed and told.isdisjoint(subjects):
            changes.append(Difference(before.subject, *contrast(before.own, after.own)))
    return list(dict.fromkeys(changes))


def _lined_up(old: Parts, new: Parts) -> Iterator[tuple[Part, Part]]:
    for key, part in (old.held | new.held).items():
        missing = Part(part.subject, None, None)
        yield old.held.get(key, missing), new.held.get(key, missing)
    for key, part in old.used.items():
        if key in new.used:
            yield part, new.used[key]


def _clashing_names(old: Game, new: Game) -> list[Difference]:
    before, after = names_in(old), names_in(new)
    changes = []
    for sort, name in names_that_clash(before, after):
        what = f'the {sort} called "{name}"'
        changes.append(Difference(what, before[sort][name], after[sort][name]))
    return changes


def _terms(game: Game, other: Game) -> Terms:
    """A game's rules in words, cut into subjects that line up with the other game's."""
    terms = _dealing_terms(game, other)
    terms |= _showdown_terms(game)
    terms |= _hand_terms(game, other)
    terms["rounding"] = rounding_in_words(game.rounding, game.currency)
    if game.caps:
        from rules.wording.caps import cap_terms

        terms |= cap_terms(game.caps, game.currency)
    if game.setting:
        from rules.comparing.setting_forms import setting_terms

        terms |= setting_terms(game, other)
    if game.has_runs:
        from rules.comparing.lasting_terms import lasting_terms

        terms |= lasting_terms(game, other)
    for name, bet in game.bets.items():
        if name in other.bets:
            terms |= _staking_terms(bet, other.bets[name], game.currency)
            if bet.stake or bet.envy:
                from rules.comparing.prize_terms import prize_terms

                terms |= prize_terms(bet, game.currency)
            is_told_with_the_turn = game.is_settled_by_hand(bet) and other.is_settled_by_hand(bet)
            if not is_told_with_the_turn:
                terms |= _settling_terms(game, bet, other.bets[name])
        else:
            terms[f"{name} bet"] = " ".join(bet_in_words(game, bet))
    terms |= _special_terms(game, other)
    terms |= _whole_paytable_terms(game, other)
    return terms


def _dealing_terms(game: Game, other: Game) -> Terms:
    equipment = game.device.name if game.device else "deck"
    terms = {equipment: shoe_in_words(game.shoe)}
    if game.turn and other.turn:
        return terms | turn_terms(game, other)
    steps = list(steps_in_words(game, losses=False))
    other_steps = list(steps_in_words(other, losses=False))
    if len(steps) == len(other_steps):
        for number, step in enumerate(steps, start=1):
            terms[f"round, step {number}"] = step
    else:
        terms["round"] = " ".join(steps)
    if game.device:
        for group, faces in game.device.groups.items():
            terms[group] = numbers_text(faces)
    return terms


def _showdown_terms(game: Game) -> Terms:
    showdown = game.showdown
    if showdown is None:
        return {}
    qualifier = threshold_title(showdown.qualifier) if showdown.qualifier else NOTHING
    return {"qualifier": qualifier, "ties": showdown.ties}


def _hand_terms(game: Game, other: Game) -> Terms:
    """The hands that both games have, and make up or rank differently."""
    terms = {}
    forms, other_forms = FullForm(game), FullForm(other)
    for name, hand in game.hands.items():
        if name in other.hands and forms.hand(name) != other_forms.hand(name):
            ranking = " ".join(ranking_in_words(hand.ranking))
            if busting_of(hand.ranking) and busting_of(other.hands[name].ranking):
                # Several hands are counted alike, and the counting is long, so it is told once.
                terms[f"{name} hand"] = hand_in_words(hand)
                terms[f"{hand.ranking.name} ranking"] = ranking
            elif low_run := _only_the_low_run(hand, other.hands[name]):
                terms[f"{name} hand"] = low_run
            else:
                terms[f"{name} hand"] = f"{hand_in_words(hand)}: {ranking}"
    return terms


def _only_the_low_run(hand: Hand, other: Hand) -> str:
    """Where the run from the ace stands, if two hands differ in that alone. Otherwise empty."""
    ours, theirs = hand.ranking, other.ranking
    if not isinstance(ours, PatternRanking) or not isinstance(theirs, PatternRanking):
        return ""
    names = [field.name for field in fields(ours)]
    differing = [name for name in names if getattr(ours, name) != getattr(theirs, name)]
    if differing != ["ace_low_run"] or replace(hand, ranking=theirs) != other:
        return ""
    return low_run_in_words(ours)


def _staking_terms(bet: Bet, other: Bet, currency: Currency) -> Terms:
    """Everything about a bet but its rules. `other` is its namesake in the other game."""
    name = bet.name
    cap = currency.amount(bet.cap) if bet.cap else NOTHING
    after_a_fold = "forfeited" if bet.forfeited_by_fold else "live"
    # Spots that are totals are told with the terms on which the bet lasts.
    spots = [spot for spot in bet.spots if spot.total is None]
    unshared_spots = [spot_title(spot) for spot in spots if spot not in other.spots]
    return {
        f"{name} limits": limits_text(bet.limits, currency),
        f"{name} cap": cap,
        f"{name} needs": bet.needs or NOTHING,
        f"{name} after a fold": after_a_fold,
        f"{name} commission": commission_text(bet, currency),
        f"{name} spots, apart from those shared": listing(unshared_spots),
    }


def _settling_terms(game: Game, bet: Bet, other: Bet) -> Terms:
    terms = {}
    win = bet.winning_rule
    if win and isinstance(win.pays, Pay) and other.winning_rule:
        # A changed pay is told on its own, and not again as a change to all the lines.
        terms[f"{bet.name} pays"] = pay_words(win.pays)
        if _rules_without_winning_pay(bet) == _rules_without_winning_pay(other):
            return terms
    sentences = rules_in_turn(game, bet, bet.rules)
    if bet.shares:
        sentences = settling_in_words(game, bet)
    terms[f"{bet.name} settlement"] = " ".join(sentences)
    return terms


def _rules_without_winning_pay(bet: Bet) -> list[Rule | Condition]:
    """The bet's rules, with only the condition of the one that wins it."""
    rules: list[Rule | Condition] = []
    for rule in bet.rules:
        if rule is bet.winning_rule:
            rules.append(rule.when)
        else:
            rules.append(rule)
    return rules


def _special_terms(game: Game, other: Game) -> Terms:
    """The meaning of each special hand that both games name."""
    others_titles = {special.title for special in special_meanings(other)}
    terms = {}
    for special in special_meanings(game):
        if special.title in others_titles:
            terms[special.title.lower()] = f"{special.meaning}."
    return terms


def _whole_paytable_terms(game: Game, other: Game) -> Terms:
    """Each paytable that cannot be compared line by line, written out in full."""
    terms = {}
    for table in game.paytables:
        if not _can_compare_lines(game, other, table):
            rows = [f"{hand} {pay}" for hand, pay in paytable_rows(game, table)]
            terms[f"{table} paytable"] = ", ".join(rows)
            if game.paytables[table].table.by_best_line:
                terms[f"{table} paytable"] += f". {BY_BEST_LINE}"
    return terms


def _can_compare_lines(game: Game, other: Game, table: str) -> bool:
    """Whether both games have this paytable, and read it alike on the same classes."""
    if table not in game.paytables or table not in other.paytables:
        return False
    if game.paytables[table].table.by_best_line != other.paytables[table].table.by_best_line:
        return False
    return _class_names(game, table) == _class_names(other, table)


def _class_names(game: Game, table: str) -> list[str]:
    ranking = game.hands[game.paytables[table].hand].ranking
    if not isinstance(ranking, PatternRanking):
        return []
    return [shape.name for shape in ranking.classes]


def _changed_lines(old: Game, new: Game, table: str) -> Iterator[Difference]:
    bet = new.bet_paid_by(table)
    old_table, new_table = old.paytables[table], new.paytables[table]
    lines = list(differing_lines(new, old_table, new_table))
    if busting_of(new.hands[new_table.hand].ranking):
        lines = _as_the_tables_name_them(lines, old_table, new_table)
    for hand, old_pay, new_pay in lines:
        # A push and a loss are the same to a bonus, and "30 for 1" is the same as "29 to 1".
        if pay_key(bet, old_pay) != pay_key(bet, new_pay):
            before, after = bet_pay_text(bet, old_pay), bet_pay_text(bet, new_pay)
            yield Difference(f"{table}: {hand}", before, after)


def _as_the_tables_name_them(
    lines: list[DifferingLine], old: Lookup, new: Lookup
) -> list[DifferingLine]:
    """Differing lines, without the totals that neither table lists, which are "any other hand".

    A special hand whose meaning has changed keeps one line, and is compared by its name.
    """
    old_pays = {line.name: line.pay for line in old.table.lines}
    new_pays = {line.name: line.pay for line in new.table.lines}
    other_hands = DifferingLine(ANY_OTHER_HAND, old.otherwise, new.otherwise)
    named = []
    for line in lines:
        is_listed = line.hand in old_pays or line.hand in new_pays
        if line.hand in old_pays and line.hand in new_pays:
            named.append(DifferingLine(line.hand, old_pays[line.hand], new_pays[line.hand]))
        elif is_listed or (line.before, line.after) != (old.otherwise, new.otherwise):
            named.append(line)
    return list(dict.fromkeys([*named, other_hands]))

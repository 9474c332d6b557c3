"""A game's rules in words, cut into subjects that line up with another game's."""

from dataclasses import fields, replace

from rules.basics.currency import Currency
from rules.basics.words import listing
from rules.comparing.full_form import FullForm
from rules.comparing.paytable_lines import can_compare_lines
from rules.comparing.subjects import NEEDS, Subject
from rules.comparing.turn_terms import Terms, turn_terms
from rules.equipment.devices import numbers_text
from rules.model.bets import Bet, Rule
from rules.model.conditions import Condition
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.pays import Pay, pay_words
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import busting_of
from rules.wording.bets.rows import BY_BEST_LINE, paytable_rows
from rules.wording.bets.settling import rules_in_turn, settling_in_words
from rules.wording.bets.terms import commission_text, limits_text, rounding_in_words, spot_title
from rules.wording.bets.whole import bet_in_words
from rules.wording.hand_titles import threshold_title
from rules.wording.hands import hand_in_words, ranking_in_words
from rules.wording.holdings import low_run_in_words
from rules.wording.round import shoe_in_words, steps_in_words
from rules.wording.specials import special_meanings

NOTHING = "none"


def game_terms(game: Game, other: Game) -> Terms:
    terms = _dealing_terms(game, other)
    terms |= _showdown_terms(game)
    terms |= _hand_terms(game, other)
    terms["rounding"] = rounding_in_words(game.rounding, game.currency)
    if game.caps:
        from rules.wording.caps import cap_terms

        terms |= cap_terms(game.caps, game.currency)
    if game.setting:
        from rules.comparing.setting_terms import setting_terms

        terms |= setting_terms(game, other)
    if game.has_runs:
        from rules.comparing.lasting_terms import lasting_terms

        terms |= lasting_terms(game, other)
    labelled_alike = _without_own_labels(game, other)
    for name, bet in game.bets.items():
        if name in other.bets:
            terms |= _staking_terms(bet, other.bets[name], game.currency)
            if bet.stake or bet.envy:
                from rules.comparing.prize_terms import prize_terms

                terms |= prize_terms(bet, game.currency)
            is_told_with_the_turn = game.is_settled_by_hand(bet) and other.is_settled_by_hand(bet)
            if not is_told_with_the_turn:
                terms |= _settling_terms(labelled_alike, bet, other.bets[name])
        else:
            terms[Subject(name, "bet")] = " ".join(bet_in_words(game, bet))
    terms |= _special_terms(game, other)
    terms |= _whole_paytable_terms(game, other)
    return terms


def _without_own_labels(game: Game, other: Game) -> Game:
    """The game, with each bet that the other labels differently called by its name.

    A paytable goes by its bet's label, and a new label is no change to how the bet is settled.
    """
    relabelled = {}
    for name, bet in game.bets.items():
        if name in other.bets and bet.label != other.bets[name].label:
            relabelled[name] = replace(bet, label=name)
    return replace(game, bets={**game.bets, **relabelled}) if relabelled else game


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
    terms: Terms = {}
    forms, other_forms = FullForm(game), FullForm(other)
    for name, hand in game.hands.items():
        if name in other.hands and forms.hand(name) != other_forms.hand(name):
            ranking = " ".join(ranking_in_words(hand.ranking))
            if busting_of(hand.ranking) and busting_of(other.hands[name].ranking):
                # Several hands are counted alike, and the counting is long, so it is told once.
                terms[Subject(name, "hand")] = hand_in_words(hand)
                terms[Subject(hand.ranking.name, "ranking")] = ranking
            elif low_run := _only_the_low_run(hand, other.hands[name]):
                terms[Subject(name, "hand")] = low_run
            else:
                terms[Subject(name, "hand")] = f"{hand_in_words(hand)}: {ranking}"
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
        Subject(name, "limits"): limits_text(bet.limits, currency),
        Subject(name, "cap"): cap,
        Subject(name, NEEDS): bet.needs or NOTHING,
        Subject(name, "after a fold"): after_a_fold,
        Subject(name, "commission"): commission_text(bet, currency),
        Subject(name, "spots, apart from those shared"): listing(unshared_spots),
    }


def _settling_terms(game: Game, bet: Bet, other: Bet) -> Terms:
    terms: Terms = {}
    win = bet.winning_rule
    if win and isinstance(win.pays, Pay) and other.winning_rule:
        # A changed pay is told on its own, and not again as a change to all the lines.
        terms[Subject(bet.name, "pays")] = pay_words(win.pays)
        if _rules_without_winning_pay(bet) == _rules_without_winning_pay(other):
            return terms
    sentences = rules_in_turn(game, bet, bet.rules)
    if bet.shares:
        sentences = settling_in_words(game, bet)
    terms[Subject(bet.name, "settlement")] = " ".join(sentences)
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
    terms: Terms = {}
    for special in special_meanings(game):
        if special.title in others_titles:
            terms[special.title.lower()] = f"{special.meaning}."
    return terms


def whole_paytable_subject(table: str) -> str:
    """The subject of a difference that gives a paytable in full."""
    return Subject(table, "paytable")


def _whole_paytable_terms(game: Game, other: Game) -> Terms:
    """Each paytable that cannot be compared line by line, written out in full."""
    terms: Terms = {}
    for table in game.paytables:
        if not can_compare_lines(game, other, table):
            rows = [f"{hand} {pay}" for hand, pay in paytable_rows(game, table)]
            terms[whole_paytable_subject(table)] = ", ".join(rows)
            if game.paytables[table].table.by_best_line:
                terms[whole_paytable_subject(table)] += f". {BY_BEST_LINE}"
    return terms

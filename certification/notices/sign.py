"""The pay sign: every pay, with only the few words that change what a guest is paid."""

from collections.abc import Iterator

from certification.notices.pay_rows import (
    PayList,
    PayTable,
    labels_of,
    notes_on,
    only_pay,
    pay_groups,
    table_rules,
)
from certification.notices.table_notes import looked_up
from certification.notices.terms import (
    common_limits,
    envy_rows,
    limits_beside,
    limits_of,
    most_behind,
    odd_results,
    results_of_other_hands,
    table_limits,
    wins_taken_away,
)
from certification.notices.turn_rules import costs_of_giving_up, turn_headlines
from documents.notices.parts import Item, Panel, Row, Sign, Text
from rules.basics.words import sentence
from rules.guests.made.overlaps import can_hold
from rules.model.bets import Bet
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.rounding import Commission
from rules.wording.bets.terms import commission_rate
from rules.wording.conditions import condition_in_words
from rules.wording.hand_titles import hand_in_a_sentence, threshold_title


def pay_sign(game: Game, mark: str) -> Sign:
    panels = []
    for group in pay_groups(game):
        panels.append(_panel(game, group))
        panels += [_envy(game, bet) for bet in group.bets if bet.envy]
    if shared := [bet for bet in game.bets.values() if bet.shares]:
        notes = [f"{labels_of(shared)}: paid as the bets that they cover"]
        notes += notes_on(shared, lambda bet: _terms(game, bet, shared))
        aside = _aside(game, shared)
        panels.append(Panel("Combined bets", [Text(note, "small") for note in notes], aside))
    return Sign(game.name, list(_headlines(game)), panels, mark)


def _headlines(game: Game) -> Iterator[str]:
    """What holds for the whole table: the limits, the qualifier, the dealer's rule and the caps."""
    if limits := table_limits(game):
        yield f"Bets {limits}"
    if showdown := game.showdown:
        if showdown.qualifier:
            threshold = hand_in_a_sentence(threshold_title(showdown.qualifier))
            yield sentence(f"{showdown.second} qualifies with {threshold}")
        if showdown.ties != "push":
            yield sentence(f"{showdown.ties} wins ties")
    if game.setting and game.setting.ties != "push":
        yield sentence(f"{game.setting.ties} wins tied hands")
    if game.turn:
        yield from turn_headlines(game, game.turn)
    if game.caps:
        apart = ", apart from prizes" if game.has_prizes else ""
        for cap, whose in ((game.caps.per_hand, "player"), (game.caps.per_table, "table")):
            if cap:
                yield f"Maximum payout {game.currency.amount(cap)} a {whose} each round{apart}"


def _panel(game: Game, group: PayList | PayTable) -> Panel:
    items: list[Item] = []
    notes = []
    if isinstance(group, PayList):
        items += [Row(group.label_of(bet), only_pay(bet)) for bet in group.bets]
    else:
        items += group.rows
        notes += notes_on(group.bets, lambda bet: _occasions(game, bet))
    notes += notes_on(group.bets, lambda bet: _terms(game, bet, group.bets))
    items += [Text(note, "small") for note in notes]
    is_a_list = isinstance(group, PayList)
    return Panel(group.heading, items, _aside(game, group.bets), may_part=is_a_list)


def _aside(game: Game, bets: list[Bet]) -> str:
    return "" if table_limits(game) else limits_beside(game, bets)


def _occasions(game: Game, bet: Bet) -> Iterator[str]:
    """When a table pays or on whose cards, where a guest would not take that for granted."""
    tables = table_rules(bet)
    if len(tables) != 1 or game.is_settled_by_hand(bet) or bet.lasting:
        return
    if all(rule.when is not ALWAYS for rule in tables[0]):
        yield "When " + " or ".join(condition_in_words(game, rule.when) for rule in tables[0])
    elif game.showdown and bet.lookups()[0].hand == game.showdown.second:
        yield f"On {looked_up(game, tables[0])}"


def _terms(game: Game, bet: Bet, beside: list[Bet]) -> Iterator[str]:
    if limits_of(game, bet) and not common_limits(game, beside):
        yield limits_of(game, bet)
    if bet.commission:
        yield _commission(game, bet.commission)
    if bet.cap:
        yield f"Wins {game.currency.amount(bet.cap)} at most on each bet"
    yield from wins_taken_away(game, bet)
    if bet.lasting and can_hold(bet.lasting.imprisoned_when):
        sent = condition_in_words(game, bet.lasting.imprisoned_when)
        yield f"Goes to prison if {sent}, unless it is there already"
    yield from odd_results(game, bet)
    yield from results_of_other_hands(game, bet)
    if game.turn and game.turn.bet == bet.name:
        yield from costs_of_giving_up(game, game.turn)
    yield most_behind(game, bet)


def _commission(game: Game, commission: Commission) -> str:
    terms = [f"Commission of {commission_rate(commission)}"]
    if commission.least:
        terms.append(f"at least {game.currency.amount(commission.least)}")
    if commission.when_bet:
        terms.append("paid as you bet")
    return ", ".join(terms)


def _envy(game: Game, bet: Bet) -> Panel:
    assert bet.envy
    least = bet.envy.from_stake
    aside = f"with {game.currency.amount(least)} or more" if least else ""
    return Panel(f"{bet.label} envy", envy_rows(bet), aside)

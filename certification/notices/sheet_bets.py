"""Each bet on the dealer's sheet, in the order of settlement: its terms and its rules."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from certification.notices.pay_rows import (
    cases_of,
    is_paid_win_or_lose,
    labels_of,
    live_rules,
    notes_on,
    paytable_lines,
    table_rules,
)
from certification.notices.table_notes import looked_up, paid_on, reading_notes
from certification.notices.telling_labels import label_is_the_total
from certification.notices.terms import common_limits, envy_rows, limits_of
from certification.notices.who_wins import SEE_BELOW
from documents.notices.parts import Item, Panel, Row, Text
from rules.model.bets import Bet, Lookup, Role, Rule
from rules.model.conditions import ALWAYS, NEVER
from rules.model.game import Game
from rules.model.pays import LOSES, is_a_win
from rules.wording.bets.for_pays import for_pays_in_words
from rules.wording.bets.rows import bet_pay_text
from rules.wording.bets.terms import deductions_in_words, spots_in_words
from rules.wording.conditions import condition_in_words

# The sentences for some terms, each with the bets that have it.
_Terms = dict[str, list[Bet]]


def bet_panels(game: Game, in_grid: list[Bet]) -> list[Panel]:
    """The rules of the bets `in_grid` are in the table of who wins, and are not given again."""
    bets = [game.bets[name] for name in game.procedure.order]
    panels = []
    told_above: _Terms = {}
    if game.has_runs:
        from certification.notices.shared_terms import shared_terms, shared_terms_panel

        if told_above := shared_terms(game):
            panels.append(shared_terms_panel(told_above))
    plain_heading = "Bets with one pay"
    own = [bet for bet in bets if not bet.shares]
    for is_plain, group in groupby(own, lambda bet: bet not in in_grid and _is_plain(bet)):
        neighbours = list(group)
        if is_plain and len(neighbours) > 1:
            limits = common_limits(game, neighbours)
            rows = [_plain_row(game, bet, told_above, with_limits=not limits) for bet in neighbours]
            note = Text("Each of these loses on any other result.", "small")
            panels.append(Panel(plain_heading, [*rows, note], limits, may_part=True))
            plain_heading = "More bets with one pay"
            continue
        told = groupby(
            neighbours, lambda bet: (_items(game, bet, in_grid, told_above), limits_of(game, bet))
        )
        for (items, limits), alike in told:
            if items:
                panels.append(Panel(labels_of(alike), items, limits))
    if shared := [bet for bet in bets if bet.shares]:
        panels.append(_shared_panel(game, shared))
    return panels


def _shared_panel(game: Game, bets: list[Bet]) -> Panel:
    from rules.model.sharing import number_of_parts
    from rules.wording.sharing import order_in_words, where_it_goes

    def terms(bet: Bet) -> Iterator[str]:
        yield from _before(game, bet)
        yield from _after(game, bet)
        if limits := limits_of(game, bet):
            yield f"Limits: {limits}."

    how = "The stake is divided into equal shares, and each is settled as its own bet is."
    items: list[Item] = [Text(f"{how} Those that lose are taken off the win.")]
    for bet in bets:
        note = " ".join([f"{where_it_goes(game, bet)}.", *order_in_words(game, bet)])
        items.append(Row(bet.label, f"{number_of_parts(bet)} shares", note))
    items += [Text(note, "small") for note in notes_on(bets, terms)]
    return Panel("Combined bets", items, may_part=True)


def _is_plain(bet: Bet) -> bool:
    """Whether it wins in one way and otherwise loses, so that one row can tell it."""
    rules = live_rules(bet)
    if len(rules) < 2 or bet.envy:
        return False
    *earlier, win, last = rules
    if isinstance(win.pays, Lookup) or not is_a_win(win.pays):
        return False
    if win.first_stake_only or any(rule.pays != LOSES for rule in earlier):
        return False
    return last.when is ALWAYS and last.pays == LOSES


def _plain_row(game: Game, bet: Bet, told_above: _Terms, *, with_limits: bool) -> Row:
    *losses, win, _ = live_rules(bet)
    assert not isinstance(win.pays, Lookup)
    notes = _not_yet_told(bet, [*_before(game, bet), *_after(game, bet)], told_above)
    wins = condition_in_words(game, win.when)
    if losses:
        loses = " or ".join(condition_in_words(game, rule.when) for rule in losses)
        notes.insert(0, f"Loses if {loses}. Otherwise it wins if {wins}.")
    elif not label_is_the_total(bet.label, win.when):
        notes.insert(0, f"Wins if {wins}.")
    if with_limits and (limits := limits_of(game, bet)):
        notes.append(f"Limits: {limits}.")
    return Row(bet.label, bet_pay_text(bet, win.pays), " ".join(notes))


def _items(game: Game, bet: Bet, in_grid: list[Bet], told_above: _Terms) -> list[Item]:
    items: list[Item] = []
    if before := _not_yet_told(bet, _before(game, bet), told_above):
        items.append(Text(" ".join(before)))
    rules = live_rules(bet)
    is_only_a_table = len(rules) == 1 and rules[0].when is ALWAYS and bet.lookups()
    if bet not in in_grid and not is_only_a_table:
        items += [_rule_row(game, bet, rule) for rule in rules]
    tables = table_rules(bet)
    for uses in tables:
        # The rows above say when a table pays, unless there are several for them to point to.
        heading = f"Paid on {looked_up(game, uses)}"
        if len(tables) > 1 or is_paid_win_or_lose(bet):
            heading = paid_on(game, uses, win_or_lose=is_paid_win_or_lose(bet))
        items.append(Text(heading, "subheading"))
        items += paytable_lines(game, bet, uses, with_a_loss=True)
    if after := [*reading_notes(game, bet), *_not_yet_told(bet, _after(game, bet), told_above)]:
        items.append(Text(" ".join(after), "small" if items else "body"))
    if bet.envy:
        from rules.wording.prizes.terms import who_is_paid_envy

        items += [Text("Envy", "subheading"), *envy_rows(bet)]
        items.append(Text(who_is_paid_envy(bet, bet.envy, game.currency), "small"))
    return items


def _not_yet_told(bet: Bet, terms: Iterable[str], told_above: _Terms) -> list[str]:
    return [term for term in terms if bet not in told_above.get(term, [])]


def _rule_row(game: Game, bet: Bet, rule: Rule) -> Row:
    result = SEE_BELOW if isinstance(rule.pays, Lookup) else bet_pay_text(bet, rule.pays)
    note = "Only on the stake that the hand began with." if rule.first_stake_only else ""
    return Row(cases_of(game, [rule]), result, note)


def _before(game: Game, bet: Bet) -> Iterator[str]:
    """How a bet is made, unless that is in the usual way, and what must be known to settle it."""
    if bet.lasting:
        from rules.wording.lasting.terms import terms_in_words

        terms, told = bet.lasting, terms_in_words(game, bet)
        is_made_freely = terms.made_when is ALWAYS and terms.made_after is ALWAYS
        if terms.behind or bet.needs or not is_made_freely:
            yield told.making
        yield from spots_in_words(bet)
        yield from told.before_settling
        return
    opening = game.bets[bet.opened_by].label
    if bet.needs:
        yield f"Only with the {game.bets[bet.needs].label} bet."
    if bet.role is Role.COMPANION:
        yield f"Made with the {opening}, and equal to it."
    if bet.role is Role.BONUS:
        yield f"It has no stake of its own, and is paid on the {opening}."
    yield from spots_in_words(bet)
    if game.is_settled_by_hand(bet):
        yield "Each hand is settled on all that is staked on it."


def _after(game: Game, bet: Bet) -> Iterator[str]:
    """Its prizes, what is taken off a win, and what becomes of a bet that lasts."""
    if bet.stake:
        from rules.wording.prizes import terms as prizes

        yield f"Its prizes are for a stake of {game.currency.amount(bet.stake)}."
        yield from prizes.prizes_for_players(bet, game.currency)
        if bet.meter:
            yield prizes.contribution_in_words(bet.meter)
            yield prizes.fixed_prizes_in_words(bet.meter)
    yield from for_pays_in_words(game, [bet])
    yield from deductions_in_words(bet, game.currency)
    if game.is_settled_by_hand(bet) and bet.cap:
        yield "That limit is for each hand."
    if bet.lasting:
        from rules.wording.lasting.terms import terms_in_words

        terms, told = bet.lasting, terms_in_words(game, bet)
        yield from filter(None, [told.after_a_win, told.adding])
        if terms.taken_down is not ALWAYS or terms.behind or terms.imprisoned_when != NEVER:
            yield told.taking_down

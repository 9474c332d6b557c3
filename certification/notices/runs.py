"""The pages of a game that has marks, or pays by a bet's number. Such a game has very many pays.

So lines that pay alike share a row, and the bets' rules in full have pages of their own.
"""

from collections import defaultdict

from certification.notices.rack_card_pays import has_shared_limits, small_print
from certification.notices.rack_card_rules import hand_items, settlement_order_items
from documents.notices import Item
from rules.basics.words import listing, sentence
from rules.model.bets import Bet, Limits, Lookup, Rule
from rules.model.conditions import ALWAYS, NEVER, parts_of
from rules.model.game import Game
from rules.model.pays import LOSES, PUSH, Pay, pay_text
from rules.wording.bets import bet_in_words, commission_rate
from rules.wording.conditions import condition_title
from rules.wording.lasting.marks import changes_in_words, mark_in_words, mark_title
from rules.wording.lasting.terms import pays_together, terms_in_words
from rules.wording.round import shoe_in_words, steps_in_words

# A page of the dealer's sheet holds the rules of this many bets at most.
_BETS_ON_A_PAGE = 14


def how_to_play_items(game: Game) -> list[Item]:
    """For players: the round and the marks, and what wins and loses each bet."""
    items = [Item("heading", "How to play")]
    items.append(Item("text", " ".join([shoe_in_words(game.shoe), *steps_in_words(game)])))
    for mark in game.marks:
        items.append(Item("text", " ".join(changes_in_words(game, mark))))
    items.append(Item("heading", "The first result that fits settles a bet"))
    labels_by_rules: dict[str, list[str]] = defaultdict(list)
    for bet in game.bets.values():
        if results := _results_in_brief(game, bet):
            labels_by_rules[results].append(bet.label)
    for results, labels in labels_by_rules.items():
        items.append(Item("text", f"{listing(labels)}. {results}"))
    return items


def _results_in_brief(game: Game, bet: Bet) -> str:
    """Empty for a bet that is only a paytable or only shares, since its pays say it all."""
    sentences = []
    if bet.lasting and bet.lasting.collects:
        sentences.append(terms_in_words(game, bet).collecting)
    for rule in bet.rules:
        if rule.when is not ALWAYS:
            sentences.append(f"{_result(rule)}: {condition_title(game, rule.when)}.")
    if bet.lasting and bet.lasting.off_when not in (NEVER, ALWAYS):
        sentences.append(f"Off: {condition_title(game, bet.lasting.off_when)}.")
    return " ".join(sentences)


def _result(rule: Rule) -> str:
    if isinstance(rule.pays, Lookup):
        return "Paid by its table" if rule.pays.otherwise == LOSES else "Wins"
    return "Wins" if rule.pays > PUSH else sentence(pay_text(rule.pays))


def pay_panels(game: Game) -> list[list[Item]]:
    """The bets that have fixed pays, then each paytable, and then the shared bets."""
    fixed = [Item("heading", "Bets")]
    payers: dict[str, list[Bet]] = defaultdict(list)
    for bet in game.bets.values():
        if rows := _fixed_pays(game, bet):
            fixed += [*rows, *_notes(game, bet)]
        for table in dict.fromkeys(lookup.table.name for lookup in bet.lookups()):
            payers[table].append(bet)
    panels = [fixed] if fixed[1:] else []
    for table, bets in payers.items():
        panels.append(_table_panel(game, game.paytables[table], bets))
    if shared := [bet for bet in game.bets.values() if bet.shares]:
        panels.append(_shared_panel(game, shared))
    return panels


def _fixed_pays(game: Game, bet: Bet) -> list[Item]:
    """One row where every win pays alike, and otherwise a row for each rule that wins."""
    wins = [
        (rule, rule.pays) for rule in bet.rules if isinstance(rule.pays, Pay) and rule.pays > PUSH
    ]
    less = f", less {commission_rate(bet.commission)}" if bet.commission else ""
    if len({pay for _, pay in wins}) == 1 and not bet.lookups():
        return [Item("text", bet.label, pay_text(wins[0][1]) + less)]
    rows = []
    usual = parts_of(bet.winning_rule.when) if bet.winning_rule else []
    for rule, pay in wins:
        # What every win of the bet needs does not tell one row from another.
        cases = [condition_title(game, part) for part in parts_of(rule.when) if part not in usual]
        title = f"{bet.label}, {' and '.join(cases)}" if cases else bet.label
        rows.append(Item("text", title, pay_text(pay) + less))
    return rows


def _table_panel(game: Game, lookup: Lookup, bets: list[Bet]) -> list[Item]:
    items = [Item("heading", listing(bet.label for bet in bets))]
    for title, pay in pays_together(lookup):
        items.append(Item("text", title, pay_text(pay)))
    if lookup.otherwise not in (None, LOSES):
        assert lookup.otherwise is not None
        items.append(Item("text", "Any other", pay_text(lookup.otherwise)))
    for bet in bets:
        items += _notes(game, bet)
    return items


def _shared_panel(game: Game, bets: list[Bet]) -> list[Item]:
    from rules.wording.sharing import where_it_goes

    items = [Item("heading", "Shared bets")]
    for bet in bets:
        items += [Item("small", f"{bet.label}: {where_it_goes(game, bet)}."), *_notes(game, bet)]
    items.append(Item("small", "Each share is paid as its own bet is. Those that lose are taken."))
    return items


def _notes(game: Game, bet: Bet) -> list[Item]:
    has_own_limits = bet.limits != Limits() and not has_shared_limits(game)
    if not (bet.commission or bet.cap or has_own_limits):
        return []
    return [Item("small", f"{bet.label}: {' '.join(small_print(game, bet, terms=False))}")]


def procedure_items(game: Game) -> list[Item]:
    """For the dealer: how each mark changes, the order of settlement, and any groups of numbers."""
    items = []
    for mark in game.marks:
        items.append(Item("heading", f"The {mark_title(mark)}"))
        items += [Item("text", text) for text in mark_in_words(game, mark)]
    return [*items, *settlement_order_items(game), *hand_items(game)]


def pages_of_rules(game: Game) -> list[list[list[Item]]]:
    """Every bet's rules in full, in the order of settlement: each page, with a panel for a bet."""
    panels = []
    for number, name in enumerate(game.procedure.order, start=1):
        bet = game.bets[name]
        rules = Item("text", " ".join(bet_in_words(game, bet)))
        panels.append([Item("heading", f"{number}. {bet.label}"), rules])
    pages = -(-len(panels) // _BETS_ON_A_PAGE)
    on_each = -(-len(panels) // pages)
    return [panels[start : start + on_each] for start in range(0, len(panels), on_each)]

"""What is printed for a table: the players' card, the pay sign and the dealer's sheet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, pairwise

from documents.notices import Item, Notice
from rules.basics.words import listing, sentence
from rules.comparing.fingerprint import fingerprint
from rules.model.bets import Bet, Limits, Lookup, Role, Rule
from rules.model.conditions import ALWAYS, never_holds
from rules.model.game import Game
from rules.model.pays import LOSES
from rules.model.steps import Draw
from rules.rankings.matchers import Special
from rules.wording.bets import (
    bet_in_words,
    bet_pay_text,
    deductions_in_words,
    fold_in_words,
    limits_text,
    line_label,
    lookup_rows,
    own_pay_rows,
    rules_in_turn,
    settling_in_words,
    spots_in_words,
)
from rules.wording.conditions import condition_in_words, condition_title
from rules.wording.hands import hand_in_words, hands_in_words, showdown_in_words, special_in_words
from rules.wording.round import paying_in_words, shoe_in_words, steps_in_words

# A rack card is 4 by 9 inches, with a front and a back. The others are A4.
_RACK, _SIGN, _SHEET = (101.6, 228.6), (297.0, 210.0), (210.0, 297.0)


_MOST_SPELLED_OUT, _LONGEST_LIST = 4, 12


def table_notices(game: Game) -> list[Notice]:
    mark, limits = fingerprint(game), _limits(game)
    tables = [*_own_pays(game), *(list(_paytable(game, uses)) for uses in _uses_of_tables(game))]
    sides = (bet for bet in game.bets.values() if not game.decides(game.bets[bet.opened_by]))
    tables += [list(_plain_bet(game, b)) for b in sides if not b.lookups() and not b.winning_rule]
    hands = [Item("text", text) for text in hands_in_words(game)]
    hands = [Item("heading", "The numbers" if game.device else "The hands"), *hands] * bool(hands)
    pays = [item for table in tables for item in table]
    sign = _two_columns(tables or [list(_bets(game))])
    # With many bets that each have one pay, the list of pays says it all.
    listed = len(own_pay_rows(game)) > _MOST_SPELLED_OUT
    sheet = [[*_order(game), *_drawing(game), *(() if listed else _bets(game))], [*hands, *pays]]
    if listed:
        sheet = [[*sheet[0], *hands], pays]
    return [
        Notice(
            game.name,
            limits or _qualifier(game),
            [[*_how_to_play(game), *hands]],
            mark[:23],
            _RACK,
            11,
        ),
        Notice(game.name, "What it pays", [pays or list(_bets(game))], mark[:23], _RACK, 13),
        Notice(
            game.name,
            "   ".join(filter(None, [limits, _qualifier(game)])),
            sign,
            mark[:23],
            _SIGN,
            30,
        ),
        Notice(game.name, "Dealer's sheet", sheet, mark, _SHEET, 11),
    ]


def _qualifier(game: Game) -> str:
    showdown = game.showdown
    return next(showdown_in_words(game, showdown)) if showdown and showdown.qualifier else ""


def _shared_limits(game: Game) -> bool:
    return len({bet.limits for bet in game.opening_bets.values()}) == 1


def _limits(game: Game) -> str:
    """Where limits differ from bet to bet, these are the first bet's, and the rest go by each."""
    first = next(iter(game.opening_bets.values()))
    label = "Bets" if _shared_limits(game) else f"{first.label} bet"
    return "" if first.limits == Limits() else f"{label}: {limits_text(first.limits)}"


def _how_to_play(game: Game) -> Iterator[Item]:
    yield Item("heading", "How to play")
    bets = [
        f"{bet.label} (only with the {game.bets[bet.needs].label})" if bet.needs else bet.label
        for bet in game.opening_bets.values()
    ]
    yield Item("text", f"Bet on {listing(bets, 'or')}{', or on more than one' * (len(bets) > 1)}.")
    for bet in game.companions:
        yield Item(
            "text", f"Put as much on the {bet.label} as on the {game.bets[bet.opened_by].label}."
        )
    dealing = replace(game, steps=tuple(step for step in game.steps if not isinstance(step, Draw)))
    yield Item("text", " ".join([shoe_in_words(game.shoe), *steps_in_words(dealing)]))
    for bet in game.bets.values():
        main = game.decides(game.bets[bet.opened_by])
        if bet.spots or (main and not _only_a_paytable(bet) and not bet.winning_rule):
            yield Item(
                "text",
                f"{bet.label}. {' '.join(spots_in_words(bet) or settling_in_words(game, bet))}",
            )
    yield from _drawing(game)


def _only_a_paytable(bet: Bet) -> bool:
    return bet.rules[0].when is ALWAYS and isinstance(bet.rules[0].pays, Lookup)


def _drawing(game: Game) -> Iterator[Item]:
    for draw in game.draws:
        yield Item("heading", f"The {draw.to} draws a card on")
        for at, (when, on) in enumerate(draw.rules):
            case = (
                condition_title(game, when)
                if when is not ALWAYS
                else "otherwise"
                if at
                else "always"
            )
            yield Item("text", sentence(case), on.name if on else "stands")


def _own_pays(game: Game) -> list[list[Item]]:
    """The bets that have one pay each, as one list, or as two if it is long."""
    bets = [bet for bet in game.bets.values() if bet.winning_rule]
    rows = [Item("text", label, pay) for label, pay in own_pay_rows(game)]
    notes: dict[str, list[str]] = defaultdict(list)
    for bet in bets:
        won = bet.rules[-2].when
        title = condition_title(game, won)
        # "Red wins when the wheel shows red" would say nothing.
        plain = bet.label.lower() in title or title.endswith("its number")
        when = [] if plain else [f"It wins if {condition_in_words(game, won)}."]
        said = [*when, *settling_in_words(game, bet, bet.rules[-2])]
        notes[" ".join([*said, *_terms(game, bet)])].append(bet.label)
    small = [Item("small", f"{listing(labels)}: {text}") for text, labels in notes.items() if text]
    cut = len(rows) if len(rows) <= _LONGEST_LIST else (len(rows) + len(small) + 1) // 2
    halves = [[Item("heading", "Bets"), *rows[:cut]], [*rows[cut:], *small]]
    return [] if not rows else halves if cut < len(rows) else [list(chain(*halves))]


def _uses_of_tables(game: Game) -> Iterable[list[tuple[Bet, Rule, Lookup]]]:
    """Bets share a printed table where they read it on one hand."""
    uses: dict[tuple[str, str], list[tuple[Bet, Rule, Lookup]]] = defaultdict(list)
    for bet in game.bets.values():
        for rule in bet.rules:
            if isinstance(rule.pays, Lookup):
                uses[rule.pays.table.name, rule.pays.hand].append((bet, rule, rule.pays))
    return uses.values()


def _paytable(game: Game, uses: list[tuple[Bet, Rule, Lookup]]) -> Iterator[Item]:
    first, rule, lookup = uses[0]
    yield Item("heading", listing(dict.fromkeys(bet.label for bet, _, _ in uses)))
    for hand, pay in lookup_rows(first, lookup):
        if hand != "any other hand" or pay not in ("loses", "no bonus"):
            yield Item("text", line_label(hand), pay)
    ranking = game.hands[lookup.hand].ranking
    specials = (line.matcher for line in lookup.table.lines if isinstance(line.matcher, Special))
    meanings = [special_in_words(ranking, special) for special in specials]
    meanings += ["A hand is paid on the first line that it fits."] * bool(meanings)
    whens = dict.fromkeys(_when_paid(game, bet, each) for bet, each, _ in uses)
    paid = ", ".join(filter(None, [hand_in_words(game.hands[lookup.hand]), " or ".join(whens)]))
    later = (
        ()
        if game.decides(game.bets[first.opened_by])
        else first.rules[first.rules.index(rule) + 1 :]
    )
    notes = [
        *spots_in_words(first),
        *settling_in_words(game, first, until=rule),
        *rules_in_turn(game, first, [each for each in later if each.pays != LOSES]),
        *_terms(game, first),
    ]
    yield Item("small", " ".join([f"Paid on {paid}.", *notes, *meanings]))


def _when_paid(game: Game, bet: Bet, rule: Rule) -> str:
    if rule.when is not ALWAYS:
        return f"when {condition_in_words(game, rule.when)}"
    return "win or lose" if bet.role is Role.BONUS and len(bet.rules) == 1 else ""


def _plain_bet(game: Game, bet: Bet) -> Iterator[Item]:
    """A side bet that is settled by its lines, with no paytable."""
    yield Item("heading", bet.label)
    for rule in (rule for rule in bet.rules if not never_holds(rule.when)):
        if not isinstance(rule.pays, Lookup):
            when = "otherwise" if rule.when is ALWAYS else condition_in_words(game, rule.when)
            yield Item("text", sentence(when), bet_pay_text(bet, rule.pays))
    yield Item("small", " ".join(["The first line that fits is used.", *_terms(game, bet)]))


def _terms(game: Game, bet: Bet) -> list[str]:
    limits = limits_text(bet.limits)
    own = bet.role is Role.OPENING and not _shared_limits(game) and bet.limits != Limits()
    return [*[f"Bets: {limits}."] * own, *fold_in_words(game, bet), *deductions_in_words(bet)]


def _two_columns(tables: list[list[Item]]) -> list[list[Item]]:
    """Cut where the two halves are nearest in length."""
    lengths = list(map(len, tables))
    cut = min(range(1, len(tables) + 1), key=lambda at: max(sum(lengths[:at]), sum(lengths[at:])))
    halves = (tables[start:stop] for start, stop in pairwise([0, cut, len(tables)]))
    return [[item for table in half for item in table] for half in halves if half]


def _order(game: Game) -> Iterator[Item]:
    yield Item("heading", "Order of settlement")
    yield from (Item("text", text) for text in paying_in_words(game))


def _bets(game: Game) -> Iterator[Item]:
    for number, name in enumerate(game.procedure.order, start=1):
        yield Item("heading", f"{number}. {game.bets[name].label}")
        yield from (Item("text", text) for text in bet_in_words(game, game.bets[name]))

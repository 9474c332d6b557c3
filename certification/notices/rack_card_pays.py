"""The pays as they are printed on a rack card, a pay sign and the dealer's sheet.

They come in panels. A panel is a heading, its rows of pays and its small print, and is never
parted between two columns.
"""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple, assert_never

from certification.notices.telling_labels import label_says_when, name_says_what
from documents.notices import Item
from rules.basics.words import listing, sentence
from rules.model.bets import Bet, Limits, Lookup, Role, Rule
from rules.model.conditions import (
    ALWAYS,
    STRONGER,
    AllOf,
    Always,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Fouls,
    Has,
    Not,
    Placed,
    Qualifies,
    Recalls,
    Verb,
    WinsEveryPart,
    never_holds,
    parts_of,
)
from rules.model.game import Game
from rules.model.pays import LOSES, Pay
from rules.rankings.matchers import Special
from rules.rankings.ranking import busting_of
from rules.wording.bets import (
    bet_pay_text,
    deductions_in_words,
    fold_in_words,
    is_no_bonus,
    limits_text,
    own_pay_rows,
    printed_rows,
    rules_in_turn,
    settling_in_words,
    spots_in_words,
)
from rules.wording.conditions import condition_in_words, condition_title
from rules.wording.hand_titles import line_title
from rules.wording.hands import hand_paid_on
from rules.wording.holdings import needs_explaining
from rules.wording.specials import special_meaning

# A list of more bets than this is cut into two panels.
_LONGEST_LIST = 12


class _TableUse(NamedTuple):
    """One rule of one bet that is paid from a paytable."""

    bet: Bet
    rule: Rule
    lookup: Lookup


def pay_panels(game: Game) -> list[list[Item]]:
    """The bets that have one pay each, then each paytable, and then any other side bets.

    The paytable of a turn's bet comes before them all.
    """
    panels = _own_pay_panels(game)
    for uses in _uses_by_table(game):
        if game.is_settled_by_hand(uses[0].bet):
            panels.insert(0, _turn_panel(game, uses))
        else:
            panels.append(_paytable_panel(game, uses))
    for bet in game.bets.values():
        if _is_side_bet(game, bet) and bet.rules and not bet.lookups() and not bet.winning_rule:
            panels.append(_rule_by_rule_panel(game, bet))
    panels += [_envy_panel(game, bet) for bet in game.bets.values() if bet.envy]
    if shared := [bet for bet in game.bets.values() if bet.shares]:
        panels.append(_shared_panel(game, shared))
    return panels


def has_shared_limits(game: Game) -> bool:
    """Whether every opening bet has the same limits."""
    return len({bet.limits for bet in game.opening_bets.values()}) == 1


def _is_side_bet(game: Game, bet: Bet) -> bool:
    return not game.decides(game.bets[bet.opened_by])


def small_print(game: Game, bet: Bet, *, terms: bool = True) -> list[str]:
    """The sentences on how a bet lasts, its own limits, a fold, and its commission and cap."""
    sentences = []
    if bet.lasting and terms:
        sentences += _terms_of(game, bet)
    has_limits = bet.role is Role.OPENING and bet.limits != Limits()
    if bet.stake and bet.limits == Limits(bet.stake, bet.stake):
        sentences.append(f"The bet is {game.currency.amount(bet.stake)}.")
    elif has_limits and not has_shared_limits(game):
        sentences.append(f"Bets: {limits_text(bet.limits, game.currency)}.")
    if bet.stake:
        from rules.wording.prizes.terms import prizes_for_players

        sentences += prizes_for_players(bet, game.currency)
    deductions = deductions_in_words(bet, game.currency, of_each_bet=True)
    return [*sentences, *fold_in_words(game, bet), *deductions]


def _terms_of(game: Game, bet: Bet) -> list[str]:
    from rules.wording.lasting.terms import terms_in_words

    told = terms_in_words(game, bet)
    return [told.making, *told.before_settling, *told.after_settling]


# Bets that have one pay each.


def _own_pay_panels(game: Game) -> list[list[Item]]:
    """One list of these bets, or two if it is long."""
    rows = [Item("text", label, pay) for label, pay in own_pay_rows(game)]
    if not rows:
        return []
    heading = Item("heading", "Other bets" if game.turn else "Bets")
    notes = _own_pay_notes(game)
    half = (len(rows) + len(notes) + 1) // 2
    if len(rows) <= _LONGEST_LIST or half >= len(rows):
        return [[heading, *rows, *notes]]
    return [[heading, *rows[:half]], [*rows[half:], *notes]]


def _own_pay_notes(game: Game) -> list[Item]:
    """The small print under the list. Bets that would have the same note share it."""
    labels_by_note: dict[str, list[str]] = defaultdict(list)
    for bet in game.bets.values():
        if bet.winning_rule and (note := _own_pay_note(game, bet, bet.winning_rule)):
            labels_by_note[note].append(bet.label)
    return [Item("small", f"{listing(labels)}: {note}") for note, labels in labels_by_note.items()]


def _own_pay_note(game: Game, bet: Bet, win: Rule) -> str:
    sentences = []
    if not label_says_when(game, bet.label, win.when) and not _ends_on_its_number(win.when):
        sentences.append(f"It wins if {condition_in_words(game, win.when)}.")
    if bet.lasting:
        sentences += _terms_of(game, bet)
    sentences += settling_in_words(game, bet, until=win)
    if bet.rules[-1].when is not ALWAYS:
        sentences.append(f"It loses if {condition_in_words(game, bet.rules[-1].when)}.")
    sentences += small_print(game, bet, terms=False)
    return " ".join(sentences)


def _ends_on_its_number(when: Condition) -> bool:
    """Whether a condition comes down to the bet's own number showing, which needs no saying."""
    match when:
        case Has(verb=verb):
            return verb is Verb.SHOWS_ITS_NUMBER
        case AnyOf(parts):
            return _ends_on_its_number(parts[-1])
        case AllOf(parts):
            return not isinstance(parts[-1], AnyOf) and _ends_on_its_number(parts[-1])
        case Fouls() | WinsEveryPart():
            return False
        case Always() | Qualifies() | Compares() | Chose() | Placed() | Recalls() | Not():
            return False
        case _:
            assert_never(when)


# Paytables.


def _uses_by_table(game: Game) -> list[list[_TableUse]]:
    """The uses of each printed table. Bets share one where they read a paytable on one hand."""
    uses: dict[tuple[str, str], list[_TableUse]] = defaultdict(list)
    for bet in game.bets.values():
        for rule in bet.rules:
            if isinstance(rule.pays, Lookup):
                uses[rule.pays.table.name, rule.pays.hand].append(_TableUse(bet, rule, rule.pays))
    return list(uses.values())


def _paytable_panel(game: Game, uses: list[_TableUse]) -> list[Item]:
    """The first of the uses stands for them all in the rows and the notes."""
    first = uses[0]
    labels = dict.fromkeys(use.bet.label for use in uses)
    items = [Item("heading", listing(labels))]
    for rule, award in _awards_above(game, first):
        case = sentence(condition_title(game, rule.when))
        items.append(Item("text", case, bet_pay_text(first.bet, award)))
    for hand, pay in printed_rows(game, first.bet, _without_plain_loss(first.bet, first.lookup)):
        items.append(Item("text", hand, pay))
    notes = [
        _what_it_is_paid_on(game, uses),
        *spots_in_words(first.bet),
        *_other_rules(game, first),
        *small_print(game, first.bet),
        *_special_hands(game, first.lookup),
    ]
    items.append(Item("small", " ".join(notes)))
    return items


def _turn_panel(game: Game, uses: list[_TableUse]) -> list[Item]:
    """The paytable of a turn's bet, whose other rules have rows of their own beside the moves."""
    bet, rule, lookup = uses[0]
    items = [Item("heading", bet.label)]
    for hand, pay in printed_rows(game, bet, replace(lookup, otherwise=None)):
        items.append(Item("text", hand, pay))
    if lookup.otherwise is not None and not all(map(_has_a_line_for_every_hand, uses)):
        others = _other_hands(lookup, uses)
        items.append(Item("text", f"Any other {others}", bet_pay_text(bet, lookup.otherwise)))
    occasions = " or ".join(dict.fromkeys(_when_paid(game, use) for use in uses))
    notes = [f"Paid {occasions}."] if occasions else []
    for earlier in bet.rules[: bet.rules.index(rule)]:
        takes_some_of_its_hands = set(parts_of(rule.when)) < set(parts_of(earlier.when))
        if takes_some_of_its_hands:
            notes += rules_in_turn(game, bet, [earlier])
    notes += [*small_print(game, bet), *_special_hands(game, lookup)]
    items.append(Item("small", " ".join(notes)))
    return items


def _has_a_line_for_every_hand(use: _TableUse) -> bool:
    """Whether a rule sends to its table only a hand that the table lists."""
    listed = [line.matcher for line in use.lookup.table.lines]
    for part in parts_of(use.rule.when):
        if isinstance(part, Has) and part.hand == use.lookup.hand and part.matcher in listed:
            return True
    return False


def _other_hands(lookup: Lookup, uses: list[_TableUse]) -> str:
    """What the hands are that reach a table and have no line: "win", "21" or just "hand"."""
    when = uses[0].rule.when
    if len(uses) > 1:
        return "hand"
    if isinstance(when, Has) and when.hand == lookup.hand and when.verb is Verb.HAS:
        return line_title(when.matcher)
    if isinstance(when, Compares) and when.first == lookup.hand and STRONGER in when.results:
        return "win"
    return "hand"


def _without_plain_loss(bet: Bet, lookup: Lookup) -> Lookup:
    """The table with no pay for "any other hand", where such a hand just loses or earns nothing."""
    otherwise = lookup.otherwise
    if otherwise is not None and (otherwise == LOSES or is_no_bonus(bet, otherwise)):
        return replace(lookup, otherwise=None)
    return lookup


def _what_it_is_paid_on(game: Game, uses: list[_TableUse]) -> str:
    lookup = uses[0].lookup
    hand = hand_paid_on(game.hands[lookup.hand], [line.matcher for line in lookup.table.lines])
    occasions = " or ".join(dict.fromkeys(_when_paid(game, use) for use in uses))
    if not occasions:
        return f"Paid on {hand}."
    return f"Paid on {hand}, {occasions}."


def _when_paid(game: Game, use: _TableUse) -> str:
    """When a bet is paid from the table. Empty where that needs no saying."""
    if use.rule.when is not ALWAYS:
        return f"when {condition_in_words(game, use.rule.when)}"
    if use.bet.role is Role.BONUS and len(use.bet.rules) == 1:
        return "win or lose"
    return ""


def _awards_above(game: Game, use: _TableUse) -> list[tuple[Rule, Pay]]:
    """In a game with a turn, the rules before a table's, if all are wins and so can be its rows."""
    if game.turn is None:
        return []
    awards = []
    for rule in use.bet.rules[: use.bet.rules.index(use.rule)]:
        if isinstance(rule.pays, Lookup) or rule.pays <= 0:
            return []
        awards.append((rule, rule.pays))
    return awards


def _other_rules(game: Game, use: _TableUse) -> list[str]:
    """The rules that come before the table's, and for a side bet the later ones that don't lose."""
    bet = use.bet
    sentences = []
    if not _awards_above(game, use):
        sentences += settling_in_words(game, bet, until=use.rule)
    if _is_side_bet(game, bet):
        later = bet.rules[bet.rules.index(use.rule) + 1 :]
        sentences += rules_in_turn(game, bet, [rule for rule in later if rule.pays != LOSES])
    return sentences


def _special_hands(game: Game, lookup: Lookup) -> list[str]:
    """What each special hand in a table means."""
    ranking = game.hands[lookup.hand].ranking
    sentences = []
    specials = [line.matcher for line in lookup.table.lines if isinstance(line.matcher, Special)]
    for special in specials:
        if special.holds and not needs_explaining(special.holds):
            continue
        if not (busting_of(ranking) and name_says_what(special)):
            sentences.append(special_meaning(ranking, special).as_sentence)
    if specials and lookup.table.by_best_line:
        sentences.append("A hand is paid on one line only.")
    elif specials:
        sentences.append("A hand is paid on the first line that it fits.")
    return sentences


# Other side bets.


def _envy_panel(game: Game, bet: Bet) -> list[Item]:
    from rules.wording.prizes.terms import printed_envy_rows, who_is_paid_envy

    assert bet.envy
    items = [Item("heading", f"{bet.label} envy")]
    items += [Item("text", hand, amount) for hand, amount in printed_envy_rows(bet.envy)]
    items.append(Item("small", who_is_paid_envy(bet, bet.envy, game.currency)))
    return items


def _shared_panel(game: Game, bets: list[Bet]) -> list[Item]:
    """The bets that are shared among others, with where each one's stake goes."""
    from rules.model.sharing import number_of_parts
    from rules.wording.sharing import where_it_goes

    items = [Item("heading", "Shared bets")]
    for bet in bets:
        items.append(Item("text", bet.label, f"{number_of_parts(bet)} shares"))
        notes = [f"{where_it_goes(game, bet)}.", *small_print(game, bet)]
        items.append(Item("small", " ".join(notes)))
    items.append(Item("small", "Each share is paid as its own bet is. Those that lose are taken."))
    return items


def _rule_by_rule_panel(game: Game, bet: Bet) -> list[Item]:
    """A side bet with no paytable, as a row for each of its rules."""
    items = [Item("heading", bet.label)]
    for rule in bet.rules:
        if never_holds(rule.when) or isinstance(rule.pays, Lookup):
            continue
        case = "otherwise" if rule.when is ALWAYS else condition_in_words(game, rule.when)
        items.append(Item("text", sentence(case), bet_pay_text(bet, rule.pays)))
    notes = ["The first line that fits is used.", *small_print(game, bet)]
    items.append(Item("small", " ".join(notes)))
    return items

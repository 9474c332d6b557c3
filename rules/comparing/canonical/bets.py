"""The canonical form of a bet."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from rules.comparing.canonical.conditions import condition_form
from rules.comparing.canonical.forms import Form, sorted_labels, unordered, without_defaults
from rules.comparing.canonical.hands import hand_form, matcher_form
from rules.model.bets import Bet, Line, Lookup, Role, Rule, Share
from rules.model.game import Game
from rules.model.pays import PUSH, Pay, pay_form
from rules.rankings.matchers import AtLeast, Score, Special

if TYPE_CHECKING:
    from rules.model.lasting.terms import Lasting


# The key under which a bet names the opening bet that it comes from.
_OPENER_KEYS = {Role.RAISE: "follows", Role.BONUS: "paid-on", Role.COMPANION: "beside"}


def bet_form(game: Game, bet: Bet) -> Form:
    return _settling(game, bet) | _cap_and_rounding(game, bet) | _terms_of_staking(bet)


def _settling(game: Game, bet: Bet) -> Form:
    """How a bet is settled, whatever its stake."""
    form: Form = {
        "settle": [_rule(game, bet, rule) for rule in bet.rules],
        "forfeited": bet.forfeited_by_fold,
        "spots": unordered(spot.total or sorted_labels(spot.numbers) for spot in bet.spots),
        "lasts": bet.lasting and _lasting(game, bet.lasting),
    }
    form["shares"] = unordered(map(_share, bet.shares))
    if bet.role is Role.OFFERED:
        form["offered-with"] = bet.needs
    elif bet.role is not Role.OPENING:
        form[_OPENER_KEYS[bet.role]] = bet.opened_by
    if bet.commission:
        form["commission"] = str(bet.commission.rate)
        form["commission-of-the-stake"] = bet.commission.of_the_stake
        form["commission-when-bet"] = bet.commission.when_bet
    return without_defaults(form | _prize_terms(game, bet))


def _prize_terms(game: Game, bet: Bet) -> Form:
    """A meter is given by its rules, and never by what it reads."""
    form: Form = {"stake": bet.stake}
    if meter := bet.meter:
        form["meter"] = {
            "seed": meter.seed,
            "contribution": str(meter.contribution),
            "pays-fixed-prizes": meter.pays_fixed_prizes,
            "shared": meter.is_shared,
            "unit": meter.unit,
        }
    if envy := bet.envy:
        form["envy"] = {
            "pays": _lookup(game, bet, envy.lookup),
            "from-stake": envy.from_stake,
            "holder-must-bet": envy.holder_must_bet,
        }
    return form


def _lasting(game: Game, terms: "Lasting") -> Form:
    form: Form = {
        "made-when": condition_form(game, terms.made_when),
        "made-after": condition_form(game, terms.made_after),
        "added-to": terms.added_to and condition_form(game, terms.added_to),
        "taken-down": condition_form(game, terms.taken_down),
        "off-when": condition_form(game, terms.off_when),
        "called": terms.can_be_called,
        "stays-up": terms.stays_up,
        "moves": terms.moves,
        "its-number": terms.number_from,
        "prison": condition_form(game, terms.imprisoned_when),
    }
    if terms.collects:
        form["collects"] = [
            sorted(terms.collects.totals),
            condition_form(game, terms.collects.when),
        ]
    if terms.behind:
        limits = {str(number): str(times) for number, times in terms.behind.limits}
        form["behind"] = [terms.behind.bet, limits]
    return without_defaults(form)


def _share(share: Share) -> Form:
    form: Form = {"bet": share.bet, "parts": share.parts, "on-each-number": share.on_each_number}
    if share.spot:
        form["spot"] = sorted_labels(share.spot.numbers)
    return without_defaults(form)


def _cap_and_rounding(game: Game, bet: Bet) -> Form:
    form: Form = {}
    if bet.cap:
        form["cap"] = bet.cap
    if game.rounding.chip > 1:
        form["chip"] = game.rounding.chip
    if bet.role is Role.OFFERED and game.offers_rounded_to > 1:
        form["stake-rounding"] = game.offers_rounded_to
    if game.rounding.direction != "down":
        form["round"] = game.rounding.direction
    if bet.commission and bet.commission.rounding:
        rounding = bet.commission.rounding
        form["commission-rounding"] = [rounding.chip, rounding.direction]
    if bet.commission and bet.commission.least:
        form["least-commission"] = bet.commission.least
    return form


def _terms_of_staking(bet: Bet) -> Form:
    terms = {"minimum": bet.limits.minimum, "maximum": bet.limits.maximum, "needs": bet.needs}
    return without_defaults(terms)


def _rule(game: Game, bet: Bet, rule: Rule) -> Form:
    form = {"when": condition_form(game, rule.when)}
    form |= without_defaults({"first-stake-only": rule.first_stake_only})
    if isinstance(rule.pays, Lookup):
        return form | {"pays": _lookup(game, bet, rule.pays)}
    return form | {"pays": _pay(bet, rule.pays)}


def _pay(bet: Bet, pay: Pay) -> str:
    """A bonus has no stake to lose, so for it a loss and a push are the same."""
    if bet.role is Role.BONUS:
        return str(max(pay, PUSH))
    return pay_form(pay)


def _lookup(game: Game, bet: Bet, lookup: Lookup) -> Form:
    """A paytable, without the lines that say no more than its "otherwise" does."""
    otherwise = None if lookup.otherwise is None else _pay(bet, lookup.otherwise)
    has_threshold = any(isinstance(line.matcher, AtLeast) for line in lookup.table.lines)
    lines = []
    for line in _joined(lookup.table.lines):
        pay = _pay(bet, line.pay)
        # Without its line, such a hand could be paid by another line, and not by "otherwise".
        may_fit_another_line = has_threshold or isinstance(line.matcher, Special)
        if may_fit_another_line or lookup.table.by_best_line or pay != otherwise:
            lines.append([matcher_form(line.matcher), pay])
    hand = hand_form(game, lookup.hand)
    form: Form = {"hand": hand, "lines": unordered(lines), "else": otherwise}
    form["by-best-line"] = lookup.table.by_best_line
    if lookup.by:
        form["by"] = lookup.by.name.lower()
    return without_defaults(form)


def _joined(lines: Iterable[Line]) -> list[Line]:
    """The lines with neighbouring ranges of one pay made into one, however the file cuts them."""
    joined: list[Line] = []
    for line in lines:
        if joined and (both := _as_one_line(joined[-1], line)):
            joined[-1] = both
        else:
            joined.append(line)
    return joined


def _as_one_line(earlier: Line, later: Line) -> Line | None:
    """One line for two ranges that touch and pay alike. None for any other two."""
    first = earlier.matcher
    second = later.matcher
    if not isinstance(first, Score) or not isinstance(second, Score):
        return None
    if pay_form(earlier.pay) != pay_form(later.pay):
        return None
    if first.high + 1 != second.low and second.high + 1 != first.low:
        return None
    both = Score(min(first.low, second.low), max(first.high, second.high), second.of)
    return replace(later, matcher=both)

"""A profile's `caps`: when a cap is barred, and how its floor follows from the limits."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from certification.analysis.lines_of_play import every_play
from certification.analysis.pricing import bet_sizes
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.caps import counts_towards_caps
from rules.model.game import Game
from rules.model.pays import PUSH, Pay, parse_pay, pay_words
from rules.syntax.nodes import MappingNode, parse_yes_no

_TOP_ODDS = "top odds"


class CapTerms(NamedTuple):
    """What a profile requires of any cap that bears on a bet."""

    is_barred: bool
    # A cap is barred where the top odds are less than these.
    barred_under: Pay | None
    # A cap must pay the maximum bet in full at these odds, or at the bet's own top odds.
    covers_odds: Pay | None
    covers_top_odds: bool


class Cap(NamedTuple):
    """One cap that bears on a bet."""

    amount: Cents
    # The bets that it is on.
    bets: tuple[Bet, ...]
    # Empty for a bet's own.
    where: str = ""


def read_cap_terms(node: MappingNode) -> CapTerms:
    covers_top_odds = "cover-maximum-at" in node and node.scalar("cover-maximum-at").says(_TOP_ODDS)
    return CapTerms(
        is_barred=node.read("barred", parse_yes_no, False),
        barred_under=node.read("barred-under", _parse_odds, None),
        covers_odds=None if covers_top_odds else node.read("cover-maximum-at", _parse_odds, None),
        covers_top_odds=covers_top_odds,
    )


def _parse_odds(text: str) -> Pay:
    odds = parse_pay(text)
    if odds <= PUSH:
        raise InputError('Give the odds of a win, such as "50 to 1".')
    return odds


def caps_on(game: Game, bet: Bet) -> list[Cap]:
    """Each cap that can lower a win of this bet, the lowest first."""
    caps = [Cap(bet.cap, (bet,))] if bet.cap else []
    if game.caps and _top_odds(game, bet) > PUSH:
        every_bet = tuple(game.bets.values())
        if game.caps.per_hand:
            caps.append(Cap(game.caps.per_hand, every_bet, " on a hand"))
        if game.caps.per_table:
            caps.append(Cap(game.caps.per_table, every_bet, " on the table"))
    return sorted(caps, key=lambda cap: cap.amount)


def cap_text(game: Game, cap: Cap) -> str:
    return f"{game.currency.amount(cap.amount)}{cap.where}"


def held_to(game: Game, bet: Bet, terms: CapTerms) -> Iterator[tuple[str, str, bool]]:
    """Each requirement in words, what was found, and whether that meets it."""
    caps = caps_on(game, bet)
    lowest = cap_text(game, caps[0]) if caps else "no cap"
    if terms.is_barred:
        yield "no cap", lowest, not caps
    if terms.barred_under is not None:
        requirement = f"no cap where the top odds are under {pay_words(terms.barred_under)}"
        if caps:
            cap = min(caps, key=lambda cap: _top_odds(game, *cap.bets))
            top = _top_odds(game, *cap.bets)
            found = f"{cap_text(game, cap)}, with top odds of {pay_words(top)}"
            yield requirement, found, top >= terms.barred_under
        else:
            yield requirement, lowest, True
    if terms.covers_top_odds:
        yield _floor(game, bet, _top_odds(game, bet), "its top odds")
        if bet.cap and bet.prizes:
            yield _prizes_covered(game, bet)
    elif terms.covers_odds is not None:
        yield _floor(game, bet, terms.covers_odds, pay_words(terms.covers_odds))


def _floor(game: Game, bet: Bet, odds: Pay, odds_text: str) -> tuple[str, str, bool]:
    requirement = f"no cap below the maximum bet at {odds_text}"
    caps = caps_on(game, bet)
    if not caps:
        return requirement, "no cap", True
    maximum = _most_staked(game, bet)
    if not maximum:
        return requirement, f"{cap_text(game, caps[0])}, with no maximum bet", False
    money = game.currency.amount
    floor = ceil(maximum * odds)
    found = f"{cap_text(game, caps[0])}, where {money(maximum)} wins {money(floor)}"
    return requirement, found, caps[0].amount >= floor


def _prizes_covered(game: Game, bet: Bet) -> tuple[str, str, bool]:
    """A bet's own cap cuts its prizes, though the caps on a hand and on the table do not."""
    assert bet.cap
    assert bet.stake
    money = game.currency.amount
    requirement = "no cap below the top prize"
    if bet.meter:
        return requirement, f"{money(bet.cap)}, on a meter that has no limit", False
    top = max(prize.amount for prize in bet.prizes)
    found = f"{money(bet.cap)}, where the top prize is {money(top)}"
    return requirement, found, bet.cap >= top - bet.stake


def _most_staked(game: Game, bet: Bet) -> Cents | None:
    """A bet's maximum. A raise may be several times the bet that it follows."""
    maximum = game.bets[bet.opened_by].limits.maximum
    if offer := game.offer_of(bet):
        beside = game.most_offered(offer.share, game.bets[offer.goes_with].limits.maximum or 0)
        return min(filter(None, [maximum, beside]), default=None)
    if not maximum:
        return None
    return maximum * max(bet_sizes(game, play)[bet.name] for play in every_play(game))


def _top_odds(game: Game, *bets: Bet) -> Pay:
    odds = [PUSH]
    for bet in bets:
        for each in (bet, *game.shared_among(bet)):
            odds += [pay for pay in each.pays() if counts_towards_caps(pay)]
    return max(odds)

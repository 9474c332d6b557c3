"""Holds a game to a jurisdiction's profile."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.checks.profiles import Profile, Requirements
from rules.basics.errors import Faults, InputError
from rules.basics.money import Cents, dollars
from rules.basics.numbers import percent
from rules.basics.words import listing, unknown
from rules.loading.paytables import Paytables
from rules.model.bets import Bet, Role
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.pays import LOSES, WIN, parse_pay, pay_text
from rules.model.paytables import differing_lines, line_of, pays_for
from rules.wording.bets import bet_pay_text


class Finding(NamedTuple):
    bet: str
    requirement: str
    found: str
    met: bool


@dataclass(frozen=True)
class Compliance:
    profile: Profile
    findings: tuple[Finding, ...]
    # Bets that the profile names and the game lacks.
    not_in_game: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return all(finding.met for finding in self.findings)


def comply(
    analyser: Analyser, openings: Collection[str], stakes: Mapping[str, Cents], profile: Profile
) -> Compliance:
    game, findings = analyser.game, list[Finding]()
    absent = tuple(name for name in profile.bets if name not in game.bets)
    for name in absent:
        if get_close_matches(name, game.bets, cutoff=0.8):
            raise profile.bets[name].key.error(unknown(name, f"a bet in {game.name}", game.bets))
    for bet in (bet for bet in game.bets.values() if bet.opened_by in openings):
        own, general = profile.bets.get(bet.name), profile.every_bet
        findings += _returns(
            analyser.analyse(bet.opened_by, stakes).return_to_player, bet, own, general
        )
        if least := (own and own.least_cap) or general.least_cap:
            found = dollars(bet.cap) if bet.cap else "no cap"
            met = not bet.cap or bet.cap >= least
            findings.append(Finding(bet.name, f"no cap below {dollars(least)}", found, met))
        if own:
            with own.key.blamed():
                findings += [*_approval(game, bet, own), *_least_odds(game, bet, own)]
    if not findings:
        raise InputError(f"The profile for {profile.jurisdiction} requires nothing of these bets.")
    return Compliance(profile, tuple(findings), absent)


def _returns(
    exact: Fraction, bet: Bet, own: Requirements | None, general: Requirements
) -> Iterator[Finding]:
    least = own.least_return if own and own.least_return is not None else general.least_return
    most = own.most_return if own and own.most_return is not None else general.most_return
    if bet.role is not Role.OPENING:
        if own and (own.least_return, own.most_return) != (None, None):
            raise own.key.error(f'The return of "{bet.name}" is counted with "{bet.opened_by}".')
        return
    if least is not None:
        yield Finding(
            bet.name, f"return at least {least}%", percent(exact), 100 * exact >= Fraction(least)
        )
    if most is not None:
        yield Finding(
            bet.name, f"return at most {most}%", percent(exact), 100 * exact <= Fraction(most)
        )


def _approval(game: Game, bet: Bet, required: Requirements) -> Iterator[Finding]:
    if not required.approved.entries:
        return
    lookup, faults = game.lookup_of(bet), Faults()
    tables, misses = Paytables([required.approved], faults), {}
    for name, (key, _) in required.approved.entries.items():
        table = tables.get(name, game.hands[lookup.hand].ranking)
        unlisted = LOSES if bet.rules[0].when is ALWAYS else None
        approved = replace(
            lookup, table=table, otherwise=unlisted if table.otherwise is None else table.otherwise
        )
        misses[key.text] = [
            f"{hand} {bet_pay_text(bet, theirs)}, not {bet_pay_text(bet, ours)}"
            for hand, theirs, ours in differing_lines(game, approved, lookup)
            if bet_pay_text(bet, theirs) != bet_pay_text(bet, ours)
        ]
    faults.raise_any()
    nearest = min(misses, key=lambda name: len(misses[name]))
    found = f"matches {nearest}"
    if misses[nearest]:
        found = f"matches none; the nearest, {nearest}, has {'; '.join(misses[nearest])}"
    yield Finding(bet.name, "an approved paytable", found, not misses[nearest])


def _least_odds(game: Game, bet: Bet, required: Requirements) -> Iterator[Finding]:
    for name, (key, _) in required.least_odds.entries.items():
        least, hand = (
            required.least_odds.scalar(name).read(parse_pay),
            key.read(partial(line_of, game, bet)),
        )
        pays = pays_for(game, bet, hand)
        found = listing(sorted(bet_pay_text(bet, pay) for pay in pays))
        met = all(pay is not None and pay >= least for pay in pays)
        yield Finding(
            bet.name, f"{hand.name if hand else WIN} at least {pay_text(least)}", found, met
        )

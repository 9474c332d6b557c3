"""Holds a game to a jurisdiction's profile."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.checks.cap_terms import cap_text, caps_on, held_to
from certification.checks.pays import pay_alike
from certification.checks.prizes.limits import HeldReturn, greatest_return, where_least
from certification.checks.profiles import Profile, Requirements
from certification.checks.shared_caps import least_return_at_a_table
from rules.basics.errors import Faults, InputError
from rules.basics.money import Cents
from rules.basics.numbers import percent
from rules.basics.words import listing, unknown
from rules.comparing.paytable_lines import differing_lines
from rules.loading.paytables import Paytables
from rules.model.bets import Bet, Paytable
from rules.model.claims import ALL_BETS, LetterPairs
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.pays import LOSES, WIN, parse_pay, pay_words
from rules.model.paytables import line_of, pays_for
from rules.wording.bets.rows import bet_pay_text

# A name that is at least this like the name of a bet is taken for a misspelling of it.
_MISSPELLING_LIKENESS = 0.8


class Finding(NamedTuple):
    """One requirement on one bet, and whether the game meets it."""

    bet: str
    requirement: str
    found: str
    met: bool
    letters: LetterPairs = ()
    # Whether it is on all of a seat's bets together. Then `bet` names none of them.
    is_of_a_seat: bool = False


@dataclass(frozen=True)
class Compliance:
    """How a game stands against each requirement of a profile."""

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
    """Holds these opening or offered bets, and the bets that follow from them, to the profile."""
    game = analyser.game
    not_in_game = tuple(name for name in profile.bets if name not in game.bets)
    for name in not_in_game:
        if get_close_matches(name, game.bets, cutoff=_MISSPELLING_LIKENESS):
            raise profile.bets[name].key.error(unknown(name, f"a bet in {game.name}", game.bets))

    findings: list[Finding] = []
    for bet in game.bets.values():
        spots = [spot for spot in game.figured_as(bet.opened_by) if spot.name in openings]
        if not spots:
            continue
        for spot in spots:
            findings += _return_findings(analyser, spot if spot.spot else bet, stakes, profile)
        findings += _capped_return_findings(analyser, bet, stakes, profile)
        findings += _cap_findings(game, bet, profile)
        if terms := profile.requirements_for(bet.name).caps:
            findings += [Finding(bet.name, *held) for held in held_to(game, bet, terms)]
        if required := profile.bets.get(bet.name):
            with required.key.blamed():
                findings += _approval_findings(game, bet, required)
                findings += _odds_findings(game, bet, required)
    if held := least_return_at_a_table(analyser, openings, profile):
        findings.append(Finding(ALL_BETS, *held, is_of_a_seat=True))
    if not findings:
        raise InputError(f"The profile for {profile.jurisdiction} requires nothing of these bets.")
    return Compliance(profile, tuple(findings), not_in_game)


def _return_findings(
    analyser: Analyser, bet: Bet, stakes: Mapping[str, Cents], profile: Profile
) -> Iterator[Finding]:
    if bet.opened_by != bet.name:
        required = profile.bets.get(bet.name)
        if required and required.bounds_the_return:
            raise required.key.error(
                f'The return of "{bet.name}" is counted with "{bet.opened_by}".'
            )
        return
    required = profile.requirements_for(bet.kind)
    analysis = analyser.analyse(bet.name, stakes)
    least = most = HeldReturn(analysis.return_to_player, "", percent(analysis.return_to_player))
    if analysis.prizes:
        least = least._replace(which=where_least(analysis.prizes))
        most = greatest_return(analyser, bet.name, stakes)
    if required.least_return is not None:
        met = 100 * least.exact >= Fraction(required.least_return)
        requirement = f"return at least {required.least_return}%{least.which}"
        yield Finding(bet.name, requirement, least.found, met)
    if required.most_return is not None:
        met = 100 * most.exact <= Fraction(required.most_return)
        requirement = f"return at most {required.most_return}%{most.which}"
        yield Finding(bet.name, requirement, most.found, met)


def _capped_return_findings(
    analyser: Analyser, bet: Bet, stakes: Mapping[str, Cents], profile: Profile
) -> Iterator[Finding]:
    """Under a cap on a hand or on the table, the least return must hold at the maximum too."""
    game = analyser.game
    least = profile.requirements_for(bet.name).least_return
    maximum = bet.limits.maximum
    if not game.caps or bet.name not in game.opening_bets or least is None:
        return
    if maximum and maximum != stakes.get(bet.name):
        exact_return = analyser.analyse(bet.name, {bet.name: maximum}).return_to_player
        requirement = f"return at least {least}% at the {game.currency.amount(maximum)} maximum"
        met = 100 * exact_return >= Fraction(least)
        yield Finding(bet.name, requirement, percent(exact_return), met)


def _cap_findings(game: Game, bet: Bet, profile: Profile) -> Iterator[Finding]:
    least_cap = profile.requirements_for(bet.name).least_cap
    if least_cap is None:
        return
    if profile.currency != game.currency:
        raise InputError(
            f"The profile's least cap is in {profile.currency.code}, and {game.name} is played in "
            f'{game.currency.code}. Nothing is converted: give both the same "currency".'
        )
    requirement = f"no cap below {game.currency.amount(least_cap)}"
    if caps := caps_on(game, bet):
        lowest = caps[0]
        yield Finding(bet.name, requirement, cap_text(game, lowest), met=lowest.amount >= least_cap)
    else:
        yield Finding(bet.name, requirement, "no cap", met=True)


def _approval_findings(game: Game, bet: Bet, required: Requirements) -> Iterator[Finding]:
    """Whether the bet's paytable is one of those approved, or else which comes nearest."""
    if not required.approved.entries:
        return
    ranking = game.hands[game.lookup_of(bet).hand].ranking
    faults = Faults()
    approved_tables = Paytables([required.approved], faults, game.currency)
    departures = {}
    for name in required.approved.entries:
        name_as_written = required.approved.key(name).text
        departures[name_as_written] = _departures(game, bet, approved_tables.get(name, ranking))
    faults.raise_any()

    nearest = min(departures, key=lambda name: len(departures[name]))
    if departures[nearest]:
        found = f"matches none; the nearest, {nearest}, has {'; '.join(departures[nearest])}"
    else:
        found = f"matches {nearest}"
    yield Finding(bet.name, "an approved paytable", found, met=not departures[nearest])


def _departures(game: Game, bet: Bet, approved_table: Paytable) -> list[str]:
    """Each hand that the bet pays otherwise than an approved table does, in words."""
    lookup = game.lookup_of(bet)
    otherwise = approved_table.otherwise
    if otherwise is None and bet.rules[0].when is ALWAYS:
        # A bet that is settled by its table alone loses on the hands that the table leaves out.
        otherwise = LOSES
    approved = replace(lookup, table=approved_table, otherwise=otherwise)
    departures = []
    for hand, approved_pay, pay in differing_lines(game, approved, lookup):
        if not pay_alike(bet, approved_pay, pay):
            departures.append(
                f"{hand} {bet_pay_text(bet, approved_pay)}, not {bet_pay_text(bet, pay)}"
            )
    return departures


def _odds_findings(game: Game, bet: Bet, required: Requirements) -> Iterator[Finding]:
    """Whether each line that the profile names pays at least the odds that it gives."""
    for name in required.least_odds.entries:
        least_pay = required.least_odds.scalar(name).read(parse_pay)
        line = required.least_odds.key(name).read(partial(line_of, game, bet))
        line_name = line.name if line else WIN
        pays = pays_for(game, bet, line)
        found = listing(sorted(bet_pay_text(bet, pay) for pay in pays))
        met = all(pay is not None and pay >= least_pay for pay in pays)
        yield Finding(bet.name, f"{line_name} at least {pay_words(least_pay)}", found, met)

"""Certification: a game's exact figures, and a verdict on everything that is asked of them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from certification.analysis.analyser import Analyser, BetAnalysis, SimplePlayAnalysis
from certification.analysis.best_play.simple_plays import price_simple_plays
from certification.analysis.exposure import exposed
from certification.analysis.shared_counts import SharedCounts
from certification.checks.by_letter import ChecksByLetter
from certification.checks.claims.reproducing import ClaimCheck, check_claim
from certification.checks.judging import bets_claimed_of, is_about, judge, judge_all
from certification.checks.verdict import Judgement, Verdict
from certification.counting.errors import TooLargeError
from certification.resources import UNWATCHED, Resources
from rules.basics.money import Cents
from rules.comparing.fingerprint import fingerprint
from rules.model.claims import LetterPairs, Measure
from rules.model.game import Game
from rules.model.versions import Letters, choices_to_check, letters_on, version_of

# Most certifications have neither of these checks, so each is imported only when it is asked for.
if TYPE_CHECKING:
    from certification.checks.compliance import Compliance
    from certification.checks.cross_check import CrossCheck
    from certification.checks.profiles import Profile


@dataclass(frozen=True)
class Scope:
    """What is to be worked out."""

    # Opening or offered bets. With none named, all are worked out.
    bets: Sequence[str] = ()
    # The stakes at which caps and rounding apply.
    stakes: Mapping[str, Cents] = field(default_factory=dict)
    # How many hidden cards of each place the player may see.
    expose: Mapping[str, int] = field(default_factory=dict)
    # A hand from which the player stays in, to be priced beside best play.
    threshold: str | None = None
    # Whether to count a variance that is slow to count, as that of split hands is.
    variance: bool = False
    # What the meter stands at. With none given, it is at its seed.
    meter: Cents | None = None
    # How many players make each bet, for envy.
    players: int = 1


class Sample(NamedTuple):
    """The random rounds that a cross-check plays."""

    rounds: int
    seed: int


@dataclass(frozen=True)
class Certification:
    """A game's exact figures, and the result of each check that was made of them."""

    game: Game
    fingerprint: str
    scope: Scope
    # At the scope's stakes, and with its cards exposed.
    bets: Mapping[str, BetAnalysis]
    # The main bet under each rule of thumb, such as never folding, by its key.
    simple_play: Mapping[str, SimplePlayAnalysis]
    claims: tuple[ClaimCheck, ...]
    judgement: Judgement
    # The analyser of the game at the scope's meter and players, with no card exposed.
    plain: Analyser = field(repr=False)
    # The analyser of the game with the scope's cards exposed.
    analyser: Analyser = field(repr=False)
    # None where that check was not asked for.
    compliance: "Compliance | None" = None
    cross_check: "CrossCheck | None" = None
    # Where the game has lettered paytables: each version of it, the standing one first.
    versions: tuple["Version", ...] = ()
    # For each bet, the letters that its figures rest on.
    letters: Mapping[str, LetterPairs] = field(default_factory=dict)

    @property
    def claims_reproduced(self) -> bool:
        return all(check.reproduced for check in self.claims)

    @property
    def passed(self) -> bool:
        """Whether no check that was made has failed. The verdict may still fall short of passed."""
        return self.verdict is not Verdict.FAILED

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    @property
    def warnings(self) -> list[str]:
        return self.judgement.warnings

    @property
    def left_out(self) -> list[str]:
        """The names of the opening and offered bets that were not checked."""
        return list(self.judgement.left_out)


class Version(NamedTuple):
    """A game with one letter of each of its lettered paytables, and its figures."""

    letters: Letters
    # The bets that no earlier version has under the same letters.
    new_bets: list[str]
    # It has no profile or cross-check. Those of the whole game cover every version.
    certification: Certification


def certify(
    game: Game,
    scope: Scope,
    resources: Resources = UNWATCHED,
    *,
    profile: "Profile | None" = None,
    sample: Sample | None = None,
) -> Certification:
    """Works out a game's exact figures, and checks its claims.

    With a `profile`, the game is also held to that jurisdiction's requirements. With a
    `sample`, the figures are also cross-checked by simulation. Claims and requirements are held to
    the game as it is written, whatever cards the scope exposes and whatever its meter stands at.
    """
    if scope.players != 1:
        from rules.model.seats import check_players

        check_players(game, scope.players)
    if game.lettering:
        return _certify_every_letter(game, scope, resources, profile, sample)
    return _certify_plain_game(game, scope, lambda one: Analyser(one, resources), profile, sample)


def _certify_plain_game(
    game: Game,
    scope: Scope,
    analyser_for: Callable[[Game], Analyser],
    profile: "Profile | None",
    sample: Sample | None,
) -> Certification:
    """Certifies a game that has no lettered paytables, or one version of a game that has."""
    written = analyser_for(game).at(None, 1)
    plain = written.at(scope.meter, scope.players)
    analyser = plain
    if scope.expose:
        analyser = analyser_for(exposed(game, scope.expose)).at(scope.meter, scope.players)
    bets = _analyse_bets(game, analyser, scope)
    claims = _check_claims(written, bets)
    simple_play = price_simple_plays(game, analyser, bets, scope.threshold)
    compliance = _check_profile(plain, bets, scope, profile)
    cross_check = _cross_check(analyser, bets, scope, sample)
    above_break_even = _above_break_even(plain, bets, scope)
    return Certification(
        game=plain.game,
        fingerprint=fingerprint(game),
        scope=scope,
        bets=bets,
        simple_play=simple_play,
        claims=claims,
        judgement=judge(written, bets, claims, compliance, cross_check, above_break_even),
        plain=plain,
        analyser=analyser,
        compliance=compliance,
        cross_check=cross_check,
    )


def _certify_every_letter(
    game: Game,
    scope: Scope,
    resources: Resources,
    profile: "Profile | None",
    sample: Sample | None,
) -> Certification:
    """Certifies each version. The result has the first one's figures, and the checks of all."""
    shared = SharedCounts(resources)
    found = ChecksByLetter(game)
    versions = []
    for letters in choices_to_check(game):
        one = _certify_plain_game(version_of(game, letters), scope, shared.analyser_for, None, None)
        new_bets = found.start_version(letters, one.bets)
        found.add_claims(one.claims)
        found.add_warnings(one.judgement)
        found.add_compliance(_check_profile(one.plain, one.bets, scope, profile))
        if new_bets:
            found.add_cross_check(_cross_check(one.analyser, new_bets, scope, sample))
        labelled = replace(one, letters={bet: letters_on(game, bet, letters) for bet in one.bets})
        versions.append(Version(letters, new_bets, labelled))
    found.explain_claims([(one.letters, one.certification.plain) for one in versions])
    first = versions[0].certification
    return replace(
        first,
        game=game,
        claims=found.claims,
        judgement=judge_all(
            game, first.bets, found.warnings, found.claims, found.compliance, found.cross_check
        ),
        compliance=found.compliance,
        cross_check=found.cross_check,
        versions=tuple(versions),
    )


def _analyse_bets(game: Game, analyser: Analyser, scope: Scope) -> dict[str, BetAnalysis]:
    names = list(game.figured_bets)
    if scope.bets:
        names = [bet.name for name in scope.bets for bet in game.figured_as(name)]
    try:
        analyser.require(names)
        return {name: _analyse_bet(analyser, name, scope) for name in names}
    except TooLargeError as error:
        if not scope.expose:
            raise
        raise TooLargeError(f"With these cards exposed, a bet cannot be counted. {error}") from None


def _analyse_bet(analyser: Analyser, name: str, scope: Scope) -> BetAnalysis:
    """A variance that has to be counted for a claim is given as if it had been asked for."""
    if scope.variance or _deviation_is_claimed(analyser.game, name, scope.stakes.get(name)):
        return analyser.with_variance(name, scope.stakes)
    return analyser.analyse(name, scope.stakes)


def _deviation_is_claimed(game: Game, bet: str, stake: Cents | None) -> bool:
    for claim in game.claims:
        if (claim.bet, claim.stake, claim.measure) == (bet, stake, Measure.STANDARD_DEVIATION):
            return True
    return False


def _check_claims(plain: Analyser, openings: Collection[str]) -> tuple[ClaimCheck, ...]:
    """Checks each claim about these opening bets, or about a bet that follows from one."""
    checks = []
    for claim in plain.game.claims:
        if not is_about(plain.game, claim, openings):
            continue
        if claim.lapses_if_play_matters:
            first = bets_claimed_of(plain.game, claim)[0]
            if plain.analyse(first).without_play:
                continue
        checks.append(check_claim(plain, claim))
    return tuple(checks)


def _above_break_even(plain: Analyser, openings: Collection[str], scope: Scope) -> list[str]:
    """A warning for each bet on which the scope's meter or players give the player the edge."""
    if not plain.game.has_prizes:
        return []
    from certification.checks.prizes.break_even import why_above_break_even

    warnings = []
    for name in openings:
        if why := why_above_break_even(plain, plain.analyse(name, scope.stakes)):
            warnings.append(why)
    return warnings


def _check_profile(
    plain: Analyser, openings: Collection[str], scope: Scope, profile: "Profile | None"
) -> "Compliance | None":
    if profile is None:
        return None
    from certification.checks.compliance import comply

    return comply(plain.at(None, 1), openings, scope.stakes, profile)


def _cross_check(
    analyser: Analyser, openings: Collection[str], scope: Scope, sample: Sample | None
) -> "CrossCheck | None":
    if sample is None:
        return None
    from certification.checks.cross_check import cross_check

    return cross_check(analyser, openings, scope.stakes, rounds=sample.rounds, seed=sample.seed)

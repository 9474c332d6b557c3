"""Gathers what was found in each version of a game, and says which letters it is true of."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from certification.analysis.analyser import Analyser
from certification.checks.claims.other_tables import with_other_letters
from certification.checks.claims.reproducing import ClaimCheck
from certification.checks.verdict import Judgement, Reason, Verdict
from rules.basics.words import listing
from rules.model.claims import LetterPairs
from rules.model.game import Game
from rules.model.versions import Letters, letters_on
from rules.wording.lettered import letters_title, titled_letters

if TYPE_CHECKING:
    from certification.checks.compliance import Compliance
    from certification.checks.cross_check import CrossCheck

T = TypeVar("T", bound=Hashable)


class ChecksByLetter:
    """The checks of every version of a game, gathered a version at a time, with none repeated."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.compliance: Compliance | None = None
        self.cross_check: CrossCheck | None = None
        self._claims: dict[Hashable, ClaimCheck] = {}
        self._warnings: list[tuple[Letters, list[Reason]]] = []
        self._seen: set[tuple[str, LetterPairs]] = set()
        # The version in hand, and its new bets, each with the letters that bear on it.
        self._letters: Letters = {}
        self._new: dict[str, LetterPairs] = {}

    @property
    def claims(self) -> tuple[ClaimCheck, ...]:
        return tuple(self._claims.values())

    def explain_claims(self, versions: Sequence[tuple[Letters, Analyser]]) -> None:
        """Once every version is counted, says of each false claim if it is true of another."""
        for key, check in self._claims.items():
            self._claims[key] = with_other_letters(self._game, check, versions)

    @property
    def warnings(self) -> list[Reason]:
        found = gathered(self._game, self._warnings)
        return [reason.after(which) for reason, which in found]

    def start_version(self, letters: Letters, openings: Iterable[str]) -> list[str]:
        """Goes on to a version, and gives its bets that are under letters not yet seen."""
        self._letters = letters
        self._new = {}
        for opening in openings:
            bearing = letters_on(self._game, opening, letters)
            if (opening, bearing) not in self._seen:
                self._seen.add((opening, bearing))
                self._new[opening] = bearing
        return list(self._new)

    def add_claims(self, checks: Iterable[ClaimCheck]) -> None:
        for check in checks:
            claim = check.claim
            if claim.lapses_if_play_matters:
                # It may have lapsed in other versions, so it is recorded for this one alone.
                opening = self._game.bets[claim.bet].opened_by
                bearing = letters_on(self._game, opening, self._letters)
                claim = replace(claim, letters=bearing, lapses_if_play_matters=False)
            self._claims.setdefault((claim, claim.text, check.found), replace(check, claim=claim))

    def add_warnings(self, judgement: Judgement) -> None:
        reasons = [one for one in judgement.reasons if one.cause.verdict is Verdict.ATTENTION]
        self._warnings.append((self._letters, reasons))

    def add_compliance(self, compliance: "Compliance | None") -> None:
        if compliance is None:
            return
        findings = list(self.compliance.findings) if self.compliance else []
        for finding in compliance.findings:
            if finding.is_of_a_seat:
                findings.append(finding._replace(letters=tuple(sorted(self._letters.items()))))
                continue
            opening = self._game.bets[finding.bet].opened_by
            if opening in self._new:
                findings.append(finding._replace(letters=self._new[opening]))
        self.compliance = replace(compliance, findings=tuple(findings))

    def add_cross_check(self, check: "CrossCheck | None") -> None:
        """They become one check, so that its significance holds over all versions together."""
        if check is None:
            return
        comparisons = list(self.cross_check.comparisons) if self.cross_check else []
        for comparison in check.comparisons:
            comparisons.append(comparison._replace(letters=self._new[comparison.bet]))
        self.cross_check = replace(check, comparisons=tuple(comparisons))


def gathered(game: Game, found: Sequence[tuple[Letters, Iterable[T]]]) -> Iterator[tuple[T, str]]:
    """Each finding once, with the words to put before it. One true of every version has none."""
    versions: list[Letters] = []
    where: dict[T, list[Letters]] = {}
    for by_name, findings in found:
        letters = dict(titled_letters(game, by_name.items()))
        versions.append(letters)
        for finding in dict.fromkeys(findings):
            where.setdefault(finding, []).append(letters)
    for finding, true_of in where.items():
        if len(true_of) == len(versions):
            yield finding, ""
        else:
            yield finding, f"With {_which(true_of, versions)}: "


def _which(some: list[Letters], versions: list[Letters]) -> str:
    """Some of the versions, by the letters of one paytable if that alone tells them apart."""
    for name in versions[0]:
        letters = list(dict.fromkeys(version[name] for version in some))
        if some == [version for version in versions if version[name] in letters]:
            return f"{name} table {listing(letters, 'or')}"
    return ", or ".join(letters_title(version.items()) for version in some)

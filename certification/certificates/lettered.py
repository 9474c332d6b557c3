"""What a certificate holds of lettered paytables, and which of them a floor's game uses.

The keys of the record are FROZEN, as those of format 1 are.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from certification.certificates.format_1 import Record, bets_json
from certification.certify import Certification
from rules.comparing.difference import Difference
from rules.comparing.differences import differences
from rules.comparing.digest import rules_digest
from rules.model.for_pays import without_for_pays
from rules.model.game import Game
from rules.model.versions import each_choice, lettered_in, standing_letters, version_of

KEY = "lettered_paytables"


def lettered_json(certification: Certification) -> Record | None:
    """None for a game that has no lettered paytables."""
    if not certification.versions:
        return None
    offered = {}
    for name, lettered in lettered_in(certification.game).items():
        offered[name] = {"letters": list(lettered.tables), "in_play": lettered.in_play}
    return {"offered": offered, "versions": versions_json(certification, bets_json)}


def versions_json(
    certification: Certification, figures_of: Callable[[Certification], Record]
) -> list[Record]:
    """Each version, with the figures of the bets that no earlier one has under the same letters."""
    versions = []
    for version in certification.versions:
        figures = figures_of(version.certification)
        versions.append(
            {
                "paytables": dict(version.letters),
                "fingerprint": version.certification.fingerprint,
                "rules_digest": rules_digest(version.certification.game),
                "bets": {name: figures[name] for name in version.new_bets},
            }
        )
    return versions


def with_letters_in_order(rules: Any, certificate: Record) -> Any:
    """A certificate's rules with their letters as issued, even if its keys were sorted."""
    try:
        ordered = {}
        for name, tables in rules["lettered-paytables"].items():
            letters = certificate[KEY]["offered"][name]["letters"]
            ordered[name] = {letter: tables[letter] for letter in letters} | tables
    except (KeyError, TypeError, AttributeError):
        # It has no letters, or a damaged record of them, which is found when they are compared.
        return rules
    return rules | {"lettered-paytables": ordered}


class Match(NamedTuple):
    """The certified letters that come nearest to a game, and how it still differs from them."""

    letters: dict[str, str]
    differences: list[Difference]


def matches(certified: Game, floor: Game) -> list[Match]:
    """A match for each version that a floor may be dealing. It stops at one that is not certified.

    A file that names no table in play may be dealing any of its letters.
    """
    choices = [standing_letters(floor)]
    for name, lettered in lettered_in(floor).items():
        if lettered.in_play is None:
            choices += each_choice(floor, [name])[1:]
    found = []
    for letters in choices:
        match = _nearest(certified, version_of(floor, letters), standing_letters(floor) | letters)
        if match.differences:
            return [match]
        found.append(match)
    return found


def _nearest(certified: Game, version: Game, called: dict[str, str]) -> Match:
    """Each paytable is matched by its pays. What the floor calls it only parts equal tables."""

    # A certificate spells every pay "to 1", so the floor's are told so too.
    version = without_for_pays(version)

    def match_with(letters: dict[str, str]) -> Match:
        return Match(letters, differences(version_of(certified, letters), version))

    best = match_with(standing_letters(certified))
    for name, lettered in lettered_in(certified).items():
        letters = sorted(lettered.tables, key=lambda letter: letter != called.get(name))
        tried = [match_with(best.letters | {name: letter}) for letter in letters]
        best = min(tried, key=lambda match: len(match.differences))
    return best

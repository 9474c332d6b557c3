"""Certification: a game's exact figures, and a verdict on everything that is asked of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from certification.analysis.analyser import Analyser, BetAnalysis, SimplePlayAnalysis
from certification.analysis.exposure import exposed
from certification.analysis.strategy import simple_plays
from certification.checks.claims import ClaimCheck, check_claim
from certification.counting.errors import TooLargeError
from certification.counting.positions import deal_count
from certification.resources import UNWATCHED, Resources
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.comparing.fingerprint import fingerprint
from rules.model.game import Game

if TYPE_CHECKING:
    from certification.checks.compliance import Compliance
    from certification.checks.cross_check import CrossCheck


@dataclass(frozen=True)
class Scope:
    """What is to be worked out. With no bets named, all are."""

    bets: Sequence[str] = ()
    stakes: Mapping[str, Cents] = field(default_factory=dict)
    expose: Mapping[str, int] = field(default_factory=dict)
    threshold: str | None = None


@dataclass(frozen=True)
class Certification:
    game: Game
    fingerprint: str
    scope: Scope
    # At the scope's stakes, and with its cards exposed.
    bets: Mapping[str, BetAnalysis]
    simple_play: Mapping[str, SimplePlayAnalysis]
    claims: tuple[ClaimCheck, ...]
    # Of the game as it is written, and as the scope has it.
    plain: Analyser = field(repr=False)
    analyser: Analyser = field(repr=False)
    compliance: "Compliance | None" = None
    cross_check: "CrossCheck | None" = None

    @property
    def passed(self) -> bool:
        others = (each.passed for each in (self.compliance, self.cross_check) if each)
        return all(check.reproduced for check in self.claims) and all(others)


def certify(game: Game, scope: Scope, resources: Resources = UNWATCHED) -> Certification:
    """Claims are held to the game as it is written, each at its own stake."""
    plain = Analyser(game, resources)
    analyser = Analyser(exposed(game, scope.expose), resources) if scope.expose else plain
    names = [game.opening_bet(name).name for name in scope.bets] or list(game.opening_bets)
    try:
        analyses = {name: analyser.analyse(name, scope.stakes) for name in names}
    except TooLargeError:
        if not scope.expose:
            raise
        size = deal_count(game, analyser.game.deals)
        raise TooLargeError(
            f"With these cards exposed a round has {size:,} deals, and no shortcut suits its "
            "shape. That is too many to count exactly."
        ) from None
    checks = []
    for claim in game.claims:
        opening = game.bets[claim.bet].opened_by
        if opening in names and not (
            claim.lapses_if_play_matters and plain.analyse(opening).without_play
        ):
            checks.append(check_claim(plain, claim))
    simple = {
        name: analyser.under(game.bets[each.bet], each.strategy, picks, each.stake_cents)
        for each in analyses.values()
        if each.strategy
        for name, picks in simple_plays(each.strategy, scope.threshold).items()
    }
    if scope.threshold and not simple:
        raise InputError("A threshold needs the bet that the player's decision is about.")
    return Certification(
        game, fingerprint(game), scope, analyses, simple, tuple(checks), plain, analyser
    )

"""Certification: a game's exact figures, and a verdict on each of its claims."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from certification.analyser import Analyser, BetAnalysis
from certification.claims import ClaimCheck, check_claim
from rules.fingerprint import fingerprint
from rules.game import Game
from rules.money import Cents


@dataclass(frozen=True)
class Certification:
    game: Game
    fingerprint: str
    bets: Mapping[str, BetAnalysis]
    claims: tuple[ClaimCheck, ...]

    @property
    def passed(self) -> bool:
        return all(check.reproduced for check in self.claims)


def certify(game: Game, bets: Iterable[str], stakes: Mapping[str, Cents]) -> Certification:
    """Analyse the bets named, or else all. A claim is checked at its own stake, not at `stakes`."""
    analyser = Analyser(game)
    names = [game.opening_bet(name).name for name in bets] or list(game.opening_bets)
    analyses = {name: analyser.analyse(name, stakes) for name in names}
    checks = []
    for claim in (claim for claim in game.claims if claim.bet in analyses):
        figures = analyses[claim.bet]
        if stakes or claim.stake:
            figures = analyser.analyse(claim.bet, {claim.bet: claim.stake} if claim.stake else {})
        if not (claim.lapses_if_play_matters and figures.without_play):
            checks.append(check_claim(game, claim, figures))
    return Certification(game, fingerprint(game), analyses, tuple(checks))

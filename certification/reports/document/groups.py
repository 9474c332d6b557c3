"""The bets of a report under each of their letters, with the spots that are alike together."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from certification.analysis.analyser import BetAnalysis
from certification.certify import Certification
from certification.reports.edges.tables import alike_spots, group_label
from certification.reports.presentation import bet_title
from rules.model.bets import Bet
from rules.wording.lettered import label_with_letters, titled_letters


class BetGroup(NamedTuple):
    """A bet, or some of its spots for which the first can stand."""

    # That of the version which the bet is in.
    certification: Certification
    spots: Sequence[BetAnalysis]

    @property
    def figures(self) -> BetAnalysis:
        return self.spots[0]

    @property
    def bet(self) -> Bet:
        return self.certification.game.figured_bets[self.figures.bet]

    @property
    def label(self) -> str:
        game = self.certification.game
        if not game.has_runs:
            return bet_title(self.certification, self.figures)
        label = group_label(game, self.spots)
        if len(self.spots) == len(game.figured_as(self.bet.kind)) and not self.figures.stake_cents:
            label = game.bets[self.bet.kind].label
        return self.with_letters(label)

    def with_letters(self, label: str) -> str:
        """A label, with the letters that these figures rest on."""
        letters = self.certification.letters.get(self.figures.bet, ())
        return label_with_letters(label, titled_letters(self.certification.game, letters))


def bet_groups(certification: Certification) -> list[BetGroup]:
    """Every bet in the game's order, with those of its spots together that have equal figures."""
    if not certification.versions:
        return list(_groups(certification, certification.bets))
    groups: list[BetGroup] = []
    for version in certification.versions:
        groups += _groups(version.certification, version.new_bets)
    names = list(certification.bets)
    return sorted(groups, key=lambda group: names.index(group.figures.bet))


def _groups(certification: Certification, names: Collection[str]) -> Iterator[BetGroup]:
    for spots in alike_spots(certification):
        if spots[0].bet in names:
            yield BetGroup(certification, spots)

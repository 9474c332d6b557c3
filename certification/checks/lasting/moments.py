"""Warns of a moment in a run at which making a bet, or taking it down, gives the player the edge.

A bet's figures are for one that is made as soon as it can be and left up. A player need do neither.
"""

from collections.abc import Iterator

from certification.analysis.analyser import Analyser
from rules.basics.errors import Fault
from rules.basics.numbers import percent
from rules.basics.words import listing
from rules.model.bets import Bet
from rules.wording.lasting.marks import mark_title


def moment_gives_the_edge(analyser: Analyser, bet: Bet) -> Iterator[Fault]:
    game = analyser.game
    edges = {}
    for marks, figures in analyser.at_each_moment(bet).items():
        edges[marks] = figures.house_edge
    # A bet whose own figures favour the player has that warning already.
    if not edges or min(edges.values()) >= 0 or analyser.analyse(bet.name).house_edge < 0:
        return
    best = min(edges, key=edges.__getitem__)
    states = []
    for mark, total in zip(game.marks, best, strict=True):
        if total is None:
            states.append(f"the {mark_title(mark)} is not set")
        else:
            states.append(f"the {mark_title(mark)} is {total}")
    message = (
        f"The player has the edge on a {bet.label} bet that is made when {listing(states)}: the "
        f"house loses {percent(-edges[best])} of it. Lower a pay, or say when it can be made."
    )
    yield game.origin.fault(message, bet.pays_at, *(line.location for line in bet.lines()))


def taking_down_gives_the_edge(analyser: Analyser, bet: Bet) -> Iterator[Fault]:
    early = analyser.taken_down_early(bet)
    if early is None or early.house_edge >= 0 or analyser.analyse(bet.name).house_edge < 0:
        return
    finding = (
        f"The player has the edge on a {bet.label} bet that is taken down after the first roll or "
        f"spin that allows it: the house loses {percent(-early.house_edge)} of it."
    )
    message = f'{finding} Say when it can come down, with "taken-down".'
    yield analyser.game.origin.fault(message, bet.pays_at).printed_as(finding)

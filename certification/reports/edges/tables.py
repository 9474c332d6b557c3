"""Tables and notes of the edge per bet made, per bet resolved and per roll."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from certification.analysis.analyser import BetAnalysis
from certification.analysis.figures import Figures
from certification.analysis.nets import paid_first
from certification.certify import Certification
from documents.blocks import Table
from rules.basics.numbers import percent, rounded
from rules.basics.words import listing
from rules.model.claims import Per
from rules.model.game import Game
from rules.wording.lasting.marks import roll_or_spin

_NONE = "none"
_PLACES = 4
# A fraction of more characters than this is left to the JSON.
_LONGEST_FRACTION = 16
MOST_SPOTS_NAMED = 6


def basis(game: Game, per: Per) -> str:
    """What a figure is spread over: "per bet made", or for a wheel "per spin"."""
    if per is Per.ROLL:
        return f"per {roll_or_spin(game)}"
    return f"per {per}"


def bases_table(game: Game, figures: Figures) -> Table:
    """One bet's edge and variance on each basis."""
    rows = []
    for per in Per:
        edge = figures.edge_per(per)
        variance = _decimals(figures.variance_per(per))
        rows.append([basis(game, per).capitalize(), _percent(edge), _fraction(edge), variance])
    return Table(["Basis", "House edge", "Exactly", "Variance"], rows, "lrrr")


def other_bases_table(game: Game, bets: Sequence[tuple[str, Figures]]) -> Table:
    """What the summary leaves out: each labelled bet's fraction and variance on the other bases."""
    roll = roll_or_spin(game)
    headers = ["Bet", "Edge per\nbet resolved", "Variance per\nbet resolved"]
    headers += [f"Edge\nper {roll}", f"Variance\nper {roll}", f"Mean\nworking {roll}s"]
    rows = []
    for label, figures in bets:
        row = [label]
        for per in (Per.RESOLVED, Per.ROLL):
            edge = figures.edge_per(per)
            row += [_fraction(edge) or _percent(edge), _decimals(figures.variance_per(per))]
        rows.append([*row, _decimals(figures.mean_rolls)])
    return Table(headers, rows, "lrrrrr")


def bases_note(game: Game) -> str:
    roll = roll_or_spin(game)
    return (
        "A bet is followed from when it is made until it is first settled, and is never called "
        "off, added to or taken down. Per bet resolved leaves out pushes, and bets that are "
        f"handed back. Per {roll} divides by the mean number of "
        f"{roll}s on which the bet works, so a {roll} on which it is off does not count."
    )


def alike_spots(certification: Certification) -> list[list[BetAnalysis]]:
    """The bets in order, with the spots of one bet together where they have the same figures."""
    groups: dict[object, list[BetAnalysis]] = {}
    for analysis in certification.bets.values():
        kind = certification.game.figured_bets[analysis.bet].kind
        key = kind, analysis.stake_cents, analysis.distribution
        groups.setdefault(key, []).append(analysis)
    return list(groups.values())


def group_label(game: Game, group: Sequence[BetAnalysis]) -> str:
    """The label of some spots of one bet: "Place 6 and 8"."""
    bets = [game.figured_bets[analysis.bet] for analysis in group]
    spots = [bet.spot.name for bet in bets if bet.spot]
    label = game.bets[bets[0].kind].label
    if len(spots) > MOST_SPOTS_NAMED:
        label += f" {spots[0]} and {len(spots) - 1} like it"
    elif spots:
        label += f" {listing(spots)}"
    if stake := group[0].stake_cents:
        label += f", at {game.currency.amount(stake)}"
    return label


def summary_table(certification: Certification) -> Table:
    """A row for each bet, or for each set of its spots that are alike."""
    game = certification.game
    groups = alike_spots(certification)
    return edges_table(game, [(group_label(game, group), group[0]) for group in groups])


def edges_table(game: Game, bets: Sequence[tuple[str, Figures]]) -> Table:
    """Each labelled bet's edge on the three bases."""
    rows = []
    for label, figures in bets:
        row = [label, _fraction(figures.house_edge)]
        row += [_percent(figures.edge_per(per)) for per in Per]
        rows.append([*row, _decimals(figures.variance)])
    bases = [basis(game, per).capitalize() for per in Per]
    return Table(["Bet", "Exactly", *bases, "Variance"], rows, "lrrrrr")


def summary_notes(certification: Certification) -> Iterator[str]:
    game = certification.game
    yield f"{bases_note(game)} The fraction and the variance are per bet made."
    yield "The figures leave out rounding, caps and any least commission, unless a stake is named."
    labels = []
    for name in certification.bets:
        bet = game.bets[game.figured_bets[name].kind]
        if paid_first(bet) and bet.label not in labels:
            labels.append(bet.label)
    if labels:
        yield _paid_first_note(listing(labels))
    for group in alike_spots(certification):
        yield from _stake_notes(certification, group[0], group_label(game, group))


def backed_table(certification: Certification) -> Table | None:
    """Each bet with the most that may be staked behind it. None where no bet has such a limit."""
    game = certification.game
    rows = []
    for group in alike_spots(certification):
        spots_by_figures: dict[tuple[str, ...], list[BetAnalysis]] = {}
        for analysis in group:
            for both in certification.analyser.with_most_behind(analysis):
                cells = (
                    game.bets[both.behind].label,
                    _decimals(both.mean_staked),
                    _percent(both.edge),
                    _fraction(both.edge),
                    _decimals(both.variance),
                )
                spots_by_figures.setdefault(cells, []).append(analysis)
        for figures, spots in spots_by_figures.items():
            rows.append([group_label(game, spots), *figures])
    if not rows:
        return None
    headers = ["Bet", "With", "Mean staked", "Edge", "Exactly", "Variance"]
    return Table(headers, rows, "llrrrr")


BACKED_NOTE = (
    "Each edge here is a share of all that is staked. The mean staked and the variance are in "
    "units of the bet in front."
)


def bet_notes(certification: Certification, analysis: BetAnalysis) -> Iterator[str]:
    """Sentences on one bet's bases, its commission and its stake."""
    game = certification.game
    bet = game.figured_bets[analysis.bet]
    if analysis.mean_rolls != 1:
        yield (
            f"It works for {_decimals(analysis.mean_rolls)} {roll_or_spin(game)}s on average. Its "
            "combinations are its chances, over their least common denominator."
        )
    if paid_first(bet):
        yield _paid_first_note(bet.label)
    label = group_label(game, [analysis])
    yield from _stake_notes(certification, analysis, label)


def fraction_is_left_out(edge: Fraction) -> bool:
    """Whether it is too long for these tables."""
    return len(str(edge)) > _LONGEST_FRACTION


def _paid_first_note(labels: str) -> str:
    return (
        f"The commission on {labels} is paid when the bet is made, so each figure is a share of "
        "the stake and the commission together."
    )


def _stake_notes(certification: Certification, analysis: BetAnalysis, label: str) -> Iterator[str]:
    if not analysis.stake_cents:
        return
    exact = certification.analyser.analyse(analysis.bet).house_edge
    if exact != analysis.house_edge:
        yield (
            f"{label}: what is really paid at this stake takes the house edge from "
            f"{percent(exact)} to {percent(analysis.house_edge)}."
        )


def _percent(share: Fraction | None) -> str:
    return _NONE if share is None else percent(share)


def _fraction(share: Fraction | None) -> str:
    if share is None or fraction_is_left_out(share):
        return ""
    return str(share)


def _decimals(number: Fraction | None) -> str:
    return _NONE if number is None else f"{rounded(number, _PLACES):,f}"

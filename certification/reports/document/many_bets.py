"""The bets' figures for a wheel or dice with dozens of bets and spots.

A section for each would run to dozens of pages that are nearly alike. So each measure is a column
of a table for them all, and their outcomes are one table in the appendix.
"""

from collections.abc import Iterator, Sequence

from certification.analysis import risk
from certification.analysis.long_counts import is_long
from certification.certify import Certification
from certification.methods.method import Way
from certification.reports import presentation
from certification.reports.chances import results_of
from certification.reports.document.bands import bands_of_many_bets
from certification.reports.document.groups import BetGroup, bet_groups
from certification.reports.document.stakes import ADDED, edges_at_stakes, most_stake
from certification.reports.edges import tables
from certification.reports.notes import bet_notes
from certification.reports.outcomes import outcome_rows
from certification.reports.ways import WORDS_FOR_WAYS, way_of, what_it_covers
from documents.blocks import Block, Bullets, Heading, Paragraph, Table
from rules.basics.numbers import percent, rounded
from rules.basics.words import listing, sentence
from rules.model.game import Game
from rules.wording.lasting.marks import roll_or_spin

_MOST_SECTIONS = 6

_CHANCES_NOTE = (
    "Each figure is per bet made. The chance of a win is the hit frequency. Each bet's outcomes "
    "are set out in the appendix."
)
_LIABILITY_NOTE = "The liability is one seat's top award at the maximum stake, after any cap."
_LASTING_NOTE = (
    "The combinations of a bet that lasts are its chances, over their least common denominator. "
    "Where spots have the same chances and pays, the first stands for them all."
)
_LONGEST_COUNT_ON_ONE_LINE = 6
_OUTCOME_FIGURES = ["Probability", "True odds", "Pays", "Contribution"]


def is_suited_to(certification: Certification) -> bool:
    """Whether these tables can hold all that there is to say of a game's bets."""
    game = certification.game
    if game.has_runs:
        return True
    has_more_to_say = game.has_prizes or game.decisions
    is_a_large_layout = bool(game.device) and len(certification.bets) > _MOST_SECTIONS
    return is_a_large_layout and not has_more_to_say


def sections(certification: Certification) -> Iterator[Block]:
    groups = bet_groups(certification)
    yield from _ways(certification.game, groups)
    yield from _chances_and_risk(groups)
    if certification.game.has_runs:
        yield from _edges_on_each_basis(certification, groups)
    else:
        yield from _exact_edges(groups)
    yield from _stakes(groups)
    yield from bands_of_many_bets(groups)
    if notes := _notes(groups):
        yield Heading("Notes on the bets")
        yield Bullets(notes)


def appendix(certification: Certification) -> Iterator[Block]:
    rows: list[list[str]] = []
    for group in bet_groups(certification):
        rows += _outcome_rows(group)
    yield Heading("Appendix: the outcomes of each bet")
    if certification.game.has_runs:
        yield Paragraph(_LASTING_NOTE, small=True)
    headers = ["Bet", "Outcome", "Combinations", *_OUTCOME_FIGURES]
    yield Table(headers, rows, "llrrrrr", dense=True, grouped=True)


def _outcome_rows(group: BetGroup) -> Iterator[list[str]]:
    """A row for each of a bet's outcomes. Only the first names the bet."""
    game = group.certification.game
    all_of_them = f"{group.figures.combinations:,}"
    gap = "\n" if len(all_of_them) > _LONGEST_COUNT_ON_ONE_LINE else " "
    label = group.label
    for row in outcome_rows(game, group.figures):
        combinations = f"{row.combinations}{gap}of {all_of_them}"
        if is_long(game, group.figures.combinations):
            combinations = ""
        figures = [row.probability, row.true_odds, row.result, row.contribution]
        yield [label, sentence(row.title), combinations, *figures]
        label = ""


def _ways(game: Game, groups: Sequence[BetGroup]) -> Iterator[Block]:
    labels: dict[tuple[Way, str], list[str]] = {}
    for group in groups:
        way = way_of(group.certification, group.figures)
        covered = what_it_covers(game, way, group.figures)
        labels.setdefault((way, covered), []).append(game.bets[group.bet.kind].label)
    yield Heading("The way of counting each bet")
    for (way, covered), of_this_way in labels.items():
        name, description = WORDS_FOR_WAYS[way]
        bets = "every bet" if len(labels) == 1 else listing(dict.fromkeys(of_this_way))
        yield Heading(name, minor=True)
        yield Paragraph(f"{description} {covered} This way was used for {bets}.")


def _chances_and_risk(groups: Sequence[BetGroup]) -> Iterator[Block]:
    headers = ["Bet", "Win", "Push", "Loss", "Standard\ndeviation", "Volatility\nindex"]
    headers += ["Top\naward", "Odds\nagainst it"]
    rows = []
    for group in groups:
        figures = group.figures
        assert figures.variance is not None
        results = results_of(figures)
        top = risk.top_award(figures)
        row = [
            group.label,
            percent(results.chance(results.win)),
            percent(results.chance(results.push)),
            percent(results.chance(results.loss)),
            presentation.deviation_text(figures),
            f"{rounded(risk.spread(figures.variance), 4):f}",
            presentation.signed(top.net),
            presentation.true_odds(top.chance),
        ]
        rows.append(row)
    yield Heading("Win, push and loss, and risk")
    yield Table(headers, rows, "lrrrrrrr")
    yield Paragraph(f"{_CHANCES_NOTE} {_elements_of_risk(groups)}", small=True)


def _elements_of_risk(groups: Sequence[BetGroup]) -> str:
    others = []
    for group in groups:
        if group.figures.element_of_risk != group.figures.house_edge:
            others.append(f"{percent(group.figures.element_of_risk)} for {group.label}")
    if others:
        return f"The element of risk is {listing(others)}, and otherwise equals the house edge."
    return "Each element of risk equals the house edge."


def _exact_edges(groups: Sequence[BetGroup]) -> Iterator[Block]:
    labels: dict[str, list[str]] = {}
    for group in sorted(groups, key=lambda group: group.figures.house_edge):
        labels.setdefault(str(group.figures.house_edge), []).append(group.label)
    yield Heading("The house edges as fractions", minor=True)
    yield Table(
        ["Bet", "Exactly"], [["; ".join(bets), edge] for edge, bets in labels.items()], "lr"
    )


def _edges_on_each_basis(
    certification: Certification, groups: Sequence[BetGroup]
) -> Iterator[Block]:
    game = certification.game
    roll = roll_or_spin(game)
    yield Heading("The house edge on each basis")
    yield tables.edges_table(game, [(group.label, group.figures) for group in groups])
    yield Paragraph(" ".join(tables.summary_notes(certification)), small=True)
    differing = []
    for group in groups:
        if group.figures.mean_rolls != 1 or group.figures.chance_resolved != 1:
            differing.append((group.label, group.figures))
    if differing:
        yield Heading(f"Per bet resolved and per {roll}, exactly", minor=True)
        yield tables.other_bases_table(game, differing)
        same = f"Any other bet is won or lost on one {roll}, so its three bases are the same."
        yield Paragraph(same, small=True)
    if backed := tables.backed_table(certification):
        yield Heading(presentation.BACKED_TITLE, minor=True)
        yield backed
        yield Paragraph(tables.BACKED_NOTE, small=True)


def _stakes(groups: Sequence[BetGroup]) -> Iterator[Block]:
    """Nothing, where the game sets no limits and no stake was named."""
    liabilities = []
    changed = []
    any_was_priced = False
    for group in groups:
        game = group.certification.game
        money = game.currency.amount
        if maximum := most_stake(game, group.bet):
            liability = risk.liability(game, group.figures, maximum)
            liabilities.append([group.label, money(maximum), money(liability)])
        for spot in group.spots:
            bet = game.figured_bets[spot.bet]
            label = group.with_letters(bet.label)
            for at_stake in edges_at_stakes(group.certification, bet):
                any_was_priced = True
                if at_stake.added:
                    changed.append([label, *at_stake.cells()])
    if any_was_priced:
        yield Heading("Limits, caps and rounding")
    if liabilities:
        yield Table(["Bet", "Maximum stake", "Liability"], liabilities, "lrr")
        yield Paragraph(_LIABILITY_NOTE, small=True)
    if changed:
        yield Table(["Bet", "Stake", "House edge", ADDED], changed, "llrr")
    if any_was_priced:
        which = "any other house edge" if changed else "any house edge"
        yield Paragraph(f"Caps and rounding add nothing to {which}, at a limit or a stake named.")


def _notes(groups: Sequence[BetGroup]) -> list[str]:
    """Each note once, after the bets that it is true of."""
    labels: dict[str, list[str]] = {}
    for group in groups:
        if note := " ".join(_notes_on(group)):
            labels.setdefault(note, []).append(group.label)
    return [f"{'; '.join(bets)}. {note}" for note, bets in labels.items()]


def _notes_on(group: BetGroup) -> Iterator[str]:
    game = group.certification.game
    figures = group.figures
    is_named_in_part = len(group.spots) < len(game.figured_as(group.bet.kind))
    if is_named_in_part and len(group.spots) > tables.MOST_SPOTS_NAMED:
        others = [game.figured_bets[other.bet].label for other in group.spots[1:]]
        yield f"The others are {listing(others)}."
    # A still longer fraction has a note of its own.
    is_left_out = game.has_runs and tables.fraction_is_left_out(figures.house_edge)
    if is_left_out and not presentation.edge_is_long(figures):
        yield f"The house edge is exactly {figures.house_edge}."
    yield from bet_notes(group.certification, figures)

"""What a change does to the chart of totals, in a game with a turn."""

from collections import defaultdict

from certification.analysis.charts.move_codes import MoveCodes
from certification.analysis.charts.totals_chart import hands_after, place_in_the_charts
from certification.analysis.turns.keys import heading_key
from certification.analysis.turns.strategy import TurnStrategy
from certification.changes.section import Section
from certification.comparison import GameComparison
from documents.blocks import Table
from rules.basics.words import counted, listing, sentence


def chart_section(comparison: GameComparison) -> Section | None:
    """The squares in which two charts of totals differ. None unless both games have a chart."""
    for before, after in comparison.bets.values():
        if before and after:
            old, new = before.figures.strategy, after.figures.strategy
            if isinstance(old, TurnStrategy) and isinstance(new, TurnStrategy):
                return _chart_changes(old, new)
    return None


def _chart_changes(old: TurnStrategy, new: TurnStrategy) -> Section:
    before, after = _squares(old), _squares(new)
    shown_cards: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for square, moves in after.items():
        if square in before and before[square] != moves:
            hand, shown = square
            shown_cards[hand, before[square], moves].append(shown)
    rows = []
    for (hand, old_moves, new_moves), cards in shown_cards.items():
        rows.append([hand, listing(cards, "or"), old_moves, new_moves])

    changed = sum(map(len, shown_cards.values()))
    if changed:
        notes = [f"Best play changes in {counted(changed, 'square')} of the chart of totals."]
    else:
        notes = ["Best play changes in no square of the chart of totals."]
    if unshared := len(before.keys() ^ after.keys()):
        notes.append(f"Only one of the games has {counted(unshared, 'more square')}.")
    table = Table(["Hand", "Against", "Before", "After"], rows, "llll") if rows else None
    return Section("Where best play changes", table, [" ".join(notes)])


def _squares(strategy: TurnStrategy) -> dict[tuple[str, str], str]:
    """The moves of each square of the chart, by the hand and by what the dealer shows."""
    assert strategy.game.turn
    game = strategy.game
    codes = MoveCodes(strategy.game.turn)
    cells = strategy.by_totals.cells
    squares = {}
    for cell in sorted(cells, key=place_in_the_charts):
        hand = sentence(heading_key(game, cell.hand))
        if cell.after:
            hand += f", {hands_after(cell.after)}"
        (meaning,) = codes.key([cells[cell]]).values()
        squares[hand, heading_key(game, cell.dealer)] = meaning
    return squares

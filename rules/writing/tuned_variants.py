"""The text of a variant that holds a change found by tuning."""

from collections.abc import Mapping
from pathlib import Path

from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import WIN, Pay, pay_words
from rules.model.versions import standing_letters
from rules.writing.variant_heading import extends_from, heading_lines, name_from, scalar


def repriced_variant(
    game: Game, file: Path, table: str, pays: Mapping[str, Pay], edges: Mapping[str, str]
) -> str:
    """A variant with other pays, which claims the house edges that they give.

    `table` is the name of a paytable, or of a bet that has its own `pays`.
    """
    if table in game.paytables:
        changes = ["paytables:", f"  {table}:"]
        for hand, pay in pays.items():
            changes.append(f"    {scalar(hand)}: {pay_words(pay)}")
    else:
        changes = ["bets:", f"  {table}:", f"    pays: {pay_words(pays[WIN])}"]
    return _tuned_variant(game, file, changes, edges)


def remetered_variant(
    game: Game, file: Path, bet: Bet, terms: Mapping[str, str], edges: Mapping[str, str]
) -> str:
    """A variant with other terms for a bet's meter, which claims the house edges that they give."""
    changes = ["bets:", f"  {bet.name}:", "    meter:"]
    changes += [f"      {key}: {value}" for key, value in terms.items()]
    return _tuned_variant(game, file, changes, edges)


def _tuned_variant(game: Game, file: Path, changes: list[str], edges: Mapping[str, str]) -> str:
    lines = heading_lines(extends_from(game, file), name_from(file))
    if game.lettering:
        lines.append("in-play:")
        for name, letter in standing_letters(game).items():
            lines.append(f"  {name}: {scalar(letter)}")
    lines += [*changes, "claims:"]
    for bet, edge in edges.items():
        lines.append(f"  - {{bet: {bet}, house-edge: {edge}}}")
    return "\n".join(lines) + "\n"

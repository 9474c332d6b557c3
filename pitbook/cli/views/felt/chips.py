"""Draws a stake as the house's chips: beside its amount, or alone to be counted."""

from collections.abc import Mapping

from pitbook.cli.views.felt.fitting import GAP, width_of
from pitbook.cli.views.look import Look
from rules.basics.money import Cents
from rules.equipment.chips import Chip, fewest_chips
from rules.model.game import Game

# A stack that has its count beside it is drawn with a disc for each chip, up to this many.
_MOST_DISCS = 6
# Dealers cut a stack into fives to count it.
_CUT = 5
# Two full stacks of one colour. More than that cannot be counted at a glance.
_MOST_TO_COUNT = 40


def counted_stacks(game: Game, stake: Cents, look: Look, room: int) -> str:
    """Stacks with their counts: in full if there is room, with one disc each, or not at all."""
    counts = fewest_chips(stake, game.procedure.chips)
    if not counts:
        return ""
    for most_discs in (_MOST_DISCS, 1):
        stacks = _with_counts(counts, most_discs, look)
        if width_of(stacks + GAP) <= room:
            return stacks
    return ""


def stacks_to_count(game: Game, stake: Cents, look: Look) -> list[str]:
    """A stack for each colour, with every chip drawn and no figure.

    A stake that the house's chips cannot make, or only in a heap, is given as its amount, since
    the question could not otherwise be answered.
    """
    counts = fewest_chips(stake, game.procedure.chips)
    if not counts or max(counts.values()) > _MOST_TO_COUNT:
        return [game.currency.amount(stake)]
    stacks = []
    for chip, count in counts.items():
        cuts = [_disc(look) * min(_CUT, count - start) for start in range(0, count, _CUT)]
        stacks.append(f"{look.paint(' '.join(cuts), chip.colour)} {chip.colour}")
    return stacks


def stacks_on_a_spot(game: Game, stake: Cents, look: Look) -> list[str]:
    """The stacks to count, in brackets, for a line that holds several stakes."""
    stacks = stacks_to_count(game, stake, look)
    stacks[0] = f"[{stacks[0]}"
    stacks[-1] = f"{stacks[-1]}]"
    return stacks


def _with_counts(counts: Mapping[Chip, int], most_discs: int, look: Look) -> str:
    stacks = []
    for chip, count in counts.items():
        discs = _disc(look) * min(count, most_discs)
        stacks.append(f"{look.paint(discs, chip.colour)} {count} {chip.colour}")
    return GAP.join(stacks)


def _disc(look: Look) -> str:
    return look.either("●", "o")

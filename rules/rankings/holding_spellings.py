"""How the rules language spells a holding. FROZEN: keys and certificates store these words.

A spelling always says whether its number is exact, however the file put it.
"""

from typing import assert_never

from rules.equipment.cards import ACE, SUIT_NAMES, rank_name, rank_plural
from rules.rankings.holdings import BLACK, RED, Feature, Holding
from rules.rankings.spellings import spell_span
from rules.rankings.values import NO_CEILING

# What a paytable's line starts with, to be read as a holding whatever else its words could name.
HOLDS = "holds "
FACE_CARDS = (11, 12, 13)
COLOUR_NAMES = {RED: "red", BLACK: "black"}


def spell_holding(holding: Holding) -> str:
    """The words after "holds".

    >>> spell_holding(Holding(Feature.CARDS, 2, NO_CEILING, ranks=(7,), suits=RED))
    '2 or more red sevens'
    """
    number = _spell_number(holding)
    match holding.feature:
        case Feature.CARDS:
            return _spell_cards(holding)
        case Feature.ONE_RANK:
            return f"{number} of a rank"
        case Feature.ONE_SUIT:
            return f"{number} of a suit"
        case Feature.ONE_COLOUR:
            return f"{number} of a colour"
        case Feature.RUN:
            return f"a run of {number}"
        case Feature.SUITED_RUN:
            return f"a suited run of {number}"
        case Feature.GAP:
            if holding.high == 0:
                return "neighbours"
            return f"a gap of {spell_span(holding.low, holding.high)}"
        case _:
            assert_never(holding.feature)


def spell_noun(ranks: tuple[int, ...], suits: str, *, plural: bool) -> str:
    """Some kind of card: "ace", "hearts", "red card", "sevens of clubs"."""
    ending = "s" if plural else ""
    if not ranks and suits in SUIT_NAMES:
        return SUIT_NAMES[suits].removesuffix("s") + ending
    if not ranks:
        noun = f"card{ending}"
    elif ranks == FACE_CARDS:
        noun = f"face card{ending}"
    elif plural:
        noun = rank_plural(ranks[0])
    else:
        noun = rank_name(ranks[0])
    if suits in COLOUR_NAMES:
        return f"{COLOUR_NAMES[suits]} {noun}"
    if suits:
        return f"{noun} of {SUIT_NAMES[suits]}"
    return noun


def _spell_number(holding: Holding) -> str:
    if holding.low == holding.high:
        return f"exactly {holding.low}"
    if holding.low == 0:
        return f"{holding.high} or fewer"
    return spell_span(holding.low, holding.high)


def _spell_cards(holding: Holding) -> str:
    one = spell_noun(holding.ranks, holding.suits, plural=False)
    many = spell_noun(holding.ranks, holding.suits, plural=True)
    if holding.high == 0:
        return f"no {many}"
    if (holding.low, holding.high) == (1, NO_CEILING):
        return f"{_article(holding)} {one}"
    if holding.low == holding.high == 1:
        return f"exactly 1 {one}"
    return f"{_spell_number(holding)} {many}"


def _article(holding: Holding) -> str:
    if len(holding.ranks) == 1 and len(holding.suits) == 1:
        return "the"
    if not holding.suits and holding.ranks in ((8,), (ACE,)):
        return "an"
    return "a"

"""Whether one special hand is a case of another, as far as their terms show it."""

from rules.rankings.matchers import Listed, Special

# What a broader hand must either leave open or ask for in just the same way.
_TERMS = ("ranks", "score", "sizes", "alike", "unsplit", "holds", "run", "beside")


def is_narrower(hand: Listed, other: Listed) -> bool:
    """Whether a special asks for all that another does, and more."""
    if not isinstance(hand, Special) or not isinstance(other, Special) or hand == other:
        return False
    if other.level not in (None, hand.level) or other.natural not in (None, hand.natural):
        return False
    if hand.from_any_cards and not other.from_any_cards:
        return False
    for term in _TERMS:
        asked = getattr(other, term)
        if asked and asked != getattr(hand, term):
            return False
    return _has_the_suits_of(hand, other)


def _has_the_suits_of(hand: Special, other: Special) -> bool:
    if not other.suit_groups:
        return True
    if not hand.suit_groups:
        return False
    return all(any(map(set(group).issubset, other.suit_groups)) for group in hand.suit_groups)

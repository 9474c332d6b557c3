"""The low hands that a scenario says a round has, held to those that the referee finds."""

from collections.abc import Iterator, Mapping

from rules.equipment.cards import Card, cards_text
from rules.referee.setting.splits import split_with_low
from rules.referee.setting.table import splits_of
from rules.referee.settlement import Settlement
from rules.wording.setting.reasons import why_set


def wrong_low_hands(
    settlement: Settlement, stated: Mapping[str, tuple[Card, ...]]
) -> Iterator[str]:
    """A line for each stated low hand that does not play just as the one that was set."""
    setting = settlement.game.setting
    assert setting
    splits = splits_of(settlement)
    for side, low in stated.items():
        said = f"{side}'s low hand: the file says {cards_text(low)}"
        if side not in splits:
            yield f"{said}, and the hand is not set"
            continue
        right = splits[side]
        if split_with_low(setting, settlement.round.cards[side], low).strengths != right.strengths:
            why = f" ({why_set(setting, right)})" if right.line else ""
            yield f"{said}, the rules give {cards_text(right.low_cards)}{why}"

"""How each hand of a round was set, in the terminal."""

from pitbook.cli.views.output import paragraph, say, table
from rules.basics.words import sentence
from rules.equipment.cards import cards_text
from rules.referee.setting.table import splits_of
from rules.referee.settlement import Settlement
from rules.wording.setting.reasons import part_in_words, why_set


def print_set_hands(settlement: Settlement) -> None:
    """Both parts of each hand, and the line of the house way by which any was set."""
    setting = settlement.game.setting
    assert setting
    splits = splits_of(settlement)
    if not splits:
        return
    rows = []
    for side, split in splits.items():
        high, low = part_in_words(setting.high, split.high), part_in_words(setting.low, split.low)
        rows.append([sentence(side), "high", cards_text(split.high_cards), high])
        rows.append(["", "low", cards_text(split.low_cards), low])
    say(table(rows, align="llll", wrap=3))
    for side, split in splits.items():
        if split.line:
            why = f"{sentence(side)}, by the {why_set(setting, split)}."
            paragraph(why, indent="  ", hanging="  ")
    say()

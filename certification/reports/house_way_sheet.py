"""The house way, as it is printed for the dealer."""

from documents.notices import Item
from rules.basics.words import sentence
from rules.model.setting.parts import Setting
from rules.wording.setting.house_way import holding_in_words, how_to_read, pick_in_words


def house_way_panels(setting: Setting) -> list[list[Item]]:
    """How to read it, and then each line: what is held, over what goes in the low hand."""
    panels = [[Item("text", how_to_read(setting))]]
    for number, line in enumerate(setting.house_way, start=1):
        held = Item("heading", f"{number}. {sentence(holding_in_words(setting, line))}")
        panels.append([held, Item("text", f"Low hand: {pick_in_words(setting, line)}.")])
    return panels

"""The house way, as the dealer's sheet prints it."""

from documents.notices.parts import Item, Panel, Step, Text
from rules.basics.words import sentence
from rules.model.setting.parts import Setting
from rules.wording.setting.house_way import holding_in_words, how_to_read, pick_in_words


def house_way_panel(setting: Setting) -> Panel:
    """How to read it, and then each line: what is held, over what goes in the low hand."""
    items: list[Item] = [Text(how_to_read(setting))]
    for number, line in enumerate(setting.house_way, start=1):
        held = sentence(holding_in_words(setting, line))
        items.append(Step(number, f"{held}.\nLow hand: {pick_in_words(setting, line)}."))
    return Panel("The house way", items, may_part=True)

"""The parts of a hand that is set, as they lie on the table."""

from rules.equipment.cards import Cards
from rules.model.setting.parts import Setting
from rules.referee.setting.splits import Split
from rules.referee.setting.table import splits_of
from rules.referee.settlement import Settlement


def parts_of(setting: Setting, split: Split) -> Cards:
    """The cards of each part by its name, the high first."""
    return {setting.high.name: split.high_cards, setting.low.name: split.low_cards}


def parts_on_the_table(dealt: Settlement) -> dict[str, Cards]:
    """The parts at each place where a hand was set."""
    setting = dealt.game.setting
    assert setting
    return {place: parts_of(setting, split) for place, split in splits_of(dealt).items()}

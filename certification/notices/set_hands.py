"""What is printed of hands that are set: the pays of their bet, and the house way."""

from documents.notices import Item
from rules.basics.words import sentence
from rules.model.bets import Bet, Lookup
from rules.model.game import Game
from rules.model.pays import pay_text
from rules.model.setting.parts import Setting
from rules.wording.bets import commission_text
from rules.wording.conditions import condition_title
from rules.wording.setting.house_way import holding_in_words, how_to_read, pick_in_words


def bet_on_the_parts_panel(game: Game, bet: Bet) -> list[Item]:
    """Each way in which the bet ends, and any commission."""
    items = [Item("heading", bet.label)]
    for rule in bet.rules:
        pays = "by its table" if isinstance(rule.pays, Lookup) else pay_text(rule.pays)
        items.append(Item("text", sentence(condition_title(game, rule.when)), pays))
    if bet.commission:
        items.append(Item("text", f"Commission: {commission_text(bet, game.currency)}."))
    return items


def house_way_panels(setting: Setting) -> list[list[Item]]:
    """How to read it, and then each line: what is held, over what goes in the low hand."""
    panels = [[Item("text", how_to_read(setting))]]
    for number, line in enumerate(setting.house_way, start=1):
        held = Item("heading", f"{number}. {sentence(holding_in_words(setting, line))}")
        panels.append([held, Item("text", f"Low hand: {pick_in_words(setting, line)}.")])
    return panels

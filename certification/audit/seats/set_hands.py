"""Holds the dealer's low hand, as a log gives it, to the house way."""

from certification.playing.players import Player
from rules.basics.errors import InputError
from rules.equipment.cards import Cards, cards_text
from rules.model.game import Game
from rules.referee.hands import Hands
from rules.referee.setting.house_way import house_way
from rules.referee.setting.splits import split_with_low
from rules.referee.setting.table import split_of
from rules.referee.setting.typed import read_low_part, says_house_way
from rules.referee.settlement import Settlement
from rules.wording.setting.reasons import why_set


def why_not_the_house_way(game: Game, cards: Cards, logged_low: str) -> str:
    """What is wrong with the dealer's setting. Empty if it plays just as the house way's does."""
    setting = game.setting
    assert setting
    dealer = setting.sides[1]
    if says_house_way(logged_low):
        return ""
    held = cards.get(dealer, ())
    if len(held) != setting.cards:
        raise InputError(f"It gives the {dealer}'s low hand, but not all {setting.cards} cards.")
    logged = split_with_low(setting, held, read_low_part(setting, logged_low, dealer, held))
    right = house_way(setting, held)
    if logged.strengths == right.strengths:
        return ""
    return (
        f"The {dealer} set {cards_text(held)} with {cards_text(logged.low_cards)} low. It should "
        f"be {cards_text(right.low_cards)}, by the {why_set(setting, right)}."
    )


def sets_as(best: Player, right: Settlement) -> bool:
    """Whether a seat's setting plays just as the best player's would, whichever suits went low."""
    assert right.game.setting
    hands = Hands(right.game, right.history.cards)
    side = right.game.setting.sides[0]
    bests = tuple(best.choose(state) for state in right.history.asked)
    return split_of(hands, bests, side).strengths == split_of(hands, right.choices, side).strengths

"""How each hand of a round was set, and whether a condition on its parts holds."""

from collections.abc import Iterable

from rules.equipment.cards import UNSEEN, Card, cards_text
from rules.model.choices import Choice, Play
from rules.model.conditions import Fouls, WinsEveryPart
from rules.model.game import Game
from rules.model.setting.parts import HOUSE_WAY, PutsLow
from rules.model.steps import Arrange, Decision
from rules.referee.hands import Hands
from rules.referee.setting.house_way import house_way
from rules.referee.setting.splits import Split, every_low_part, in_order, split_with_low
from rules.referee.settlement import Settlement
from rules.referee.state import NeedsChoice, RoundSoFar


def waiting_to_set(game: Game, step: Arrange, so_far: RoundSoFar, next_step: int) -> NeedsChoice:
    """The state in which the player has the house way on offer, and every low part."""
    assert game.setting
    word = game.setting.low.name
    offered: dict[str, Choice] = {HOUSE_WAY: PutsLow(HOUSE_WAY, HOUSE_WAY, 0)}
    for low in every_low_part(game.setting, _cards_of(Hands(game, so_far.cards), step.hand)):
        name = f"{word} {cards_text(low)}"
        offered[name] = PutsLow(name, word, 0, low=low)
    return NeedsChoice(so_far, next_step, Decision(step.bet, offered), offered)


def choice_of(state: NeedsChoice, low_cards: Iterable[Card]) -> Choice:
    """The choice on offer that puts these cards in the low part."""
    wanted = in_order(low_cards)
    for choice in state.offered.values():
        if isinstance(choice, PutsLow) and choice.low == wanted:
            return choice
    raise ValueError(f"{cards_text(wanted)} is not a low part of this hand.")


def split_of(hands: Hands, play: Play, hand: str) -> Split:
    """A hand as it was set: by the player's choice of cards, or else the house way."""
    game = hands.game
    assert game.setting
    cards = _cards_of(hands, hand)
    if game.arranges[hand].by_choice:
        for choice in play:
            if isinstance(choice, PutsLow) and choice.low:
                return split_with_low(game.setting, cards, choice.low)
    return house_way(game.setting, cards)


def splits_of(settlement: Settlement) -> dict[str, Split]:
    """Each hand of a round as it was set, the player's first. One that is not known is left out."""
    game = settlement.game
    if game.setting is None or game.arranges[game.setting.sides[0]].bet not in settlement.bets:
        return {}
    hands = Hands(game, settlement.history.cards)
    known = [side for side in game.setting.sides if UNSEEN not in hands.cards[side]]
    return {side: split_of(hands, settlement.choices, side) for side in known}


def holds_of_parts(condition: Fouls | WinsEveryPart, hands: Hands, play: Play) -> bool:
    own = split_of(hands, play, condition.hand)
    if isinstance(condition, Fouls):
        return own.is_foul
    rival = split_of(hands, play, condition.rival)
    for strength, rival_strength in zip(own.strengths, rival.strengths, strict=True):
        if strength < rival_strength or (strength == rival_strength and not condition.wins_ties):
            return False
    return True


def _cards_of(hands: Hands, hand: str) -> tuple[Card, ...]:
    cards = hands.cards[hand]
    if UNSEEN in cards:
        raise hands.missing(hands.game.hands[hand])
    return cards

"""How players set their hands: mostly as the house would, and now and then foul."""

from random import Random

from rules.equipment.cards import ACE, Card
from rules.model.choices import Choice
from rules.model.game import Game
from rules.model.setting.parts import Setting
from rules.referee.setting.house_way import house_way
from rules.referee.setting.splits import Split, every_split
from rules.referee.setting.table import choice_of
from rules.referee.state import NeedsChoice

_SHARE_FOUL = 0.06
_SHARE_SET_THEIR_OWN_WAY = 0.25
# King high.
_A_FAIR_LOW_PART = (0, ACE - 1)


def choose_setting(game: Game, rng: Random, state: NeedsChoice, *, fouls: bool | None) -> Choice:
    """The setting of a player who `fouls` if the cards allow, or does not, or with None may."""
    setting = game.setting
    assert setting
    own, rival = (game.hands[side] for side in setting.sides)
    cards = own.pick(state.so_far.cards)
    if fouls is None:
        fouls = rng.random() < _SHARE_FOUL
    split = likely_foul(setting, cards, rng) if fouls else None
    if split is None and all(deal.face_up for deal in game.deals if rival.takes(deal)):
        split = _best_against(setting, cards, house_way(setting, rival.pick(state.so_far.cards)))
    if split is None and rng.random() < _SHARE_SET_THEIR_OWN_WAY:
        split = rng.choice(sensible_splits(setting, cards))
    return choice_of(state, (split or house_way(setting, cards)).low_cards)


def sensible_splits(setting: Setting, cards: tuple[Card, ...]) -> list[Split]:
    """For each class of high part its best low part, where a better class has none as good.

    Nobody keeps a strong high part together at the cost of a poor low one.
    """
    least = min(house_way(setting, cards).low.strength, _A_FAIR_LOW_PART)
    splits = every_split(setting, cards)
    fair = [split for split in splits if not split.is_foul and split.low.strength >= least]
    fair.sort(key=_class_and_low, reverse=True)
    sensible = fair[:1]
    for split in fair:
        if split.low.strength > sensible[-1].low.strength:
            sensible.append(split)
    return sensible


def likely_foul(setting: Setting, cards: tuple[Card, ...], rng: Random) -> Split | None:
    """A foul of one who tried too hard for a good low part. None if the cards cannot be foul."""
    fouls = [split for split in every_split(setting, cards) if split.is_foul]
    fouls.sort(key=_class_and_low, reverse=True)
    return rng.choice(fouls[:2]) if fouls else None


def _class_and_low(split: Split) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
    return split.high.strength[0], split.low.strength, split.high.strength


def _best_against(setting: Setting, cards: tuple[Card, ...], rival: Split) -> Split:
    """The house way, unless a player who sees the rival's hand can win more of its parts."""

    def parts_won(split: Split) -> int:
        pairs = [(split.high, rival.high), (split.low, rival.low)]
        return sum(own.strength > other.strength for own, other in pairs)

    fair = [split for split in every_split(setting, cards) if not split.is_foul]
    fair.sort(key=_class_and_low, reverse=True)
    return max([house_way(setting, cards), *fair], key=parts_won)

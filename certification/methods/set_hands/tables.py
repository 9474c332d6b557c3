"""All that is worked out about single hands, before any two are compared."""

from typing import NamedTuple

from certification.methods.set_hands.house_way import HouseWay, house_way
from certification.methods.set_hands.kinds import Kinds, list_kinds
from certification.methods.set_hands.rivals import Rivals, rivals_of
from certification.methods.set_hands.shape import SetShape
from certification.methods.set_hands.splits import Splits, strengths_of_splits
from certification.resources import Resources


class Tables(NamedTuple):
    """Every kind of hand, set in every way. They take a second or two to make."""

    shape: SetShape
    kinds: Kinds
    splits: Splits
    way: HouseWay
    rivals: Rivals


def make_tables(shape: SetShape, resources: Resources) -> Tables:
    setting = shape.setting
    kinds = list_kinds(shape.deck, setting.cards, setting.high.cards)
    splits = strengths_of_splits(setting, kinds.cards, resources)
    way = house_way(setting, kinds, splits)
    return Tables(shape, kinds, splits, way, rivals_of(shape, kinds, splits, way))

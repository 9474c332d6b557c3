"""The `setting` section, and the conditions that can be said of its parts."""

from collections.abc import Mapping

from rules.basics.errors import build_both
from rules.basics.words import counted, look_up, quoted
from rules.loading.rankings import build_rankings, parse_card_count
from rules.loading.setting.house_way import build_house_way
from rules.model.conditions import Condition, Fouls, WinsEveryPart
from rules.model.hands import Hand, Showdown
from rules.model.setting.parts import Part, Setting
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import CardRanking
from rules.rankings.shapes import Ace
from rules.syntax.nodes import MappingNode


def build_setting(
    root: MappingNode, hands: Mapping[str, Hand], showdown: Showdown | None
) -> Setting:
    """The setting of a game that has one, or has a house way. It takes the showdown's place."""
    if "setting" not in root:
        raise root.key("house-way").error('A house way needs a "setting", which gives the parts.')
    if showdown is None:
        raise root.key("setting").error(
            'Hands that are set need a "showdown", as in "between: [player, dealer]".'
        )
    if showdown.qualifier:
        raise (
            root.mapping("showdown")
            .key("qualifier")
            .error(
                "Hands that are set have no qualifier. Give the bet a line of its own, as in "
                '"{when: dealer has exactly ace high, pays: push}".'
            )
        )
    section = root.mapping("setting")
    rankings = build_rankings(root.mapping("rankings"))
    # The hands' own ranking is the very object that the high part must have.
    whole = hands[showdown.first].ranking
    if isinstance(whole, PatternRanking):
        rankings[whole.name] = whole
    high, low = build_both(
        lambda: _part(section, "high", rankings), lambda: _part(section, "low", rankings)
    )
    _check_parts(section, high, low)
    for name in (showdown.first, showdown.second):
        _check_hand(root, hands[name], high, low)
    way = build_house_way(root, high, low)
    return Setting((high, low), way, (showdown.first, showdown.second), showdown.ties)


def _part(section: MappingNode, name: str, rankings: Mapping[str, CardRanking]) -> Part:
    if name not in section:
        raise section.error(f'Give the "{name}" hand, with its "cards" and its "ranking".')
    node = section.mapping(name)
    cards = node.scalar("cards").read(parse_card_count)
    written = node.scalar("ranking")
    ranking = written.read(lambda text: look_up(text, rankings, "a ranking"))
    if not isinstance(ranking, PatternRanking) or ranking.ace is Ace.LOW:
        raise written.error('A part needs a ranking by "hands", in which the ace is high.')
    if ranking.best_of != cards:
        ranked = counted(ranking.best_of, "card")
        raise written.error(f"This ranking is of {ranked}, and the {name} hand has {cards}.")
    return Part(name, cards, ranking)


def _check_parts(section: MappingNode, high: Part, low: Part) -> None:
    """Refuses parts that could not be compared to tell a foul."""
    key = section.key("low")
    if low.cards >= high.cards:
        raise key.error("The low hand has fewer cards than the high hand.")
    plain = [shape.sets for shape in high.ranking.classes if not shape.run and not shape.suited]
    for shape in low.ranking.classes:
        if shape.run or shape.suited or shape.sets not in plain:
            raise key.error(
                f"The low hand's {quoted(shape.name)} cannot be compared with a high hand, to "
                "tell a foul. It can count only sets that the high hand counts too."
            )
    if _wild_cards(low.ranking) != _wild_cards(high.ranking):
        raise key.error(
            'The rankings of the two parts need the same "wild" cards, with the same "otherwise".'
        )


def _wild_cards(ranking: PatternRanking) -> tuple[object, ...]:
    if ranking.wild is None:
        return ()
    return ranking.wild.jokers, ranking.wild.ranks, ranking.wild.otherwise


def _check_hand(root: MappingNode, hand: Hand, high: Part, low: Part) -> None:
    key = root.mapping("hands").key(hand.name)
    if hand.only_place != hand.name:
        raise key.error(f"A hand that is set has all the {hand.name}'s cards, and no others.")
    if hand.size != high.cards + low.cards:
        raise root.key("setting").error(
            f"These parts take {high.cards + low.cards} cards, and the {hand.name} is dealt "
            f"{hand.size}."
        )
    if hand.ranking is not high.ranking:
        raise key.error(f"A hand that is set has its high part's ranking, {high.ranking.name}.")


def phrases_of(setting: Setting) -> dict[str, Condition]:
    """The conditions on the parts. The tie rule is worked in, so that nothing later needs it."""
    first, second = setting.sides
    return {
        f"{first} fouls": Fouls(first),
        f"{first} wins both": WinsEveryPart(first, second, setting.ties == first),
        f"{second} wins both": WinsEveryPart(second, first, setting.ties == second),
    }

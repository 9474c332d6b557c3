"""The mistakes that would set a hand otherwise than the house does."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from rules.equipment.cards import JOKER, Card
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.sentences import Sentences
from rules.mistakes.setting.judging import foul_rule
from rules.model.setting.house_way import WayLine
from rules.model.setting.parts import Setting
from rules.referee.setting.house_way import groups_of, house_way, line_fits, split_by_line
from rules.referee.setting.splits import Split
from rules.wording.hand_titles import value_in_words
from rules.wording.notation import written_cards
from rules.wording.setting.house_way import holding_in_words
from rules.wording.wild import wild_in_words


def missets(setting: Setting, given: Split) -> list[Mistake]:
    """The mistakes that give a wrong setting, the likeliest first and one of each kind."""
    cards = given.high_cards + given.low_cards
    right = house_way(setting, cards)
    joker = next(_joker_missed(setting, cards, given, right), None)
    if given.is_foul:
        rule = Sentences(foul_rule(setting), joker.rule) if joker else foul_rule(setting)
        return [Mistake(MistakeKind.FOUL_SET, "set the hand foul", rule)]
    if given.low.strength == right.low.strength:
        kept = value_in_words(setting.high.ranking, right.high)
        did = f"took the wrong card of a rank for the {setting.low.name} hand"
        rule = f"With {written_cards(right.low_cards)} there, {kept} is left."
        return [Mistake(MistakeKind.WRONG_CARD_OF_A_RANK, did, rule)]
    if joker:
        return [joker]
    if _has_other_singles(setting, cards, given, right):
        did = f"put the wrong singles in the {setting.low.name} hand"
        return [Mistake(MistakeKind.WRONG_SINGLES, did, "")]
    return list(_other_lines(setting, cards, given, right))


def _joker_missed(
    setting: Setting, cards: tuple[Card, ...], given: Split, right: Split
) -> Iterator[Mistake]:
    ranking = setting.high.ranking
    if JOKER not in cards or not ranking.wild or not ranking.wild.otherwise:
        return
    rule = wild_in_words(ranking)[0]
    plain = _with_a_bug_that_completes_nothing(setting)
    line = next((line for line in plain.house_way if line_fits(plain, line, cards)), None)
    overlooked = split_by_line(plain, line, cards) if line else None
    is_completed = ranking.wild.is_free_in(right.high.strength[0])
    if is_completed and overlooked and overlooked.low.strength == given.low.strength:
        did = f"missed the {right.high.name} that the joker makes"
        yield Mistake(MistakeKind.WILD_CARD_MISSED, did, rule)
    partners = {card for card in cards if card.rank == ranking.wild.otherwise}
    is_parted = _keeps(right, {JOKER, *partners}) and not _keeps(given, {JOKER, *partners})
    if len(partners) == 1 and is_parted and not is_completed:
        yield Mistake(MistakeKind.WILD_CARD_MISSED, "missed the pair that the joker makes", rule)


def _keeps(split: Split, cards: set[Card]) -> bool:
    return cards.issubset(split.high_cards) or cards.issubset(split.low_cards)


@lru_cache(maxsize=8)
def _with_a_bug_that_completes_nothing(setting: Setting) -> Setting:
    ranking = setting.high.ranking
    assert ranking.wild
    plain = replace(ranking, wild=ranking.wild._replace(completes=()))
    return replace(setting, parts=(setting.high._replace(ranking=plain), setting.low))


def _has_other_singles(
    setting: Setting, cards: tuple[Card, ...], given: Split, right: Split
) -> bool:
    """Whether both settings keep one class of hand high, and put only singles low."""
    groups = groups_of(setting, cards)
    low_ranks = {groups.rank_of[card] for card in given.low_cards + right.low_cards}
    return given.high.strength[0] == right.high.strength[0] and low_ranks <= set(groups.singles)


def _other_lines(
    setting: Setting, cards: tuple[Card, ...], given: Split, right: Split
) -> Iterator[Mistake]:
    """A later line that fits too, or else one for like hands that does not, if it sets it so."""
    assert right.line
    later, unfit = [], []
    for number, line in enumerate(setting.house_way, start=1):
        split = split_by_line(setting, line, cards)
        if split is None or split.low.strength != given.low.strength:
            continue
        named = f"line {number}, for {holding_in_words(setting, line)}"
        if not line_fits(setting, line, cards):
            if _is_for_like_hands(setting, line, cards):
                unfit.append(named)
        elif not unfit or len(line.sets) >= len(right.line.sets):
            # Nobody takes two pair for one, where a line for two pair gives the same.
            later.append(named)
    if later:
        rule = "It fits, but an earlier line comes first."
        yield Mistake(MistakeKind.LATER_LINE_FOLLOWED, f"followed {later[0]}", rule)
    elif unfit:
        rule = "This hand does not fit that line."
        yield Mistake(MistakeKind.UNFIT_LINE_FOLLOWED, f"followed {unfit[-1]}", rule)


def _is_for_like_hands(setting: Setting, line: WayLine, cards: tuple[Card, ...]) -> bool:
    """Whether a hand misses a line only by the rank of a set or of its best single."""
    sets = groups_of(setting, cards).sets
    if not line.sets or len(sets) < len(line.sets):
        return False
    for test, (size, _) in zip(line.sets, sets, strict=False):
        if not test.least_size <= size <= test.most_size:
            return False
    return line_fits(setting, line._replace(sets=(), single=None), cards)

"""Special hands where a card is wild, or where they ask about more cards than make a hand."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rules.equipment.cards import ACE, SUITS, Card
from rules.rankings.matchers import Beside, LongRun, Special
from rules.rankings.shapes import LOW_ACE, Ace
from rules.rankings.values import HandValue
from rules.rankings.wild.cards import WildPick


def special_fits(special: Special, hand: HandValue) -> bool:
    """Whether a hand is the special one. It is wild only if it cannot be made naturally."""
    if not hand.cards:
        return False
    if special.natural is None:
        return _is_made(special, hand, with_wild_cards=True)
    is_natural = _is_made(special, hand, with_wild_cards=False)
    if special.natural:
        return is_natural
    return not is_natural and _is_made(special, hand, with_wild_cards=True)


def _is_made(special: Special, hand: HandValue, *, with_wild_cards: bool) -> bool:
    if special.run:
        naturals = hand.wild.naturals if hand.wild else hand.cards
        wild_count = len(hand.cards) - len(naturals) if with_wild_cards else 0
        return _has_run(special.run, special.suit_groups, naturals, wild_count)
    for pick in _picks(special, hand):
        if pick.wild_cards and not with_wild_cards:
            continue
        if _pick_fits(special, pick, hand):
            return True
    return False


def _picks(special: Special, hand: HandValue) -> Iterator[WildPick]:
    """The picks that may make a special hand."""
    if hand.wild:
        for pick in hand.wild.picks:
            if pick.strength != hand.strength and not special.from_any_cards:
                return
            yield pick
    elif special.from_any_cards:
        for level, cards in hand.every_pick:
            yield WildPick((level,), cards, (), ())
    else:
        for cards in hand.best_picks:
            yield WildPick(hand.strength, cards, (), ())


def _pick_fits(special: Special, pick: WildPick, hand: HandValue) -> bool:
    if special.level not in (None, pick.strength[0]):
        return False
    if special.ranks and pick.ranks != special.ranks:
        return False
    if not _within_a_group(pick.naturals, special.suit_groups):
        return False
    return special.beside is None or _has_beside(special.beside, pick, hand)


def _within_a_group(cards: Iterable[Card], suit_groups: tuple[str, ...]) -> bool:
    suits = {card.suit for card in cards}
    return not suit_groups or any(map(suits.issubset, suit_groups))


def _has_beside(beside: Beside, pick: WildPick, hand: HandValue) -> bool:
    """Whether the natural cards that a pick leaves over include those that are asked for."""
    naturals = hand.wild.naturals if hand.wild else hand.cards
    left_over = list((Counter(naturals) - Counter(pick.naturals)).elements())
    wanted = Counter(beside.ranks)
    return any(wanted <= Counter(ranks) for ranks in _ranks_by_group(left_over, beside.suit_groups))


def _has_run(
    run: LongRun, suit_groups: tuple[str, ...], naturals: Sequence[Card], wild_count: int
) -> bool:
    lowest = 2 if run.ace is Ace.HIGH else LOW_ACE
    highest = ACE - 1 if run.ace is Ace.LOW else ACE
    for ranks in _ranks_by_group(naturals, suit_groups):
        held = set(ranks)
        if ACE in held:
            held.add(LOW_ACE)
        for top in range(lowest + run.length - 1, highest + 1):
            missing = set(range(top, top - run.length, -1)) - held
            if len(missing) <= wild_count:
                return True
    return False


def _ranks_by_group(cards: Sequence[Card], suit_groups: tuple[str, ...]) -> Iterator[list[int]]:
    """The ranks of the cards in each group of suits. With no groups, all the suits are one."""
    for group in suit_groups or (SUITS,):
        yield [card.rank for card in cards if card.suit in group]

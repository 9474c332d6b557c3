"""Deals a round in which two hands are set."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from rules.basics.money import Cents
from rules.equipment.cards import Card, Cards
from rules.model.game import Game
from rules.rankings.matchers import AtLeast, OfClass, Special, holding_of
from rules.rankings.patterns import PatternRanking
from rules.referee.dealing import play_out
from rules.referee.settlement import Settlement
from trainer.dealing.aimed_cards import aimed_cards
from trainer.dealing.case import Aim, Case
from trainer.dealing.setting.players import choose_setting
from trainer.dealing.sketching.hands import hand_passing

_TRIES = 200
_BRIEF_TRIES = 30
# The first tries leave the rival's cards to chance, so that ordinary cases look like real play.
_FAIR_TRIES = 3


def round_for(
    game: Game, case: Case, stakes: Mapping[str, Cents], rng: Random, *, briefly: bool
) -> Settlement | None:
    """A round that fits a case, or None if none comes."""
    choose = partial(choose_setting, game, rng, fouls=case.fouls)
    for attempt in range(_BRIEF_TRIES if briefly else _TRIES):
        cards = _cards_for(game, case, rng)
        if cards is None:
            return None
        if attempt >= _FAIR_TRIES and attempt % 2 and not case.lays_out:
            cards = _with_a_strong_rival(game, case, cards, rng)
        dealt = play_out(game, cards, stakes, choose)
        if case.fits(dealt):
            return dealt
    return None


def _cards_for(game: Game, case: Case, rng: Random) -> Cards | None:
    """A try at the cards for a case. None if the deck has no such hand as it aims at."""
    if case.lays_out:
        return case.lays_out(rng)
    if len(case.aims) != 1:
        return aimed_cards(game, case.aims, rng, fair=True)
    return _aimed(game, case.aims[0], rng)


def _with_a_strong_rival(game: Game, case: Case, cards: Cards, rng: Random) -> Cards:
    """A good hand seldom loses by chance, and some cases need it to."""
    assert game.setting
    own, rival = game.setting.sides
    if any(aim.hand != own for aim in case.aims):
        return cards
    ranking = game.setting.high.ranking
    level = ranking.value(cards[own]).strength[0]
    better = OfClass(min(level + rng.randint(0, 2), len(ranking.classes) - 1), "")
    held = hand_passing(better, ranking, game.setting.cards, left_after(game, cards[own]), rng)
    return with_the_rest(game, {own: cards[own], rival: held or ()}, rng)


def _aimed(game: Game, aim: Aim, rng: Random) -> Cards | None:
    hand, test = game.hands[aim.hand], aim.matcher
    is_a_pattern = isinstance(hand.ranking, PatternRanking) and not holding_of(test)
    if not hand.only_place or not is_a_pattern or not isinstance(test, OfClass | AtLeast | Special):
        return aimed_cards(game, [aim], rng, fair=True)
    assert isinstance(hand.ranking, PatternRanking)
    cards = hand_passing(test, hand.ranking, hand.size, game.shoe.copies, rng)
    if cards is None:
        return None
    return with_the_rest(game, {hand.only_place: cards}, rng)


def with_the_rest(game: Game, given: Mapping[str, Sequence[Card]], rng: Random) -> Cards:
    """Cards for every place: those that are given, and any others, in no order."""
    rest = list(left_after(game, *given.values()).elements())
    rng.shuffle(rest)
    cards = {}
    for place, size in game.places.items():
        held = list(given.get(place, ()))
        held += [rest.pop() for _ in range(size - len(held))]
        cards[place] = tuple(rng.sample(held, size))
    return cards


def left_after(game: Game, *hands: Sequence[Card]) -> Counter[Card]:
    left = Counter(game.shoe.copies)
    for hand in hands:
        left -= Counter(hand)
    return left

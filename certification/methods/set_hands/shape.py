"""What a round with set hands must be like, for its bet to be counted."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from certification.counting.questions import Questions
from certification.methods.refusal import cannot_count
from certification.methods.set_hands.kinds import JOKER_RANK, RANKS_WITH_JOKER, EvenDeck
from rules.equipment.cards import JOKER, RANKS
from rules.model.bets import Bet
from rules.model.conditions import Compares, simple_parts
from rules.model.game import Game
from rules.model.setting.parts import Setting
from rules.rankings.matchers import AtLeast, OfClass
from rules.rankings.patterns import PatternRanking

_MOST_CARDS = 7
_MOST_LOW_CARDS = 2


class SetShape(NamedTuple):
    """A round in which the player and the dealer each set one hand."""

    game: Game
    setting: Setting
    # The opening bet first.
    bets: Sequence[Bet]
    questions: Questions
    deck: EvenDeck
    # Whether the player chooses how to set, and whether that is with the dealer's cards in view.
    by_choice: bool
    sees_dealer: bool

    @property
    def player(self) -> str:
        return self.setting.sides[0]

    @property
    def dealer(self) -> str:
        return self.setting.sides[1]

    def wins_ties(self, hand: str) -> bool:
        return self.setting.ties == hand


def set_shape(game: Game, bets: Sequence[Bet]) -> SetShape:
    """The shape of a game's round, or a refusal that names what is in the way."""
    setting = game.setting
    assert setting
    player, dealer = setting.sides
    questions = Questions.asked_by(game, bets)
    _require_parts(setting, bets[0], game.shoe.copies.get(JOKER, 0))
    _require_questions(game, setting, bets, questions)
    before_setting = game.steps[: game.steps.index(game.arranges[player])]
    shown = [deal for deal in game.deals if deal.face_up and deal in before_setting]
    return SetShape(
        game,
        setting,
        bets,
        questions,
        _even_deck(game, bets[0]),
        by_choice=game.arranges[player].by_choice,
        sees_dealer=any(game.hands[dealer].takes(deal) for deal in shown),
    )


def _even_deck(game: Game, bet: Bet) -> EvenDeck:
    held = {card: copies for card, copies in game.shoe.copies.items() if copies}
    if max(held.values()) > 1:
        raise cannot_count(bet, "its hands are set, and the shoe has two of some card")
    cards = [card for card in held if card != JOKER]
    ranks = {card.rank for card in cards}
    suits = {card.suit for card in cards}
    if len(cards) != len(ranks) * len(suits):
        raise cannot_count(bet, "its hands are set, and the suits do not all have the same ranks")
    copies = np.zeros(RANKS_WITH_JOKER, dtype=np.int64)
    copies[[rank - RANKS.start for rank in ranks]] = len(suits)
    copies[JOKER_RANK] = JOKER in held
    return EvenDeck(copies, len(suits))


def _require_parts(setting: Setting, bet: Bet, jokers: int) -> None:
    high, low = setting.high, setting.low
    if setting.cards > _MOST_CARDS or low.cards > _MOST_LOW_CARDS:
        most = f"{_MOST_CARDS} cards, and its low part {_MOST_LOW_CARDS}"
        raise cannot_count(bet, f"a hand that is set may have at most {most}")
    if low.cards + min(jokers, 1) >= high.cards:
        raise cannot_count(bet, "one hand could make a flush in either of two suits")
    if _has_flushes(low.ranking):
        raise cannot_count(bet, f"suits count in the {low.name} hand")
    if any(part.ranking.best_of != part.cards for part in setting.parts):
        raise cannot_count(bet, "a part has more cards than its ranking counts")
    if any(_has_wild_ranks(part.ranking) for part in setting.parts):
        raise cannot_count(bet, "its hands are set, and have other wild cards than a joker")


def _require_questions(
    game: Game, setting: Setting, bets: Sequence[Bet], questions: Questions
) -> None:
    """The rules may ask who wins both parts, and of the dealer's hand what its kind can tell."""
    dealer = game.hands[setting.sides[1]]
    conditions = [rule.when for bet in bets for rule in bet.rules]
    if any(isinstance(part, Compares) for part in simple_parts(conditions)):
        raise cannot_count(bets[0], "it compares whole hands as well as their parts")
    for hand, test in questions.tests:
        if hand != dealer.name:
            raise cannot_count(bets[0], f"it asks what the {hand} has, as well as who wins")
        ranking = dealer.ranking
        if not (isinstance(test, OfClass | AtLeast) and isinstance(ranking, PatternRanking)):
            raise cannot_count(bets[0], f'it asks for "{test.name}", as well as who wins')
        has_shorter_flushes = _has_flushes(ranking) and ranking.best_of < setting.high.cards
        if has_shorter_flushes or _has_wild_ranks(ranking):
            raise cannot_count(bets[0], f"the {hand}'s whole hand is ranked unlike its high part")


def _has_flushes(ranking: PatternRanking) -> bool:
    return any(shape.suited for shape in ranking.classes)


def _has_wild_ranks(ranking: PatternRanking) -> bool:
    return ranking.wild is not None and bool(ranking.wild.ranks)

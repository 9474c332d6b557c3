"""The panels of a rack card that show the game's hands as pictures."""

from collections.abc import Iterable
from itertools import groupby

from certification.notices.hands.examples import SUITS_IN_TURN
from certification.notices.hands.order import order_of_hands
from certification.notices.hands.scores import worked_hands
from documents.notices.parts import Captioned, Face, Item, Panel, Pictured, Strip, Text
from rules.basics.words import listing, sentence
from rules.equipment.cards import ACE, JOKER, RANKS, Card, rank_symbol
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import CardRanking, shapes_of
from rules.rankings.shapes import Ace, AceLowRun
from rules.wording.hands import wild_rules
from rules.wording.holdings import low_run_in_words

_FACE_VALUE = "Face value"


def hand_panels(game: Game) -> list[Panel]:
    """The pictures for the hand that the game is about. There are none for a wheel or dice."""
    hand = hand_to_picture(game)
    if hand is None:
        return []
    if isinstance(hand.ranking, PointsRanking):
        return _points_panels(game, hand.ranking, hand.size)
    assert isinstance(hand.ranking, PatternRanking)
    if hand.ranking.best_of == 1:
        return [_order_of_cards(game, hand.ranking)]
    return [_order_of_hands(game, hand.ranking)]


def pictured_hands(game: Game) -> list[str]:
    """The names in the game's order of hands, if it has one."""
    hand = hand_to_picture(game)
    if hand is None or not isinstance(hand.ranking, PatternRanking):
        return []
    return [example.name for example in order_of_hands(game, hand.ranking)]


def hand_to_picture(game: Game) -> Hand | None:
    """The player's side of the showdown, or else the first hand of cards that is ranked."""
    if game.showdown:
        return game.hands[game.showdown.first]
    if game.setting:
        return game.hands[game.setting.sides[0]]
    for hand in game.hands.values():
        if isinstance(hand.ranking, CardRanking):
            return hand
    return None


def _faces(cards: Iterable[Card]) -> list[Face]:
    return [Face() if card == JOKER else Face(rank_symbol(card.rank), card.suit) for card in cards]


def _order_of_hands(game: Game, ranking: PatternRanking) -> Panel:
    items: list[Item] = []
    for example in order_of_hands(game, ranking):
        title = sentence(example.name)
        items.append(
            Pictured(_faces(example.cards), title, example.meaning, places=ranking.best_of)
        )
    if notes := [*_ace_note(ranking), *wild_rules(ranking)]:
        items.append(Text(" ".join(notes), "small"))
    return Panel("The order of hands", items, "best first")


def _ace_note(ranking: CardRanking) -> list[str]:
    """Where the ace stands, in a ranking that has runs."""
    if not any(shape.run for shape in shapes_of(ranking)):
        return []
    if ranking.ace is not Ace.HIGH_OR_LOW:
        return [f"In a run, an ace is always {ranking.ace}."]
    sentences = ["An ace is high, or low at the start of a run. K-A-2 is no run."]
    if isinstance(ranking, PatternRanking) and ranking.ace_low_run is not AceLowRun.LOWEST:
        sentences.append(f"{low_run_in_words(ranking)}.")
    return sentences


def _one_of_each_rank(game: Game) -> list[Card]:
    cards = []
    for rank in RANKS:
        start = rank % len(SUITS_IN_TURN)
        held = [Card(rank, suit) for suit in SUITS_IN_TURN[start:] + SUITS_IN_TURN]
        cards += [card for card in held if card in game.shoe.copies][:1]
    return cards


def _order_of_cards(game: Game, ranking: PatternRanking) -> Panel:
    cards = _one_of_each_rank(game)
    cards.sort(key=lambda card: ranking.value((card,)).strength, reverse=True)
    items: list[Item] = [Strip([Captioned(_faces(cards), "")])]
    items.append(Text(" ".join(["Suits do not matter.", *wild_rules(ranking)]), "small"))
    return Panel("The order of cards", items, "best first")


def _points_panels(game: Game, ranking: PointsRanking, size: int) -> list[Panel]:
    def caption(card: Card) -> str:
        values = ranking.values_of(card.rank)
        return _FACE_VALUE if values == (card.rank,) else listing(map(str, values), "or")

    from_the_ace = sorted(_one_of_each_rank(game), key=lambda card: card.rank != ACE)
    groups = [Captioned(_faces(cards), text) for text, cards in groupby(from_the_ace, caption)]
    panels = [Panel("What the cards count", [Strip(groups)])]
    examples: list[Item] = []
    hands = worked_hands(ranking, size, game.shoe)
    places = max((len(hand.cards) for hand in hands), default=0)
    for cards, title, working, score in hands:
        examples.append(Pictured(_faces(cards), title, working, str(score), places))
    if not examples:
        return panels
    if notes := _ace_note(ranking):
        examples.append(Text(" ".join(notes), "small"))
    aside = "lower is better" if ranking.low_wins else ""
    return [*panels, Panel("Scoring a hand", examples, aside)]

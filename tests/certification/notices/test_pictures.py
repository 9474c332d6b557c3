"""The hands that a rack card shows, held to the referee."""

from itertools import pairwise

import pytest

from certification.notices.hands.panels import hand_panels, hand_to_picture
from documents.notices.parts import Pictured, Strip
from rules.equipment.cards import parse_card
from rules.loading.loader import load_game
from rules.rankings.patterns import PatternRanking
from rules.referee.lone_hand import name_hand
from tests.support import GAMES, SCENARIOS


def items(game, kind):
    return [item for panel in hand_panels(game) for item in panel.items if isinstance(item, kind)]


def named(game, picture):
    """What the referee makes of a picture. It refuses cards that the shoe does not hold."""
    cards = tuple(parse_card(face.rank + face.suit or "joker") for face in picture.faces)
    return name_hand(game, cards, hand_to_picture(game).name)


def check_the_order(game):
    ranking = hand_to_picture(game).ranking
    pictures = items(game, Pictured)
    titles = [picture.title.lower() for picture in pictures]
    classes = [shape.name for shape in reversed(ranking.classes)]
    assert [title for title in titles if title in classes] == classes
    values = [named(game, picture).value for picture in pictures]
    for title, value in zip(titles, values, strict=True):
        assert ranking.named[title].fits(value), title
    for better, worse in pairwise(values):
        assert better.strength > worse.strength


def has_an_order(game):
    hand = hand_to_picture(game)
    return hand and isinstance(hand.ranking, PatternRanking) and hand.ranking.best_of > 1


@pytest.mark.parametrize("name", [name for name in GAMES if has_an_order(GAMES[name])])
def test_each_picture_is_its_hand_and_beats_the_next(name):
    check_the_order(GAMES[name])


FLUSH_FIRST = """
rankings:
  three-card:
    ace: low
    hands:
      - {name: three of a kind, sets: [3]}
      - {name: straight flush, run: 3, suited: true}
      - {name: suited pair, sets: [2], suited: true}
      - {name: flush, suited: true}
      - {name: straight, run: 3}
      - {name: pair, sets: [2]}
      - {name: high card}
    specials: {mini royal: removed}
deck: {decks: 2}
"""


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(FLUSH_FIRST, id="another ranking"),
        pytest.param("deck: {remove: [2, 3, 4, 5, 6, 7, 8, 9]}", id="a short deck"),
        pytest.param("paytables: {pair-plus: {mini royal: 200 to 1}}", id="a special hand"),
    ],
)
def test_a_variant_has_its_own_order(variant, change):
    check_the_order(variant(change))


def test_a_joker_is_shown_only_where_no_natural_hand_will_do():
    check_the_order(load_game(SCENARIOS / "variants" / "joker-stud.yaml"))
    pictures = items(GAMES["pai-gow-poker"], Pictured)
    with_a_joker = [each.title for each in pictures if any(not face.rank for face in each.faces)]
    assert with_a_joker == ["Five aces"]


def test_a_special_hand_is_shown_only_if_it_is_paid():
    assert items(GAMES["three-card-poker"], Pictured)[0].title == "Straight flush"
    assert items(GAMES["three-card-poker-progressive"], Pictured)[0].title == "Mini royal"


@pytest.mark.parametrize(
    ("name", "count"),
    [("three-card-rummy", 5), ("baccarat", 2), ("blackjack", 3), ("spanish-21", 3)],
)
def test_a_worked_hand_has_the_referees_score(name, count):
    pictures = items(GAMES[name], Pictured)
    assert len(pictures) == count
    for picture in pictures:
        assert picture.value == str(named(GAMES[name], picture).value.points)


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("three-card-rummy", {"A": "1", "2345678910": "Face value", "JQK": "10"}),
        ("baccarat", {"A": "1", "23456789": "Face value", "10JQK": "0"}),
        ("spanish-21", {"A": "1 or 11", "23456789": "Face value", "JQK": "10"}),
        ("casino-war", {"AKQJ1098765432": ""}),
    ],
)
def test_the_strip_says_what_each_card_counts(name, counts):
    (strip,) = items(GAMES[name], Strip)
    shown = {"".join(face.rank for face in faces): caption for faces, caption in strip.groups}
    assert shown == counts

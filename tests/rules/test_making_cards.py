import pytest

import pitbook
from rules.equipment.cards import cards_text, parse_cards
from rules.mistakes.making_cards import cards_that_make


@pytest.mark.parametrize(
    ("game", "held", "making"),
    [
        ("three-card-rummy", "2h Kd Ah", "Ah 2h"),
        ("three-card-rummy", "2h Kd 9c", ""),
        ("three-card-poker", "4h Kd 9c", "Kd"),
        ("three-card-poker", "4h Kd 4c", "4h 4c"),
        ("three-card-poker", "Ah 2d 3c", "3c 2d Ah"),
        ("casino-holdem", "Kh 2d 2c 9s Kd 2s 4h", "2d 2c 2s Kh Kd"),
        ("casino-holdem", "Kh 2h 3c 9h Jh 7h 4h", "Kh Jh 9h 7h 4h"),
    ],
)
def test_the_cards_that_make_a_hand(game, held, making):
    ranking = pitbook.load(game).hands["player"].ranking
    value = ranking.value(tuple(parse_cards(held)))
    assert cards_text(cards_that_make(ranking, value)) == making

"""A drawing table that is worded by total must say what the referee does."""

import re
from random import Random

import pytest

from rules.referee.checks import WrongDrawError
from rules.wording.draw_charts import chart_of
from rules.wording.draws import draw_in_words
from tests.support import GAMES, ruled

BACCARAT = GAMES["baccarat"]
CARD_WORTH = dict(enumerate("KA23456789"))
ROUND = """
round:
  - {deal: 2, to: player, shared: true}
  - {deal: 2, to: banker, face: up}
  - {draw: player, table: [{draws-on: 0-5}]}
  - draw: banker
    table:
"""


def with_table(variant, lines):
    return variant(ROUND + "".join(f"      - {line}\n" for line in lines), "baccarat")


def referee_draws(game, total, card):
    """Whether the referee wants a third card for the banker. With no card, the player stood."""
    player = "Qc 7d" if card is None else f"Qc 2d {CARD_WORTH[card]}h"
    try:
        ruled(game, {"player": 10}, player=player, banker=f"Js {CARD_WORTH[total]}s")
    except WrongDrawError as error:
        if "The banker should have drawn" not in str(error):
            raise
        return True
    return False


def numbers_in(words):
    if words.startswith("any card"):
        return set(range(10)) - numbers_in(words.removeprefix("any card"))
    numbers = set()
    for low, high in re.findall(r"(\d)(?:(?:-| to )(\d))?", words):
        numbers |= set(range(int(low), int(high or low) + 1))
    return numbers


def as_a_reader_takes_it(game):
    """The totals and cards that draw, read from the sentences alone."""
    *_, stood, drew = draw_in_words(game, game.draws[1])
    drawing = {(total, None) for total in numbers_in(stood)}
    for row in drew.partition(": ")[2].split("; "):
        totals, _, cards = row.partition(" draws against ")
        drawing |= {(total, card) for total in numbers_in(totals) for card in numbers_in(cards)}
    return drawing


def as_the_referee_plays_it(game, totals):
    cells = [(total, card) for total in totals for card in [None, *range(10)]]
    return {cell for cell in cells if referee_draws(game, *cell)}


def test_the_bankers_rule_goes_by_the_bankers_total():
    *_, chart = draw_in_words(BACCARAT, BACCARAT.draws[1])
    assert chart.endswith(
        "0-2 draws against any card; 3 draws against any card but 8; 4 draws against 2 to 7; "
        "5 draws against 4 to 7; 6 draws against 6 or 7; 7-9 stands."
    )
    # On 8 or 9 the player gets no card.
    assert as_a_reader_takes_it(BACCARAT) == as_the_referee_plays_it(BACCARAT, range(8))


@pytest.mark.parametrize(
    ("player", "banker", "reason"),
    [
        ("Qc 2d 9h", "Js 4s 5c", "has 4 and the player drew 9; 4 draws only against 2 to 7"),
        ("Qc 2d 7h", "Js 4s", "has 4 and the player drew 7; 4 draws against 2 to 7"),
        ("Qc 2d 8h", "Js 3s 5c", "has 3 and the player drew 8; 3 draws against any card but 8"),
        ("Qc 2d 6h", "Js 7s 5c", "has 7, and 7 stands against any card"),
        ("Qc 7d", "Js 6s 5c", "has 6, and draws only on 0-5 when the player stood"),
        ("Qc 9d", "Js 2s 5c", "the player has a natural, so the banker stands"),
    ],
)
def test_a_reason_goes_by_the_bankers_total(player, banker, reason):
    with pytest.raises(WrongDrawError, match=reason):
        ruled(BACCARAT, {"player": 10}, player=player, banker=banker)


def random_line(rng):
    def span():
        return "-".join(map(str, sorted(rng.sample(range(10), 2))))

    when = rng.choice(
        [
            f"player drew {span()}",
            f"player drew {rng.randrange(10)}",
            f"banker has {span()} and player drew {span()}",
            f"{{not: player drew {span()}}}",
            f"banker has {rng.randrange(10)}",
            "player stood",
        ]
    )
    return f"{{when: {when}, draws-on: {rng.choice([span(), span(), 'nothing'])}}}"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_any_table_is_worded_as_the_referee_plays_it(variant, seed):
    rng = Random(seed)
    lines = ["{when: player drew 3, draws-on: 1-4}"]
    lines += [random_line(rng) for _ in range(4)]
    game = with_table(variant, [*dict.fromkeys(lines), "{draws-on: 0-5}"])
    assert as_a_reader_takes_it(game) == as_the_referee_plays_it(game, range(10))


def test_a_line_about_something_else_keeps_its_place_before_the_chart(variant):
    lines = [
        "{when: player drew 9, draws-on: 0-1}",
        "{when: player has 5, draws-on: 0-7}",
        "{when: player drew 8, draws-on: 0-2}",
        "{draws-on: 0-5}",
    ]
    game = with_table(variant, lines)
    first, second, _, chart = draw_in_words(game, game.draws[1])
    assert first == "If the player drew 9, the banker draws a card on 0-1."
    assert second.startswith("Or else, if the player has 5")
    assert "3-5 draws against any card but 8" in chart


def test_a_table_that_asks_for_no_card_needs_no_chart():
    assert chart_of(BACCARAT, BACCARAT.draws[0]) is None

"""Lettered paytables that are read by a bet's number, or by how many totals it has collected."""

import pytest

from rules.loading.loader import load_game
from rules.model.versions import version_of
from rules.referee.runs.run import settle_run
from rules.referee.runs.typed import read_events

VARIANT = """\
extends: craps
lettered-paytables:
  laid-odds:
    A: {4: 1 to 2, 5: 2 to 3, 6: 5 to 6, 8: 5 to 6, 9: 2 to 3, 10: 1 to 2}
  fire:
    A: {4: 24 to 1, 5: 249 to 1, 6: 999 to 1, otherwise: loses}
    B: {3: 6 to 1, 4: 29 to 1, 5: 149 to 1, 6: 299 to 1, otherwise: loses}
in-play: {laid-odds: A, fire: B}
claims: []
"""
THREE_POINTS_AND_OUT = (
    "roll 2 2; roll 2 2; roll 2 3; roll 2 3; roll 3 3; roll 3 3; roll 4 4; roll 3 4"
)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    file = tmp_path_factory.mktemp("lettered") / "house.yaml"
    file.write_text(VARIANT)
    return load_game(file, trust_bundled=True)


def nets(game, events):
    return settle_run(game, read_events(game, events)).nets


def test_the_letter_in_play_pays_on_how_many_were_collected(game):
    assert nets(game, f"fire=1; {THREE_POINTS_AND_OUT}") == {"fire": 600}


def test_another_letter_pays_on_how_many_were_collected(game):
    four_points_and_out = f"roll 5 5; roll 5 5; {THREE_POINTS_AND_OUT}"
    table_a = version_of(game, {"fire": "A"})
    assert nets(table_a, f"fire=1; {four_points_and_out}") == {"fire": 2400}


def test_a_letter_pays_on_the_bets_number_and_not_on_the_roll(game):
    events = "dont-pass=10; roll 2 2; dont-pass-odds=20; roll 3 4"
    assert nets(game, events)["dont-pass-odds"] == 1000

"""An instructor's rounds, each at its own reading of the meter."""

import json

import pitbook
from tests.support import SCENARIOS
from trainer.own_rounds.reading import load_own_rounds
from trainer.quiz.stored_rounds import read_rounds, write_rounds

NAME = "caribbean-stud-progressive"


def prizes(rounds):
    return [[seat.bets["progressive"].net for seat in own.seats.values()] for own in rounds]


def test_a_stored_plan_keeps_each_reading_and_each_seat_as_if_it_were_alone():
    game = pitbook.load(NAME)
    rounds = load_own_rounds(SCENARIOS / "rounds" / f"{NAME}.yaml", game)
    assert prizes(rounds)[0] == [149_999]
    assert prizes(rounds)[7] == [99_999, 99_999]
    stored = json.loads(json.dumps(write_rounds(rounds)))
    assert prizes(read_rounds(game, stored)) == prizes(rounds)

"""Stored rounds settle as the release settled them."""

from functools import cache

import pytest

import pitbook
from tests.release.pinned import load, read_fixture

ROUNDS = read_fixture("rounds")
REFUSED = read_fixture("refused-rounds")

load_once = cache(load)


def numbered(records):
    """Each named for its game and its line in the fixture."""
    return [
        pytest.param(record, id=f"{record['game']}-line-{line}")
        for line, record in enumerate(records, start=1)
    ]


@pytest.mark.parametrize("stored", numbered(ROUNDS))
def test_a_round_settles_as_it_did(stored):
    game = load_once(stored["game"])
    settlement = pitbook.settle(game, stored["cards"], stored["bets"], stored["choices"])
    results = {
        name: [str(bet.stake), str(bet.net), bet.result] for name, bet in settlement.bets.items()
    }
    assert results == stored["results"]
    assert str(settlement.net) == stored["net"]


@pytest.mark.parametrize("stored", numbered(REFUSED))
def test_a_faulty_round_is_refused(stored):
    game = load_once(stored["game"])
    with pytest.raises(pitbook.InputError):
        pitbook.settle(game, stored["cards"], stored["bets"], stored["choices"])

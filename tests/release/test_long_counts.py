"""The pins that wait for the count of a stud or hold'em game against a dealer."""

import pytest

from tests.release.pinned import check_command, command_of, read_fixture, unpack

pytestmark = [pytest.mark.compiled, pytest.mark.usefixtures("warm")]


@pytest.mark.parametrize("record", read_fixture("long-counts"), ids=command_of)
def test_a_large_game_keeps_its_outcomes_figures_and_best_play(run, record):
    check_command(run, record)


@pytest.mark.parametrize("record", read_fixture("long-count-records"), ids=command_of)
def test_records_of_a_large_game_give_the_same_figures(run, home, record):
    unpack("training.sqlite3", home / "training.sqlite3")
    check_command(run, record)

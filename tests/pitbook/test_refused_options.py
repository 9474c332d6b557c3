"""An option's value that cannot be used is refused in plain words."""

import pytest

POKER = "three-card-poker"
DIFF = ["diff", POKER, POKER]


@pytest.mark.parametrize(
    ("command", "option", "typed", "wanted"),
    [
        (DIFF, "--seats", "0", "a whole number from 1 to 10000"),
        (DIFF, "--seats", "five", "a whole number from 1 to 10000"),
        (DIFF, "--pace", "1,000", "a whole number from 1 to 10000, in digits alone"),
        (DIFF, "--format", "pdf", "text or json"),
        (["drill", POKER], "--level", "4", "a whole number from 1 to 3"),
        (["drill", POKER], "--seed", "1.5", "a whole number, in digits alone"),
        (["tune", POKER], "--pick", "0", "a whole number of 1 or more"),
        (["trainees", "list"], "--format", "csv", "text or json"),
    ],
)
def test_the_refusal_names_the_value_and_what_is_wanted(run, command, option, typed, wanted):
    refused = run(*command, option, typed)
    assert refused.status == 2
    assert refused.err.startswith(f'{option} cannot be "{typed}". Give {wanted}')


def test_an_argument_is_refused_alike(run):
    assert run("schema", "rules").err.startswith('KIND cannot be "rules". Give game, scenario')


@pytest.mark.slow
def test_seats_and_players_are_one_option(run):
    assert "at 6 seats" in run(*DIFF, "--players", 6).words
    certified = run("certify", f"{POKER}-progressive", "--bet", "progressive", "--seats", 6)
    assert "with 6 players" in certified.words

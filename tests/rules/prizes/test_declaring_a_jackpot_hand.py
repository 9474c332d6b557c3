"""Someone who lists a hand that the game lacks is told how to declare it."""

import pytest


@pytest.mark.parametrize(
    ("game", "line", "ranking"),
    [
        ("three-card-poker", "pair-plus: {mini royal in spades: 500}", "three-card"),
        ("three-card-rummy", "bonus: {three of a kind: 50}", "rummy"),
    ],
)
def test_an_unknown_hand_points_to_its_rankings_specials(run, write, game, line, ranking):
    refused = run("validate", write(f"extends: {game}\npaytables:\n  {line}"))
    assert f"rankings: {{{ranking}: {{specials: ...}}}}" in refused.out + refused.err


def test_a_slip_gets_only_its_correction(run, write):
    refused = run("validate", write("extends: three-card-poker\npaytables: {pair-plus: {flsh: 3}}"))
    assert 'Did you mean "flush"?\n' in refused.out + refused.err


@pytest.mark.parametrize("ranks", ["AKQ", "A K Q", "A-K-Q"])
def test_ranks_that_are_run_together_are_shown_as_a_list(run, write, ranks):
    special = f"rankings:\n  three-card:\n    specials:\n      top:\n        ranks: {ranks}"
    refused = run("validate", write(f"extends: three-card-poker\n{special}"))
    assert "as in [A, K, Q]" in refused.out + refused.err

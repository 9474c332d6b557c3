from fractions import Fraction
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from certification.analysis.analyser import Analyser
from certification.tuning.edges import edge_model
from rules.basics.numbers import percent

TUNE = ["tune", "three-card-poker", "--format", "json"]
WAYS = [48, 52, 720, 1096, 3744]


def tables(result):
    return [
        [Fraction(pay.split()[0]) for pay in each["pays"].values()]
        for each in result.json["tables"]
    ]


def test_what_a_unit_on_each_line_is_worth(run):
    worth = run(*TUNE, "--bet", "pair-plus").json["worth"]
    assert list(map(Fraction, worth.values())) == [Fraction(ways, 22100) for ways in WAYS]
    assert percent(Fraction(worth["flush"]), 2) == "4.96%"


@pytest.mark.parametrize(
    ("bet", "edge", "first"),
    [
        ("pair-plus", "7.28%", [40, 30, 6, 3, 1]),
        ("Pair Plus", "3,49 %", [40, 25, 6, 4, 1]),
        ("ante", "3.61%", [5, 3, 1]),
    ],
)
def test_published_tables_are_found_from_their_edges(run, bet, edge, first):
    assert tables(run(*TUNE, "--bet", bet, "--edge", edge))[0] == first


@pytest.mark.slow
def test_a_search_finds_what_trying_every_table_finds(run):
    options = [
        "--hold",
        "pair",
        "--bounds",
        "sf=25-45",
        "--bounds",
        "trips=25-32",
        "--bounds=straight=3-7",
    ]
    result = run(
        *TUNE,
        "--bet",
        "pair-plus",
        "--edge",
        "4% to 5%",
        "--top",
        200,
        *options,
        "--bounds=flush=3-5",
    )
    expected = [
        list(pays)
        for pays in product(range(25, 46), range(25, 33), range(3, 8), range(3, 6), [1])
        if list(pays) == sorted(pays, reverse=True)
        and 884 <= 16440 - sum(pay * ways for pay, ways in zip(pays, WAYS, strict=True)) <= 1105
    ]
    assert sorted(tables(result)) == expected
    changed = [len(each["changed"]) for each in result.json["tables"]]
    assert changed == sorted(changed)


def test_best_play_is_redone_for_each_table(variant):
    game = variant("paytables: {ante-bonus: {high card: 0.01}}")
    analyser = Analyser(game)
    candidates = {
        "straight": [Fraction(1), Fraction(9)],
        "high card": [Fraction(1, n) for n in (500, 100, 7, 1)],
    }
    model = edge_model(analyser, game.bets["ante"], "ante-bonus", candidates)
    grid = list(product(*candidates.values()))
    losses = model.losses(np.array([[int(model.scale * pay) for pay in pays] for pays in grid]))
    full = [
        analyser.repriced("ante-bonus", dict(zip(candidates, pays, strict=True))).analyse("ante")
        for pays in grid
    ]
    assert [Fraction(int(loss), model.divisor) for loss in losses] == [
        each.house_edge for each in full
    ]
    assert len({each.best_play for each in full}) > 2


def test_a_line_that_is_meant_to_pay_more_may(run):
    result = run(
        "tune", "three-card-rummy", "--bet", "bonus", "--edge", "3.4570%", "--format", "json"
    )
    assert tables(result)[0] == [100, 25, 2, 1, 4]


@pytest.mark.slow
def test_the_chosen_table_is_written_as_a_variant(run):
    options = ["--bet", "pair-plus", "--edge", "4%-5%", "--write", "new.yaml", "--pick", 3]
    edge = run(*TUNE, *options).json["tables"][2]["house_edge"]
    certified = run("certify", "new.yaml", "--format", "json").json
    assert (certified["passed"], certified["bets"]["pair-plus"]["house_edge"]) == (True, edge)
    assert run(*TUNE, *options).status == 2


def test_a_target_out_of_reach_exits_1_and_writes_nothing(run):
    result = run(*TUNE, "--bet", "ante-bonus", "--edge", "30%", "--write", "new.yaml")
    assert (result.status, tables(result)[0], Path("new.yaml").exists()) == (1, [2, 2, 1], False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "Say which paytable"),
        (["--bet", "pair-plus", "--edge", "4"], "needs a % sign"),
        (["--bet", "pair-plus", "--edge", "5%-4%"], "runs backwards"),
        (["--bet", "pair-plus", "--edge", "4%", "--hold", "flsh"], 'Did you mean "flush"?'),
        (["--bet", "pair-plus", "--edge", "4%", "--bounds", "flush=5-3"], "must rise"),
        (["--bet", "pair-plus", "--edge", "4%", "--bounds", "flush=90-99"], "always pays less"),
        (
            ["--bet", "pair-plus", "--edge", "4%", "--bounds=sf=1-9999", "--bounds=trips=1-9999"],
            "the limit is",
        ),
    ],
)
def test_a_search_that_cannot_be_made(run, options, cause):
    result = run(*TUNE, *options)
    assert (result.status, cause in result.err) == (2, True)

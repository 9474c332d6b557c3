"""Best play for people, the cache, Ctrl-C, and rounds that are too large."""

import os
import signal
import subprocess
import sys
from fractions import Fraction
from math import comb

import pytest

import pitbook
from rules.basics.numbers import percent
from tests.support import COMMAND, compiled, hear_ctrl_c, slow

JSON = ["--format", "json"]
SMALL_STUD = "extends: caribbean-stud\ndeck: {remove: [2, 3, 4, 5, 6, 7, 8]}\n"


def chart(run, game):
    found = run("strategy", game, *JSON).json["chart"]
    return {
        (row[0], heading): cell
        for row in found["rows"]
        for heading, cell in zip(found["headers"][1:], row[1:], strict=True)
    }


@pytest.mark.usefixtures("warm")
@pytest.mark.compiled
def test_the_charts_give_the_published_strategies(run):
    """A row and then a column: suited where the row is the higher card."""
    ultimate = chart(run, "ultimate-texas-holdem")
    raised = [("3", "3"), ("2", "A"), ("K", "2"), ("5", "K"), ("Q", "6"), ("8", "Q"), ("J", "8")]
    checked = [("2", "2"), ("4", "K"), ("Q", "5"), ("7", "Q"), ("J", "7"), ("9", "J"), ("10", "9")]
    assert [{ultimate[at] for at in each} for each in (raised, checked)] == [{"4x"}, {"C"}]
    streets = chart(run, "mississippi-stud")
    assert [streets[at] for at in [("2", "2"), ("6", "5"), ("5", "6"), ("2", "J")]] == [
        "3x",
        "1x",
        "F",
        "1x",
    ]
    stud = chart(run, "caribbean-stud")
    assert (stud["pair of twos or better", "A"], stud["A-Q to 7-5", "2"]) == ("R", "F")
    # The published rule, to raise on a match with a 2 to a queen, is a simplified one.
    assert {stud["A-K, matching", shown][0] for shown in [*"23456789", "10", "J", "Q"]} == {"R"}
    assert stud["A-K, no match", "Q"] == "F"


@pytest.mark.usefixtures("warm")
@pytest.mark.compiled
def test_a_threshold_prices_the_published_simple_play(run):
    ante = run("certify", "caribbean-stud", "--threshold", "A-K-J-8-3", *JSON).json["bets"]["ante"]
    assert percent(Fraction(ante["simple_play"][-1]["house_edge"]), 3) == "5.316%"


@pytest.mark.usefixtures("warm")
@pytest.mark.parametrize(
    ("game", "cards", "chosen", "best"),
    [
        compiled("caribbean-stud", ["player=Ah Kd Qc Js 3h", "dealer=2s"], [], "raise"),
        compiled("caribbean-stud", ["player=Ah Kd 6c 4s 3h", "dealer=Qs"], [], "fold"),
        ("let-it-ride", ["player=Th Jh Qh"], [], "ride"),
        ("let-it-ride", ["player=9h 9c 2d", "board=5s"], ["pull"], "pull"),
        ("mississippi-stud", ["player=6h 6c", "board=2d Ks"], ["3x", "bet 3"], "bet 3x"),
        compiled("ultimate-texas-holdem", ["player=Kh 5c"], [], "play 4x"),
        compiled("ultimate-texas-holdem", ["player=9h 4c", "board=9s Kd 2c"], [], "play 2x"),
        compiled(
            "ultimate-texas-holdem", ["player=3h 2c", "board=9s Kd 7c Jh 5d"], ["check"] * 2, "fold"
        ),
        ("casino-war", ["player=3h", "dealer=3c"], [], "war"),
    ],
)
def test_one_position(run, game, cards, chosen, best):
    options = [*(f"--cards={each}" for each in cards), *(f"--choose={each}" for each in chosen)]
    assert run("strategy", game, *options, *JSON).json["best"] == best


def test_a_position_is_worth_what_can_be_counted_by_hand(run):
    """Of 48 last cards, 1 makes a royal, 1 a straight flush, 7 a flush, 6 a straight, 12 a pair."""
    position = ["--cards", "player=Th Jh Qh", "--cards", "board=Kh", "--choose", "pull"]
    each = Fraction(1000 + 200 + 7 * 8 + 6 * 5 + 12 - 21, 48)
    worth = run("strategy", "let-it-ride", *position, *JSON).json["mean_net"]
    assert worth == {"pull": str(each), "ride": str(2 * each)}


def test_a_position_cannot_hold_a_hidden_card(run):
    result = run(
        "strategy", "three-card-poker", "--cards=player=Ah 2c 9d", "--cards=dealer=3h 4h 6c"
    )
    assert (result.status, "sees 0 cards of the dealer's" in result.err) == (2, True)


@pytest.mark.parametrize("damage", [b"", b"junk", "a flipped bit"])
@pytest.mark.compiled
def test_a_result_is_cached_and_a_damaged_one_is_rebuilt(run, write, home, damage):
    def certified(*options):
        result = run("certify", path, *options)
        return result.out, "Counting hands" in result.err

    path = write(SMALL_STUD)
    first, counted = certified()
    assert (counted, certified(), certified("--no-cache")) == (True, (first, False), (first, True))
    (kept,) = (home / "cache" / "results" / pitbook.__version__).iterdir()
    data = kept.read_bytes()
    kept.write_bytes(damage if isinstance(damage, bytes) else data[:-1] + bytes([data[-1] ^ 1]))
    assert (certified(), certified()) == ((first, True), (first, False))


@pytest.mark.compiled
def test_a_changed_game_does_not_meet_the_old_result_and_verify_uses_none(run, write):
    edges = [
        run("certify", write(SMALL_STUD + more), "--certificate", "c.json", *JSON).json["bets"][
            "ante"
        ]
        for more in ("", "options: {ties: player}")
    ]
    assert edges[0]["house_edge"] != edges[1]["house_edge"]
    assert "Counting hands" in run("verify", "c.json").err


@pytest.mark.compiled
def test_any_number_of_cores_gives_the_same_figures(run, write):
    for text in (SMALL_STUD, SMALL_STUD.replace("caribbean-stud", "ultimate-texas-holdem")):
        one, three = (
            run("certify", write(text, "g.yaml"), "--no-cache", "--cores", n) for n in (1, 3)
        )
        assert (one.status, one.out) == (0, three.out)


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
@pytest.mark.slow
def test_compiling_is_announced_once_survives_damage_and_ctrl_c_is_quiet(write, home):
    def errors(game):
        return subprocess.run(
            [*COMMAND, "certify", game, "--no-cache"], capture_output=True, check=True
        ).stderr

    path = write(SMALL_STUD)
    assert (errors(path).count(b"Compiling"), b"Compiling" in errors(path)) == (1, False)
    for kernel in (home / "cache").rglob("*_classify*.nbc"):
        kernel.write_bytes(kernel.read_bytes()[::-1])
    assert b"Compiling" in errors(path)
    command = [*COMMAND, "certify", "four-card-poker"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=hear_ctrl_c) as counting:
        assert counting.stderr.readline() == b"Counting hands\n"
        counting.send_signal(signal.SIGINT)
        assert (counting.stderr.read().strip(), counting.wait()) == (b"", 130)
    assert not (home / "cache" / "results").exists()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["three-card-poker", "baccarat", "let-it-ride"])
def test_the_smaller_games_do_not_wait_for_numba(game):
    script = f"import pitbook as p, sys; p.certify(p.load('{game}')); exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_round_that_is_too_large_is_refused_and_can_be_estimated(run, write):
    path = write("extends: caribbean-stud\ndeck: {decks: 2}")
    refused = run("certify", path)
    assert (refused.status, refused.out) == (2, "")
    assert f"{comb(104, 5) * 99 * comb(98, 4):,} deals" in refused.err
    assert "pitbook simulate" in refused.err
    assert "ESTIMATE" in run("simulate", path, "--rounds", 2000).out


@pytest.mark.slow
@pytest.mark.parametrize(("rounds", "widest"), [(10_000, 0.08), slow(100_000, 0.025)])
def test_an_estimate_lies_near_the_published_figure_for_its_play(run, rounds, widest):
    """Playing any queen high costs 3.45%."""
    found = run("simulate", "three-card-poker", "--rounds", rounds, *JSON).json
    ante = {name: float(value) for name, value in found["bets"]["ante"].items()}
    assert found["estimate"] is True
    assert abs(ante["house_edge"] - 0.0345) < 2 * ante["margin"] < widest

"""The commands that look at a game, settle and certify."""

import subprocess
import sys
from decimal import Decimal

import pytest
import typer

import pitbook
from pitbook.cli.app import MODULES, build_app
from pitbook.cli.help_pages import AUDIENCES
from tests.support import COMMAND, GAMES, POKER, SCENARIOS

CARDS = ["--cards", "player=7s 7h 7d", "--cards", "dealer=Qs 4h 2d"]
SETTLE = ["settle", "three-card-poker"]
JSON = ["--format", "json"]


def test_version_help_and_completion(run):
    assert run("--version").out == f"pitbook {pitbook.__version__}\n"
    assert "--install-completion" in run("--help").out


COMMANDS = typer.main.get_command(build_app()).commands


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_is_listed_and_has_help(run, command):
    assert any(command in commands for commands in MODULES.values())
    group = COMMANDS[command]
    for words in [[command, part] for part in getattr(group, "commands", ())] or [[command]]:
        shown = run(*words, "--help").out
        assert "Examples:" in shown
        for jargon in ("{", "<str>", "<path>", "<list", "<=", ">=", "......"):
            assert jargon not in shown


def test_the_help_lists_each_command_once_with_its_whole_summary(run):
    listed = [name for names in AUDIENCES.values() for name in names]
    assert sorted(listed) == sorted(COMMANDS)
    words = run("--help").words
    assert "For dealers: learn Learn to deal" in words
    for name, command in COMMANDS.items():
        first_sentence = " ".join(command.help.split()).partition(". ")[0]
        assert f"{name} {first_sentence}" in words


def test_a_commands_help_is_in_plain_words(run):
    words = run("worksheet", "--help").words
    assert "Usage: pitbook worksheet GAME [FILE] [OPTIONS]" in words
    assert "FILE The PDF to write. Default: worksheet.pdf." in words
    assert "Range: 1 to 500." in words


def test_game_names_are_completed(monkeypatch):
    monkeypatch.setenv("_PITBOOK_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", "pitbook show three-card-r")
    monkeypatch.setenv("COMP_CWORD", "2")
    assert subprocess.run(COMMAND, capture_output=True, text=True).stdout == "three-card-rummy\n"


def test_games_and_show(run):
    assert [game["name"] for game in run("games", *JSON).json["games"]] == list(GAMES)
    assert "three-card-rummy ante, bonus" in run("games").words
    shown = run("show", "three-card-poker").words
    assert "The dealer qualifies with queen high or better." in shown
    assert "Limits: $3 to $200." in shown
    assert run("show", "three-card-rummy", *JSON).json["paytables"]["raise"]["1-5"] == "2 to 1"


@pytest.mark.parametrize(
    ("game", "cards", "expected"),
    [
        ("three-card-rummy", "5h 5s 6h", {"name": "5 points", "points": 5}),
        ("three-card-poker", "A♥,2c,3D", {"name": "straight", "cards": ["Ah", "2c", "3d"]}),
        ("three-card-poker", "As Ks Qs", {"name": "straight flush"}),
        (SCENARIOS / "variants/harbour.yaml", "As Ks Qs", {"name": "mini royal"}),
        ("three-card-poker-six-card-bonus", "As Ks Qs Js 10s 2d", {"name": "royal flush"}),
    ],
)
def test_hand(run, game, cards, expected):
    named = run("hand", game, cards, *JSON).json
    assert named.items() >= expected.items()
    assert ("points" in named) == ("points" in expected)


def test_settle(run):
    arguments = [*SETTLE, *CARDS, "--bet", "ante=10", "--bet", "Pair Plus=$10", "--choose", "Play"]
    settled = run(*arguments, *JSON).json
    assert settled["net"] == "360.00"
    assert {bet: each["net"] for bet, each in settled["bets"].items()} == {
        "ante": "10.00",
        "play": "10.00",
        "ante-bonus": "40.00",
        "pair-plus": "300.00",
    }
    assert run(*arguments, "--bet", "play=10").out.endswith("The player wins $360.\n")


@pytest.mark.parametrize(("stake", "words"), [(2, "below the table minimum of $3"), (201, "above")])
def test_a_stake_outside_the_limits_is_settled_with_a_warning(run, stake, words):
    result = run(*SETTLE, *CARDS, "--bet", f"pair-plus={stake}", *JSON)
    assert (result.status, result.json["net"]) == (0, f"{30 * stake}.00")
    assert words in result.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["show", "three-card-pokr"], 'Did you mean "three-card-poker"?'),
        (["show", "missing.yaml"], "There is no file missing.yaml"),
        (["show", "."], "it is a folder"),
        (["hand", "three-card-poker", "Ah Kh"], "has 3 cards, not 2"),
        (["hand", "three-card-poker", "Ah Ah Kh"], "Ah is given 2 times"),
        (["certify", "three-card-poker", "--bet", "pairplus"], 'Did you mean "pair-plus"?'),
        (["certify", "three-card-poker", "--bet", "play"], 'counted with "ante"'),
        (["certify", "three-card-poker", "--stake", "ante=0"], "must be more than 0"),
        ([*SETTLE, *CARDS, "--bet", "anti=10"], 'Did you mean "ante"?'),
        ([*SETTLE, *CARDS, "--bet", "ante=-5"], "is negative"),
        ([*SETTLE, *CARDS, "--bet", "ante=ten"], "not an amount"),
        ([*SETTLE, *CARDS, "--bet", "ante"], "needs a name and ="),
        ([*SETTLE, *CARDS, "--bet", "ante=5", "--bet", "ante=6"], "given twice"),
        ([*SETTLE, *CARDS], "No bet was made"),
        ([*SETTLE, *CARDS, "--bet", "ante=5"], "must choose play or fold"),
        ([*SETTLE, *CARDS, "--bet", "ante=5", "--choose", "raise"], "Use play or fold"),
        ([*SETTLE, *CARDS, "--bet", "ante=5", *["--choose", "play"] * 2], "one choice too many"),
        ([*SETTLE, *CARDS, "--bet", "pair-plus=5", "--choose", "fold"], "there is no decision"),
        ([*SETTLE, *CARDS, "--bet", "ante=5", "--bet", "play=9", "--choose", "play"], "not $9"),
        ([*SETTLE, *CARDS[:2], "--bet", "ante=5", "--choose", "play"], "dealer's cards are needed"),
        ([*SETTLE, *CARDS[:3], "dealer=7s 2c 3c", "--bet", "pair-plus=5"], "7s is given 2 times"),
        ([*SETTLE, "--cards", "player=7s 7h", "--bet", "pair-plus=5"], "dealt 3 cards, not 2"),
        ([*SETTLE, "--cards", "playr=7s 7h 7d", "--bet", "pair-plus=5"], 'Did you mean "player"?'),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(run, arguments, cause):
    result = run(*arguments)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


@pytest.mark.slow
def test_the_bundled_scenarios_run_from_any_folder(run):
    result = run("scenarios", *JSON)
    assert (result.status, result.json["failed"]) == (0, 0)
    assert result.json["total"] > 50


def test_a_wrong_scenario_exits_1_and_shows_the_working(run, write):
    path = write("""
        game: three-card-poker
        rounds:
          - {cards: {player: 9d, 6d, 2d}, bets: {pair-plus: 10}, net: $30}
    """)
    result = run("scenarios", path)
    assert result.status == 1
    assert "the file says +$30, the rules give +$40" in result.out
    assert "flush: pays 4 to 1" in result.out


def test_certify_one_bet(run):
    certified = run("certify", "three-card-poker", "--bet", "pair-plus", *JSON).json
    assert (
        list(certified["bets"]) == [claim["bet"] for claim in certified["claims"]] == ["pair-plus"]
    )
    assert certified["bets"]["pair-plus"]["outcomes"][0] == {
        "name": "straight flush",
        "combinations": 48,
        "net": "40",
    }


def test_a_false_claim_exits_1_with_the_nearest_true_measures(run):
    guide = SCENARIOS / "variants" / "public-guide.yaml"
    claims = run("certify", guide, *JSON).json["claims"]
    assert [(claim["claimed"], claim["reproduced"]) for claim in claims] == [
        ("2.3%", True),
        ("1.5%", False),
    ]
    result = run("certify", guide)
    assert result.status == 1
    assert "house edge per Ante and Play together 1.69%" in result.words
    assert "house edge per total wagered 2.01%" in result.words
    assert "house edge per Ante bet 3.37%" in result.words


def test_certify_says_where_folds_cost_a_side_bet(run, write):
    path = write("extends: three-card-rummy\npaytables: {bonus: {21-30: 1}}")
    assert "so loses the Bonus bet where it would win or push" in run("certify", path).words


def test_the_api_takes_only_exact_stakes():
    cards = {"player": "9d 6d 2d"}
    assert pitbook.settle(POKER, cards, {"pair-plus": Decimal("1E+2")}).net == 400
    with pytest.raises(pitbook.InputError, match="must be exact"):
        pitbook.settle(POKER, cards, {"pair-plus": 0.1})
    assert all(getattr(pitbook, name) for name in pitbook.__all__)


def test_a_drill_starts_without_the_heavy_libraries():
    arguments = [sys.executable, "-X", "importtime", *COMMAND[1:], "drill", "three-card-poker"]
    imported = subprocess.run(arguments, input="", capture_output=True, text=True).stderr
    assert "trainer.planner" in imported
    assert not {"numpy", "fpdf", "openpyxl"} & set(imported.split())

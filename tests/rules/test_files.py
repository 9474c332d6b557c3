"""Files as people save them, and files with faults.

In files/good every file is the same game. A file in files/bad or files/doubtful starts with a
comment for each error or warning that it should give: its line, its column and some of its words.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from certification.checks.review import review
from rules.basics.errors import Faults, FileError
from rules.comparing.fingerprint import fingerprint
from rules.loading.lineage import GAMES as BUNDLED_GAMES
from rules.loading.lineage import GAMES as GAME_FOLDER
from rules.loading.loader import COMMON, load_game
from rules.syntax.composer import compose
from rules.wording.sections import rules_in_words
from tests.support import COMMAND, ROOT, SCENARIOS, THREE_CARD, every_game

FILES = ROOT / "tests" / "files"
POKER = "extends: three-card-poker\n"


def folder(name):
    return pytest.mark.parametrize(
        "path", sorted((FILES / name).iterdir()), ids=lambda path: path.stem
    )


@pytest.mark.parametrize(
    ("encoding", "ending"),
    [
        ("utf-8", "\n"),
        ("utf-8-sig", "\r\n"),
        ("utf-16", "\r\n"),
        ("utf-16-be", "\r"),
        ("cp1252", "\r\n"),
    ],
)
@folder("good")
def test_a_file_as_people_save_it_is_the_same_game(path, encoding, ending):
    text = path.read_text("utf-8").replace("\n", ending)
    Path("saved.yaml").write_bytes(
        (text.replace("‑", "-") if encoding == "cp1252" else text).encode(encoding)
    )
    game = load_game("saved.yaml")
    assert [line.pay for line in game.bets["pair-plus"].lines()] == [1000, 40, 20, 6, 1.5, 1]
    assert [claim.text for claim in game.claims] == ["3.37%"]
    assert fingerprint(game) == fingerprint(load_game(FILES / "good" / "plain.yaml"))


@pytest.mark.parametrize("span", ["1-5", "1 to 5", "1–5", "1 - 5", "1-5 points"])
def test_ranges(variant, span):
    game = variant(f"paytables:\n  raise:\n    {span}: 3", "three-card-rummy")
    assert [(line.name, line.pay) for line in game.bets["raise"].lines()] == [
        ("0", 4),
        ("1-5", 3),
        ("6-19", 1),
    ]


def test_scenarios_exams_and_profiles_go_through_the_same_reader(run):
    for name in ["rounds/three-card-rummy", "exams/table-test", "profiles/example"]:
        text = (SCENARIOS / f"{name}.yaml").read_text("utf-8")
        Path("saved.yaml").write_bytes(
            text.upper().replace(" ", "\xa0").replace("\n", "\r\n").encode("utf-16")
        )
        status, out, warnings = run("validate", "saved.yaml")
        assert (status, out.splitlines()[0], warnings) == (0, "saved.yaml: valid", "")


def assert_as_expected(path, faults):
    expected = re.findall(r"^# (\d+):(\d+): (.*)", path.read_text("utf-8"), re.MULTILINE)
    assert [(each["line"], each["column"]) for each in faults] == [
        (int(a), int(b)) for a, b, _ in expected
    ]
    for fault, (*_, words) in zip(faults, expected, strict=True):
        assert words in fault["message"]


@folder("bad")
def test_errors(run, path):
    result = run("validate", path, "--format", "json")
    assert result.status == 2
    assert_as_expected(path, result.json["files"][0]["errors"])


@folder("doubtful")
def test_warnings(run, path):
    result = run("validate", path, "--format", "json")
    assert (result.status, run("validate", "--strict", path).status) == (0, 1)
    assert_as_expected(path, result.json["files"][0]["warnings"])


def test_an_error_shows_its_line(run, write):
    write(f"{POKER}paytables:\n  pair-plus:\n    stright: 6 to 1", "harbour.yaml")
    assert run("validate", "harbour.yaml").err == (
        'harbour.yaml:4:5: "stright" is not a hand in the pair-plus paytable. '
        'Did you mean "straight"?\n'
        "    4 |     stright: 6 to 1\n"
        "      |     ^^^^^^^\n"
    )


def test_a_line_that_is_meant_gives_no_warning(run, write):
    meant = write(f"{POKER}paytables: {{pair-plus: {{straight: 3, meant: flush}}}}")
    assert run("validate", "--strict", meant).status == 0


def test_a_long_count_is_left_to_certify(run, write):
    path = write(
        "extends: three-card-poker-six-card-bonus\nbets: {six-card-bonus: {after-fold: forfeited}}"
    )
    result = run("validate", path)
    assert (result.status, "Six Card Bonus bet takes longer to count" in result.out) == (0, True)


def test_a_broken_file_in_a_folder_of_scenarios_is_not_passed_over(run, write):
    write("game: three-card-poker\nround: []", "typo.yaml")
    write((SCENARIOS / "rounds" / "three-card-rummy.yaml").read_text(), "fine.yaml")
    assert run("scenarios", ".").status == 2


BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)
TOO_MUCH = {
    "larger than the limit": "# padding\n" * 200_000,
    "nested more than 30 deep": "about: " + "[" * 100_000,
    "counting each use of an alias": BOMB,
    "No &self is marked": "about: &self [*self]",
    "more than 15 digits": "limits: {maximum: " + "9" * 1900 + "}",
    "more than 500 lines": "".join(f"key{number}: 1\n" for number in range(5000)),
    "100 letters at most": f"options: {{ties: {'x' * 1900}}}",
    "more than 2,000 letters": "name: " + "x" * 900_000,
    "50 files at most": "",
}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="caps the address space")
@pytest.mark.parametrize("cause", TOO_MUCH)
def test_past_the_limits_the_refusal_is_clear_within_1_gb(write, cause):
    for number in range(60):
        write(f"extends: {number + 1}.yaml", f"{number}.yaml")
    path = write(POKER + TOO_MUCH[cause]) if TOO_MUCH[cause] else "0.yaml"
    capped = ["sh", "-c", 'ulimit -v 1048576; exec "$@"', "sh", *COMMAND, "validate", path]
    result = subprocess.run(capped, capture_output=True, text=True)
    assert (result.returncode, cause in result.stderr, len(result.stderr) < 1000) == (2, True, True)


ODD_TEXT = [
    "",
    "0",
    "-1",
    "7",
    "99",
    "removed",
    "none",
    "[]",
    "{}",
    "[a]",
    "{a: b}",
    "$ties",
    "$x",
    "*a",
    ":",
    "\t",
    "'",
]


def mutated(text, rng):
    words = re.split(r"(\n|[{}\[\],:] ?)", re.sub(r" *#.*", "", text))
    for _ in range(rng.randint(1, 2)):
        at = rng.randrange(0, len(words), 2)
        indent = " " * (len(words[at]) - len(words[at].lstrip()))
        words[at] = indent + rng.choice(
            [*ODD_TEXT, *(rng.choice(words[::2]).strip() for _ in range(20))]
        )
    lines = "".join(words).split("\n")
    if rng.random() < 0.3:
        del lines[rng.randrange(len(lines))]
    return "\n".join(lines)


@pytest.mark.slow
@every_game(long=True)
def test_a_mutated_file_gives_a_game_or_a_located_error(name, write):
    rng, text, outcomes = Random(name), (GAME_FOLDER / f"{name}.yaml").read_text("utf-8"), set()
    if "extends" in text and not re.search("^(rankings|procedure):", text, re.MULTILINE):
        # The usual words name bets and hands that a game may lack, as its own words may not.
        common = COMMON.read_text("utf-8").replace("format: 1", "")
        text += re.sub(r"^  words:.*\n(    .*\n)+", "", common, flags=re.MULTILINE)
        assert load_game(write(text, "whole.yaml"))
    least = int(os.environ.get("MUTATIONS", 150 if name in THREE_CARD else 50))
    for tried in range(least + 400):
        if tried >= least and len(outcomes) == 2:
            break
        try:
            game = load_game(write(mutated(text, rng), "mutant.yaml"))
        except FileError as error:
            assert all(fault.location and str(fault) for fault in error.faults)  # noqa: PT017
            outcomes.add("error")
        else:
            assert all([fingerprint(game), rules_in_words(game), review(game)])
            outcomes.add("game")
    assert outcomes == {"error", "game"}


@pytest.mark.parametrize(
    "path", [COMMON, *sorted(BUNDLED_GAMES.glob("*.yaml"))], ids=lambda path: path.stem
)
def test_the_quick_parser_gives_a_bundled_file_the_same_nodes(path):
    text = path.read_text("utf-8")
    quick = compose(text, path.name, Faults(), is_bundled=True)
    assert repr(quick) == repr(compose(text, path.name, Faults()))

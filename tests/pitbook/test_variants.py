"""The commands with which staff start, compare and print a variant."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from rules.comparing.fingerprint import fingerprint
from rules.loading.lineage import GAMES as GAME_FOLDER
from rules.loading.loader import COMMON, load_submission
from rules.syntax.document import kind_of
from tests.support import ROOT, SCENARIOS

JSON = ["--format", "json"]
HARBOUR = SCENARIOS / "variants" / "harbour.yaml"


@pytest.mark.parametrize("parent", [*map(str, sorted((SCENARIOS / "variants").iterdir()))])
def test_a_new_variant_plays_as_its_parent(run, parent):
    assert run("new", parent, "my table #2.yaml").status == 0
    game = load_submission("my table #2.yaml")
    assert (game.name, fingerprint(game)) == ("My table #2", fingerprint(load_submission(parent)))
    pointer = Path("my table #2.yaml").read_text().splitlines()[0]
    assert json.loads(Path(pointer.partition("$schema=")[2]).read_text()) == run("schema").json


def test_new_never_overwrites(run, write):
    path = write("precious")
    assert (run("new", "three-card-poker", path).status, path.read_text()) == (2, "precious")


def test_a_line_of_a_new_variant_works_once_its_mark_is_deleted(run):
    run("new", "three-card-poker", "v.yaml")
    text = (
        Path("v.yaml").read_text().replace("flush: 4 to", "flush: 3 to").replace("5.00%", "4.38%")
    )
    for line in ["mini royal: 200", "claims", "  - {bet"]:
        text = text.replace(f"#{line}", line)
    Path("v.yaml").write_text(text)
    assert [claim["reproduced"] for claim in run("certify", "v.yaml", *JSON).json["claims"]] == [
        True
    ]


def fields(schema):
    parts = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values()]
    parts += [
        each
        for key in ("items", "additionalProperties")
        if isinstance(each := schema.get(key), dict)
    ]
    return [schema, *(field for part in parts for field in fields(part))]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["game", "scenario", "exam", "profile", "letterhead"])
def test_each_schema_describes_every_field_and_suits_an_editor(run, kind):
    schema = run("schema", kind).json
    Draft202012Validator.check_schema(schema)
    assert all(field.get("description") for field in fields(schema))
    files = [
        COMMON,
        *GAME_FOLDER.iterdir(),
        *SCENARIOS.rglob("*.yaml"),
        *(ROOT / "trainer").glob("*.yaml"),
    ]
    for path in (path for path in files if kind_of(path) == kind):
        as_json = json.dumps(yaml.safe_load(path.read_text("utf-8")), default=str)
        Draft202012Validator(schema).validate(json.loads(as_json))


def test_the_reference_names_every_key_of_a_game(run):
    pages = [ROOT / "docs" / "language.md", *(ROOT / "docs" / "language").glob("*.md")]
    reference = "".join(page.read_text("utf-8") for page in pages)
    keys = {key for field in fields(run("schema").json) for key in field.get("properties", {})}
    assert [key for key in keys if not re.search(rf"[`.{{ ]{key}[`:]", reference)] == []


def test_show_marks_what_is_inherited(run):
    words = run("show", HARBOUR).words
    assert "straight 6 to 1 inherited flush 3 to 1 pair 1 to 1 inherited" in words
    assert "qualifier Q high inherited" in words
    assert "inherited" not in run("show", "three-card-poker").out


def test_diff_prices_a_change(run, write):
    before = write(
        "extends: three-card-poker\npaytables: {pair-plus: {flush: 3}}\n"
        "limits: {minimum: 5, maximum: 500}"
    )
    found = run("diff", before, HARBOUR, "--seats", 4, "--pace", 30, "--stake", "$10", *JSON).json
    assert found["changes"] == [
        {"what": "pair-plus: mini royal", "before": "40 to 1", "after": "200 to 1"}
    ]
    assert [each["win_per_hour"] for each in found["bets"]["pair-plus"].values()] == [
        "87.31",
        "52.56",
    ]
    assert found["bets"]["pair-plus"]["after"]["top_award"] == {
        "name": "mini royal",
        "net": "200",
        "chance": "1/5525",
    }


@pytest.mark.parametrize(
    ("parent", "text", "changes"),
    [
        ("three-card-poker", "name: X\npaytables: {Pair Plus: {trips: 31 for 1}}", []),
        ("three-card-poker", "options: {qualifier: J high, ties: player}", ["qualifier", "ties"]),
        ("three-card-poker", "deck: {remove: [2]}\npayouts: {round: up}", ["deck", "rounding"]),
        (
            "three-card-poker",
            "bets: {pair-plus: {after-fold: live, cap: 900}}",
            ["pair-plus cap", "pair-plus after a fold"],
        ),
        ("three-card-poker", "bets: {pair-plus: removed}", ["pair-plus bet", "pair-plus paytable"]),
        ("three-card-poker", "rankings: {three-card: {ace: high}}", ["player hand", "dealer hand"]),
        (
            "three-card-rummy",
            "paytables: {bonus: {5-8: 2, 12: removed}}",
            ["bonus: 7-8", "bonus: 12"],
        ),
    ],
)
def test_diff_compares_by_meaning(run, write, parent, text, changes):
    found = run("diff", parent, write(f"extends: {parent}\n{text}"), *JSON).json
    assert ([each["what"] for each in found["changes"]], found["same"]) == (changes, not changes)


def test_diff_of_two_different_games(run):
    words = run("diff", "three-card-poker", "three-card-rummy").words
    assert "Best play before: play Q-6-4 or better" in words
    assert "Best play after: raise with 20 or less" in words
    assert "no such bet" in words


def test_a_rule_that_cannot_apply_is_not_stated(run, write):
    words = run(
        "show", write("extends: three-card-poker\noptions: {ties: player, qualifier: none}")
    ).words
    assert "The player wins ties" in words
    assert "it pushes" not in words


def test_diff_tells_of_procedure_and_of_a_stake_outside_the_limits(run, write):
    path = write("extends: three-card-poker\nprocedure: {start: dealer's left}")
    result = run("diff", "three-card-poker", path, "--stake", 500)
    assert "procedure differs" in result.out
    assert "above the table maximum" in result.err


def test_a_game_with_a_gap_is_not_printed(run, write):
    result = run(
        "rack-card", write("extends: three-card-rummy\noptions: {qualifier: 22}"), "card.pdf"
    )
    assert (result.status, Path("card.pdf").exists()) == (2, False)


def test_show_gives_a_claimed_meter_in_its_currency(run):
    assert "break-even meter $11,520" in run("show", "three-card-poker-progressive").words

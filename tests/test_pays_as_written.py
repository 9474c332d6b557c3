"""A person reads "500 for 1" wherever the file said so, and a program is given "499 to 1"."""

import ast
import json
import re
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest
from openpyxl import load_workbook

import pitbook
from pitbook.web.views.forms import form_json
from tests.support import pdf_text
from tests.web.taps import keyed, step_with
from trainer.dealing.dealer import Dealer
from trainer.forms.choosing import form_of
from trainer.planner import every_topic

ROOT = Path(__file__).parent.parent
GAME = """\
extends: three-card-poker
name: Harbour
paytables:
  pair-plus: {straight flush: 500 for 1, three of a kind: 90 for 1, straight: 15 for 2}
claims:
  - {bet: pair-plus, line: straight flush, pays: 500 for 1}
"""
RESPELT = {"500 for 1": "499 to 1", "90 for 1": "89 to 1", "15 for 2": "13 to 2"}
AS_STORED = re.compile(r"(?<![\d.,])(499 to 1|89 to 1|13 to 2)\b")
ROUND = ["--cards", "player=7s 8s 9s", "--cards", "dealer=Qs 4h 2d", "--bet", "pair-plus=5"]
LOG = """\
round,player cards,dealer cards,pair-plus,net
1,7s 8s 9s,Qs 4h 2d,5,2500
2,4c 5c 6c,Qs 4h 2d,5,2500
3,5d 6d 7d,Qs 4h 2d,5,2500
"""
JSON = ("--format", "json")

# The modules that spell a pay for a key, a certificate or JSON.
STORE_A_PAY = {
    "pitbook/payloads",
    "rules/keys",
    "rules/model/claims.py",
    "rules/writing/resolved_rules.py",
    "trainer/questions/odds.py",
}


@pytest.fixture(autouse=True)
def files(home):
    Path("harbour.yaml").write_text(GAME)
    respelt = GAME
    for written, stored in RESPELT.items():
        respelt = respelt.replace(written, stored)
    Path("respelt.yaml").write_text(respelt)
    Path("log.csv").write_text(LOG)


def text_of(name):
    path = Path(name)
    if path.suffix == ".pdf":
        return pdf_text(path)
    if path.suffix == ".xlsx":
        rows = [row for sheet in load_workbook(path) for row in sheet.iter_rows(values_only=True)]
        return " ".join(str(cell) for row in rows for cell in row)
    return path.read_text("utf-8")


def assert_as_written(text):
    words = " ".join(text.split())
    assert "500 for 1" in words
    assert AS_STORED.findall(words) == []


@pytest.mark.parametrize(
    ("command", "answers"),
    [
        (["show", "harbour.yaml"], []),
        (["settle", "harbour.yaml", *ROUND], []),
        (["certify", "harbour.yaml", "--bet", "pair-plus"], []),
        (["diff", "three-card-poker", "harbour.yaml"], []),
        (["tune", "harbour.yaml", "--bet", "pair-plus", "--edge", "5%", "--top", "1"], []),
        (["audit", "harbour.yaml", "log.csv"], []),
        (["drill", "harbour.yaml", "--kind", "odds", "--seed", "1"], ["?", "show"] * 20),
        (["learn", "harbour.yaml", "--step", "14", "--seed", "1"], ["", "", "?", "show", "q"]),
    ],
    ids=lambda value: value[0] if value and value[0].isalpha() else "",
)
def test_a_command_prints_pays_as_written(run, command, answers):
    result = run(*command, answers=answers)
    assert_as_written(result.out + result.err)


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("new harbour.yaml", "new.yaml"),
        *[
            pytest.param(command, file, marks=pytest.mark.slow)
            for command, file in [
                ("certify harbour.yaml --bet pair-plus --report", "report.xlsx"),
                ("certify harbour.yaml --report", "report.pdf"),
                ("certify harbour.yaml --bet pair-plus --report", "report.md"),
                ("worksheet harbour.yaml --kind odds --count 40 --seed 1 --key", "key.pdf"),
                ("rack-card harbour.yaml", "card.pdf"),
            ]
        ],
    ],
)
def test_a_file_for_people_has_pays_as_written(run, command, file):
    run(*command.split(), file)
    assert_as_written(text_of(file))


def test_tune_keeps_to_round_numbers_with_the_stake_counted_in(run):
    held = [part for line in ("trips", "straight", "flush", "pair") for part in ("--hold", line)]
    # 48 of 22,100 hands are straight flushes, so 100 less on that line adds 21.7195 points.
    edge = pitbook.certify(pitbook.load("harbour.yaml")).bets["pair-plus"].house_edge
    target = f"{100 * float(edge) + 21.7195:.2f}%"
    run(
        "tune", "harbour.yaml", "--bet", "pair-plus", f"--edge={target}", *held, "--write", "t.yaml"
    )
    variant = text_of("t.yaml")
    assert "straight flush: 400 for 1" in variant
    assert "straight: 15 for 2" in variant
    assert "flush: 4 to 1" in variant


def test_each_lettered_table_has_its_own_spelling(run):
    Path("offered.yaml").write_text(
        "extends: three-card-poker\nname: Offered\nlettered-paytables:\n  ante-bonus:\n"
        "    A: {based-on: ante-bonus, straight flush: 500 for 1}\n"
        "    B: {based-on: ante-bonus, straight flush: 499 to 1}\n"
    )
    assert "500 for 1 499 to 1" in run("show", "offered.yaml").words
    offered = run("show", "offered.yaml", *JSON).json["lettered_paytables"]["offered"]
    assert offered["ante-bonus"]["pays"]["A"]["straight flush"] == "499 to 1"


def test_json_gives_a_pay_to_1(run):
    shown = run("show", "harbour.yaml", *JSON).json
    assert shown["paytables"]["pair-plus"]["straight flush"] == "499 to 1"
    assert "499 to 1" in [claim["claimed"] for claim in shown["claims"]]
    changes = run("diff", "three-card-poker", "harbour.yaml", *JSON).json["changes"]
    assert [change["after"] for change in changes] == list(RESPELT.values())
    drill = ["drill", "harbour.yaml", "--kind", "odds", "--seed", "1", *JSON]
    lines = run(*drill, answers=["?", "show"] * 20).lines
    assert lines[1]["paytables"] == shown["paytables"]
    assert set(RESPELT.values()) <= {line.get("expected") for line in lines}


def test_a_certificate_does_not_turn_on_the_spelling(run):
    run("certify", "harbour.yaml", "--bet", "pair-plus", "--certificate", "harbour.json")
    certificate = json.loads(text_of("harbour.json"))
    for part in ("rules", "claims", "bets"):
        assert " for " not in re.sub(r" for [a-z]", "", json.dumps(certificate[part]))
    for game in ("harbour.yaml", "respelt.yaml"):
        verified = run("verify", "harbour.json", game, *JSON).json
        assert verified["problems"] == []
        assert verified["same_game"]


def odds_of_trips():
    game = pitbook.load("harbour.yaml")
    topics = every_topic(game, ["odds"])
    topic = next(one for one in topics if one.name.title == "Pair Plus: three of a kind")
    return topic.ask(Dealer(game, 1, Random(1)))


@pytest.mark.parametrize("answer", ["90 for 1", "89 to 1", "89", "180 for 2"])
def test_any_true_spelling_of_the_odds_is_right(answer):
    assert odds_of_trips().mark(answer).correct


@pytest.mark.parametrize("answer", ["90 to 1", "90"])
def test_taking_for_as_to_is_named(answer):
    marking = odds_of_trips().mark(answer)
    assert not marking.correct
    assert 'took "for" as "to"' in marking.diagnosis


@pytest.mark.parametrize(("key", "is_right"), [("for 1", True), ("to 1", False)])
def test_a_phone_has_keys_for_both_spellings(key, is_right):
    question = odds_of_trips()
    form = form_json(form_of(question))
    tapped = keyed(form, [step_with(form, 0, [key], Decimal(90))])
    assert question.mark(tapped.text).correct is is_right


def test_only_what_stores_a_pay_imports_pay_text():
    strays = []
    for package in ("rules", "documents", "certification", "trainer", "pitbook"):
        for path in (ROOT / package).rglob("*.py"):
            name = path.relative_to(ROOT)
            if not any(map(name.is_relative_to, STORE_A_PAY)) and imports_pay_text(path):
                strays.append(name.as_posix())
    assert strays == [], "Show a pay to a person with pay_words."


def imports_pay_text(path):
    source = path.read_text("utf-8")
    if not re.search(r"\bpay_text\b", source):
        return False
    nodes = ast.walk(ast.parse(source))
    return any(isinstance(node, ast.alias) and node.name == "pay_text" for node in nodes)

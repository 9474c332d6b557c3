"""Every command speaks the game's currency, and dollars never need Babel."""

import csv
import json
import re
import subprocess
import sys
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest
from openpyxl import load_workbook

from rules.loading.loader import load_game
from tests.support import pdf_text
from trainer.dealing.dealer import Dealer
from trainer.planner import syllabus
from trainer.questions.settling.seat import SettleQuestion

JSON = ["--format", "json"]
OF_DOLLARS = re.compile(r"\$|\bdollars?\b|(?<!per )\bcents?\b", re.IGNORECASE)
SIGNS = {"GBP": "£", "JPY": "¥"}
PAIR = ["--cards", "player=9s 9h 2c", "--cards", "dealer=Kd 7c 4h", "--choose", "play"]
PROFILE = "jurisdiction: Test\ndated: 2026-01-31\nsource: None\nleast-cap: 50000\n"

pytestmark = pytest.mark.usefixtures("warm")
in_each = pytest.mark.parametrize("code", SIGNS)


def variant(write, code, parent="three-card-poker"):
    limits = "limits: {minimum: 500, maximum: 20000}\npayouts: {cap: 5000000}"
    return write(f"extends: {parent}\nname: House\ncurrency: {code}\n{limits}\n", f"{code}.yaml")


def text_of(name):
    if name.endswith(".pdf"):
        return pdf_text(Path(name))
    if name.endswith(".xlsx"):
        sheets = load_workbook(name, data_only=True)
        return " ".join(str(cell) for sheet in sheets for row in sheet.values for cell in row)
    return Path(name).read_text("utf-8")


def assert_in(code, text):
    assert not OF_DOLLARS.findall(text)
    assert SIGNS[code] in text


def write_log(stake, net):
    with Path("log.csv").open("w", newline="", encoding="utf-8") as file:
        header = ["round", "player", "dealer", "choice", "ante", "pair-plus", "net"]
        csv.writer(file).writerows([header, [1, "9s 9h 2c", "Kd 7c 4h", "play", stake, 0, net]])


@pytest.mark.slow
@in_each
def test_what_is_printed(run, write, code):
    game = variant(write, code)
    sign = SIGNS[code]
    write_log(f"{sign}500", f"{sign}1500")
    totals = ["--bet", "pair-plus", "--rounds", 1000, "--stake", f"{sign}500", "--net", "-5000"]
    for command in (
        ["show", game],
        ["settle", game, *PAIR, "--bet", f"ante={sign}500"],
        ["audit", game, "log.csv"],
        ["audit", game, *totals],
        ["diff", game, game],
    ):
        result = run(*command)
        assert_in(code, result.out + result.err)
        assert f'"currency": "{code}"' in json.dumps(run(*command, *JSON).json)


@pytest.mark.slow
@in_each
def test_what_is_written(run, write, code):
    game = variant(write, code)
    write_log(500, 1500)
    reports = ["r.pdf", "r.md", "r.html"]
    options = [word for name in [*reports, "r.xlsx"] for word in ("--report", name)]
    assert run("certify", game, "--stake", "ante=500", *options).status == 0
    run("audit", game, "log.csv", "--findings", "f.xlsx")
    run("rack-card", game, "card.pdf")
    run("worksheet", game, "sheet.pdf", "--seed", 1)
    for name in [*reports, "r.xlsx", "f.xlsx", "card.pdf", *map(str, Path().glob("sheet*.pdf"))]:
        assert_in(code, text_of(name))


@pytest.mark.slow
@in_each
def test_a_drill_an_exam_and_their_records(run, write, code):
    game = variant(write, code)
    who = ["--trainee", "Sam"]
    paying = ["--kind", "payout", "--seed", 1]
    assert_in(code, run("drill", game, *who, *paying, answers=["?", "7", "7", "7"]).out)
    first = run("drill", game, *who, *paying, *JSON).out.splitlines()[0]
    assert json.loads(first)["currency"] == code
    exam = write("name: Test\nskills: {payout: 3}\n")
    run("exam", game, "--blueprint", exam, "--pdf", "result.pdf", *who, answers=["7"] * 9)
    assert_in(code, text_of("result.pdf"))
    assert_in(code, run("progress", *who).out)
    assert f"{SIGNS[code]}500" in run("progress", *who, "--stake", f"{SIGNS[code]}500").out
    assert "not in" in run("progress", *who, "--stake", "$10").err
    assert not OF_DOLLARS.findall(run("roster").out)


@pytest.mark.slow
@in_each
@pytest.mark.parametrize(
    "parent", ["three-card-rummy", "baccarat", "blackjack", "roulette-single-zero", "casino-war"]
)
def test_every_kind_of_question(write, code, parent):
    game = load_game(variant(write, code, parent))
    dealer = Dealer(game, 3, Random(1))
    questions = [question for topic in syllabus(game) if (question := topic.ask(dealer))]
    words = " ".join(f"{each.prompt} {each.solution} {each.why}" for each in questions)
    assert_in(code, words)
    assert not re.findall(r"¥[0-9,]+\.[0-9]", words)
    assert all(each.mark(each.expected).correct for each in questions)


def test_no_planted_error_pays_a_part_of_a_yen(write):
    game = load_game(write("extends: baccarat\ncurrency: JPY\nlimits: {minimum: 3}\n"))
    dealer = Dealer(game, 3, Random(2))
    topics = [topic for topic in syllabus(game) if topic.skill == "error"]
    questions = [question for topic in topics if (question := topic.ask(dealer))]
    paid = [net for question in questions for net in question.scene.paid.values()]
    assert {net % 100 for net in paid} == {0}


def test_new_and_tune_keep_the_currency(run, write):
    game = variant(write, "JPY")
    run("new", game, "new.yaml")
    assert "minimum: ¥500" in text_of("new.yaml")
    run("tune", game, "--bet", "pair-plus", "--edge", "1%-9%", "--write", "tuned.yaml")
    assert [load_game(name).currency.code for name in ("new.yaml", "tuned.yaml")] == ["JPY"] * 2


def test_verify_and_diff_mention_another_currency(run, write):
    pounds = write("extends: three-card-poker\ncurrency: GBP\n")
    run("certify", pounds, "--certificate", "c.json")
    verified = run("verify", "c.json", "three-card-poker")
    assert verified.status == 0
    assert "certified in GBP" in verified.out
    compared = run("diff", "three-card-poker", pounds)
    assert "The currency was USD, and is now GBP." in compared.out


def test_a_certificate_in_yen_verifies(run, write):
    game = variant(write, "JPY", "dragon-tiger")
    run("certify", game, "--certificate", "c.json")
    verified = run("verify", "c.json", game, *JSON).json
    assert (verified["problems"], verified["same_game"]) == ([], True)


def test_a_log_in_another_currency_gets_a_warning(run, write):
    write_log("€500", "€1000")
    result = run("audit", variant(write, "GBP"), "log.csv")
    assert 'such as "€500", but House is played in GBP' in " ".join(result.err.split())


def test_a_cap_is_never_held_to_a_profile_in_another_currency(run, write):
    game = variant(write, "GBP")
    refused = run("certify", game, "--profile", write(PROFILE))
    assert refused.status == 2
    assert "USD" in refused.err
    held = run("certify", game, "--profile", write(f"{PROFILE}currency: GBP\n"))
    assert "no cap below £50,000" in held.out


@pytest.mark.slow
def test_dollars_need_no_babel(write):
    game = write("extends: three-card-poker\ncurrency: USD\nlimits: {minimum: $5}\n")
    script = f"""
import atexit, sys
from pitbook.cli.app import main
atexit.register(lambda: print("babel" in sys.modules))
try:
    main(["certify", {game.name!r}])
except SystemExit:
    main(["drill", {game.name!r}, "--trainee", "Sam", "--kind", "payout"])
"""
    command = [sys.executable, "-c", script]
    result = subprocess.run(command, input="win $5\n", capture_output=True, text=True, check=True)
    assert result.stdout.splitlines()[-1] == "False"


@pytest.mark.parametrize(
    ("code", "spelled"),
    [
        ("GBP", lambda amount: f"£{amount}"),
        ("GBP", lambda amount: f"{amount * 100:.0f}p"),
        ("GBP", lambda amount: f"{amount} pounds"),
        ("EUR", lambda amount: f"{amount:.2f} €".replace(".", ",")),
        ("HKD", lambda amount: f"HK${amount}"),
        ("JPY", lambda amount: f"¥{amount:,.0f}"),
        ("JPY", lambda amount: f"{amount:.0f}円"),
    ],
    ids=["£", "p", "pounds", "€", "HK$", "¥", "円"],
)
@pytest.mark.parametrize("parent", ["three-card-poker", "baccarat"])
def test_a_seat_is_settled_in_the_signs_of_its_currency(write, parent, code, spelled):
    game = load_game(variant(write, code, parent))
    dealer = Dealer(game, 3, Random(1))
    topics = [topic for topic in syllabus(game) if topic.skill == "payout"][:8]
    asked = [question for topic in topics if (question := topic.ask(dealer))]
    questions = [SettleQuestion(question.topic, question.dealt) for question in asked]
    assert questions
    for question in questions:
        answer = re.sub(
            r"[0-9][0-9.]*", lambda found: spelled(Decimal(found[0])), question.expected
        )
        assert question.mark(answer).correct, answer

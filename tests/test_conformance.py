"""What must hold of every bundled game. A new file in rules/games is tested by being there."""

import csv
from fractions import Fraction
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import pytest
import yaml
from openpyxl import load_workbook

import pitbook
from certification.analysis.analyser import Analyser
from certification.audit.headers.headings import cards_heading
from certification.certify import Scope, certify
from certification.checks.cross_check import cross_check
from certification.playing.players import best_player
from certification.playing.rounds import one_of_each_bet, played_rounds
from rules.basics.numbers import percent
from rules.comparing.fingerprint import fingerprint
from rules.equipment.cards import cards_text
from rules.loading.lineage import GAMES as FOLDER
from rules.loading.loader import load_game
from rules.model.bets import Lookup, Role
from rules.model.conditions import never_holds
from rules.model.pays import pay_text
from rules.model.paytables import pay_lists, payer_of
from rules.scenarios.files import run_scenarios, scenario_files
from tests.support import GAMES, SCENARIOS, every_game, pdf_text
from trainer.dealing.dealer import Dealer
from trainer.exams.blueprint import load_blueprint
from trainer.exams.paper import set_paper
from trainer.planner import Planner, every_topic, syllabus

JSON = ["--format", "json"]

pytestmark = pytest.mark.usefixtures("warm")


def lines_of(bet):
    """Each rule that can hold, with each of its lines and None for the hands that have no line."""
    for rule in (rule for rule in bet.rules if not never_holds(rule.when)):
        lookup = isinstance(rule.pays, Lookup)
        yield from ((bet.name, rule, line) for line in (rule.pays.table.lines if lookup else ()))
        if not lookup or rule.pays.otherwise is not None:
            yield bet.name, rule, None


def count_in(game, record):
    """A count of combinations, a string only if it is long and a hand or a bet can go on and on."""
    count = int(record["combinations"])
    is_text = count > 2**53 and bool(game.turn or game.repeating_draw or game.has_runs)
    assert isinstance(record["combinations"], str) == is_text
    return count


@every_game(long=True)
def test_it_validates_with_no_warning(run, name):
    assert run("validate", "--strict", name).status == 0
    assert GAMES[name].name in run("show", name).out


@every_game(counts=True, long=True)
def test_every_bet_has_a_claim_and_outcomes_that_give_its_edge(run, name):
    game = GAMES[name]
    result = run("certify", name, "--strict", *JSON)
    certified = result.json
    assert certified["warnings"] == []
    assert certified["verdict"] == "passed"
    assert result.status == 0
    assert {game.bet(claim["bet"]).kind for claim in certified["claims"]} == set(game.counted_bets)
    assert list(certified["bets"]) == list(game.figured_bets)
    for bet_name, bet in certified["bets"].items():
        deals = count_in(game, bet)
        counts = [(count_in(game, each), Fraction(each["net"])) for each in bet["outcomes"]]
        hands_per_round = 1
        if game.is_settled_by_hand(game.figured_bets[bet_name]):
            hands_per_round = Fraction(bet["hands_per_round"])
        assert sum(count for count, _ in counts) == deals * hands_per_round
        assert str(-sum(count * net for count, net in counts) / deals) == bet["house_edge"]


@every_game(counts=True, long=True)
def test_the_referee_agrees_in_a_simulation(name, warm):
    found = certify(GAMES[name], Scope(), warm)
    assert cross_check(found.analyser, found.bets, {}, rounds=10_000, seed=1).passed


@every_game(counts=True, long=True)
def test_reports_hold_each_edge_and_the_certificate_verifies(run, name):
    files = ["--report", "r.md", "--report", "r.xlsx", "--certificate", "c.json"]
    bets = run("certify", name, *files, *JSON).json["bets"]
    report, summary = (
        Path("r.md").read_text("utf-8"),
        load_workbook("r.xlsx", data_only=True)["Summary"],
    )
    for row, bet in enumerate(bets.values(), start=6):
        assert percent(Fraction(bet["house_edge"])) in report
        assert summary.cell(row, 2).value == pytest.approx(float(Fraction(bet["house_edge"])))
    assert "A win" in report
    verified = run("verify", "c.json", name, *JSON).json
    assert (verified["problems"], verified["same_game"]) == ([], True)
    assert verified["warnings"] == []
    assert verified["verdict"] == "passed"


@pytest.mark.slow
@every_game()
def test_key_order_and_a_new_variant_leave_the_fingerprint(run, name, write):
    document = yaml.load((FOLDER / f"{name}.yaml").read_text("utf-8"), yaml.BaseLoader)
    in_order = yaml.load(yaml.safe_dump(document, sort_keys=True), yaml.BaseLoader)
    if "house-way" in document:
        # The order of these lines is itself a rule. That of the keys within each is not.
        lines = in_order["house-way"]
        in_order["house-way"] = {line: lines[line] for line in document["house-way"]}
    assert run("new", name, "new.yaml").status == 0
    for path in (write(yaml.safe_dump(in_order, sort_keys=False)), "new.yaml"):
        assert fingerprint(load_game(path)) == fingerprint(GAMES[name])


@every_game(counts=True, long=True)
def test_a_tuned_table_has_its_claimed_edge_and_diff_shows_it(run, name):
    game = GAMES[name]
    lists = pay_lists(game)
    if not lists:
        refused = run("tune", name, "--bet", next(iter(game.bets)), "--edge", "1%-2%")
        assert refused.status == 2
        assert "has no paytable" in refused.err
        return
    # A pay that several spots share has no one edge to be tuned to.
    table = next(table for table in lists if payer_of(game, table).opened_by in game.figured_bets)
    pays = lists[table]
    line, pay = next(each for each in reversed(pays.items()) if each[1] > 0)
    held = [
        word for other in pays if other != line and pays[other] > 0 for word in ("--hold", other)
    ]
    half = f"{line}={float(pay) / 2}"
    tuning = ["--bet", table, "--edge", "-99%-99%", "--bounds", half, *held, "--write", "t.yaml"]
    tuned = run("tune", name, *tuning, *JSON).json
    compared = run("diff", name, "t.yaml", *JSON).json
    before, after = compared["bets"][tuned["bet"]].values()
    assert [each["after"] for each in compared["changes"]] == [pay_text(pay / 2)]
    assert Fraction(before["house_edge"]) < Fraction(after["house_edge"])
    assert after["house_edge"] == tuned["tables"][0]["house_edge"]
    assert run("certify", "t.yaml", "--bet", tuned["bet"]).status == 0


@every_game(counts=True, long=True, by_rounds=True)
def test_an_audit_finds_the_one_mispay_in_a_log(run, name, warm):
    game = GAMES[name]
    stakes, player = one_of_each_bet(game, lambda _: 1000), best_player(Analyser(game, warm), {})
    headings = [cards_heading(game, place) for place in game.places]
    rows = [["round", *headings, "choice", *stakes, "net"]]
    for number, dealt in enumerate(played_rounds(game, player, stakes, 200, Random(2))):
        cards = [cards_text(dealt.round.cards.get(place, ())) for place in game.places]
        net = dealt.net + 7 * (number == 50)
        rows.append([number, *cards, ", ".join(dealt.round.choices), *["10"] * len(stakes), net])
    with Path("log.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    audit = run("audit", name, "log.csv", *JSON).json
    assert [(each["round"], each["overpaid"]) for each in audit["mispays"]] == [("50", "7.00")]
    assert (audit["settled"], audit["return"]["not_best"]) == (200, 0)


@cache
def scenario_rounds():
    paths = scenario_files([SCENARIOS])
    return [scenario for path in paths for scenario in run_scenarios(path)]


@pytest.mark.slow
@every_game()
def test_scenarios_reach_every_line_of_every_paytable(name):
    game = GAMES[name]
    own = (dealt for dealt in scenario_rounds() if set(dealt.game.bets) <= set(game.bets))
    reached = set()
    for dealt in own:
        reached |= {(result.bet.kind, result.line) for result in dealt.results}
    assert {(bet.name, line) for bet in game.bets.values() for line in bet.lines()} <= reached


@every_game(long=True, by_rounds=True)
def test_drills_reach_every_line_and_mark_their_own_answers_right(name):
    game, dealer = GAMES[name], Dealer(GAMES[name], 3, Random(1))
    topics = every_topic(game)
    questions = [question for topic in topics if (question := topic.ask(dealer))]
    assert {question.skill for question in questions} == {topic.skill for topic in topics}
    assert all(each.mark(each.expected).correct and each.solution for each in questions)
    results = []
    for dealt in (question.dealt for question in questions if question.skill == "payout"):
        results += [*dealt.bets.values(), *(hand.result for hand in dealt.by_hand)]
    reached = {(result.bet.kind, result.rule, result.line) for result in results}
    taught = [
        bet
        for bet in game.bets.values()
        if bet.role is Role.OPENING or bet.rules != game.bets[bet.opened_by].rules
    ]
    assert {line for bet in taught for line in lines_of(bet)} <= reached


@every_game(counts=True, long=True, by_rounds=True)
def test_a_drills_rounds_can_be_given_to_settle(run, name):
    drill = run(
        "drill", name, "--kind", "payout", "--count", 8, "--seed", 1, *JSON, answers=["0.01"] * 8
    )
    *lines, _ = drill.lines
    for asked, marked in zip(lines[::2], lines[1::2], strict=True):
        settled = pitbook.settle(
            GAMES[name], asked["cards"], asked["bets"], asked.get("choices", ())
        )
        assert str(settled.net) == marked["expected"]
    assert run("progress", *JSON).json["answers"] == 8


def said(result, too_much=0):
    """What a dealer says of a bet. A prize is given in full, since its stake is taken."""
    net = result.net + too_much
    if result.bet.prizes and net > 0:
        return net + result.stake
    return net


@every_game(long=True, by_rounds=True)
def test_bets_are_marked_one_by_one_as_the_referee_settles_them(name):
    game = GAMES[name]
    planner = Planner(game, syllabus(game, ["settle"]), 3, Random(1))
    for question in islice(planner.questions(), 25):
        bets = question.dealt.bets
        assert question.mark("; ".join(f"{bet}: {said(bets[bet])}" for bet in bets)).correct
        for wrong in bets:
            answer = ", ".join(f"{bet} {said(bets[bet], 7 * (bet == wrong))}" for bet in bets)
            marking = question.mark(answer)
            assert [bet.name for bet in marking.bets if not bet.correct] == [wrong]
            assert marking.overpaid == 700


@every_game(long=True, by_rounds=True)
def test_a_full_table_is_settled_bet_by_bet(run, name):
    pushes = "; ".join(f"{seat}: push all" for seat in range(1, 8))
    options = ["--kind", "settle-table", "--count", 1, "--level", 2, "--seed", 1, *JSON]
    asked, refused, *_ = run("drill", name, *options, answers=[pushes]).lines
    assert refused["message"].endswith("is empty.")
    pushes = "; ".join(f"{seat['seat']}: push all" for seat in asked["seats"])
    _, marked, _ = run("drill", name, *options, answers=[pushes]).lines
    assert len(marked["seats"]) == len(asked["seats"]) > 1
    # Another trainee, since the first would be given the missed topic.
    again = run("drill", name, *options, "--trainee", "Jo", answers=[marked["expected"]])
    assert again.lines[-1]["correct"] == 1
    assert run("worksheet", name, "--kind", "settle-table", "--count", 1).status == 0


@every_game(long=True)
def test_every_screen_fits_80_columns_in_ascii_through_a_pipe(run, name):
    tries = [
        "?",
        "pair",
        "12",
        "yes",
        "tie",
        "none",
        "a",
        "1 red",
        "all 5 each",
        *(f"{n}: all 5 each" for n in range(1, 8)),
    ]
    if GAMES[name].has_runs:
        tries = ["?", "12", "a", "rest leave", "bet 10, back 5"]
    if GAMES[name].setting:
        # No one answer can be read for every hand that is to be set.
        tries = ["?", "K Q", "win", "yes", "12", "all 5 each", "show"]
    options = ["--count", 40, "--level", 3, "--seed", 2, "--ascii"]
    # A count card by card takes one "12" from each run through the tries.
    runs = 70 if GAMES[name].turn else 45
    result = run("drill", name, *options, answers=tries * runs)
    assert " 40 of 40: " in result.out
    assert result.out.isascii()
    assert "\x1b" not in result.out
    assert max(map(len, result.out.splitlines())) <= 80


@every_game(long=True)
def test_an_exam_can_be_passed_and_a_worksheet_printed(run, name):
    answers = [question.expected for question in set_paper(GAMES[name], load_blueprint(), 4)]
    assert run("exam", name, "--seed", 4, *JSON, answers=answers).lines[-1]["correct"] == 25
    assert run("worksheet", name, "--count", 6, "--seed", 1).status == 0
    assert "6. " in pdf_text("worksheet.pdf")

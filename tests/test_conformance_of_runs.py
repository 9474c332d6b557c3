"""What test_conformance.py asks of single rounds, for every bundled game whose bets stay up."""

import csv
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from certification.audit.runs.doubt import possible_rolls
from rules.basics.errors import InputError
from rules.basics.money import as_decimal
from rules.equipment.cards import cards_text
from rules.mistakes.runs.slips import net_of
from rules.model.bets import Lookup
from rules.referee.runs.reasons import in_house_order
from rules.referee.runs.rolling import roll
from rules.referee.runs.run import Call, Roll, Stake, event_text, settle_run
from rules.referee.runs.staking import set_stake
from rules.referee.runs.table import empty_table
from rules.wording.lasting.marks import roll_or_spin
from tests.support import GAMES, slow
from trainer.dealing.dealer import Dealer
from trainer.planner import Planner, every_topic, syllabus

JSON = ["--format", "json"]

pytestmark = pytest.mark.parametrize(
    "name", [slow(name) for name, game in GAMES.items() if game.has_runs]
)


def names_on_the_layout(game):
    for bet in game.bets.values():
        yield bet.name
        yield from (bet.name_on(spot) for spot in bet.spots)


def played_rolls(game, rng, rolls):
    """The stakes and the roll of a seat that makes every bet that it can, with the commission."""
    table, names = empty_table(game), list(names_on_the_layout(game))
    for _ in range(rolls):
        stakes, commission = [], 0
        for name in (name for name in names if name not in table.standing):
            try:
                table, due, _ = set_stake(table, name, 6000)
            except InputError:
                continue
            stakes.append(Stake(name, 6000))
            commission += due
        rolled = roll(
            table, tuple(rng.choices(game.device.contents, k=game.places[game.device.name]))
        )
        table = rolled.after
        yield stakes, rolled, commission


def test_an_audit_finds_the_one_mispay_in_a_log(run, name):
    game = GAMES[name]
    rows, made = [["round", roll_or_spin(game), "events", "net"]], set()
    for number, (stakes, rolled, commission) in enumerate(played_rolls(game, Random(2), 200)):
        events = "; ".join(event_text(game, stake) for stake in stakes)
        net = as_decimal(rolled.net_cents - commission) + 7 * (number == 50)
        rows.append([number, cards_text(rolled.faces), events, net])
        made |= {game.bet(stake.bet).kind for stake in stakes}
    with Path("log.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    audit = run("audit", name, "log.csv", *JSON).json
    assert made == set(game.bets)
    assert [(each["round"], each["overpaid"]) for each in audit["mispays"]] == [("50", "7.00")]
    assert (audit["settled"], audit["return"]["rounds"]) == (200, 200)


def test_drills_reach_every_line_and_mark_their_own_answers_right(name):
    game, dealer = GAMES[name], Dealer(GAMES[name], 3, Random(1))
    topics = every_topic(game)
    questions = [question for topic in topics if (question := topic.ask(dealer))]
    assert {question.skill for question in questions} == {topic.skill for topic in topics}
    assert all(each.mark(each.expected).correct and each.solution for each in questions)
    reached = set()
    # Lines that pay alike, as the 6 and the 8 do, share a topic.
    for question in (topic.ask(dealer) for topic in topics * 30 if topic.skill == "bet"):
        if result := question.rolled.effects[question.name].result:
            reached |= {(result.bet.kind, None), (result.bet.kind, result.line)}
    lines = {(bet, None) for bet in game.bets}
    for bet in game.bets.values():
        tables = [rule.pays.table for rule in bet.rules if isinstance(rule.pays, Lookup)]
        lines |= {(bet.name, line) for table in tables for line in table.lines}
    assert lines <= reached


def events_that_lay(game, table):
    """Events that lead from an empty table to a question's layout, if one roll or none does."""
    stakes = [Stake(bet.name, bet.stake) for bet in table.standing.values()]
    for bet in table.standing.values():
        if bet.called_on is not None:
            stakes.append(Call(bet.name, bet.called_on))
    yield stakes
    for faces in possible_rolls(game):
        for early in range(len(stakes) + 1):
            yield [*stakes[:early], Roll(faces), *stakes[early:]]


def is_laid_by(game, events, table):
    try:
        laid = settle_run(game, events).table
    except InputError:
        return False
    return (laid.marks, laid.standing) == (table.marks, table.standing)


def test_a_drills_rolls_can_be_given_to_settle(run, name):
    game, settled = GAMES[name], 0
    for question in islice(Planner(game, syllabus(game, ["bet"]), 3, Random(1)).questions(), 20):
        rolled, table = question.rolled, question.rolled.before
        ways = (way for way in events_that_lay(game, table) if is_laid_by(game, way, table))
        if events := next(ways, None):
            typed = "; ".join(event_text(game, event) for event in [*events, Roll(rolled.faces)])
            bet = run("settle", name, "--events", typed, *JSON).json["rolls"][-1]["bets"]
            assert question.mark(as_an_answer(bet[question.name])).correct
            settled += 1
    assert settled >= 10


def as_an_answer(bet):
    """What a dealer would say of a bet, given its JSON from `settle`."""
    words = {"lose": "take", "off": "leave", "collected": "mark"}
    return bet["net"] if bet["result"] == "win" else words.get(bet["result"], bet["result"])


def test_bets_are_marked_one_by_one_as_the_referee_settles_them(name):
    game = GAMES[name]
    planner = Planner(game, syllabus(game, ["settle"]), 3, Random(1))
    for question in islice(planner.questions(), 25):
        effects = {effect.before.name: effect for effect in in_house_order(question.rolled)}
        right = {
            bet: as_an_answer({"result": effect.fate.value, "net": as_decimal(net_of(effect))})
            for bet, effect in effects.items()
        }
        assert question.mark("; ".join(f"{bet}: {said}" for bet, said in right.items())).correct
        for wrong, effect in effects.items():
            paid = max(net_of(effect), 0) + 700
            answers = right | {wrong: as_decimal(paid)}
            marking = question.mark("; ".join(f"{bet}: {said}" for bet, said in answers.items()))
            assert [bet.name for bet in marking.bets if not bet.correct] == [wrong]
            assert marking.overpaid == paid - net_of(effect)


def test_a_full_layout_is_settled_bet_by_bet(run, name):
    options = ["--kind", "settle", "--count", 1, "--level", 3, "--seed", 1, *JSON]
    asked, marked, _ = run("drill", name, *options, answers=["all 7777"]).lines
    assert not marked["correct"]
    assert set(marked["bets"]) == set(asked["bets"])
    assert len(asked["bets"]) > 1
    # Another trainee, since the first would be given the missed topic.
    again = run("drill", name, *options, "--trainee", "Jo", answers=[marked["expected"]])
    assert again.lines[-1]["correct"] == 1
    assert run("progress", *JSON).json["answers"] == 1
    assert run("worksheet", name, "--kind", "settle", "--count", 1).status == 0

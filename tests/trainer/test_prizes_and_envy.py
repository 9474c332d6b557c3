"""Drills of a progressive, and of envy round a full table."""

import json
from itertools import islice
from random import Random

import pytest

from rules.basics.errors import InputError
from rules.loading.loader import load_game
from rules.model.prizes.meters import at_meter
from rules.referee.settle import settle
from rules.referee.settlement import Round
from rules.referee.table.company import at_one_table
from trainer.corrections import corrections
from trainer.dealing.dealer import Dealer
from trainer.learning.outline import steps_of
from trainer.learning.typed_answers import as_typed
from trainer.own_rounds.reading import load_own_rounds
from trainer.planner import Planner, every_topic
from trainer.questions.paying import BetQuestion
from trainer.questions.prizes.envy import EnvyQuestion
from trainer.questions.settling.seat import SettleQuestion
from trainer.questions.settling.table import SettleTableQuestion
from trainer.questions.table import TableQuestion
from trainer.quiz.plans import DrillOptions, plan_drill
from trainer.quiz.restored_plans import read_plan
from trainer.quiz.rounds_plan import plan_rounds
from trainer.quiz.stored_plans import write_plan
from trainer.records.identity import Trainee
from trainer.records.payments import bet_payments
from trainer.reference import reference_for

NAME = "three-card-poker-progressive"
GAME = at_meter(load_game(NAME), 12_345_00)
TOPIC = every_topic(GAME, ["envy"])[0].name

# A bet at odds, with envy from $5 for a hand at any seat.
AT_ODDS = """\
extends: three-card-poker
name: Envious Pair Plus
bets:
  pair-plus:
    after-fold: live
    envy: {paytable: envy, from-stake: 5}
paytables:
  envy: {straight flush: $20, three of a kind: $5}
"""
OWN_ROUND = """\
game: three-card-poker-progressive
rounds:
  - name: The jackpot
    meter: 5000
    cards: {dealer: 2c 5d 9h}
    seats:
      1: {cards: As Ks Qs, bets: {ante: 10, progressive: 1}, choose: play}
      2: {cards: 3c 7d 8s, bets: {ante: 10, progressive: 1}, choose: fold}
"""


def seat(cards, stakes, choice="play", game=GAME):
    held = {"player": game.shoe.read(cards), "dealer": game.shoe.read("2c 5d 9h")}
    in_cents = {bet: 100 * stake for bet, stake in stakes.items()}
    return settle(game, Round(held, in_cents, [choice]))


def with_the_bet(cards, choice="play"):
    return seat(cards, {"ante": 10, "progressive": 1}, choice)


def table(best="Ah Kh Qh"):
    """Seat 5 has the hand. Seat 3 has the bet and has folded, and seat 1 does not have it."""
    seats = {5: with_the_bet(best), 3: with_the_bet("3c 7d 8s", "fold")}
    return at_one_table({**seats, 1: seat("4c 7h Js", {"ante": 10})})


def kinds(marking):
    return [mistake.kind for mistake in marking.mistakes]


def mark_prize(cards, said):
    question = SettleQuestion(TOPIC, with_the_bet(cards))
    return question.mark(f"ante 10; play push; ante bonus 50; progressive {said}")


@pytest.mark.parametrize("said", ["500", "$500", "pay 500 take 1", "prize 500", "499"])
def test_a_prize_is_read_as_a_dealer_says_it(said):
    assert mark_prize("Ah Kh Qh", said).correct


@pytest.mark.parametrize("said", ["12,345", "100%", "the meter", "jackpot"])
def test_the_jackpot_is_what_the_meter_shows(said):
    assert mark_prize("As Ks Qs", said).correct


@pytest.mark.parametrize(
    ("cards", "said", "kind", "overpaid"),
    [
        ("Ah Kh Qh", "501", "prize-with-stake", 1_00),
        ("Ah Kh Qh", "500 plus stake", "prize-with-stake", 1_00),
        ("Ah Kh Qh", "100", "wrong-line", -400_00),
        ("As Ks Qs", "10%", "wrong-share", -11_110_50),
        ("As Ks Qs", "1000", "wrong-share", -11_345_00),
    ],
)
def test_a_wrong_prize_is_named(cards, said, kind, overpaid):
    marking = mark_prize(cards, said)
    assert kinds(marking)[0] == kind
    assert marking.overpaid == overpaid


def test_a_prize_is_not_swept_with_a_fold():
    question = SettleQuestion(TOPIC, with_the_bet("7c 7d 7h", "fold"))
    assert question.mark("ante take; progressive 90").correct
    assert kinds(question.mark("ante take; progressive take"))[0] == "swept-after-fold"


def test_a_question_for_the_net_says_so():
    question = BetQuestion(TOPIC, with_the_bet("Ah Kh Qh"), GAME.bets["progressive"])
    assert "the prize less its stake" in question.prompt
    assert question.mark("499").correct
    assert question.mark("prize 500").correct
    assert kinds(question.mark("500")) == ["prize-with-stake"]


def test_a_prize_is_recalled_as_money():
    topics = every_topic(GAME, ["odds"])
    question = next(t for t in topics if t.id.key == "progressive: straight flush").ask(None)
    assert "odds" not in question.prompt
    assert question.mark("$100").correct
    assert kinds(question.mark("100 to 1")) == ["prize-as-odds"]
    assert not question.mark("99").correct


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        ("none", "envy-forgotten"),
        ("3: 25; 5: 25", "envy-to-holder"),
        ("1 and 3: 25 each", "envy-without-bet"),
        ("seat 3 100", "envy-miscounted"),
    ],
)
def test_wrong_envy_is_named(answer, kind):
    question = EnvyQuestion(TOPIC, table())
    assert question.mark("3: $25").correct
    assert kinds(question.mark(answer)) == [kind]


@pytest.mark.parametrize("answer", ["3", "25", "2: 25", "3: lots", "", "3: 100; 3: 25"])
def test_envy_that_cannot_be_read_is_asked_again(answer):
    with pytest.raises(InputError):
        EnvyQuestion(TOPIC, table()).mark(answer)


def test_envy_at_odds_needs_its_least_stake(tmp_path):
    (tmp_path / "game.yaml").write_text(AT_ODDS, encoding="utf-8")
    game = load_game(str(tmp_path / "game.yaml"))
    seats = {
        4: seat("5s 6s 7s", {"ante": 10}, game=game),
        3: seat("8c 8d 8h", {"ante": 10, "pair-plus": 5}, game=game),
        2: seat("3c 7d Js", {"ante": 10, "pair-plus": 5}, game=game),
        1: seat("4c 7h Qs", {"ante": 10, "pair-plus": 4}, game=game),
    }
    question = EnvyQuestion(TOPIC, at_one_table(seats))
    assert question.mark("3: 20, 2: 25").correct
    assert kinds(question.mark("3: 20; 1, 2: 25")) == ["envy-below-stake"]


def test_a_full_table_pays_envy_unprompted():
    question = SettleTableQuestion(TOPIC, table())
    holder = "5: ante 10, play push, ante bonus 50, progressive 500"
    answer = holder + "; 3: ante take, progressive take{}; 1: ante 10, play push"
    assert question.mark(answer.format(", envy 25")).correct
    assert question.mark(answer.format(", envy bonus 25")).correct
    forgotten = question.mark(answer.format(""))
    assert kinds(forgotten) == ["envy-forgotten"]
    assert forgotten.overpaid == -25_00


def test_a_net_takes_in_envy():
    question = TableQuestion(TOPIC, table())
    assert question.mark("5: 559; 3: 14; 1: 10").correct
    assert kinds(question.mark("5: 559; 3: -11; 1: 10"))[0] == "envy-forgotten"


@pytest.mark.parametrize("kind", [EnvyQuestion, SettleTableQuestion, TableQuestion])
def test_a_question_does_not_show_whether_envy_is_due(kind):
    due, not_due = kind(TOPIC, table()), kind(TOPIC, table("Ah Kh Qd"))
    assert due.prompt == not_due.prompt
    assert reference_for(GAME, due) == reference_for(GAME, not_due)
    assert due.scene.meter == 12_345_00


def test_every_kind_takes_its_own_answer():
    questions = Planner(GAME, every_topic(GAME), 2, Random(1)).questions()
    for question in islice(questions, 120):
        marking = question.mark(as_typed(question))
        assert marking.correct, question.expected
        assert question.mark(question.expected).correct
        assert corrections(question, marking, was_shown=True)


def test_every_topic_on_envy_can_be_dealt():
    dealer = Dealer(GAME, 2, Random(1))
    questions = {topic.id.key: topic.ask(dealer) for topic in every_topic(GAME, ["envy"])}
    assert "100.00" in questions["progressive: envy of mini royal in spades"].expected
    assert "25.00" in questions["progressive: envy of mini royal"].expected
    # In this game a hand earns envy only if its own seat has made the bet.
    assert questions["progressive: envy of a seat without the bet"].expected == "none"
    assert questions["progressive: a win that earns no envy"].expected == "none"


def test_a_stored_plan_keeps_the_meter():
    stored = write_plan(plan_drill(GAME, Trainee.named("Sam"), DrillOptions(seed=1)))
    assert json.loads(stored)["game"]["meter"] == 12_345_00
    assert read_plan(stored).game.meter.reading == 12_345_00


def test_an_instructors_round_keeps_its_own_meter_and_pays_envy(tmp_path):
    file = tmp_path / "rounds.yaml"
    file.write_text(OWN_ROUND, encoding="utf-8")
    rounds = load_own_rounds(file, GAME)
    plan = read_plan(write_plan(plan_rounds(GAME, Trainee.named("Sam"), rounds, DrillOptions())))
    question = next(plan.questions([]))
    assert question.scene.meter == 5000_00
    assert "progressive: 5000.00" in question.expected
    assert "envy: 100.00" in question.expected


def test_a_meter_that_has_grown_teaches_no_step_again():
    at_the_seed = {step.key: step.digest for step in steps_of(load_game(NAME))}
    assert {"envy", "prizes: progressive"} <= at_the_seed.keys()
    assert {step.key: step.digest for step in steps_of(GAME)} == at_the_seed


def with_prizes_and_odds(write, cards, odds):
    """A $5 bet that pays $50 for three of a kind, and odds for a straight."""
    pays = f"{{three of a kind: $50, straight: {odds}}}"
    terms = f"bets: {{progressive: {{stake: 5}}}}\npaytables: {{progressive: {pays}}}"
    game = load_game(str(write(f"extends: {NAME}\n{terms}")))
    return SettleQuestion(TOPIC, seat(cards, {"ante": 10, "progressive": 5}, "fold", game))


@pytest.mark.parametrize("odds", ["10 to 1", "9 to 1"])
@pytest.mark.parametrize("cards", ["4s 5h 6c", "7c 7d 7h"])
def test_an_amount_that_could_be_a_prize_or_odds_is_asked_again(write, cards, odds):
    question = with_prizes_and_odds(write, cards, odds)
    assert question.mark(question.expected).correct
    with pytest.raises(InputError, match="both prizes and odds"):
        question.mark("ante take; progressive 50")


@pytest.mark.parametrize(
    ("cards", "right", "wrong"),
    [("4s 5h 6c", "50 stake stays", "prize 50"), ("7c 7d 7h", "prize 50", "50 stake stays")],
)
def test_a_prize_is_told_from_odds_that_pay_as_much(write, cards, right, wrong):
    question = with_prizes_and_odds(write, cards, "10 to 1")
    assert question.mark(f"ante take; progressive {right}").correct
    assert not question.mark(f"ante take; progressive {wrong}").correct


def test_a_net_that_is_called_the_prize_is_short():
    assert mark_prize("Ah Kh Qh", "prize 499").overpaid == -1_00


def test_a_capped_prize_is_read_as_a_prize_beside_odds(write):
    terms = "bets: {progressive: {cap: 400}}\npaytables: {progressive: {straight: 5 to 1}}"
    game = load_game(str(write(f"extends: {NAME}\n{terms}")))
    question = SettleQuestion(TOPIC, seat("Ah Kh Qh", {"ante": 10, "progressive": 1}, "fold", game))
    assert question.mark("ante take; progressive 401").correct


@pytest.mark.parametrize(
    ("at_3", "at_1", "errors"),
    [
        ("", "", {"progressive": -25_00}),
        (", envy 100", "", {"progressive": 75_00}),
        (", envy 25", ", envy 25", {"ante": 25_00}),
        (", envy 25", "", {}),
    ],
)
def test_an_error_in_envy_is_recorded_with_the_payments(at_3, at_1, errors):
    marking = SettleTableQuestion(TOPIC, table()).mark(
        "5: ante 10, play push, ante bonus 50, progressive 500; "
        f"3: ante take, progressive take{at_3}; 1: ante 10, play push{at_1}"
    )
    rows = [row for payment in marking.payments for row in bet_payments(payment, [])]
    assert {row.bet: row.overpaid for row in rows if row.overpaid} == errors


@pytest.mark.parametrize(("prize", "net"), [("1", 0), ("0.50", -50)])
def test_a_prize_no_greater_than_the_stake_is_a_win(variant, prize, net):
    game = variant(f"paytables: {{progressive: {{flush: ${prize}}}}}", extends=NAME)
    dealt = seat("2h 7h Jh", {"ante": 10, "progressive": 1}, game=game)
    result = dealt.bets["progressive"]
    assert (result.result, result.net_cents) == ("win", net)
    question = SettleQuestion(TOPIC, dealt)
    assert question.mark(question.expected).correct
    assert question.mark(f"ante 10; play push; progressive pay {prize} take 1").correct
    taken = question.mark("ante 10; play push; progressive take")
    assert not taken.correct
    assert not {"push-taken", "loser-not-taken"} & set(kinds(taken))

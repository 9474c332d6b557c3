"""Drills in a game whose bets last. The figures are those that a craps school teaches."""

from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import pytest

import pitbook
from pitbook.cli.views.felt.fitting import folded, height_of, widest
from pitbook.cli.views.felt.scene import scene_lines
from pitbook.cli.views.look import Look
from pitbook.payloads.school.quiz import scene_json
from rules.basics.errors import InputError
from rules.keys.key import Key
from rules.model.bets import Lookup
from rules.referee.runs.rolling import roll
from rules.referee.runs.run import settle_run
from rules.referee.runs.typed import read_events
from trainer.corrections import corrections
from trainer.dealing.dealer import Dealer
from trainer.dealing.runs.cases import _by_key, cases_of
from trainer.dealing.runs.stakes import with_stakes
from trainer.exams.blueprint import load_blueprint
from trainer.exams.paper import set_paper
from trainer.learning.outline import steps_of
from trainer.planner import Planner, every_topic, syllabus
from trainer.questions.base import IncompleteAnswerError
from trainer.questions.runs.presses import PressQuestion
from trainer.questions.runs.rolls import EveryBetQuestion, OneBetQuestion
from trainer.reference import reference_for
from trainer.titles.topic_name import TopicName

VARIANTS = Path(__file__).parents[2] / "scenarios" / "variants"
TOPIC = TopicName(Key.of("any"), "any")
PLAIN = Look(colour=False, unicode=False)
COME_ON_THE_5 = "roll 2 2; come=10; roll 2 3; come-odds 5=40; roll 1 3"


@cache
def game_called(name):
    variant = VARIANTS / f"{name}.yaml"
    return pitbook.load(variant if variant.exists() else name)


def rolled(events, dice):
    game = game_called("craps")
    return roll(settle_run(game, read_events(game, events)).table, game.device.read(dice))


def case(name, *values):
    return pytest.param(*values, id=name)


def laid(point):
    return f"dont-pass=10; roll {point}; dont-pass-odds=60"


@pytest.mark.parametrize(
    ("events", "dice", "bet", "right", "wrong", "mistake"),
    [
        case("place 6", "roll 2 2; place 6=30", "2 4", "place 6", "35", "36", "true-odds-paid"),
        case("improper", "roll 2 2; place 6=25", "2 4", "place 6", "29", "30", "wrongly-rounded"),
        case("place 5", "roll 2 2; place 5=35", "2 3", "place 5", "49", "63", "wrong-line"),
        case("buy", "roll 3 3; buy 4=25", "1 3", "buy 4", "49", "48", "commission-miscounted"),
        case("lay", "roll 3 3; lay 4=40", "3 4", "lay 4", "19", "18", "commission-miscounted"),
        case(
            "odds on 6",
            *("pass=10; roll 3 3; pass-odds=50", "2 4", "pass-odds", "60", "58", "other-bets-odds"),
        ),
        case(
            "odds on 5",
            *("pass=10; roll 2 3; pass-odds=15", "1 4", "pass-odds", "22", "21", "other-bets-odds"),
        ),
        case("laid on 4", laid("2 2"), "3 4", "dont-pass-odds", "30", "120", "odds-upside-down"),
        case("laid on 5", laid("2 3"), "3 4", "dont-pass-odds", "40", "90", "odds-upside-down"),
        case("laid on 6", laid("3 3"), "3 4", "dont-pass-odds", "50", "72", "odds-upside-down"),
        case("off on a 7", COME_ON_THE_5, "3 4", "come-odds 5", "back 40", "take", "left-working"),
        case("off on a 5", COME_ON_THE_5, "1 4", "come-odds 5", "hand back", "60", "left-working"),
        case("waiting", "roll 2 2; come=10", "3 4", "come", "10", "take", "first-roll-missed"),
        case("barred", "dont-pass=10", "6 6", "dont-pass", "push", "10", "push-paid"),
        case("horn", "horn=20", "6 6", "horn", "135", "150", "losing-shares-forgotten"),
        case("world on 2", "world=25", "1 1", "world", "130", "150", "losing-shares-forgotten"),
        case("world on 7", "world=25", "3 4", "world", "nothing", "20", "losing-shares-forgotten"),
        case("on craps", "c-and-e=10", "1 2", "c-and-e", "30", "35", "losing-shares-forgotten"),
        case("on eleven", "c-and-e=10", "5 6", "c-and-e", "70", "75", "losing-shares-forgotten"),
        case("moves", "roll 2 2; come=10", "4 5", "come", "move to 9", "move 5", "bet-misplaced"),
        case("is off", "place 6=12", "3 4", "place 6", "off", "take", "left-working"),
        case("on", "place 6=12; on place 6", "3 3", "place 6", "14", "leave", "taken-for-off"),
        case("undecided", "pass=10; roll 2 2", "5 6", "pass", "stays", "10", "settled-too-soon"),
    ],
)
def test_one_bet_is_paid_and_its_mistake_is_named(events, dice, bet, right, wrong, mistake):
    question = OneBetQuestion(TOPIC, rolled(events, dice), bet)
    assert question.mark(right).correct
    marking = question.mark(wrong)
    assert not marking.correct
    assert marking.mistakes[0].kind == mistake


def test_a_centre_bet_is_paid_and_left_up():
    question = OneBetQuestion(TOPIC, rolled("horn=20", "6 6"), "horn")
    assert question.solution == "pay $135, and leave the bet up"
    assert question.mark("horn $135 and still up").correct


@pytest.mark.parametrize(
    "answer",
    [
        "{back} back, bet {bet}",
        "${back} back and ${bet}",
        "{back} back {bet} bet",
        "I hand back {back}, bet {bet}",
        "{bet} bet, {back} back",
        "{bet} back {back}",
        "bet {bet} and return {back}",
    ],
)
def test_the_words_of_a_press_say_which_amount_is_which(answer):
    question = PressQuestion(TOPIC, rolled("roll 2 2; place 6=12", "1 5"), "place 6", False)
    assert question.mark(answer.format(bet=18, back=8)).correct
    assert not question.mark(answer.format(bet=8, back=18)).correct


def test_a_low_maximum_still_leaves_a_shared_bet_whole_chips(write):
    game = pitbook.load(write("extends: craps\nname: Low craps\nlimits: {maximum: 10}\n"))
    table = settle_run(game, read_events(game, "horn=4")).table
    assert with_stakes(table, 3, Random(0)).standing["horn"].stake == 8_00


def test_a_press_comes_out_of_the_win():
    question = PressQuestion(TOPIC, rolled("roll 2 2; place 6=12", "1 5"), "place 6", False)
    for answer in ("18 8", "18,8", "bet $18, back $8", "hand back 8, bet 18"):
        assert question.mark(answer).correct
    marking = question.mark("18, 14")
    assert marking.mistakes[0].kind == "press-not-taken"
    assert marking.overpaid == 600
    with pytest.raises(InputError, match="Give the new bet"):
        question.mark("18")


@pytest.mark.parametrize(
    ("events", "dice", "answer"),
    [
        ("pass=10; roll 3 3; pass-odds=50", "2 4", "pass 10, odds 60"),
        (laid("2 2"), "3 4", "Don’t Pass 10; don't pass odds 30"),
        (COME_ON_THE_5, "3 4", "take come 5, hand back come odds 5"),
        (COME_ON_THE_5, "1 4", "come 5 10, come odds return"),
        (COME_ON_THE_5, "1 4", "pay come 5 $10, odds 5 back"),
        ("roll 2 2; come=5; roll 2 3; come-odds 5=10", "1 4", "come 5 5, odds 15"),
        ("roll 2 2; come=10; place 6=12; place 8=6", "3 4", "take place 6 and place 8, come 10"),
        ("roll 2 2; field=5; place 6=12; place 8=6", "3 4", "take field and place 6 and place 8"),
    ],
)
def test_a_whole_roll_is_settled_bet_by_bet(events, dice, answer):
    assert EveryBetQuestion(TOPIC, rolled(events, dice)).mark(answer).correct


def test_each_bet_of_a_roll_is_marked_by_itself():
    question = EveryBetQuestion(TOPIC, rolled(COME_ON_THE_5, "3 4"))
    with pytest.raises(IncompleteAnswerError, match="Still to settle: Come Odds 5"):
        question.mark("come 5 take")
    with pytest.raises(InputError, match="comma"):
        question.mark("come 5 take come odds 5 return")
    marking = question.mark("take all")
    assert [bet.name for bet in marking.bets if not bet.correct] == ["come-odds 5"]
    assert marking.overpaid == -4000
    (correction,) = corrections(question, marking, was_shown=False)
    assert [row.result for row in correction.bets] == ["take $10", "hand back"]


def test_the_layout_shows_the_puck_as_the_dice_land():
    scene = EveryBetQuestion(TOPIC, rolled("pass=10; roll 3 3; place 8=12", "3 4")).scene
    puck, _, numbers, place, *_ = scene_lines(game_called("craps"), scene, PLAIN)
    assert abs(puck.index("ON") - numbers.index("6")) <= 1
    assert abs(place.index("$12") - numbers.index("8")) <= 1
    assert scene_json(scene)["layout"]["pucks"] == {"point": 6}


def test_topics_keep_their_keys():
    keys = {topic.id for topic in every_topic(game_called("craps"))}
    assert ("bet", "come-odds: returned, behind a lose") in keys
    assert ("odds", "place: dice total its number, 6 / 8") in keys
    assert ("bet", "place: an improper stake") in keys
    assert ("bet", "horn: won by twelve") in keys
    assert ("settle", "roll: seven-out; set: point") in keys


def test_the_course_teaches_every_topic_before_its_clean_drill():
    game = game_called("craps")
    taught = {topic.id for step in steps_of(game)[:-1] for topic in step.topics}
    assert taught == {topic.id for topic in syllabus(game)}


def test_a_winner_paid_before_a_loser_is_taken_is_out_of_order():
    question = EveryBetQuestion(TOPIC, rolled("roll 2 2; come=10; place 6=12", "3 4"))
    marking = question.mark("come 10, rest take")
    assert not marking.correct
    assert all(bet.correct for bet in marking.bets)
    assert marking.mistakes[0].kind == "wrong-order"
    (correction,) = corrections(question, marking, was_shown=False)
    assert "paid a winner with a loser still up" in correction.mistakes[0]


def test_a_house_may_settle_in_any_order(write):
    game = pitbook.load(write("extends: craps\nname: Any\nprocedure: {losers-first: no}"))
    run = settle_run(game, read_events(game, "roll 2 2; come=10; place 6=12; roll 3 4"))
    assert EveryBetQuestion(TOPIC, run.rolls[-1]).mark("come 10, rest take").correct


def test_a_miscounted_stack_is_named():
    question = EveryBetQuestion(TOPIC, rolled("pass=35", "3 4"), chips_only=True)
    assert "counted the stack for the Pass as $30" in question.mark("pass 30").diagnosis


def changed_questions(game, old):
    dealer = Dealer(game, 3, Random(1))
    return [topic.ask(dealer) for topic in syllabus(game, changed_from=old)]


@pytest.mark.slow
def test_a_drill_of_changes_asks_only_what_is_paid_differently(write):
    game = pitbook.load(write("extends: craps\nname: Mean\noptions: {field-12: 2 to 1}"))
    odds, *rolls = changed_questions(game, game_called("craps"))
    assert odds.prompt == "Field: what are the odds on 12?"
    assert {question.skill for question in rolls} == {"bet", "settle"}
    for question in rolls:
        assert question.rolled.total == 12
        assert question.due("field").net == 2 * question.scene.stakes["field"]


def test_a_game_has_no_changes_from_itself():
    assert not syllabus(game_called("craps"), changed_from=game_called("craps"))


@pytest.mark.slow
def test_a_roll_that_no_longer_decides_a_bet_is_a_change():
    asked = changed_questions(game_called("crapless-craps"), game_called("craps"))
    (question,) = [q for q in asked if q and q.topic_id == ("bet", "pass: stays")]
    assert question.rolled.total in (2, 3, 11, 12)
    assert question.expected == "leave"


@pytest.mark.slow
def test_prison_is_drilled_as_a_change_in_either_direction():
    prison, partage = game_called("prison"), game_called("french-roulette")
    asked = [question for question in changed_questions(prison, partage) if question.skill == "bet"]
    assert "prison" in {question.expected for question in asked}
    for question in asked:
        assert (
            question.rolled.total == 0 or question.rolled.before.standing[question.name].in_prison
        )
    asked = [question for question in changed_questions(partage, prison) if question]
    dealt = [question.dealt for question in asked if question.skill == "bet"]
    assert {str(*settled.round.cards["wheel"]) for settled in dealt} == {"0"}


def test_what_is_looked_up_says_when_a_bet_loses():
    question = OneBetQuestion(TOPIC, rolled("place 6=12", "3 4"), "place 6")
    place, *_ = reference_for(game_called("craps"), question)
    assert "Dice total 7: loses." in place.sentences


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("name", ["craps", "crapless-craps", "prison"])
def test_every_topic_can_be_asked_answered_and_drawn(name, level):
    game = game_called(name)
    dealer = Dealer(game, level, Random(level))
    topics = every_topic(game)
    assert len({topic.id for topic in topics}) == len(topics)
    for topic in topics:
        question = topic.ask(dealer)
        assert question.mark(question.expected).correct, topic.name.title
        assert reference_for(game, question)
        lines = scene_lines(game, question.scene, PLAIN) + folded(question.prompt)
        assert widest(lines) <= 80
        assert height_of(lines) <= 20


@pytest.mark.slow
def test_an_exam_is_passed_with_the_answers_of_its_paper(run):
    paper = set_paper(game_called("craps"), load_blueprint(), seed=5)
    assert {"odds", "bet", "settle", "press"} <= {question.skill for question in paper}
    options = ["--trainee", "Sam", "--seed", 5, "--format", "json"]
    passed = run("exam", "craps", *options, answers=[question.expected for question in paper])
    assert passed.lines[-1]["correct"] == len(paper)
    assert run("progress", "--trainee", "Sam").status == 0
    assert run("worksheet", "craps", "--count", 12, "--seed", 1).status == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", ["craps", "crapless-craps", "prison"])
def test_the_brief_search_finds_every_case_that_the_full_one_does(name):
    game = game_called(name)
    for kind in game.bets:
        assert set(_by_key(game, kind, briefly=True)) == set(_by_key(game, kind, briefly=False))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["craps", "crapless-craps"])
def test_drills_reach_every_rule_and_line(name):
    game = game_called(name)
    reached = set()
    for bet in game.bets.values():
        for run_case in cases_of(game, bet.name):
            results = filter(None, (instance.effect.result for instance in run_case.instances()))
            reached |= {(bet.name, result.rule, result.line) for result in results}
    for bet in game.bets.values():
        for rule in bet.rules:
            lines = rule.pays.table.lines if isinstance(rule.pays, Lookup) else [None]
            assert {(bet.name, rule, line) for line in lines} <= reached, bet.name


@pytest.mark.slow
def test_a_wrong_bet_of_a_dealt_roll_is_the_only_one_marked_wrong():
    game = game_called("craps")
    planner = Planner(game, syllabus(game, ["settle"]), 3, Random(1))
    for question in islice(planner.questions(), 150):
        for wrong in question.scene.stakes:
            marking = question.mark(f"{question.expected}; {wrong}: 12345")
            assert [bet.name for bet in marking.bets if not bet.correct] == [wrong]

"""Drills on hands that are set. Each right answer is worked out from the printed house way."""

import json
from fractions import Fraction
from functools import cache
from itertools import islice
from random import Random

import pytest

from pitbook.cli.views.felt.scene import scene_lines
from pitbook.cli.views.look import Look
from pitbook.payloads.school.quiz import scene_json
from rules.basics.errors import InputError
from rules.equipment.cards import ACE, JOKER, cards_text, parse_dealt_cards
from rules.loading.loader import load_game
from rules.mistakes.diagnosis import diagnose
from rules.referee.setting.splits import split_with_low
from rules.referee.setting.table import splits_of
from tests.support import settled
from trainer.dealing.dealer import Dealer
from trainer.learning.examples import example_for
from trainer.learning.outline import steps_of
from trainer.learning.typed_answers import as_typed
from trainer.planner import Planner, every_topic, syllabus
from trainer.questions.commission import CommissionQuestion
from trainer.questions.setting.fouls import FoulQuestion
from trainer.questions.setting.house_way import SetQuestion
from trainer.questions.setting.results import ResultQuestion
from trainer.questions.settling.seat import SettleQuestion
from trainer.questions.wild.jokers import JokerQuestion
from trainer.reference import reference_for

PAI_GOW = "pai-gow-poker"
GAME = load_game(PAI_GOW)
FACE_UP = load_game("face-up-pai-gow-poker")
SETTING = GAME.setting
NO_PAIR = "As Kd Qh 9c 7d 4s 2h"
TWO_PAIR = "Js Jd 8h 8s Kc 9d 2h"
FLUSH = "Kh Kd Qs 9h 7h 4h 2h"


def to_set(cards):
    return SetQuestion("", SETTING, "dealer", parse_dealt_cards(cards))


def kinds(marking):
    return [mistake.kind.value for mistake in marking.mistakes]


@cache
def topics_of(skill):
    return every_topic(GAME, [skill])


@pytest.mark.parametrize(
    ("cards", "answer"),
    [
        *((NO_PAIR, text) for text in ["K Q", "q k", "KQ", "k-q", "Kd Qh", "KdQh", "K♦ Q♥"]),
        (NO_PAIR, "king of diamonds and the queen of hearts"),
        (NO_PAIR, "low: king, queen."),
        *((NO_PAIR, text) for text in ["KQ on top", "top: K Q", "K Q in the low hand."]),
        (NO_PAIR, "the low hand is K Q"),
        *((TWO_PAIR, text) for text in ["pair of 8s", "8s", "88", "eights", "8h 8s", "pair 8"]),
        (TWO_PAIR, "a pair of 8's"),
        (TWO_PAIR, "two eights"),
        (FLUSH, "K Q"),
        (FLUSH, "Kd Q"),
        ("As Kd Jh 9c 7d 4s 2h", "JK"),
        ("As 10d 9h 7c 6d 4s 2h", "109"),
        ("As 7d 6h Kc Kd Ks Kh", "kings"),
        ("Qs Qd 7h 6c 4d 3s 2h", "seven six"),
        *(("Jk 9d Qs Qh 7c 3d 2h", text) for text in ["joker 9", "Jk 9d", "Jkr 9", "A 9"]),
        # Any two of four kings are as good as any other two.
        ("Ks Kd Kh Kc 9d 4s 2h", "Ks Kc"),
        ("Ks Kd Kh Kc 9d 4s 2h", "Kd Kh"),
        ("Jk As Ad Ah Ac Ks Kd", "K K"),
        ("Jk As Ad Ah Ac Qs Qd", "joker A"),
    ],
)
def test_the_low_hand_is_read_as_a_dealer_types_it(cards, answer):
    assert to_set(cards).mark(answer).correct


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("K", "Give the 2 cards of the low hand"),
        ("K Q 9", "Give the 2 cards of the low hand"),
        ("", "Give the 2 cards of the low hand"),
        ("K" * 5000, "Give the 2 cards of the low hand"),
        ("K J", "This hand has no jack."),
        ("Ks Qh", "This hand has no king of spades."),
        ("joker 9", "This hand has no joker."),
        ("pair of kings", "You named the king more often than this hand has it."),
    ],
    ids=lambda text: text[:20],
)
def test_an_answer_that_cannot_be_meant_is_asked_again(answer, message):
    with pytest.raises(InputError, match=message):
        to_set(NO_PAIR).mark(answer)


@pytest.mark.parametrize(
    ("cards", "answer", "kind"),
    [
        (NO_PAIR, "Q 9", "wrong-singles"),
        (NO_PAIR, "A K", "foul-set"),
        (TWO_PAIR, "jacks", "foul-set"),
        (TWO_PAIR, "K 9", "unfit-line-followed"),
        ("6s 6d 3h 3s Kc 9d 2h", "3 3", "later-line-followed"),
        ("9s 8d 7h 6c 5d Ks 2h", "9 8", "later-line-followed"),
        (FLUSH, "Kh Qs", "foul-set"),
        ("9h 9d Ah Kh 4h 2h 5s", "9h 5s", "wrong-card-of-a-rank"),
        ("Jk 9s 8d 6h 5c Ks 2h", "K 9", "wild-card-missed"),
        ("Jk As Qd 9h 7c 4s 3h", "A 9", "wild-card-missed"),
    ],
)
def test_a_wrong_setting_is_named(cards, answer, kind):
    marking = to_set(cards).mark(answer)
    assert not marking.correct
    assert kinds(marking) == [kind]


@pytest.mark.parametrize("level", [1, 3])
def test_every_line_of_the_house_way_is_dealt_and_is_the_reason(level):
    dealer = Dealer(GAME, level, Random(level))
    lines = zip(topics_of("set"), SETTING.house_way, strict=True)
    for number, (topic, line) in enumerate(lines, start=1):
        for _ in range(3):
            question = topic.ask(dealer)
            GAME.shoe.check(question.cards)
            assert question.split.line is line
            assert question.mark(as_typed(question)).correct
            assert question.why.startswith(f"House way, line {number}:")


@pytest.mark.parametrize("skill", ["joker", "foul", "winner"])
def test_every_topic_is_dealt(skill):
    dealer = Dealer(GAME, 2, Random(1))
    for topic in topics_of(skill):
        question = topic.ask(dealer)
        assert question, topic.name.title
        assert question.mark(question.expected).correct
        assert reference_for(GAME, question)


@pytest.mark.parametrize(
    ("cards", "right", "wrong"),
    [
        ("Jk 5h 6d 7s 8c", "9", "4"),
        ("Jk 2h 3d 4s 5c", "ace", "6"),
        ("Jk Ah Kh 7h 3h", "Qh", "Qs"),
        ("Jk 9h 9d 4s 2c", "an ace", "a nine"),
        ("Jk 5h 6h 7h 9h", "8", "A"),
        ("Jk Kh 9h 7h 4h 2h Qs", "A", "Q"),
    ],
)
def test_the_joker_is_read(cards, right, wrong):
    question = JokerQuestion("", "player", SETTING.high.ranking, parse_dealt_cards(cards))
    assert question.mark(right).correct
    assert not question.mark(wrong).correct


@pytest.mark.parametrize(
    ("high", "low", "is_foul"),
    [
        ("4s 4d Ah 9c 2d", "8s 8h", True),
        ("8s 8d 5h 3c 2d", "8c 8h", False),
        ("As Qd 9h 5c 2d", "Ad Kh", True),
        ("As Kd 9h 5c 2d", "Ad Kh", False),
        ("Ks Kd 9h 5c 2d", "Jk Ah", True),
        ("6s 5d 4h 3c 2d", "As Ah", False),
    ],
)
def test_a_foul_is_spotted(high, low, is_foul):
    split = split_with_low(SETTING, parse_dealt_cards(f"{high} {low}"), parse_dealt_cards(low))
    question = FoulQuestion("", GAME, SETTING, "player", split)
    assert question.mark("foul").correct == is_foul
    assert question.mark("no").correct != is_foul
    assert question.mark("it's foul").correct == is_foul
    assert question.mark("not a foul").correct != is_foul
    wrong = question.mark("no" if is_foul else "yes")
    assert kinds(wrong) == ["foul-missed" if is_foul else "false-foul"]


# The dealer sets a pair of nines, with K-Q low.
NINES = "9s 9d Kc Qd 7h 4c 2s"
RESULTS = [
    ("Js Jd As Qh 8c 5d 3h", "As Qh", NINES, "win", "lose", None),
    ("Js Jd Ks Qh 8c 5d 3h", "Ks Qh", NINES, "push", "win", "tie-rule"),
    ("8s 8d Ks Qh 6c 5d 3h", "Ks Qh", NINES, "lose", "push", "tie-rule"),
    ("Js Jd Ts Th 8c 5d 3h", "Js Jd", NINES, "lose", "win", "foul-missed"),
    ("Js Jd Ts 8h 6c 5d 3h", "Ts 8h", NINES, "push", "win", "one-part-judged"),
    ("Jk 8d 7s 6h 5c As Kh", "As Kh", NINES, "win", "push", "wild-card-missed"),
    ("Ah 2d 3s 4h 5c Js Jh", "Js Jh", NINES, "win", "push", "ace-low-run-missed"),
]


@pytest.mark.parametrize(("player", "low", "dealer", "right", "wrong", "kind"), RESULTS)
def test_a_result_is_marked_and_its_mistake_named(player, low, dealer, right, wrong, kind):
    dealt = settled(GAME, player, dealer, f"low {low}", main=20)
    question = ResultQuestion("", dealt, GAME.main_bet, SETTING.sides)
    assert question.mark(right).correct
    assert not question.mark(wrong).correct
    if kind:
        assert kind in kinds(question.mark(wrong))
        paid = {"win": 1900, "push": 0}[wrong]
        assert kind in [mistake.kind for mistake in diagnose(dealt, paid, "main")]


@pytest.mark.parametrize("answer", ["foul", "fouled"])
@pytest.mark.parametrize(
    ("player", "low", "mistakes"),
    [("Js Jd Ts Th 8c 5d 3h", "Js Jd", []), ("8s 8d Js Th 6c 5d 3h", "Js Th", ["false-foul"])],
    ids=["a foul", "a plain loss"],
)
def test_a_loss_may_be_called_a_foul_only_if_it_is_one(player, low, mistakes, answer):
    dealt = settled(GAME, player, NINES, f"low {low}", main=20)
    marking = ResultQuestion("", dealt, GAME.main_bet, SETTING.sides).mark(answer)
    assert marking.correct == (not mistakes)
    assert kinds(marking) == mistakes


@pytest.mark.parametrize(
    ("cards", "is_said"),
    [("Jk 2h 3d 4s 5c", True), ("Jk 2s 3s 4s 5s", True), ("Jk Th Jd Qs Kc", False)],
)
def test_a_joker_that_is_a_low_ace_is_explained(cards, is_said):
    question = JokerQuestion("", "player", SETTING.high.ranking, parse_dealt_cards(cards))
    assert ("A-2-3-4-5 is the second highest run" in question.why) == is_said


def test_a_commissions_rule_is_given_once():
    main = GAME.main_bet
    question = CommissionQuestion("", GAME, main, 1700, Fraction(1), for_the_net=True)
    (mistake,) = question.mark("16.15").mistakes
    assert f"{mistake.rule} {question.why}".count("rounded up") == 1


def test_the_first_table_of_the_course_is_never_set_foul():
    step = next(step for step in steps_of(GAME) if step.key == "round")
    for seed in range(40):
        for dealt in example_for(GAME, step, seed).question.working.values():
            assert not splits_of(dealt)["player"].is_foul


def test_the_run_from_the_ace_beats_a_king_high_straight():
    dealt = settled(GAME, "Ah 2d 3s 4h 5c Js Jh", "Kd Qc Jd Tc 9h 3c 2s", "low Js Jh", main=20)
    question = ResultQuestion("", dealt, GAME.main_bet, SETTING.sides)
    assert question.mark("win").correct
    assert "as A-2-3-4-5 is the second highest run" in question.why
    assert "ace-misplaced" in kinds(question.mark("push"))


def test_a_dealers_ace_high_pushes_face_up():
    dealt = settled(FACE_UP, "Js Jd Ah Kh 8c 5d 3h", NO_PAIR, "house-way", main=20)
    question = ResultQuestion("", dealt, FACE_UP.main_bet, SETTING.sides)
    assert question.mark("push").correct
    assert kinds(question.mark("win")) == ["exception-missed"]


def test_hands_are_shown_set_and_carried_as_data():
    dealt = settled(GAME, "Js Jd As Qh 8c 5d 3h", NINES, "low As Qh", main=20)
    scene = ResultQuestion("", dealt, GAME.main_bet, SETTING.sides).scene
    assert scene_json(scene)["parts"]["dealer"]["low"] == ["Kc", "Qd"]
    assert scene_lines(GAME, scene, Look(colour=False, unicode=False), small=True) == [
        "  Player   Js  Jd  8c  5d  3h  |  As  Qh",
        "  Dealer   9s  9d  7h  4c  2s  |  Kc  Qd",
    ]
    asked = scene_json(to_set(NO_PAIR).scene)
    assert asked["to_set"] == {"place": "dealer", "part": "low", "pick": 2}
    assert asked["cards"] == {"dealer": NO_PAIR.split()}
    assert "parts" not in asked


def test_players_foul_only_now_and_then():
    dealer = Dealer(GAME, 2, Random(3))
    shared = {"dealer": parse_dealt_cards(NINES)}
    seats = [dealer.another_seat(shared, shared["dealer"]) for _ in range(150)]
    fouls = sum("fouls" in seat.why("main") for seat in seats)
    assert 2 <= fouls <= 20


def test_the_course_teaches_each_line_and_every_kind_in_the_exam():
    steps = [step for step in steps_of(GAME) if not step.is_a_review]
    one_by_one = {topic.id for step in steps if not step.sample for topic in step.topics}
    assert {topic.id for topic in topics_of("set")} <= one_by_one
    taught = {topic.skill for step in steps for topic in step.topics}
    assert {topic.skill for topic in every_topic(GAME)} == taught
    assert len({step.key for step in steps}) == len(steps)


def variant(write, house_way):
    return load_game(write(f"extends: {PAI_GOW}\nhouse-way:\n  {house_way}\n"))


def asked_after_the_change(game):
    topics = syllabus(game, changed_from=GAME, bet_by_bet=True)
    return list(islice(Planner(game, topics, 2, Random(1)).questions(), 12))


def test_only_the_hands_that_a_changed_line_sets_differently_are_drilled(write):
    game = variant(write, "middle two pair: {holding: two pair up to J}")
    questions = asked_after_the_change(game)
    assert len(questions) == 12
    for question in questions:
        ranks = [ACE if card == JOKER else card.rank for card in question.cards]
        assert ranks.count(11) == 2
        assert ranks.count(ACE) == 1
        assert not to_set(cards_text(question.cards)).mark(question.expected).correct


def test_a_new_line_for_a_very_rare_hand_is_dealt(write):
    line = "holding: four of a kind 2-2, with: a single 5, low: two of the four"
    game = variant(write, f"twos: {{{line}, before: low four of a kind}}")
    for question in asked_after_the_change(game):
        assert sorted(card.rank for card in question.cards) == [2, 2, 2, 2, 3, 4, 5]
        assert question.mark("pair of 2s").correct


@pytest.mark.slow
def test_a_change_of_pay_asks_for_no_setting(write):
    game = load_game(write(f"extends: {PAI_GOW}\npaytables:\n  fortune:\n    flush: 5 to 1\n"))
    topics = syllabus(game, changed_from=GAME)
    assert "set" not in {topic.skill for topic in topics}
    assert [topic.name.title for topic in topics if topic.skill == "odds"] == ["Fortune: flush"]


def test_a_drill_and_its_summary_never_wait_for_a_count(run, monkeypatch):
    def refuse(*_, **__):
        pytest.fail("The drill began a count.")

    monkeypatch.setattr("certification.analysis.analyser.Analyser.__init__", refuse)
    drill = run("drill", PAI_GOW, "--kind", "payout", "--count", 1, "--seed", 1, answers=["7", ""])
    assert "0 of 1 answer right" in drill.out


@pytest.mark.parametrize("name", ["fort", "fortun"])
def test_a_bet_is_named_by_the_start_of_its_name(name):
    dealt = settled(GAME, "8s 8d Js Th 6c 5d 3h", NINES, "low Js Th", main=20, fortune=5)
    assert SettleQuestion("", dealt).mark(f"main take {name} take").correct


def test_a_line_that_asks_for_two_singles_is_dealt(write):
    line = (
        "{holding: three of a kind and a pair of twos, with: a single A and a single K, "
        "low: the best two singles, before: full house}"
    )
    game = load_game(write(f"extends: {PAI_GOW}\nhouse-way: {{small full house: {line}}}"))
    (topic,) = [each for each in every_topic(game, ["set"]) if "a single 13-13" in each.id.key]
    dealer = Dealer(game, 1, Random(1))
    for _ in range(10):
        assert topic.ask(dealer).mark("A K").correct


def test_q_is_a_queen_where_the_jokers_rank_is_asked_for(run):
    arguments = ["drill", PAI_GOW, "--trainee", "Sam", "--kind", "joker", "--format", "json"]
    said = run(*arguments, "--seed", 1, answers=["Q", "q", "quit"]).out
    summary = json.loads(said.splitlines()[-1])
    assert summary["asked"] == 2
    assert summary["ended"] == "left"

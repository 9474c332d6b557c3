"""Every kind of question, in every bundled game, can be answered by taps."""

import json
import re
from collections import Counter, defaultdict
from functools import cache
from importlib import import_module
from inspect import isabstract
from pkgutil import walk_packages
from random import Random

import pytest

import trainer.questions
from pitbook.web.views.forms import form_json
from pitbook.web.views.table import table_json
from rules.loading.loader import load_game
from tests.support import GAMES, SCENARIOS, every_game
from tests.trainer.quizzes import NOON, drill
from tests.web.taps import all_wrong_taps, right_taps, wrong_taps
from trainer.dealing.dealer import Dealer
from trainer.forms.choosing import FORMS, form_of
from trainer.forms.prompts import prompt_for_taps
from trainer.planner import every_topic
from trainer.questions.base import Question
from trainer.questions.odds import OddsQuestion
from trainer.questions.prizes.recall import PrizeQuestion
from trainer.questions.settling.seat import SettleQuestion
from trainer.questions.turns.handing_back import hand_back_topics
from trainer.quiz.quiz import Quiz
from trainer.quiz.replies import Feedback
from trainer.records.database import open_records

LEVELS = (1, 2, 3)
VARIANTS = ["capped", "en-prison", "joker-stud", "pontoon", "prison", "six-to-five", "table-caps"]
TYPING = re.compile(r'\b(type|typed|as in|answer|letters?|enter|name|one line)\b|"none"', re.I)


def questions_of(game, most_topics=2, seed=0):
    """At each level, some questions of every skill, from each function that makes them."""
    by_maker = defaultdict(list)
    for topic in every_topic(game):
        maker = getattr(topic.ask, "func", topic.ask)
        by_maker[topic.skill, maker.__qualname__].append(topic)
    if game.turn:
        # These are too few among the topics of their skill to come by chance.
        by_maker["handing back"] = list(hand_back_topics(game))
    questions = []
    for level in LEVELS:
        rng = Random(10 * seed + level)
        dealer = Dealer(game, level, rng)
        for topics in by_maker.values():
            for topic in rng.sample(topics, min(len(topics), most_topics)):
                questions.append(topic.ask(dealer))
    return [question for question in questions if question]


@cache
def questions_in(name):
    return questions_of(GAMES[name])


def check_marking(questions):
    """`mark` raises an error for an answer that it would ask for again."""
    for question in questions:
        right = right_taps(question).text
        assert question.mark(right).correct, (right, question.expected)
        wrong = all_wrong_taps(question)
        assert wrong
        for tapped in wrong:
            assert not question.mark(tapped.text).correct, (tapped.text, question.expected)


def subclasses_of(base):
    for subclass in base.__subclasses__():
        yield subclass
        yield from subclasses_of(subclass)


def test_every_class_of_question_has_a_form():
    for module in walk_packages(trainer.questions.__path__, "trainer.questions."):
        import_module(module.name)
    ours = [kind for kind in subclasses_of(Question) if kind.__module__.startswith("trainer.")]
    assert {kind for kind in ours if not isabstract(kind)} == set(FORMS)


@pytest.mark.slow
def test_every_class_of_question_is_tried_here():
    assert {type(question) for name in GAMES for question in questions_in(name)} == set(FORMS)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["three-card-poker", "three-card-rummy"])
def test_many_more_three_card_rounds_are_answered_by_taps(name):
    check_marking(questions_of(GAMES[name], most_topics=8, seed=1))


@every_game(long=True)
def test_right_taps_are_right_and_wrong_taps_are_wrong(name):
    check_marking(questions_in(name))


@pytest.mark.slow
@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_is_answered_by_taps(name):
    check_marking(questions_of(load_game(SCENARIOS / "variants" / f"{name}.yaml")))


@pytest.mark.slow
@pytest.mark.parametrize("currency", ["jpy", "gbp", "eur"])
@pytest.mark.parametrize("name", ["three-card-poker", "blackjack", "baccarat", "craps"])
def test_another_currency_is_answered_by_taps(variant, name, currency):
    check_marking(questions_of(variant(f"currency: {currency}", extends=name)))


@pytest.mark.slow
@every_game()
def test_a_quiz_marks_the_taps_in_one_piece(name, tmp_path):
    game = GAMES[name]
    with open_records(tmp_path / "records.db") as records:
        for skill in sorted({topic.skill for topic in every_topic(game)}):
            quiz = Quiz.start(drill(game, (skill,), count=2, seed=1), records, NOON)
            for taps_for in (wrong_taps, right_taps):
                reply = quiz.submit(taps_for(quiz.question).text, NOON, in_pieces=False)
                assert isinstance(reply, Feedback), reply
                assert reply.answer.marking.correct == (taps_for is right_taps)


@every_game(long=True)
def test_a_form_fits_the_dock(name):
    for question in questions_in(name):
        form = json.loads(json.dumps(form_json(form_of(question))))
        labels = [option["label"] for option in form.get("options", form.get("chips", []))]
        assert len(labels) <= 14
        assert len(set(labels)) == len(labels)
        entries = form.get("entries", [])
        assert all(1 <= len(entry["keys"]) <= 4 for entry in entries)
        keys = {key["label"] for entry in entries for key in entry["keys"]}
        assert len(keys) <= 6
        assert all(len(label) <= 12 for label in keys)
        extras = Counter(entry["seat"] for entry in entries if entry["optional"])
        assert max(extras.values(), default=0) <= 2


@every_game(long=True)
def test_every_spot_of_a_form_is_on_the_table(name):
    for question in questions_in(name):
        table = table_json(GAMES[name], question.scene)
        drawn = {(None, spot["id"]) for spot in table["spots"]}
        drawn |= {(seat["seat"], spot["id"]) for seat in table["seats"] for spot in seat["spots"]}
        for entry in form_json(form_of(question)).get("entries", []):
            assert entry["spot"] is None or (entry["seat"], entry["spot"]) in drawn


@every_game(long=True)
def test_no_prompt_speaks_of_typing(name):
    for question in questions_in(name):
        if question.skill != "procedure":
            assert not TYPING.search(prompt_for_taps(question))


@every_game(long=True)
def test_seats_with_the_same_bets_have_the_same_form_however_they_came_out(name):
    forms = {}
    for question in questions_in(name):
        if isinstance(question, SettleQuestion):
            scene = question.scene
            in_sight = (frozenset(scene.stakes), len(scene.boxes))
            assert forms.setdefault(in_sight, form_of(question)) == form_of(question)


@every_game(long=True)
def test_every_line_of_a_bet_can_be_given_and_has_the_same_form(name):
    game = GAMES[name]
    dealer = Dealer(game, 1, Random(1))
    questions = [topic.ask(dealer) for topic in every_topic(game) if topic.skill == "odds"]
    check_marking(questions)
    forms = {}
    for question in questions:
        assert isinstance(question, OddsQuestion)
        bet = (question.bet.kind, isinstance(question, PrizeQuestion))
        assert forms.setdefault(bet, form_of(question)) == form_of(question)


@every_game(long=True)
def test_the_seats_of_a_form_are_in_order_of_number(name):
    for question in questions_in(name):
        entries = form_json(form_of(question)).get("entries", [])
        seats = [entry["seat"] for entry in entries if entry["seat"]]
        assert seats == sorted(seats)
        assert set(seats) == set(question.scene.seats)

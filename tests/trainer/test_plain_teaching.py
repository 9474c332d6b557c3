"""What a trainee reads and may type: cards as drawn, fitting greetings, and telling examples."""

import re
from random import Random

import pytest
from pypdf import PdfReader

from pitbook.cli.training.announcements import opening_words
from pitbook.cli.training.course_screens import CourseScreens
from pitbook.cli.training.pager import Pager
from pitbook.cli.views.look import Look
from rules.basics.errors import InputError
from rules.equipment.cards import parse_cards
from rules.referee.lone_hand import name_hand
from rules.wording.notation import Notation, writing_cards_in
from tests.support import GAMES, POKER
from tests.trainer.quizzes import NOON, SAM, drill, exam, rows
from tests.trainer.test_shared_hands_course import BACCARAT, coup, first_asked, told
from trainer.called_hands import hands_asked_about
from trainer.dealing.dealer import Dealer
from trainer.learning.course import Course
from trainer.learning.examples import example_for
from trainer.learning.outline import steps_of
from trainer.questions.hands import HandQuestion
from trainer.questions.options import option_with_words
from trainer.quiz.quiz import Quiz
from trainer.quiz.replies import Retry
from trainer.records.database import open_records

BLACKJACK = GAMES["blackjack"]


@pytest.fixture
def db(tmp_path):
    with open_records(tmp_path / "records.db") as records:
        yield records


def step_of(game, key):
    return next(step for step in steps_of(game) if step.key == key)


@pytest.mark.parametrize(
    ("notation", "ace", "ten"),
    [(Notation.FACES, "A♠", "10♣"), (Notation.ASCII_FACES, "As", "10c")],
)
def test_sentences_write_cards_as_they_are_drawn(notation, ace, ten):
    cards = parse_cards("As Tc")
    with writing_cards_in(notation):
        assert f"{ace} counts 11, {ten} counts 10" in name_hand(BLACKJACK, cards).description
    assert "As counts 11, Tc counts 10" in name_hand(BLACKJACK, cards).description


def test_a_greeting_tells_only_the_way_of_answering_that_is_asked():
    for plan in (drill(skills=("settle",)), exam(skills={"settle": 4})):
        words = " ".join(opening_words(plan))
        assert '"take"' in words
        assert "lose 20" not in words
    assert "lose 20" in " ".join(opening_words(drill(skills=("payout",))))
    assert "push" not in " ".join(opening_words(drill(skills=("hand",))))


def test_an_overlong_answer_is_refused_and_not_cut(db):
    quiz = Quiz.start(drill(), db, NOON)
    reply = quiz.submit("5" + " " * 2000 + "0", NOON)
    assert reply == Retry("That is too long. Give at most 2,000 characters.")
    assert rows(db, "answers") == 0


@pytest.mark.parametrize("skill", ["table", "settle-table"])
def test_a_reply_carries_the_seat_that_was_named(db, skill):
    quiz = Quiz.start(drill(skills=(skill,), seed=1), db, NOON)
    low, *_, high = sorted(quiz.question.seats)
    assert quiz.submit("what", NOON).seat is None
    assert quiz.submit(f"seat {high}", NOON).seat == high
    assert quiz.submit(f"{low}: what", NOON).seat == low


def test_a_word_of_only_one_option_picks_it():
    sides = {"a": "The dealer's left", "b": "The dealer's right"}
    typed = ["right", "on the left", "dealer's", "the", "not right"]
    assert [option_with_words(text, sides) for text in typed] == ["b", "a", None, None, None]
    question = starting_side()
    assert question.mark("right").correct
    assert not question.mark("left").correct
    with pytest.raises(InputError):
        question.mark("dealer's")


def starting_side():
    return step_of(BLACKJACK, "order").topics[0].ask(Dealer(BLACKJACK, 1, Random(1)))


def test_insurance_is_settled_at_the_peek():
    assert "Insurance is settled at the peek" in told("order", BLACKJACK)
    assert "Main and then Insurance" not in told("order", BLACKJACK)


def test_a_lone_bet_is_called_a_bet():
    assert first_asked("bet", BLACKJACK).prompt == "What does the Main bet alone win or lose?"


def test_the_first_picture_has_no_bust():
    step = step_of(BLACKJACK, "round")
    for seed in range(6):
        dealt = example_for(BLACKJACK, step, seed).question.dealt
        assert dealt.hands["player"].points <= 21
        assert dealt.hands["dealer"].points <= 21


def test_the_example_of_a_chart_uses_it():
    step = step_of(BACCARAT, "draw: banker")
    for seed in range(4):
        assert len(example_for(BACCARAT, step, seed).question.dealt.round.cards["player"]) == 3


def test_a_hand_that_only_pairs_has_no_high_card():
    key = next(step.key for step in steps_of(BACCARAT) if step.key.startswith("hands: "))
    hand = BACCARAT.hands[key.removeprefix("hands: ")]
    question = HandQuestion(None, coup("9s 9d", "9c Kd"), hand)
    assert not question.mark("not a pair").correct
    question = HandQuestion(None, coup("9s Kd", "9c Kh"), hand)
    assert question.mark("not a pair").correct
    assert question.why == "No two cards are of one rank."
    assert [called.name for called in hands_asked_about(question)] == ["no pair"]
    assert "From the lowest" not in told(key)
    assert "From the lowest" in told("hands: player", POKER)


def test_a_person_is_shown_faces_and_a_program_codes(run):
    step = ("learn", "three-card-rummy", "--trainee", "Sam", "--step", "1")
    assert "10h is the ten of hearts" in run(*step, "--ascii").words
    assert "Th is the ten of hearts" in run(*step, "--format", "json").words


def test_a_rule_is_not_read_twice_running(db, capsys):
    course = Course(BLACKJACK, SAM, db)
    first = [step.key for step in course.steps].index("draw: dealer") + 1
    screens = CourseScreens(course, Look(colour=False, unicode=False), Pager())
    has_the_rule = []
    for number, again in [(first, False), (first + 1, False), (first + 1, True)]:
        screens.rule(course.lesson(number), again=again)
        has_the_rule.append("draws on 16 or less" in capsys.readouterr().out)
    assert has_the_rule == [True, False, True]


@pytest.mark.slow
def test_an_answer_key_has_faces(run, tmp_path):
    key = tmp_path / "key.pdf"
    options = ("--kind", "hand", "--count", "2", "--key", str(key))
    run("worksheet", "three-card-rummy", str(tmp_path / "sheet.pdf"), *options)
    text = PdfReader(key).pages[0].extract_text()
    assert set(text) & set("♣♦♥♠")
    assert not re.search(r"\b[2-9TJQKA][cdhs]\b", text)

"""Every kind of question, and all that follows it, fits 80 by 24 and uses no internal name."""

import re
from collections import Counter

import pytest

from rules.basics.errors import InputError
from rules.equipment.cards import JOKER, rank_symbol
from rules.mistakes.kinds import MistakeKind
from rules.model.steps import PLAYER
from tests.pitbook.screens import STATUS, Screen, questions_of_each_kind, wrong_answers
from tests.support import GAMES, every_game, slow
from trainer.exams.blueprint import OVERPAY, UNDERPAY
from trainer.questions.base import Marking
from trainer.questions.scene import Scene
from trainer.questions.skills import MIX
from trainer.quiz.replies import ExamSummary, QuizEnding, Retry
from trainer.records.sitting import Answer

A_SAMPLE = ["three-card-rummy", "three-card-poker", "baccarat", "roulette-single-zero"]
CASES = [(name, 1) for name in A_SAMPLE] + [slow(name, 6) for name in GAMES]
UNREADABLE = ["", "zzz", "zzz: 5", "9: zzz"]
# Plain English, which a game may happen to use as a name as well.
ENGLISH = {"three-card", "six-card", "two-card"}


def faces(game, cards):
    if game.device:
        return Counter(map(str, cards))
    return Counter("Jkr" if card == JOKER else rank_symbol(card.rank) + card.suit for card in cards)


def cards_of(scene):
    """The cards of one seat, or those that a table shares."""
    cards = {place: list(held) for place, held in scene.cards.items()}
    if scene.boxes:
        cards[PLAYER] = [card for box in scene.boxes for card in box.cards]
    return [card for held in cards.values() for card in held]


def shows_cards(game, screen, cards):
    drawn = [line for line in screen.split("\n") if line.startswith("  ")]
    words = Counter(re.split(r"[\s\[\]]+", " ".join(drawn)))
    return faces(game, cards) <= words


def internal_names(game):
    names = {*game.bets, *game.paytables, *game.hands, *game.places, *game.options, *MistakeKind}
    names |= {choice.name for choice in game.choices}
    names |= {hand.ranking.name for hand in game.hands.values()}
    names |= {*MIX, OVERPAY, UNDERPAY}
    return {name for name in names if re.search("[-_]", name)} - ENGLISH


def assert_fit_for_a_trainee(game, screen, own_words=""):
    assert [line for line in screen.lines if len(line) > 80] == []
    assert_no_internal_name(game, " ".join(screen.printed).replace(own_words, ""))


def assert_no_internal_name(game, text):
    assert [name for name in internal_names(game) if name in text.lower()] == [], text


def assert_read_in_full(screen):
    """Every line was on the screen when a key was next needed."""
    seen = "\n".join(screen.seen)
    assert [line for line in screen.printed if line not in seen] == []


def assert_corrected_with_its_cards(game, screen, answer):
    scene = answer.question.scene
    if scene.picture or scene.options:
        mark = "*" if scene.picture else "  a) "
        assert any(mark in seen and re.search("No[:.]|Answer:", seen) for seen in screen.seen[1:])
        return
    for seen in screen.seen[1:]:
        for number in re.findall(r"^Seat ([0-9])\. ", seen, re.MULTILINE):
            dealt = answer.question.seats[int(number)]
            assert shows_cards(game, seen, cards_of(Scene.of(dealt))), seen
    if not scene.seats:
        assert shows_cards(game, screen.seen[1], cards_of(scene)), screen.seen[1]


@pytest.mark.parametrize(("name", "count"), CASES)
def test_a_miss_is_corrected_with_its_cards_in_view(name, count, monkeypatch):
    game = GAMES[name]
    for question in questions_of_each_kind(game, count):
        wrong = wrong_answers(question, most=3)
        assert wrong, question.expected
        for answer in [*wrong, Answer(1, question, "show", Marking(False), 1000)]:
            screen = Screen(game, monkeypatch)
            screen.terminal.question(question, STATUS)
            assert "2 of 20" in screen.type(answer.given)
            screen.terminal.feedback(answer)
            screen.terminal.question(question, STATUS)
            screen.type("q")
            assert_read_in_full(screen)
            assert_corrected_with_its_cards(game, screen, answer)
            assert_fit_for_a_trainee(game, screen)


@pytest.mark.parametrize(("name", "count"), CASES)
def test_the_misses_of_an_exam_are_each_in_view(name, count, monkeypatch):
    game = GAMES[name]
    for question in questions_of_each_kind(game, count):
        miss = wrong_answers(question)[0]
        ran_out = Marking(False, "The time ran out.")
        late = Answer(2, question, "(out of time)", ran_out, 1000, timed_out=True)
        screen = Screen(game, monkeypatch)
        screen.type("the last answer")
        screen.terminal.exam_marks(ExamSummary(QuizEnding.FINISHED, 1, None, [miss, late]))
        screen.type("")
        assert_read_in_full(screen)
        assert_corrected_with_its_cards(game, screen, miss)
        assert_fit_for_a_trainee(game, screen, own_words=miss.given)


@pytest.mark.parametrize(("name", "count"), CASES)
def test_references_and_retries_keep_the_question_in_view(name, count, monkeypatch):
    game = GAMES[name]
    for question in questions_of_each_kind(game, count):
        screen = Screen(game, monkeypatch)
        screen.terminal.question(question, STATUS)
        screen.type("?")
        screen.terminal.paytables(question)
        while screen.type("?") and "? again" in "".join(screen.lines[-23:]):
            screen.terminal.paytables(question)
        for text in UNREADABLE:
            with pytest.raises(InputError) as refusal:
                question.mark(text)
            screen.terminal.retry(Retry(str(refusal.value)))
            screen.type(text)
        assert screen.waits == 0
        assert_read_in_full(screen)
        for seen in screen.seen:
            assert question.prompt in " ".join(seen.split())
        assert_fit_for_a_trainee(game, screen)


@every_game(long=True)
def test_an_answer_that_nearly_names_a_bet_is_refused_in_words(name):
    game = GAMES[name]
    labels = [bet.label for bet in list(game.bets.values())[:8]]
    slips = [*labels, *(f"{label[:-1]}q" for label in labels)]
    messages = []
    for question in questions_of_each_kind(game, 1):
        seat = f"{min(question.scene.seats)}: " if question.scene.seats else ""
        for slip in slips:
            for text in (seat + slip, f"{seat}{slip}: 5"):
                try:
                    question.mark(text)
                except InputError as refusal:
                    messages.append(str(refusal).replace(slip, ""))
    assert messages
    assert_no_internal_name(game, " ".join(messages))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["three-card-poker", *(slow(name) for name in GAMES)])
def test_a_drill_and_a_failed_exam_end_in_words(name, run, write):
    game = GAMES[name]
    answers = ["?", "zzz", "push", "show"] * 2
    drill = run("drill", name, "--kind", "bet", "--count", 4, "--seed", 1, answers=answers)
    blueprint = write("skills: {bet: 2}\nfails-outright: [any-overpay, push-paid]")
    exam = run("exam", name, "--blueprint", blueprint, "--seed", 1, answers=["999999"] * 2)
    assert "of 4 answers right" in drill.words
    assert "failed outright, for paying too much." in exam.words
    before_the_path = exam.words.split("The result to sign")[0]
    assert_no_internal_name(game, drill.words + before_the_path)

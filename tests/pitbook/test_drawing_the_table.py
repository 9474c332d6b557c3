"""Chips to count, tables too full for the screen, and what a correction says."""

import re
from dataclasses import replace

import pytest

from pitbook.cli.views.felt.fitting import width_of
from pitbook.cli.views.felt.scene import draw_scene, scene_lines
from pitbook.cli.views.harmless import for_terminal
from pitbook.cli.views.look import Look
from rules.mistakes.kinds import MistakeKind
from tests.pitbook.screens import ASCII, STATUS, Screen, questions_of, wrong_answers
from tests.support import GAMES, POKER, RUMMY, every_game, every_game_with_runs, settled
from trainer.questions.base import IncompleteAnswerError
from trainer.questions.scene import Scene
from trainer.questions.settling.seat import SettleQuestion
from trainer.questions.skills import MIX
from trainer.quiz.replies import Retry
from trainer.records.sitting import Answer
from trainer.titles.kinds import MISTAKE_TITLES, SKILL_TITLES


def in_chips(**stakes):
    return Scene(stakes={name: 100 * stake for name, stake in stakes.items()}, chips_only=True)


def counted_by_eye(game, drawn):
    """The money in a drawing, from its discs and the names of their colours."""
    total = 0
    for chip in game.procedure.chips:
        for discs in re.findall(rf"((?:\bo+ )+){chip.colour}\b", drawn):
            total += chip.cents * discs.count("o")
    return total


def on_the_table(scene):
    """The stakes of every seat. A free stake is drawn as the chips that it stands for."""
    total = sum(map(on_the_table, scene.seats.values())) + sum(scene.stakes.values())
    if scene.boxes:
        total += sum(box.stake.total for box in scene.boxes) - scene.stakes["main"]
    return total


def test_chips_alone_have_every_disc_and_no_figure():
    assert draw_scene(POKER, in_chips(ante=37, play=7000), ASCII).split("\n") == [
        "  Ante  o green  oo red  oo white",
        "  Play  ooooo oo orange",
    ]


def test_chips_are_painted_in_their_colours():
    drawn = for_terminal(draw_scene(POKER, in_chips(ante=30), Look(colour=True, unicode=True)))
    assert drawn == "  Ante  \x1b[38;5;34m●\x1b[0m green  \x1b[38;5;196m●\x1b[0m red"


@pytest.mark.parametrize(("cents", "amount"), [(1234, "$12.34"), (10**9, "$10,000,000")])
def test_a_stake_that_cannot_be_counted_is_given_as_its_amount(cents, amount):
    scene = Scene(stakes={"ante": cents}, chips_only=True)
    assert draw_scene(POKER, scene, ASCII) == f"  Ante  {amount}"


@every_game(long=True, by_rounds=True)
def test_the_chips_that_are_drawn_add_up_to_the_stakes(name):
    game = GAMES[name]
    for question in [*questions_of(game, "settle", 8), *questions_of(game, "settle-table", 3)]:
        for small in (False, True):
            # A meter is the one amount that a table shows in figures.
            scene = replace(question.scene, meter=None)
            drawn = "\n".join(scene_lines(game, scene, ASCII, small=small))
            assert "$" not in drawn
            assert counted_by_eye(game, drawn) == on_the_table(scene), drawn


@every_game_with_runs
def test_the_chips_on_a_layout_add_up_to_the_stakes(name):
    game = GAMES[name]
    for question in questions_of(game, "settle", 20):
        for small in (False, True):
            lines = scene_lines(game, question.scene, ASCII, small=small)
            drawn = "\n".join(lines)
            assert "$" not in drawn
            assert counted_by_eye(game, drawn) == on_the_table(question.scene), drawn
            assert max(map(width_of, lines)) <= 80


def test_wide_labels_line_up_and_fit():
    ante = replace(POKER.bets["ante"], label="底注" * 6)
    game = replace(POKER, bets={**POKER.bets, "ante": ante})
    seat = in_chips(ante=137, play=137)
    first, second = scene_lines(game, seat, ASCII)
    assert width_of(first) == width_of(second)
    table = scene_lines(game, Scene(seats={1: seat}, chips_only=True), ASCII)
    assert max(map(width_of, table)) <= 80


def test_a_correction_gives_the_mistake_then_the_hands_then_each_bet(monkeypatch):
    dealt = settled(RUMMY, "2h Kd Ah", "Ks Qd 9c", "raise", ante=25)
    question = SettleQuestion("", dealt, chips_only=True)
    given = "ante 25; raise 25"
    screen = Screen(RUMMY, monkeypatch)
    screen.terminal.feedback(Answer(1, question, given, question.mark(given), 1000))
    assert screen.lines[0].startswith("No. You paid the Raise $25, but it pushes.")
    rest = [" ".join(line.split()) for line in screen.lines if line.startswith("  ")]
    assert rest[:2] == ["Player [Ah 2h] Kd 10 points", "Dealer Ks Qd 9c 29 points"]
    assert any(line.startswith("WRONG Raise $25 push instead") for line in rest)
    assert any(line.startswith("right Ante $25 pay $25") for line in rest)


def test_only_the_seats_that_were_wrong_are_corrected(monkeypatch):
    (question,) = questions_of(POKER, "settle-table", 1)
    right = question.expected.split("; ")
    wrong = wrong_answers(question)[0].given.split("; ")
    given = "; ".join([right[0], wrong[1], *right[2:-1], wrong[-1]])
    screen = Screen(POKER, monkeypatch)
    screen.terminal.feedback(Answer(1, question, given, question.mark(given), 1000))
    corrected = re.findall(r"^Seat (.)\. No", "\n".join(screen.lines), re.MULTILINE)
    assert corrected == [right[1][0], right[-1][0]]


@pytest.mark.parametrize("name", ["ultimate-texas-holdem", "blackjack-side-bets", "sic-bo"])
def test_each_seat_of_a_crowded_table_can_be_brought_into_view(name, monkeypatch):
    game = GAMES[name]
    for question in questions_of(game, "settle-table", 2):
        screen = Screen(game, monkeypatch)
        screen.terminal.question(question, STATUS)
        so_far = []
        for visit in question.expected.split("; "):
            seat = visit[0]
            for piece in (f"seat {seat}", visit):
                visible = screen.type(piece)
                so_far.append(piece)
                try:
                    question.mark("; ".join(so_far))
                except IncompleteAnswerError as more:
                    in_hand = question.seat_in_hand("; ".join(so_far))
                    screen.terminal.retry(Retry(str(more), more.seats_settled, in_hand))
            assert f"  Seat {seat}  " in visible
        assert question.mark("; ".join(so_far)).correct
        assert screen.waits == 0


def test_every_kind_of_question_and_of_mistake_has_words():
    assert set(MIX) <= SKILL_TITLES.keys()
    assert set(MistakeKind) <= MISTAKE_TITLES.keys()


@pytest.mark.slow
def test_an_exams_terms_name_its_mistakes_in_words(run, write):
    blueprint = write("questions: 2\nfails-outright: [push-paid, any-overpay]")
    words = run("exam", "three-card-poker", "--blueprint", blueprint, answers=["q"]).words
    assert "You fail outright for paying a push or paying too much." in words


def test_piped_answers_are_never_taken_for_a_wait(run):
    options = ["--kind", "settle-table", "--level", 3, "--count", 3]
    words = run("drill", "three-card-poker", *options, answers=["show"] * 3).words
    assert "0 of 3 answers right" in words
    assert "Press Enter to go on" not in words

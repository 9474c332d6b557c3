"""The drills of the larger games, against answers that are worked out here."""

import re
from decimal import Decimal
from itertools import islice
from random import Random

import pytest

from pitbook.cli.views.felt.layout import draw_layout
from pitbook.cli.views.look import Look
from tests.support import GAMES
from trainer.planner import Planner, syllabus
from trainer.questions.scene import LayoutPicture

WHEEL_0 = GAMES["roulette-single-zero"]


def asked(name, count, skill, level=2):
    game = GAMES[name] if isinstance(name, str) else name
    return list(islice(Planner(game, syllabus(game, [skill]), level, Random(1)).questions(), count))


def slip(question, answer):
    return question.mark(str(answer)).mistakes[0].kind


def test_the_hard_cases_of_holdem_are_dealt():
    rounds = [question.dealt for question in asked("ultimate-texas-holdem", 60, "payout")]
    ranking = rounds[0].game.hands["player"].ranking
    strengths = [[n.hands[who].strength for who in ("player", "dealer")] for n in rounds]
    boards = [ranking.value(each.round.cards["board"]).strength for each in rounds]
    assert any(both == [board, board] for both, board in zip(strengths, boards, strict=True))
    assert any(ours != theirs and ours[:2] == theirs[:2] for ours, theirs in strengths)
    played = [each.nets for each in rounds if "play" in each.nets]
    assert any(nets["play"] > 0 == nets["blind"] for nets in played)
    assert any(nets["play"] < 0 == nets["ante"] for nets in played)
    assert any(each.folded and each.nets.get("trips", 0) > 0 for each in rounds)


@pytest.mark.slow
def test_who_draws():
    def points(cards):
        return (
            sum(
                0 if 10 <= card.rank <= 13 else 1 if card.rank == 14 else card.rank
                for card in cards
            )
            % 10
        )

    def who(player, banker):
        if max(points(player[:2]), points(banker)) >= 8:
            return "neither"
        if len(player) == 2:
            return (
                "player" if points(player) <= 5 else "banker" if points(banker) <= 5 else "neither"
            )
        most = [3, 3, 4, 4, 5, 5, 6, 6, 2, 3][points(player[2:])]
        return "banker" if points(banker) <= most else "neither"

    questions = asked("baccarat", 60, "draw")
    assert [each.expected for each in questions] == [who(**each.scene.cards) for each in questions]
    slips = {
        slip(each, answer) for each in questions for answer in "pbn" if answer != each.expected[0]
    }
    assert slips == {"draw-missed", "draw-not-due", "natural-missed"}


def test_commission():
    questions = asked("baccarat", 20, "commission")
    assert any(each.stake % 500 for each in questions)
    for each in questions:
        assert Decimal(each.expected) * 10_000 == each.stake * (95 if each.for_the_net else 5)
        assert (
            slip(each, Decimal(each.stake) / 100 if each.for_the_net else 0) == "commission-missed"
        )


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_picture_pays_what_its_stacks_show(level):
    """A stack is in a box, on a line or on a corner. Column 0 is the outer line."""
    for each in asked(WHEEL_0, 30, "picture", level):
        odds = {(1, 1): 35, (1, 0): 17, (0, 1): 17, (0, 0): 8}
        total = sum(
            chips * (odds[row % 2, column % 2] if column else 11 if row % 2 else 5)
            for (row, column), chips in each.picture.stacks.items()
        )
        assert int(each.expected) * each.value + each.cash == total * each.value
        assert bool(each.cash) == ("cash" in each.topic.title)
        assert slip(each, total if each.cash else total + sum(each.picture.stacks.values())) == (
            "cash-miscounted" if each.cash else "stake-counted"
        )


def test_a_picture_is_drawn_with_its_chips_on_the_lines():
    rows = WHEEL_0.device.layout[4:6]
    picture = LayoutPicture(rows, rows[1][1], {(2, 0): 1, (2, 2): 2, (3, 3): 3, (3, 4): 4})
    assert list(draw_layout(picture, Look(colour=False, unicode=False))) == [
        "   +-----------+-----------+-----------+",
        "   | 13        | 14        | 15        |",
        "   |           |           |           |",
        "   |           |           |           |",
        "  (1)---------(2)----------+-----------+",
        "   | 16        |*17*       | 18        |",
        "   |           |    (3)   (4)          |",
        "   |           |           |           |",
        "   +-----------+-----------+-----------+",
    ]


def test_the_times_tables():
    questions = asked(WHEEL_0, 12, "times")
    for each in questions:
        chips = int(each.prompt.split()[0])
        odds = 35 if "Straight" in each.prompt else 17
        assert each.mark(f"{chips * odds} chips").correct
        assert slip(each, chips * (odds + 1)) == "stake-counted"
    assert {each.stack.pay for each in questions} == {35, 17}


def test_which_sic_bo_bets_win():
    def wins(label, dice):
        kind, numbers = (
            re.match("[^0-9]*", label)[0].strip(),
            list(map(int, re.findall("[0-9]+", label))),
        )
        triple, hits = len(set(dice)) == 1, dice.count(numbers[0]) if numbers else 0
        return {
            "Small": sum(dice) <= 10 and not triple,
            "Big": sum(dice) >= 11 and not triple,
            "Any Triple": triple,
            "Triple": hits == 3,
            "Double": hits >= 2,
            "One Face": hits >= 1,
            "Two Faces": set(numbers) <= set(dice),
            "Total": [sum(dice)] == numbers,
        }[kind]

    slips = set()
    for each in asked("sic-bo", 50, "winners"):
        dice, options = [die.rank for die in each.scene.cards["dice"]], each.scene.options
        assert each.mark(
            ", ".join(n for n, label in options.items() if wins(label, dice)) or "none"
        ).correct
        slips |= {
            m.kind
            for answer in ("none", *options, "".join(options))
            for m in each.mark(answer).mistakes
        }
    assert {"exception-missed", "win-not-paid"} <= slips


def test_a_changed_pay_is_all_that_is_drilled(variant):
    game = variant("bets: {any-triple: {pays: 24 to 1}}", "sic-bo")
    assert {topic.name.title for topic in syllabus(game, [], GAMES["sic-bo"])} == {
        "Any Triple: dice show 3 alike"
    }


@pytest.mark.parametrize(
    ("parent", "text", "skills"),
    [
        ("roulette-single-zero", "bets: {straight: {pays: 34}}", {"picture", "times"}),
        ("baccarat", "bets: {banker: {commission-rounding: up to 0.25}}", {"commission"}),
    ],
)
def test_a_change_reaches_the_drills_that_rest_on_it(variant, parent, text, skills):
    found = {topic.skill for topic in syllabus(variant(text, parent), [], GAMES[parent])}
    assert found - {"odds", "bet", "payout"} == skills

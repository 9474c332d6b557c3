"""What a course teaches: all that an exam can ask, and only what is true of the game."""

from random import Random

import pytest

from pitbook.cli.views.look import Look
from pitbook.cli.views.school.course import draw_page
from rules.model.pays import pay_words
from tests.support import GAMES, POKER, RUMMY, every_game, every_game_with_runs
from trainer.dealing.dealer import Dealer
from trainer.learning.examples import example_for
from trainer.learning.outline import steps_of
from trainer.learning.pages import pages_of
from trainer.learning.step import MOST_TOPICS
from trainer.planner import every_topic, syllabus
from trainer.reference import Reference

# These apply the rules of the bets to more at once, so their steps take a sample of their topics.
SAMPLED = {"settle", "settle-table", "payout", "table", "error", "chips", "winners"}
PLAIN = Look.detect(ascii_only=True)


def step_of(game, key):
    return next(step for step in steps_of(game) if step.key == key)


def told(game, key):
    """All that one step says, run together."""
    return " ".join(part.as_paragraph for part in step_of(game, key).rule)


@pytest.mark.slow
@every_game()
def test_every_topic_of_an_exam_is_taught_before_the_last_drill(name):
    game = GAMES[name]
    *steps, last = steps_of(game)
    asked = {topic.id for step in steps if not step.sample for topic in step.topics}
    sampled = {topic.id for step in steps if step.sample for topic in step.topics}
    for topic in every_topic(game):
        assert topic.id in (sampled if topic.skill in SAMPLED else asked)
    of_the_exam = syllabus(game, bet_by_bet=True)
    assert {topic.id for topic in last.topics} == {topic.id for topic in of_the_exam}


@every_game(long=True)
def test_steps_are_short_and_have_keys_of_their_own(name):
    steps = steps_of(GAMES[name])
    assert len({step.key for step in steps}) == len(steps)
    for step in steps:
        assert step.sample or len(step.topics) <= MOST_TOPICS
        for page in pages_of(step.rule):
            lines = draw_page(page, PLAIN).splitlines()
            assert 0 < len(lines) <= 21, step.key
            assert max(map(len, lines)) <= 80, step.key


@pytest.mark.parametrize("name", ["three-card-rummy", "three-card-poker", "baccarat", "blackjack"])
def test_each_rule_of_the_main_games_is_one_screen(name):
    assert [step.key for step in steps_of(GAMES[name]) if len(pages_of(step.rule)) > 1] == []


def test_a_long_rule_loses_nothing_between_its_pages():
    rows = tuple((f"line {number}", "1 to 1") for number in range(45))
    pages = pages_of([Reference("Pays", ("One sentence.",), rows)])
    assert len(pages) == 3
    assert tuple(row for page in pages for part in page for row in part.rows) == rows


@every_game(long=True)
def test_what_an_example_says_to_type_is_marked_right(name):
    game = GAMES[name]
    for step in steps_of(game):
        if example := example_for(game, step, seed=1):
            assert example.question.mark(example.typed).correct, step.key
        else:
            assert {topic.skill for topic in step.topics} <= {"procedure"}, step.key


@every_game(long=True, by_rounds=True)
def test_a_step_on_a_bet_gives_each_pay_that_the_referee_does(name):
    game = GAMES[name]
    dealer = Dealer(game, 1, Random(1))
    for step in steps_of(game)[:-1]:
        said = " ".join(part.as_paragraph for part in step.rule)
        for topic in step.topics:
            question = topic.ask(dealer) if topic.skill == "bet" else None
            if question is None:
                continue
            results = [hand.result for hand in question.dealt.by_hand]
            if not step.key.startswith(f"bet: {game.turn and game.turn.bet}"):
                results = [question.dealt.bets[question.bet.name]]
            for result in results:
                assert result.pay <= 0 or pay_words(result.pay) in said, topic.id


@every_game_with_runs
def test_a_step_on_a_bet_that_lasts_gives_each_pay_that_the_referee_does(name):
    game = GAMES[name]
    dealer = Dealer(game, 1, Random(1))
    for step in steps_of(game)[:-1]:
        said = " ".join(part.as_paragraph for part in step.rule)
        for question in (topic.ask(dealer) for topic in step.topics if topic.skill == "bet"):
            if result := question.rolled.effects[question.name].result:
                for pay in [share.pay for share in result.shares] or [result.pay]:
                    assert pay <= 0 or pay_words(pay) in said, question.topic.title


def test_a_beginner_is_told_what_a_flush_and_three_to_two_are():
    assert "flush: all of one suit" in told(POKER, "hands: player")
    assert "3 to 2: a stake of $20 wins $30" in told(GAMES["blackjack"], "odds")


def test_card_values_are_asked_before_melds_with_hands_that_have_none():
    (topic,) = step_of(RUMMY, "values: player").topics
    dealer = Dealer(RUMMY, 1, Random(2))
    for _ in range(20):
        question = topic.ask(dealer)
        cards = question.scene.cards["player"]
        faces = [1 if card.rank == 14 else min(card.rank, 10) for card in cards]
        assert question.expected == str(sum(faces))


def test_a_changed_pay_is_the_one_that_is_taught(variant):
    game = variant("paytables: {pair-plus: {flush: 3 to 1}}")
    for key in ("odds: pair-plus", "bet: pair-plus"):
        assert "Flush: 3 to 1" in told(game, key)
        assert "4 to 1" not in told(game, key)


def test_a_game_with_no_qualifier_never_speaks_of_one(variant):
    game = variant("options: {qualifier: none}")
    for step in steps_of(game):
        assert "qualif" not in told(game, step.key).lower(), step.key


def test_another_qualifier_is_the_one_that_is_taught(variant):
    said = told(variant("options: {qualifier: pair}"), "qualifier")
    assert "Any flush or better qualifies" in said
    assert "highest card" not in said


@pytest.mark.parametrize("side", ["player", "dealer"])
def test_where_one_side_wins_ties_no_tie_is_a_push(variant, side):
    game = variant(f"options: {{ties: {side}}}")
    assert f"The {side} wins ties." in told(game, "winner")
    assert "Equal hands tie" not in told(game, "winner")
    assert "push" not in told(game, "bet: ante")


@pytest.mark.parametrize(
    ("name", "key", "sentence"),
    [
        ("three-card-poker", "bet: pair-plus", "chooses to fold, take it, whatever the cards."),
        ("three-card-poker", "bet: ante-bonus", "chooses to fold, it is not paid"),
        ("three-card-poker", "bet: play", "If the dealer does not qualify, it is a push."),
        ("three-card-poker", "aces: player", "A-2-3: is a run; Q-K-A: is a run; K-A-2: is no run"),
        ("three-card-rummy", "winner", "The lower total wins."),
        ("ultimate-texas-holdem", "bet: trips", "chooses to fold, it stays live"),
        ("casino-war", "bet: main", "chooses to surrender, take half of it"),
        ("baccarat", "commission: banker", "To find 5% of a win, divide it by 20."),
    ],
)
def test_rules_in_a_dealers_words(name, key, sentence):
    assert sentence in told(GAMES[name], key)


def test_a_fold_is_told_of_only_for_a_raise_that_it_can_follow():
    assert "fold" not in told(GAMES["ultimate-texas-holdem"], "bet: play")
    stud = GAMES["mississippi-stud"]
    first_raise = stud.decisions[0].choices.values()
    name = next(choice.raises.bet for choice in first_raise if choice.raises)
    assert "chooses to fold, take it" in told(stud, f"bet: {name}")


def test_a_house_that_starts_on_the_left_is_taught_so(variant):
    said = told(variant("procedure: {start: dealer's left}"), "order")
    assert "starts on the dealer's left" in said
    assert "from the lowest seat number" in said


def test_a_shared_layout_is_cleared_of_losers_before_anyone_is_paid():
    assert "losing bets at every seat" in told(GAMES["baccarat"], "order")
    assert "every seat" not in told(POKER, "order")


@pytest.mark.parametrize("word", ["take", "lose 25"])
def test_the_words_taught_for_a_loss_are_understood(word):
    assert f'"{word}"' in told(POKER, "odds")
    topic = next(each for each in step_of(POKER, "bet: ante").topics if "fold" in each.id.key)
    question = topic.ask(Dealer(POKER, 1, Random(1)))
    stake = question.scene.stakes["ante"] // 100
    assert question.mark(word.replace("25", str(stake))).correct


def test_the_step_on_the_ace_promises_no_table_that_it_lacks():
    assert "one of each" not in told(POKER, "aces: player")


@pytest.mark.parametrize("key", ["bet: main", "bet: main, double", "bet: main, split"])
def test_each_step_that_may_show_split_hands_says_how_to_answer_for_them(key):
    assert "what they win less what they lose" in told(GAMES["blackjack"], key)

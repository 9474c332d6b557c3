"""Drills on games that have a turn: the chart, the stacked rounds, and each kind of question."""

from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest

import pitbook
from pitbook.cli.views.felt.scene import draw_scene
from pitbook.cli.views.look import Look
from pitbook.payloads.quiz import question_json
from rules.basics.errors import InputError
from rules.equipment.cards import parse_cards
from rules.keys.key import Key
from rules.referee.boxes import first_box
from tests.support import GAMES, pdf_text, ruled, slow
from trainer.dealing.dealer import Dealer
from trainer.dealing.stacking.chart import odds_of
from trainer.dealing.stacking.unneeded_draws import without_unneeded_draws
from trainer.planner import Planner, syllabus
from trainer.questions.base import IncompleteAnswerError
from trainer.questions.paying import PayoutQuestion
from trainer.questions.scene import Scene
from trainer.questions.turns.drawing import DrawOnQuestion
from trainer.questions.turns.table import TurnTableQuestion
from trainer.questions.turns.totals import RunningTotalQuestion, TotalQuestion
from trainer.quiz.replies import Status
from trainer.records.payments import bet_payments
from trainer.titles.topic_name import TopicName

BLACKJACK = GAMES["blackjack"]
SPANISH = GAMES["spanish-21"]
EUROPEAN = GAMES["european-blackjack"]
FREE_BET = GAMES["free-bet-blackjack"]
TOPIC = TopicName(Key.of("any"), "any")
ASCII = Look(colour=False, unicode=False)
JSON = ["--format", "json"]
SIX_TO_FIVE = "paytables: {main: {blackjack: 6 to 5}}"

DEALER_HAS_TWO = """
round:
  - {{deal: 2, to: player}}
  - {{deal: 1, to: dealer, face: {face}}}
  - {{deal: 1, to: dealer, face: {face}}}
  - {{peek: dealer, for: blackjack}}
  - {{turn: player, bet: main, until: [player has 21]}}
  - {{draw: dealer, repeats: yes, table: [{{draws-on: 16 or less}}]}}
options: {{insurance: no, ties: dealer}}
"""
BOTH_UP = DEALER_HAS_TWO.format(face="up")
BOTH_DOWN = DEALER_HAS_TWO.format(face="down") + "moves: {stand: {when: player has 15 or more}}"
VARIANTS = {
    "both up": BOTH_UP,
    "both down, with a least total": BOTH_DOWN,
    "one deck, no split": f"deck: {{decks: 1}}\noptions: {{split-hands: 1}}\n{SIX_TO_FIVE}",
    "charlie": "options: {charlie: 5, surrender: late, hole-card: none, double-after-split: no}",
    "no surrender to an ace": (
        "options: {surrender: late}\nmoves: {surrender: {unless: [up-card is an ace]}}"
    ),
}


@cache
def topics_of(game):
    return {(topic.skill, topic.name.key.stable): topic for topic in syllabus(game)}


def asked(game, skill, key, seed=1, level=2):
    return topics_of(game)[skill, key].ask(Dealer(game, level, Random(seed)))


def kind_of(question, answer):
    marking = question.mark(answer)
    assert not marking.correct
    return marking.mistakes[0].kind


def seat(game, player, dealer, *choices, stake=10, **other_bets):
    return ruled(game, {"main": stake, **other_bets}, choices, player=player, dealer=dealer)


# The chart.


def chart_row(game, hand, dealers="2c 3c 4c 5c 6c 7c 8c 9c Kc Ac"):
    letters = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
    row = ""
    for showing in dealers.split():
        chart = odds_of(game).chart_against({"dealer": parse_cards(showing.replace("+", " "))})
        position = chart.graph.position_of(first_box(parse_cards(hand), 100), hands=1)
        row += letters[chart.moves(position)[0].word]
    return row


@pytest.mark.parametrize(
    ("hand", "row"),
    [
        ("5c 4d", "HDDDDHHHHH"),
        ("6c 4d", "DDDDDDDDHH"),
        ("6c 5d", "DDDDDDDDDH"),
        ("Kc 2d", "HHSSSHHHHH"),
        ("Kc 6d", "SSSSSHHHHH"),
        ("Kc 7d", "SSSSSSSSSS"),
        ("Ac 6d", "HDDDDHHHHH"),
        ("Ac 7d", "SDDDDSSHHH"),
        ("4c 4d", "HHHPPHHHHH"),
        ("7c 7d", "PPPPPPHHHH"),
        ("8c 8d", "PPPPPPPPPP"),
        ("9c 9d", "PPPPPSPPSS"),
        ("Kc Qd", "SSSSSSSSSS"),
    ],
)
def test_the_chart_is_the_familiar_basic_strategy(hand, row):
    assert chart_row(BLACKJACK, hand) == row


def test_the_chart_follows_the_rules(variant):
    assert chart_row(variant("options: {surrender: late}", "blackjack"), "Kc 6d") == "SSSSSHHRRR"
    assert chart_row(GAMES["european-blackjack"], "8c 8d") == "PPPPPPPPHH"
    assert chart_row(FREE_BET, "5c 4d") == "DDDDDDDDDD"
    assert chart_row(variant(BOTH_UP, "blackjack"), "Kc 8d", "Kc+7d Kc+9d") == "SH"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["blackjack", slow("free-bet-blackjack"), slow("spanish-21")])
def test_players_mostly_keep_to_the_chart_and_nobody_draws_to_twenty(name):
    game = GAMES[name]
    planner = Planner(game, syllabus(game, ["payout"]), 2, Random(3))
    moves = Counter()
    for question in islice(planner.questions(), 250):
        dealt = question.dealt
        chart = odds_of(game).chart_against(dealt.round.cards)
        for state, choice in zip(dealt.history.asked, dealt.choices, strict=True):
            if state.box:
                position = chart.graph.position_of(state.box, len(state.so_far.boxes.all))
                assert not (choice.takes_a_card and position.value.points >= 20)
                moves[choice.name == chart.moves(position)[0].name] += 1
    assert 0 < moves[False] < moves.total() / 10


# Stacked rounds.


def check_every_topic(game):
    """Asks each topic once, and gives the titles of those that never came."""
    dealer = Dealer(game, 3, Random(2))
    missing = set()
    for topic in syllabus(game):
        question = topic.ask(dealer) or topic.ask(dealer)
        if question is None:
            missing.add(topic.name.title)
            continue
        assert question.mark(question.expected).correct
        assert max(map(len, draw_scene(game, question.scene, ASCII).split("\n"))) <= 80
        shown = question_json(question, Status(1, None, 0, None, None, False, None))
        if question.skill == "payout":
            assert str(settled_from(game, shown, shown["cards"]).net) == question.expected
        for at_seat in shown.get("seats", ()):
            settled = settled_from(game, at_seat, shown["cards"] | at_seat["cards"])
            assert f"{at_seat['seat']}: {settled.net}" in question.expected.split("; ")
        if question.skill == "table":
            held = [card for each in question.scene.seats.values() for card in each.cards["player"]]
            game.shoe.check([*held, *question.scene.cards["dealer"]])
    return missing


def settled_from(game, shown, cards):
    return pitbook.settle(game, cards, shown["bets"], shown.get("choices", ()))


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [name if name == "blackjack" else slow(name) for name in GAMES if GAMES[name].turn]
)
def test_every_topic_of_a_bundled_game_is_dealt_and_can_be_given_to_settle(name):
    assert check_every_topic(GAMES[name]) == set()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("which", "impossible"),
    [
        ("both up", set()),
        ("both down, with a least total", set()),
        ("no surrender to an ace", set()),
        ("charlie", {"Main: a double after a split"}),
        ("one deck, no split", set()),
    ],
)
def test_a_variant_is_dealt_every_topic_that_its_rules_allow(variant, which, impossible):
    assert check_every_topic(variant(VARIANTS[which], "blackjack")) == impossible


def test_stacking_does_not_bring_about_more_splits_than_a_case_needs():
    rounds = [asked(FREE_BET, "payout", "main: free split, wins", seed).dealt for seed in range(30)]
    assert sum(len(dealt.by_hand) == 2 for dealt in rounds) > 20


def test_a_hand_that_the_shoe_cannot_hold_is_not_dealt(variant):
    game = variant("deck: {decks: 1}", "blackjack-side-bets")
    assert asked(game, "payout", "lucky-ladies: queens of hearts") is None


def test_a_seed_deals_the_same_whatever_was_dealt_before():
    def scenes():
        planner = Planner(BLACKJACK, syllabus(BLACKJACK), 2, Random(9))
        return [question.scene for question in islice(planner.questions(), 60)]

    odds_of.cache_clear()
    assert scenes() == scenes()


@pytest.mark.parametrize("seed", range(4))
def test_an_awkward_stake_gives_a_half_dollar_even_at_level_one(seed):
    key = "main: player wins, blackjack, on an awkward stake"
    question = asked(BLACKJACK, "payout", key, seed, level=1)
    assert question.dealt.nets["main"] % 100 == 50


def test_stakes_at_six_to_five_can_be_paid_in_chips(variant):
    game = variant(SIX_TO_FIVE, "blackjack")
    for seed in range(10):
        dealt = asked(game, "payout", "main: player wins, blackjack", seed, level=3).dealt
        assert dealt.nets["main"] % 50 == 0


@pytest.mark.parametrize(
    ("game", "player", "choices", "bets", "left"),
    [
        ("blackjack", "Kc 6d 9s", ["hit"], {}, "5h 6s"),
        ("blackjack", "Kc Ad", [], {}, "5h 6s"),
        ("blackjack", "Kc 9d", ["stand"], {}, "5h 6s 8d"),
        ("european-blackjack", "Kc 6d 9s", ["hit"], {}, "5h"),
        ("blackjack-side-bets", "Kc 6d 9s", ["hit"], {"buster": 5}, "5h 6s 8d"),
    ],
    ids=["a bust", "a blackjack", "a live hand", "no hole card", "a bet on the dealer"],
)
def test_the_dealer_draws_only_where_a_bet_turns_on_it(game, player, choices, bets, left):
    (dealt,) = without_unneeded_draws([seat(game, player, "5h 6s 8d", *choices, **bets)])
    assert dealt.round.cards["dealer"] == parse_cards(left)


# Totals.


def total(cards, question=TotalQuestion):
    return question(TOPIC, BLACKJACK.hands["player"], parse_cards(cards))


@pytest.mark.parametrize(
    "answer", ["19", "Soft 19", "19 soft", "s19", "9/19", "9 or 19", "19 points"]
)
def test_a_total_may_be_called_in_many_ways(answer):
    assert total("Ac Ad Ah 6s").mark(answer).correct


@pytest.mark.parametrize(
    "answer", ["26", "bust", "busted", "over", "too many", "26 (bust)", "26, too many", "26 breaks"]
)
def test_a_bust_may_be_called_in_many_ways(answer):
    assert total("Tc 6s Jc").mark(answer).correct


def test_a_negative_total_is_not_taken_for_a_positive_one():
    with pytest.raises(InputError, match="Give"):
        total("Tc 7s").mark("-17")


def test_soft_or_hard_may_follow_a_total_where_that_leaves_no_doubt():
    question = total("5c Ad Ah 5s", RunningTotalQuestion)
    assert question.mark("16 soft, 17 soft, 12 hard").correct
    assert question.mark("16 soft 17 hard 12").correct
    assert kind_of(question, "16 soft, 17 soft, 12 soft") == "soft-and-hard-mixed"
    with pytest.raises(InputError, match="Give a total"):
        question.mark("16 soft 17 soft 12 hard")


@pytest.mark.parametrize(
    ("cards", "answer", "kind"),
    [
        ("5c Ad Ah 5s", "22", "ace-kept-high"),
        ("5c Ad Ah 5s", "bust", "ace-kept-high"),
        ("5c Ad Ah 5s", "soft 12", "soft-and-hard-mixed"),
        ("Ac Ad Ah 6s", "9", "ace-kept-low"),
        ("Ac Ad Ah 6s", "hard 19", "soft-and-hard-mixed"),
    ],
)
def test_a_wrong_total_is_named(cards, answer, kind):
    assert kind_of(total(cards), answer) == kind


@pytest.mark.parametrize(
    "answer", ["16 17 12", "soft 16, soft 17, 12", "5 16 17 12", "16; 17; 12", "9; 16 17 12"]
)
def test_totals_are_called_card_by_card(answer):
    assert total("5c Ad Ah 5s", RunningTotalQuestion).mark(answer).correct


@pytest.mark.parametrize("answer", ["15 bust", "15, bust", "15 25 bust", "9 15 too many"])
def test_a_bust_is_called_straight_after_the_last_total(answer):
    assert total("9c 6s Kd", RunningTotalQuestion).mark(answer).correct
    assert not total("9c 6s 5d", RunningTotalQuestion).mark(answer).correct


def test_a_running_total_is_marked_at_its_first_slip():
    question = total("5c Ad Ah 5s", RunningTotalQuestion)
    assert kind_of(question, "6 7 12") == "ace-kept-low"
    assert question.mark("16 17 22").remark == "It went wrong at card 4."
    with pytest.raises(IncompleteAnswerError):
        question.mark("16 17")
    with pytest.raises(InputError, match="only 3 totals"):
        question.mark("1 2 3 4 5")
    with pytest.raises(InputError, match="Give a total"):
        question.mark("16 17 dozen")
    assert question.mark("16 17 twelve").correct


# The dealer's draw.


@pytest.mark.parametrize(
    ("game", "player", "dealer", "shown", "right", "kind"),
    [
        ("blackjack", "Kc 7d", "Ac 2d 4h", 3, "no", "soft-and-hard-mixed"),
        ("spanish-21", "Kc 7d", "Ac 2d 4h Ks", 3, "yes", "soft-and-hard-mixed"),
        ("spanish-21", "Kc 7d", "6c 9d Ah As", 4, "no", "soft-and-hard-mixed"),
        ("blackjack", "Kc 3d", "6c 8d 5h", 2, "yes", "drawn-to-beat-player"),
        ("blackjack", "Kc Qd", "Kh 8d", 2, "no", "drawn-to-beat-player"),
        ("blackjack", "Kc 8d", "Ah 7d", 2, "no", "ace-kept-low"),
        ("blackjack", "Kc 8d", "Kh 5d Ah 2c", 3, "yes", "ace-kept-high"),
        ("blackjack", "Kc 8d", "Kh 6d 2c", 2, "yes", "draw-missed"),
    ],
)
def test_whether_the_dealer_draws(game, player, dealer, shown, right, kind):
    dealt = seat(game, player, dealer, "stand")
    question = DrawOnQuestion(TOPIC, dealt, dealt.history.draws[shown - 2])
    assert question.scene.cards["dealer"] == parse_cards(dealer)[:shown]
    assert question.expected == right
    assert kind_of(question, "no" if right == "yes" else "hit") == kind


@pytest.mark.parametrize(
    ("answer", "draws"),
    [
        *[(answer, True) for answer in ("y", "d", "hit", "dealer hits", "take a card")],
        *[(answer, False) for answer in ("n", "stay", "dealer stands", "no card")],
    ],
)
def test_a_draw_or_a_stand_may_be_said_in_many_ways(answer, draws):
    dealt = seat(BLACKJACK, "Kc 8d", "Kh 6d 2c", "stand")
    assert DrawOnQuestion(TOPIC, dealt, dealt.history.draws[0]).mark(answer).correct == draws


@pytest.mark.parametrize("name", ["blackjack", "european-blackjack"])
def test_the_dealer_takes_no_card_when_every_hand_has_bust(name):
    question = asked(GAMES[name], "draw", "dealer: no hand is left")
    assert question.expected == "no"
    assert question.scene.note == "Nobody else is playing."


# Moves and offers.


@pytest.mark.parametrize(
    ("game", "key", "right", "kind"),
    [
        (SPANISH, "surrender: after a hit", "no", "move-after-a-hit"),
        (SPANISH, "surrender: after double", "yes", "move-refused"),
        (SPANISH, "double: after a hit", "yes", "move-refused"),
        (BLACKJACK, "split: after a hit", "no", "move-after-a-hit"),
        (BLACKJACK, "split: on unlike ranks of equal points", "yes", "move-refused"),
        (BLACKJACK, "split: with the most hands", "no", "move-not-allowed"),
        (BLACKJACK, "hit: after double", "no", "move-not-allowed"),
        (BLACKJACK, "hit: when player split aces", "no", "move-not-allowed"),
        (EUROPEAN, "double: barred on the first cards", "no", "move-not-allowed"),
        (FREE_BET, "double: free", "yes", "free-stake-misjudged"),
        (FREE_BET, "split: not free", "no", "free-stake-misjudged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_whether_a_move_is_allowed(game, key, right, kind):
    question = asked(game, "move", key)
    assert question.expected == right
    assert kind_of(question, "no" if right == "yes" else "yes") == kind


def test_a_correction_on_a_free_move_says_only_when_it_is_free():
    assert asked(FREE_BET, "move", "double: free").why == (
        "If the hand has hard 9-11, the new stake is free: "
        "it can win, but costs nothing if it loses."
    )


def test_the_hole_card_is_not_shown_while_the_player_moves(variant):
    scene = asked(BLACKJACK, "move", "double: after a hit").scene
    assert len(scene.cards["dealer"]) == 1
    assert scene.face_down == {"dealer": 1}
    hidden = asked(variant(BOTH_DOWN, "blackjack"), "move", "double: after a hit").scene
    assert hidden.cards["dealer"] == ()
    assert hidden.face_down == {"dealer": 2}


def test_even_money_is_insurance_only_at_three_to_two(variant):
    key = "insurance: whether it equals even money"
    assert asked(BLACKJACK, "insurance", key).expected == "yes"
    at_six_to_five = asked(variant(SIX_TO_FIVE, "blackjack"), "insurance", key)
    assert kind_of(at_six_to_five, "yes") == "even-money-paid"


def test_insurance_is_half_the_bet_at_most():
    question = asked(BLACKJACK, "insurance", "insurance: the most that may be staked")
    stake = question.scene.stakes["main"] // 100
    assert question.expected == f"{stake // 2}.50"
    assert kind_of(question, str(stake)) == "insurance-too-large"
    assert kind_of(question, str(stake // 2)) == "half-dollar-dropped"


def test_insurance_is_not_offered_against_a_ten():
    question = asked(BLACKJACK, "insurance", "insurance: not offered")
    assert question.scene.cards["dealer"][0].rank in (10, 11, 12, 13)
    assert kind_of(question, "yes") == "move-not-allowed"


def test_a_surrender_hands_back_half(variant):
    game = variant("options: {surrender: late}", "blackjack")
    question = asked(game, "bet", "main: surrender, what is handed back")
    stake = question.scene.stakes["main"] // 100
    assert question.expected == f"{stake // 2}.50"
    assert kind_of(question, str(stake // 2)) == "half-dollar-dropped"
    assert kind_of(question, "0") == "half-missed"


@pytest.mark.parametrize("answer", ["lose 12.50", "-12.50", "push", "half"])
@pytest.mark.parametrize(
    ("skill", "key"),
    [
        ("bet", "main: surrender, what is handed back"),
        ("insurance", "insurance: the most that may be staked"),
    ],
)
def test_a_result_is_not_marked_where_a_sum_is_asked_for(skill, key, answer):
    with pytest.raises(InputError, match="Give the amount alone"):
        asked(SPANISH, skill, key).mark(answer)


def test_a_game_without_the_bet_has_no_questions_on_it(variant):
    with pytest.raises(InputError, match="has no insurance questions"):
        syllabus(variant("options: {insurance: no}", "blackjack"), ["insurance"])


def test_losing_insurance_is_listed_as_that():
    titles = {topic.name.title for topic in syllabus(BLACKJACK, ["bet"])}
    assert "Insurance: loses" in titles


def orders_of_paying(game):
    dealer = Dealer(game, 1, Random(1))
    questions = [topic.ask(dealer).asked for topic in syllabus(game, ["procedure"])]
    return [question.answer for question in questions if "which order" in question.ask]


def test_nobody_is_asked_to_pay_both_insurance_and_the_hand():
    assert orders_of_paying(BLACKJACK) == []


def test_side_bets_on_the_first_cards_are_paid_before_the_hand():
    order = "Perfect Pairs, 21+3, Lucky Ladies, Main, Buster"
    assert orders_of_paying(GAMES["blackjack-side-bets"]) == [order]


# A full table.


def test_busts_are_taken_in_the_order_of_play_and_the_rest_from_the_right():
    busts = 0
    for seed in range(12):
        seats = asked(BLACKJACK, "table", "main: dealer wins", seed, level=3).seats
        bust = [
            number
            for number in range(1, 8)
            if all(hand.hands["player"].points > 21 for hand in seats[number].by_hand)
        ]
        assert list(seats) == bust + [number for number in range(7, 0, -1) if number not in bust]
        busts += len(bust)
    assert busts > 6


def test_the_order_of_a_table_is_marked():
    def against_nineteen(player, *choices):
        return seat(SPANISH, player, "Kh 9h", *choices)

    seats = {
        2: against_nineteen("Kc 6d 9s", "hit"),
        5: against_nineteen("Kd 5d 8s", "hit"),
        6: against_nineteen("Qc Qd", "stand"),
        3: against_nineteen("Jc 6h", "surrender"),
    }
    question = TurnTableQuestion(TOPIC, seats)
    assert question.mark("2: -10; 5: -10; 6: 10; 3: -5").correct
    assert question.mark("2: -10; 3: -5; 5: -10; 6: 10").correct
    assert kind_of(question, "6: 10; 5: -10; 3: -5; 2: -10") == "bust-taken-late"
    assert kind_of(question, "5: -10; 2: -10; 6: 10; 3: -5") == "wrong-order"


def test_a_seat_that_loses_its_only_bet_needs_no_amount():
    seats = {
        2: seat(BLACKJACK, "Kc 6d 9s", "Ah 8h", "hit"),
        5: seat(BLACKJACK, "6d 5d 4s", "Ah 8h", "double"),
        3: seat(BLACKJACK, "Qc 8d", "Ah 8h", "insure", "stand"),
    }
    question = TurnTableQuestion(TOPIC, seats)
    assert question.mark("2: bust; 5: lose; 3: lose 15").correct
    with pytest.raises(InputError, match="Give an amount"):
        question.mark("2: bust; 5: lose; 3: lose")


# What is shown.


def test_split_hands_lie_side_by_side_with_their_own_money():
    dealt = seat(FREE_BET, "8c 8d 3h Ks Qd", "9s Th", "split", "double", "stand", stake=25)
    assert draw_scene(FREE_BET, Scene.of(dealt), ASCII).split("\n")[5:] == [
        "  Hand 1                    Hand 2",
        "  +----+ +----+ +----+      +----+ +----+",
        "  |8   | |3   | |K   |      |8   | |Q   |",
        "  |  c | |  h | |  s |      |  d | |  d |",
        "  +----+ +----+ +----+      +----+ +----+",
        "  $25 + $25 free double     free $25",
    ]


def test_a_very_long_hand_fits_the_screen():
    cards = "2c Ac Ac Ac Ad Ad Ad 4h Ah Ah Ah As As As"
    scene = Scene.of(seat(BLACKJACK, cards, "9s Th", *["hit"] * 12, "stand"))
    for shown in (scene, Scene(seats={1: scene})):
        drawn = draw_scene(BLACKJACK, shown, ASCII)
        assert max(map(len, drawn.split("\n"))) <= 80
        assert drawn.count(" A") == 12


@pytest.mark.slow
def test_a_worksheet_shows_each_hand_with_its_money(run):
    options = ["--kind", "payout", "--kind", "move", "--count", 50, "--seed", 1]
    assert run("worksheet", "blackjack", *options).status == 0
    sheet = pdf_text("worksheet.pdf")
    assert "Hand 2" in sheet
    assert " double" in sheet


# Records.


def test_an_error_is_put_on_the_hand_that_was_mispaid():
    dealt = seat(BLACKJACK, "As Ad 9h Kc", "9c 9d", "split")
    (payment,) = PayoutQuestion(TOPIC, dealt).mark("25").payments
    first, second = bet_payments(payment, [])
    assert (first.stake, first.overpaid) == (1000, 0)
    assert (second.stake, second.overpaid) == (1000, 500)


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_paying_every_blackjack_even_money_costs_what_blackjacks_are_worth(run):
    planner = Planner(BLACKJACK, syllabus(BLACKJACK, ["payout"]), 2, Random(4))
    answers = []
    for question in islice(planner.questions(), 300):
        dealt = question.dealt
        is_short = any(hand.result.line for hand in dealt.by_hand)
        answers.append(dealt.net - (dealt.bets["main"].stake / 2 if is_short else 0))
    options = ["--kind", "payout", "--count", 300, "--level", 2, "--seed", 4, *JSON]
    run("drill", "blackjack", "--trainee", "Sam", *options, answers=answers)
    (game,) = run("progress", "--trainee", "Sam", "--stake", 10, *JSON).json["games"]
    # In six decks, the player has blackjack and the dealer has not.
    paid_blackjacks = 2 * 24 * 96 / (312 * 311) * (1 - 2 * 23 * 95 / (310 * 309))
    cost = game["cost_per_1000_hands"]["main"]
    assert float(cost["underpaid"]) == pytest.approx(1000 * 5 * paid_blackjacks, abs=0.01)
    assert float(cost["overpaid"]) == 0
    assert "even money paid" in run("roster").words


@pytest.mark.slow
def test_a_change_of_rules_is_drilled_alone(variant):
    def changed(rules):
        return syllabus(variant(rules, "blackjack"), changed_from=BLACKJACK)

    paid_otherwise = {topic.name.title for topic in changed(SIX_TO_FIVE)}
    assert "Main: player wins, blackjack" in paid_otherwise
    assert "Main: a double wins" not in paid_otherwise
    assert "move" in {topic.skill for topic in changed("options: {double-on: 10-11}")}
    insurance = changed("bets: {insurance: {pays: 3 to 2}}")
    assert "Insurance: dealer has blackjack" in {topic.name.title for topic in insurance}

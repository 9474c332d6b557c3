from collections import Counter
from itertools import islice
from random import Random

import pytest

from rules.basics.currency import USD
from rules.basics.errors import InputError
from rules.equipment.cards import Card
from rules.model.bets import Lookup
from tests.support import GAMES, POKER, RUMMY, SIX_CARD, THREE_CARD, settled
from trainer.planner import Planner, syllabus
from trainer.questions.answers import read_net
from trainer.questions.base import IncompleteAnswerError
from trainer.questions.chips import cut_payout
from trainer.questions.hands import HandQuestion
from trainer.questions.odds import OddsQuestion
from trainer.questions.paying import BetQuestion, PayoutQuestion
from trainer.questions.showdown import QualifyQuestion, WinnerQuestion
from trainer.questions.table import TableQuestion


def asked(game, count, *skills, seed=1, level=2, old=None):
    return list(
        islice(Planner(game, syllabus(game, skills, old), level, Random(seed)).questions(), count)
    )


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", THREE_CARD)
def test_200_mixed_questions_cover_every_line_and_rule(name, seed):
    game, questions = GAMES[name], asked(GAMES[name], 200, seed=seed)
    skills = "hand qualify winner odds bet payout table chips error procedure"
    if any(bet.envy for bet in game.bets.values()):
        skills += " envy"
    assert {question.skill for question in questions} == set(skills.split())
    assert all(question.mark(question.expected).correct for question in questions)
    results = [r for each in questions if each.skill == "payout" for r in each.dealt.bets.values()]
    reached = {(result.bet.name, result.rule, result.line) for result in results}
    for bet in game.bets.values():
        for rule in bet.rules:
            lookup = isinstance(rule.pays, Lookup)
            lines = [*rule.pays.table.lines] if lookup else []
            lines += [None] if not lookup or rule.pays.otherwise is not None else []
            assert {(bet.name, rule, line) for line in lines} <= reached
        assert ((bet.name, None, None) in reached) == (
            bet.forfeited_by_fold and bet.name not in ("play", "raise")
        )


def test_the_hard_cases_of_poker_are_dealt():
    rounds = [question.dealt for question in asked(POKER, 45, "payout")]
    ranks = [
        [sorted(card.rank for card in held) for held in each.round.cards.values()]
        for each in rounds
    ]
    assert any([2, 3, 14] in pair for pair in ranks)
    assert any([2, 13, 14] in pair for pair in ranks)
    strengths = [[each.hands[who].strength for who in ("player", "dealer")] for each in rounds]
    assert any(ours != theirs and ours[:2] == theirs[:2] for ours, theirs in strengths)
    assert any(
        each.nets["ante"] < 0 < each.nets["ante-bonus"] for each in rounds if "ante" in each.nets
    )
    assert any(each.folded and "pair-plus" in each.nets for each in rounds)
    assert any(list(each.nets) == ["pair-plus"] for each in rounds)
    assert {(0, 11), (0, 12)} <= {each.hands["dealer"].strength[:2] for each in rounds}


def test_the_hard_cases_of_rummy_are_dealt():
    rounds = [question.dealt for question in asked(RUMMY, 30, "payout")]
    assert {20, 21} <= {each.hands["dealer"].points for each in rounds}
    held = [set(each.round.cards["player"]) for each in rounds]
    assert any(
        len({card.rank for card in cards}) == 2
        and any(Card(c.rank + 1, c.suit) in cards for c in cards)
        for cards in held
    )


@pytest.mark.parametrize("limits", [(3, 200), (500, 5000), (7, 9), ("2.50", "2.50")])
@pytest.mark.parametrize("level", [1, 2, 3])
def test_stakes_keep_to_the_limits(variant, level, limits):
    game = variant(f"limits: {{minimum: {limits[0]}, maximum: {limits[1]}}}")
    assert not any(each.dealt.warnings for each in asked(game, 30, "payout", level=level))


def test_stakes_go_from_round_to_awkward():
    def stakes(level):
        return {
            s
            for each in asked(POKER, 40, "payout", level=level)
            for s in each.dealt.round.stakes.values()
        }

    assert stakes(1) <= {500, 1000, 2000, 2500, 5000}
    assert stakes(2) > stakes(1) & stakes(2)
    assert all(stake % 500 == 0 for stake in stakes(2))
    assert sum(stake % 500 != 0 for stake in stakes(3)) > 0.9 * len(stakes(3))


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "deck: {cards: [As Ks Qs 2h 2d 7c]}",
        "deck: {decks: 6}",
        "options: {ties: dealer, qualifier: none}",
    ],
)
def test_odd_variants_can_be_drilled(variant, text):
    questions = asked(variant(text), 60)
    assert len(questions) == 60
    assert all(question.mark(question.expected).correct for question in questions)


def test_a_full_table_comes_from_one_shoe_and_starts_at_the_dealers_right():
    for question in asked(POKER, 10, "table", level=3):
        cards = Counter(
            card for each in question.seats.values() for card in each.round.cards["player"]
        )
        assert list(question.seats) == [7, 6, 5, 4, 3, 2, 1]
        assert set((cards + Counter(question.scene.cards["dealer"])).values()) == {1}


def test_a_planted_error_is_in_exactly_the_bet_expected():
    questions = asked(SIX_CARD, 60, "error")
    for each in questions:
        wrong = [bet for bet, net in each.dealt.nets.items() if each.scene.paid[bet] != net]
        assert (wrong or ["none"]) == [each.expected]
    assert 0 < sum(each.expected == "none" for each in questions) < 30


@pytest.mark.slow
def test_only_what_changed_is_asked(variant):
    questions = asked(variant("paytables: {pair-plus: {flush: 3}}"), 30, old=POKER)
    assert {each.skill for each in questions} == {"odds", "bet", "payout"}
    for each in questions:
        assert (
            each.line if each.skill == "odds" else each.dealt.bets["pair-plus"].line
        ).name == "flush"


@pytest.mark.slow
def test_a_changed_qualifier_and_a_dropped_line_are_found(variant):
    questions = asked(variant("options: {qualifier: J high}"), 20, old=POKER)
    assert {each.dealt.hands["dealer"].strength[:2] for each in questions} == {(0, 11)}
    questions = asked(POKER, 10, old=variant("paytables: {pair-plus: {mini royal: 200}}"))
    assert {each.dealt.hands["player"].strength for each in questions} == {(5, 14)}
    assert asked(variant("name: Other\ndeck: {decks: 2}"), 5, old=POKER) == []


@pytest.mark.parametrize(
    ("cents", "answers"),
    [
        (125000, ["$1,250", "1250", "+1250.00", "WIN 1250", "pays $1,250", "1250 dollars"]),
        (3750, ["37.50", "37.5", "37,50"]),
        (0, ["push", "Push.", "0", "even"]),
        (
            -2000,
            ["lose 20", "-20", "-$20", "$-20", "Loses $20", "(20)", "take 20", "−20", "lose -20"],
        ),
    ],
)
def test_amounts_as_people_type_them(cents, answers):
    assert {read_net(answer, currency=USD) for answer in answers} == {cents}


@pytest.mark.parametrize("answer", ["", "lose", "win", "lots", "10 20", "1e3", "winter 5"])
def test_unreadable_amounts(answer):
    with pytest.raises(InputError):
        read_net(answer, currency=USD)


@pytest.mark.parametrize(
    ("cards", "right", "wrong"),
    [
        (
            "7s 7h 7d",
            ["trips", "Three of a Kind", "3 of a kind", "three sevens"],
            ["pair", "three 8s"],
        ),
        ("As Ks Qs", ["SF", "straight-flush", "mini royal"], ["straight", "flush"]),
        ("Qs 7h 2d", ["high card", "queen high", "Q high", "nothing"], ["king high", "a pair"]),
    ],
)
def test_hands_as_people_name_them(cards, right, wrong):
    question = HandQuestion("", settled(POKER, cards, None, pair_plus=5), POKER.hands["player"])
    assert [question.mark(each).correct for each in right + wrong] == [True] * len(right) + [
        False
    ] * len(wrong)
    for unreadable in ["", "7", "banana"]:
        with pytest.raises(InputError):
            question.mark(unreadable)


def test_a_listed_special_must_be_named():
    dealt = settled(SIX_CARD, "As Ks Qs", "Js Ts 2d", six_card_bonus=5)
    question = HandQuestion("", dealt, SIX_CARD.hands["six-card"])
    assert question.mark("royal").correct
    assert not question.mark("straight flush").correct


def test_misread_cards_are_named():
    corner = settled(POKER, "Kh Ac 2s", "4s 4d 9c", "play", ante=5)
    assert (
        HandQuestion("", corner, POKER.hands["player"]).mark("straight").mistakes[0].kind
        == "corner-run"
    )
    assert WinnerQuestion("", corner, POKER.showdown).mark("p").mistakes[0].kind == "corner-run"
    assert WinnerQuestion("", corner, POKER.showdown).mark("Dealer").correct
    melded = settled(RUMMY, "2s 4h 7d", "Qh Kh 3c", "raise", ante=5)
    assert QualifyQuestion("", melded, RUMMY.showdown).mark("N").mistakes[0].kind == "meld-missed"


def test_a_correction_names_the_mistake_and_its_size():
    dealt = settled(POKER, "5s 6h 7d", "9c Td Jh", "play", ante=25, pair_plus=10)
    marking = PayoutQuestion("", dealt).mark("10")
    assert marking.remark == "You paid $10, which is $25 short."
    assert (
        marking.diagnosis
        == "You left out the Ante Bonus. It pays 1 to 1 on straight, even when the Ante loses."
    )
    assert PayoutQuestion("", dealt).mark("37").diagnosis is None
    assert BetQuestion("", dealt, POKER.bets["play"]).mark("lose").correct


def test_odds():
    bet = POKER.bets["pair-plus"]
    question = OddsQuestion("", POKER, bet, bet.lines()[3], bet.lines()[3].pay)
    assert all(question.mark(answer).correct for answer in ["4", "4:1", "4 to 1", "5 for 1"])
    assert question.mark("6").diagnosis == 'You gave the odds for "straight".'


def test_chips():
    question = cut_payout("", settled(POKER, "5s 6h 7d", None, pair_plus=31), "pair-plus")
    assert question.expected == "1 black, 3 green, 2 red, 1 white"
    for answer in [
        "black 3 greens 2 Red and 1 white",
        "black 1, green 3, red 2 white x1",
        "1x100, 3 x $25, 5+5+1",
        "100 25 25 25 5 5 1",
    ]:
        assert question.mark(answer).correct
    assert question.mark("7 green 2 red 1 white").mistakes[0].kind == "too-many-chips"
    assert question.mark("2 black").overpaid == 1400
    with pytest.raises(InputError, match="The rack has"):
        question.mark("186")


def test_a_table_is_marked_by_seat_and_by_order():
    seats = {5: "5s 6h 7d", 2: "As Ks 8s"}
    question = TableQuestion(
        "", {n: settled(POKER, c, "9c Td Jh", "play", ante=25) for n, c in seats.items()}
    )
    assert question.mark("seat 5: lose 25, 2=-50").correct
    assert question.mark("5 10; 5 lose 25; Seat 2 -50").correct
    assert question.mark("2: -50; 5: -25").mistakes[0].kind == "wrong-order"
    assert "left out the Ante Bonus at seat 5" in question.mark("5: -50 2: -50").diagnosis
    with pytest.raises(IncompleteAnswerError):
        question.mark("5: -25")
    with pytest.raises(InputError, match="Seat 3 is empty"):
        question.mark("3: 10")


def test_the_house_writes_its_own_procedure_questions(variant):
    game = variant("""
        procedure:
          start: dealer's left
          questions:
            late-bet: {answer: Let it stand if no card has been seen}
            own-mispay: removed
            tips: {ask: "Where do tips go?", answer: The box, wrong: [The pocket]}
    """)
    questions = {each.topic.title: each for each in asked(game, 10, "procedure")}
    assert "own-mispay" not in questions
    assert questions["tips"].mark("the box").correct
    assert questions["side"].mark("dealer's left").correct
    assert "Typical practice" in questions["disputed-pay"].prompt
    assert "Typical practice" not in questions["late-bet"].prompt

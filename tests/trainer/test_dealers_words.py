"""Dealers' own words in answers, and the words that a house adds."""

import pytest

from rules.basics.currency import USD
from rules.basics.errors import FileError, InputError
from rules.basics.typing_habits import plain_typing
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game
from tests.support import GAMES, POKER, SIX_CARD, ruled, settled
from trainer.questions.answers import read_net
from trainer.questions.checking import ErrorQuestion
from trainer.questions.drawing import DrawQuestion
from trainer.questions.hands import HandQuestion
from trainer.questions.paying import BetQuestion
from trainer.questions.settling.seat import SettleQuestion
from trainer.questions.showdown import QualifyQuestion, WinnerQuestion
from trainer.questions.turns.totals import TotalQuestion

BACCARAT = GAMES["baccarat"]
MACAU = """
bets:
  banker: {label: 庄}
  player: {label: 闲}
  banker-pair: {label: Пара банкира}
  player-pair: {label: زوج اللاعب}
procedure:
  words:
    win: [赔, 赢]
    lose: [杀]
    tie: [和]
    draw: [补牌]
    stand: [不补]
    sides: {banker: [莊]}
    bets: {banker: [莊家], banker-pair: [庄对]}
    hands: {natural: [例牌]}
"""


def coup(player, banker, game=BACCARAT, bets=None):
    return ruled(game, bets or {"player": 10}, player=player, banker=banker)


def who_draws(dealt):
    return DrawQuestion(None, dealt, dealt.history.draws)


def who_wins(dealt):
    return WinnerQuestion(None, dealt, dealt.game.showdown)


def players_hand(dealt):
    return HandQuestion(None, dealt, dealt.game.hands["player"])


@pytest.mark.parametrize(
    ("answer", "net"),
    [
        ("stand off", 0),
        ("Stand-off", 0),
        ("standoff", 0),
        ("égalité", 0),
        ("EGALITE", 0),
        ("take", -2500),
        ("collect 10", -1000),
        ("paid 37.50", 3750),
        ("the player loses $20", -2000),
        ("dealer wins 20", -2000),
        ("win -20", -2000),
        ("w20", 2000),
        ("ｌｏｓｅ　２０。", -2000),
        ("٣٧٫٥", 3750),
    ],
)
def test_a_result_in_a_dealers_words(answer, net):
    assert read_net(answer, 2500, currency=USD) == net


@pytest.mark.parametrize("answer", ["pay", "-win 20", "-+20", "lots 20", "push 20", "take it 5 5x"])
def test_a_result_in_doubt_is_asked_for_again(answer):
    with pytest.raises(InputError, match="Give an amount"):
        read_net(answer, 2500, currency=USD)


def test_digits_and_stops_of_any_keyboard_are_made_plain():
    assert plain_typing("４：２５；٣: ١٢٫٥؟\u200f") == "4:25;3: 12.5?"


@pytest.mark.parametrize(
    ("answer", "says_yes"),
    [
        *[(word, False) for word in ("no hand", "Doesn’t play", "dealer doesnt qualify", "n", "d")],
        *[(word, True) for word in ("plays", "the dealer qualifies", "dealer opens", "y", "qual")],
    ],
)
def test_whether_the_dealer_qualifies(answer, says_yes):
    dealt = settled(POKER, "5c 6d 7h", "Kc 9d 2h", "play", ante=10)
    assert QualifyQuestion(None, dealt, POKER.showdown).mark(answer).correct == says_yes


@pytest.mark.parametrize(
    ("answer", "winner"),
    [
        *[(word, "banker") for word in ("b", "banco", "bank wins", "house", "h", "pay banker")],
        *[(word, "player") for word in ("p", "punto", "the player wins")],
        *[(word, "tie") for word in ("t", "s", "égalité", "standoff", "draw", "push")],
    ],
)
def test_who_wins(answer, winner):
    coups = {"banker": ("Kc 7d", "Js 9s"), "player": ("Kc 9d", "Js 7s"), "tie": ("Kc 7d", "Js 7s")}
    for result, cards in coups.items():
        assert who_wins(coup(*cards)).mark(answer).correct == (result == winner)


@pytest.mark.parametrize("answer", ["no card", "both stand", "natural", "natural nine", "n", "s"])
def test_no_one_draws(answer):
    assert who_draws(coup("Kc 2d", "Js 9s")).mark(answer).correct
    assert not who_draws(coup("Kc 7d", "Js 2s 4c")).mark(answer).correct


def test_a_natural_that_is_not_there_is_a_wrong_call():
    assert not who_draws(coup("Kc 7d", "Js 7s")).mark("natural").correct
    assert not who_draws(coup("Kc 7d", "Js 8s")).mark("natural 9").correct
    assert not who_draws(coup("Kc 7d", "Js 9s")).mark("player natural 9").correct


@pytest.mark.parametrize("answer", ["card for the banker", "banco draws", "bank", "banker card"])
def test_a_card_is_called_for_a_side(answer):
    assert who_draws(coup("Kc 7d", "Js 2s 4c")).mark(answer).correct


@pytest.mark.parametrize("answer", ["natural 9", "nine", "player has 9", "9 to the player", "９"])
def test_a_hand_of_points_as_it_is_called(answer):
    assert players_hand(coup("Kc 9d", "Js 7s")).mark(answer).correct
    assert not players_hand(coup("Kc 8d", "Js 7s")).mark(answer).correct


def test_three_cards_are_no_natural():
    question = players_hand(coup("Kc 2d 7h", "Js 7s"))
    assert question.mark("9").correct
    assert not question.mark("natural 9").correct


@pytest.mark.parametrize("answer", ["natural", "-9", "A 8", "4 5", "9.5"])
def test_points_in_doubt_are_asked_for_again(answer):
    with pytest.raises(InputError, match="number of points"):
        players_hand(coup("Kc 9d", "Js 7s")).mark(answer)


@pytest.mark.parametrize("answer", ["trips", "prial", "a prial of sevens", "3 of kind"])
def test_a_class_of_hand_by_another_name(answer):
    assert (
        players_hand(settled(POKER, "7c 7d 7h", "Kc 9d 2h", "play", ante=10)).mark(answer).correct
    )


def test_a_blackjack_is_called_by_its_name():
    def total(held):
        game = GAMES["blackjack"]
        cards = ruled(game, {"main": 10}, player=held, dealer="Ac Kd").round.cards["player"]
        return TotalQuestion(None, game.hands["player"], cards)

    assert total("As Kh").mark("blackjack").correct
    assert total("As 6h").mark("soft seventeen").correct
    assert not total("As 6h").mark("blackjack").correct


@pytest.mark.parametrize("answer", ["6 card", "6-card bonus", "six card", "scb", "6card"])
def test_a_number_in_a_bets_name(answer):
    bets = {"ante": 10, "six-card-bonus": 5}
    dealt = ruled(SIX_CARD, bets, ["play"], player="5c 6d 7h", dealer="Kc 9d 2h")
    assert ErrorQuestion(None, dealt, None)._read_bet(answer) == "six-card-bonus"


def test_a_houses_labels_and_words_are_understood_in_any_script(variant):
    game = variant(MACAU, "baccarat")
    bets = {"banker": 20, "player": 10, "banker-pair": 5, "player-pair": 5}
    dealt = coup("Kc 7d", "Js 2s 6c", game, bets)
    for answer in ("庄", "莊", "庄赢。", "banker"):
        assert who_wins(dealt).mark(answer).correct
    assert not who_wins(dealt).mark("和").correct
    assert who_draws(dealt).mark("庄补牌").correct
    assert not who_draws(dealt).mark("不补").correct
    assert BetQuestion(None, dealt, game.bets["banker"]).mark("赔１９").correct
    assert BetQuestion(None, dealt, game.bets["player"]).mark("杀").correct
    assert players_hand(coup("Kc 9d", "Js 7s", game)).mark("例牌9").correct
    read = ErrorQuestion(None, dealt, None)._read_bet
    assert read("庄") == "banker"
    assert read("庄对") == "banker-pair"
    assert read("ПАРА БАНКИРА") == "banker-pair"
    assert read("\u200fزَوج اللاعب") == "player-pair"


@pytest.mark.parametrize(
    "answer",
    [
        "闲：杀；庄对：杀；庄：赔１９",
        "杀闲。杀庄对。赔莊家19。",
        "闲杀、ПАРА БАНКИРА sweep、庄 ١٩",
    ],
)
def test_a_seat_is_settled_in_the_houses_words(variant, answer):
    game = variant(MACAU, "baccarat")
    dealt = coup("Kc 7d", "Js 2s 6c", game, {"banker": 20, "player": 10, "banker-pair": 5})
    assert SettleQuestion(None, dealt).mark(plain_typing(answer)).correct


@pytest.mark.parametrize(
    "answer", ["banco stand off; égalité 40", "banker: égalité; tie: 40", "bank: tie; egalite 40"]
)
def test_a_tie_is_a_result_or_a_bet_by_where_it_stands(answer):
    dealt = coup("Kc 7d", "Js 7s", bets={"banker": 20, "tie": 5})
    assert SettleQuestion(None, dealt).mark(answer).correct


@pytest.mark.parametrize("name", ["6 card", "6-card bonus", "six card", "6card"])
def test_a_bet_with_a_number_in_its_name_is_settled(name):
    bets = {"ante": 10, "six-card-bonus": 5}
    dealt = ruled(SIX_CARD, bets, ["play"], player="Ac 6d 7h", dealer="Kc 9d 2h")
    assert SettleQuestion(None, dealt).mark(f"{name} take; play 10; ante 10").correct


def test_words_change_neither_the_fingerprint_nor_the_digest(variant):
    game = variant(MACAU, "baccarat")
    assert fingerprint(game) == fingerprint(BACCARAT)
    assert rules_digest(game) == rules_digest(BACCARAT)


def test_a_variant_adds_to_its_parents_words_or_removes_them(tmp_path):
    (tmp_path / "parent.yaml").write_text(f"format: 1\nextends: baccarat\n{MACAU}", "utf-8")
    child = tmp_path / "child.yaml"
    child.write_text(
        "format: 1\nextends: parent.yaml\nbets: {banker-pair: removed}\n"
        "procedure: {words: {lose: [输], win: removed}}\n",
        "utf-8",
    )
    words = load_game(child).procedure.words
    assert [read_net(text, 500, words=words, currency=USD) for text in ("杀", "输", "take")] == [
        -500
    ] * 3
    assert read_net("pay 5", words=words, currency=USD) == 500
    with pytest.raises(InputError):
        read_net("赔5", words=words, currency=USD)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("win: [Take]", '"Take" would have two meanings: "win" and "lose"'),
        ("yes: [no card]", 'two meanings: "yes" and "stand"'),
        ("tie: [Banco]", 'two meanings: "tie" and "banker"'),
        ("sides: {player: [x], banker: [X]}", 'two meanings: "banker" .* and "player"'),
        ("bets: {tie: [player pair]}", 'two meanings: "tie" .* and "player-pair"'),
        ("hands: {natural: [pair]}", 'two meanings: "natural" .* and "pair"'),
        ("bets: {bankr: [x]}", 'is not a bet in this game. Did you mean "banker"'),
        ("push: [5]", "needs a letter"),
        ("push: [show]", "already steers a drill"),
        ("psh: [x]", 'Did you mean "push"'),
    ],
)
def test_a_word_that_cannot_serve_is_refused_at_its_line(tmp_path, words, message):
    path = tmp_path / "house.yaml"
    path.write_text(f"format: 1\nextends: baccarat\nprocedure:\n  words:\n    {words}\n")
    with pytest.raises(FileError, match=rf"house.yaml:5:\d+: .*{message}"):
        load_game(path)


def test_a_games_own_name_wins_over_a_usual_word(variant):
    game = variant("bets: {tie: {label: Banco}}", "baccarat")
    dealt = coup("Kc 7d", "Js 7s", game, {"banker": 10, "tie": 5})
    assert ErrorQuestion(None, dealt, None)._read_bet("banco") == "tie"

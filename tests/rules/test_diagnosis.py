"""Each kind of mistake is planted as an amount worked out by hand, and must get its name back."""

import pytest

from rules.mistakes.diagnosis import diagnose
from rules.mistakes.kinds import MistakeKind
from rules.referee.table.company import at_one_table
from tests.support import POKER, RUMMY, SIX_CARD, ruled, settled

PLANTED = [
    ("bonus-left-out", POKER, "5s 6h 7d", "9c Td Jh", "play", 25, 10, 10),
    ("push-paid", POKER, "Ks 9h 3d", "Jc 9d 4s", "play", 25, 0, 50),
    ("push-paid", POKER, "Ks 9h 3d", "Kc 9d 3s", "play", 25, 0, 25),
    ("ace-low-run-missed", POKER, "Ah 2c 3d", "Js 9d 4c", "play", 15, 10, 5),
    ("corner-run", POKER, "Kh Ac 2s", "Js 9d 4c", "play", 25, 5, 80),
    ("corner-run", RUMMY, "Ks As 5d", "9s 6d 4c", "raise", 10, 5, 40),
    ("meld-used-twice", RUMMY, "5h 5s 6h", "9s 6d 4c", "raise", 10, 5, 175),
    ("wrong-meld", RUMMY, "5h 5s 6h", "9s 6d 4c", "raise", 10, 7, 34),
    ("kicker-ignored", POKER, "Ks 9h 3d", "Kc 9d 4s", "play", 25, 0, 0),
    ("tie-rule", POKER, "Ks 9h 3d", "Kc 9d 3s", "play", 25, 0, -50),
    ("wrong-line", POKER, "9d 6d 2d", "Ks Kh 3c", "play", 25, 10, 110),
    ("hands-reversed", POKER, "As Ks 8s", "9c Td Jh", "play", 10, 15, 80),
    ("win-not-paid", POKER, "Ks 9h 3d", "Jc 9d 4s", "play", 25, 10, -10),
    ("stake-counted", POKER, "7s 7h 7d", "Qs 4h 2d", "play", 10, 10, 390),
    ("stake-counted", POKER, "7s 7h 7d", "Qs 4h 2d", "play", 10, 7, 277),
    ("qualifier-misjudged", POKER, "5s 3h 2d", "Jc 10d 8s", "play", 10, 0, -20),
    ("forfeit-missed", POKER, "2s 2h 5d", "Jc 9d 4s", "fold", 25, 10, -15),
    ("meld-missed", RUMMY, "Qh Kh 3c", "9s 6d 4c", "raise", 10, 7, -27),
    ("unsuited-run", RUMMY, "Th Js 2c", "9s 6d 4c", "raise", 10, 7, 44),
    ("winner-taken", POKER, "8s 8h 4d", "Ac Ad 5s", "play", 25, 10, -60),
    ("push-taken", POKER, "Ks 9h 3d", "Kc 9d 3s", "play", 25, 0, -25),
    ("loser-not-taken", POKER, "Js 9h 3d", "Ac Ad 5s", "play", 25, 10, -35),
    ("hand-misread", POKER, "9d 8d 7d", "Ks Kh 3c", "play", 25, 7, 203),
    ("wrong-stake", POKER, "9d 6d 2d", "Ks Kh 3c", "play", 25, 7, 150),
    ("sign-reversed", POKER, "Js 9h 3d", "Ac Ad 5s", "play", 25, 10, 60),
]

BANKER_WINS = {"player": "Kc 7d", "banker": "Kd 8c"}
IN_THE_PIT = [
    ("baccarat", {"banker": 35}, [], BANKER_WINS, 35, "commission-missed"),
    ("baccarat", {"banker": 40}, [], BANKER_WINS, 36, "commission-miscounted"),
    ("baccarat", {"player": 10}, [], {"player": "9c 7d", "banker": "Kd 7c"}, 10, "tens-kept"),
    (
        "baccarat",
        {"player": 20},
        [],
        {"player": "Kc 9d", "banker": "Kd 7c"},
        19,
        "commission-miscounted",
    ),
    ("roulette-double-zero", {"straight 00": 1}, [], {"spin": "0"}, 35, "zeros-mixed"),
    ("sic-bo", {"small": 10}, [], {"roll": "2 2 2"}, 10, "exception-missed"),
    ("roulette-single-zero", {"even": 10}, [], {"spin": "0"}, 10, "exception-missed"),
    ("roulette-single-zero", {"split 1-2": 10}, [], {"spin": "2"}, 110, "wrong-line"),
    ("dragon-tiger", {"tiger": 10}, [], {"dragon": "5c", "tiger": "5d"}, -10, "half-missed"),
    ("dragon-tiger", {"tiger": 10}, [], {"dragon": "5c", "tiger": "Ad"}, 10, "ace-misplaced"),
    (
        "ultimate-texas-holdem",
        {"ante": 10},
        ["4x"],
        {"player": "Ah Kh", "dealer": "2c 2d", "board": "Ad 9s 7c 4h Js"},
        60,
        "push-paid",
    ),
    (
        "let-it-ride",
        {"main": 10},
        ["pull", "pull"],
        {"player": "Ah Ad 2c", "board": "2d 9s"},
        60,
        "pulled-bet-settled",
    ),
]

SPANISH, FREE, EUROPEAN = "spanish-21", "free-bet-blackjack", "european-blackjack"
# The mistake, the game, the cards of the player and the dealer, the choices, the bet and the pay.
WITH_A_TURN = [
    ("even-money-paid", "blackjack", "As Kd", "9c 8d", "", 35, 35),
    ("half-dollar-dropped", "blackjack", "As Kd", "9c 8d", "", 35, 52),
    ("half-dollar-dropped", SPANISH, "Ks 6d", "Kc 9d", "surrender", 25, -13),
    ("other-tables-odds", "blackjack", "As Kd", "9c", "", 35, 42),
    ("even-money-paid", "blackjack", "As Kd", "Ac 8d", "insure 10", 40, 40),
    ("insurance-paid-even", "blackjack", "9s Kd", "Ac Kh", "insure 10", 25, -15),
    ("insurance-left-up", "blackjack", "Qs Kd", "Ac 8h", "insure 10, stand", 25, 25),
    ("insurance-too-large", "blackjack", "Qs Kd", "Ac 8h", "insure 10, stand", 25, 12.5),
    ("split-taken-for-natural", "blackjack", "As Ad Kc 9h", "9c 9d", "split", 10, 25),
    ("split-taken-for-natural", "blackjack", "As Ad Kc Qh", "9c 9d", "split", 10, 30),
    ("split-settled-as-one", "blackjack", "8s 8d 9h Ah", "9c 9d", "split, stand, stand", 10, 20),
    ("double-missed", "blackjack", "6s 5d 9c", "9c 9d", "double 15", 25, 25),
    ("double-missed", "blackjack", "6s 5d 2c", "9c 9d", "double", 25, -25),
    ("wrong-stake", "blackjack", "6s 5d 9c", "9c 9d", "double 15", 25, 50),
    ("push-paid", "blackjack", "6s 5d Kc", "9c 5d 7h", "double", 25, 50),
    ("ace-kept-high", "blackjack", "As 5d 9c 5h", "9c 9d", "hit, hit, stand", 10, -10),
    ("ace-kept-high", "blackjack", "Ks 6d", "6c 9d Ah As", "stand", 10, 10),
    ("ace-kept-low", "blackjack", "As 9d", "9c 9d", "stand", 10, -10),
    ("natural-missed", EUROPEAN, "5s 6d Kc", "Ac Kd", "hit", 10, 0),
    ("natural-missed", "blackjack", "As Kd", "9c 5d 7h", "", 10, 0),
    ("bust-spared", "blackjack", "Ks 6d 9c", "Kc 6h 8d", "hit", 10, 0),
    ("added-stakes-left", EUROPEAN, "8s 8d Kc Qh", "Kc Ad", "split, stand, stand", 10, -10),
    ("free-stake-taken", FREE, "6s 5d 2c", "9c 9d", "double", 10, -20),
    ("free-stake-not-paid", FREE, "6s 5d 9c", "9c 9d", "double", 10, 10),
    ("exception-missed", FREE, "Ks 9d", "Kc 6d 6h", "stand", 10, 10),
    ("exception-missed", SPANISH, "Ks 5d 6c", "Kc 6d 5h", "hit", 10, 0),
    ("exception-missed", SPANISH, "2s 3d 2c 4h Kd", "Kc 9d", "hit, hit, double", 10, 30),
    ("bonus-left-out", SPANISH, "6s 7d 8c", "Kc 9d", "hit", 10, 10),
    ("wrong-line", SPANISH, "6s 7s 8s", "Kc 9d", "hit", 10, 15),
    ("wrong-stake", SPANISH, "6s 5d 2c", "Kc 9d", "double, surrender", 10, -5),
    ("half-missed", SPANISH, "Ks 6d", "Kc 7d", "surrender", 25, -25),
    ("win-not-paid", "blackjack", "Ks 9d", "Kc 8d", "stand", 10, 0),
    ("loser-not-taken", "blackjack", "Ks 7d", "Kc 8d", "stand", 10, 0),
    ("hands-reversed", "blackjack", "Ks 7d", "Kc 8d", "stand", 10, 10),
]


def played(game, player, dealer, choices, stake, **side_bets):
    chosen = choices.split(", ") if choices else []
    return ruled(game, {"main": stake, **side_bets}, chosen, player=player, dealer=dealer)


@pytest.mark.parametrize(
    ("slip", "game", "player", "dealer", "choices", "stake", "paid"), WITH_A_TURN
)
def test_a_mistake_in_a_game_with_a_turn_is_named(slip, game, player, dealer, choices, stake, paid):
    right = played(game, player, dealer, choices, stake)
    assert diagnose(right, int(100 * paid))[0].kind == slip


def test_even_money_is_a_mistake_only_where_insurance_does_not_come_to_it(variant):
    six_to_five = variant("paytables: {main: {blackjack: 6 to 5}}", extends="blackjack")
    right = played(six_to_five, "As Kd", "Ac 8d", "insure", 50)
    assert right.net == 35
    assert diagnose(right, 5000)[0].kind == "even-money-paid"
    assert diagnose(played("blackjack", "As Kd", "Ac 8d", "insure", 50), 5000) == []


def test_a_hand_that_wins_by_its_number_of_cards_is_overlooked(variant):
    game = variant("options: {charlie: 5}", extends="blackjack")
    right = played(game, "2s 3d 2c 4h 5d", "Kc 9d", "hit, hit, hit", 10)
    assert diagnose(right, -1000)[0].did == "overlooked that the player has 5 cards"


def test_a_slip_on_a_split_says_which_hand_it_was():
    right = played("blackjack", "8s 8d 3c Kh Qd", "9c 8h", "split, double, stand", 10)
    mistake = diagnose(right, 2000)[0]
    assert mistake.did == "paid only the first stake, and not the double (hand 1)"
    assert mistake.by_hand == (1000, 1000)


@pytest.mark.parametrize(
    ("player", "dealer", "choices", "paid", "slip"),
    [
        ("Ts Ad", "9c 9d", "", -10, "hands-reversed"),
        ("As Ah Tc 4d", "6c 8d 8h", "split", 0, "win-not-paid"),
        ("Ts 3d", "6c 8d 8h", "stand", -10, "winner-taken"),
    ],
    ids=[
        "nobody counts a blackjack as 11",
        "a split is not compared with a bust",
        "a hand is not compared with a bust",
    ],
)
def test_a_misreading_that_the_cards_rule_out_is_not_named(player, dealer, choices, paid, slip):
    right = played("blackjack", player, dealer, choices, 10)
    assert [mistake.kind for mistake in diagnose(right, 100 * paid)] == [slip]


def test_a_miscounted_ace_does_not_hide_a_slip_in_paying():
    right = played("blackjack", "6h 5d Ks", "3h Ts As 7s", "double", 10)
    assert [mistake.kind for mistake in diagnose(right, 2000)] == ["push-paid", "ace-kept-high"]


def test_an_ace_is_miscounted_for_a_side_bet():
    right = played("blackjack-side-bets", "As 9d", "Kc 8d", "stand", 10, **{"lucky-ladies": 5})
    assert diagnose(right, -500, "lucky-ladies")[0].kind == "ace-kept-low"


@pytest.mark.parametrize(
    ("slip", "game", "player", "dealer", "choice", "ante", "side", "paid"), PLANTED
)
def test_a_planted_mistake_gets_its_name(slip, game, player, dealer, choice, ante, side, paid):
    stakes = dict(zip(game.opening_bets, (ante, side), strict=True))
    assert diagnose(settled(game, player, dealer, choice, **stakes), 100 * paid)[0].kind == slip


def test_a_cap_that_is_missed(variant):
    right = settled(variant("payouts: {cap: 1000}"), "7s 7h 7d", None, pair_plus=100)
    assert diagnose(right, 300000)[0].kind == "cap-missed"


@pytest.mark.parametrize(("game", "bets", "chosen", "cards", "paid", "slip"), IN_THE_PIT)
def test_a_mistake_in_the_other_games_is_named(game, bets, chosen, cards, paid, slip):
    assert diagnose(ruled(game, bets, chosen, **cards), 100 * paid)[0].kind == slip


AT_A_TABLE = """
bets: {pair-plus: {after-fold: live, envy: {paytable: envy, from-stake: 5}}}
paytables: {envy: {straight flush: $20, three of a kind: $7}}
"""
# The mistake, the seat's cards and Pair Plus stake, its neighbour's cards, and the envy paid.
IN_ENVY = [
    ("envy-forgotten", "Kc 7d 3s", 5, "4h 5h 6h", 0),
    ("envy-miscounted", "Kc 7d 3s", 5, "4h 5h 6h", 7),
    ("envy-to-holder", "4h 5h 6h", 5, "Kc 7d 3s", 20),
    ("envy-without-bet", "Kc 7d 3s", 0, "4h 5h 6h", 20),
    ("envy-below-stake", "Kc 7d 3s", 4, "4h 5h 6h", 20),
    ("envy-not-due", "Kc 7d 3s", 5, "Qs 8h 4c", 7),
]


@pytest.mark.parametrize(("slip", "cards", "stake", "neighbour", "envy"), IN_ENVY)
def test_a_mistake_in_envy_is_named(variant, slip, cards, stake, neighbour, envy):
    game = variant(AT_A_TABLE)
    side_bet = {"pair_plus": stake} if stake else {}
    seats = {
        1: settled(game, cards, "2c 5d 9h", "play", ante=10, **side_bet),
        2: settled(game, neighbour, "2c 5d 9h", "play", ante=10, pair_plus=5),
    }
    right = at_one_table(seats)[1]
    assert diagnose(right, seats[1].net_cents + 100 * envy)[0].kind == slip


# The mistake, the cards, the choice, and the net that is given to a $5 progressive bet.
IN_PRIZES = [
    ("prize-with-stake", "Ah Kh Qh", "play", 500),
    ("prize-as-odds", "Ah Kh Qh", "play", 2500),
    ("wrong-share", "As Ks Qs", "play", 95),
    ("swept-after-fold", "4h 5h 6h", "fold", -5),
]


@pytest.mark.parametrize(("slip", "cards", "choice", "paid"), IN_PRIZES)
def test_a_mistake_in_a_prize_is_named(variant, slip, cards, choice, paid):
    game = variant("bets: {progressive: {stake: 5}}", extends="three-card-poker-progressive")
    right = settled(game, cards, "2c 5d 9h", choice, ante=10, progressive=5)
    assert slip in [mistake.kind for mistake in diagnose(right, 100 * paid, "progressive")]


def test_every_kind_of_wrong_payout_is_planted():
    of_other_questions = {"wrong-order", "too-many-chips", "chip-miscounted", "cash-miscounted"}
    of_other_questions |= {"call-misplaced", "losing-shares-forgotten"}
    of_other_questions |= {"draw-missed", "draw-not-due", "soft-and-hard-mixed"}
    of_other_questions |= {"drawn-to-beat-player", "bust-taken-late", "free-stake-misjudged"}
    of_other_questions |= {"move-after-a-hit", "move-not-allowed", "move-refused", "bonus-not-due"}
    # These are planted in the tests of the craps drills.
    of_other_questions |= {"true-odds-paid", "other-bets-odds", "odds-upside-down", "left-working"}
    of_other_questions |= {"wrongly-rounded", "taken-for-off", "first-roll-missed"}
    of_other_questions |= {"settled-too-soon", "bet-misplaced", "press-not-taken"}
    # These are planted in the tests of drills with wild cards.
    of_other_questions |= {"wild-card-missed", "bug-taken-as-wild"}
    # These are planted in the tests of hands that are set.
    of_other_questions |= {"foul-missed", "false-foul", "foul-set", "one-part-judged"}
    of_other_questions |= {"later-line-followed", "unfit-line-followed", "wrong-singles"}
    of_other_questions |= {"wrong-card-of-a-rank"}
    planted = {row[0] for row in PLANTED} | {row[-1] for row in IN_THE_PIT} | {"cap-missed"}
    planted |= {row[0] for row in WITH_A_TURN} | {row[0] for row in [*IN_ENVY, *IN_PRIZES]}
    assert planted == set(MistakeKind) - of_other_questions


def test_a_live_bet_taken_on_a_fold():
    right = settled(SIX_CARD, "Tc 8h 7s", "Js 9d 4c", "fold", ante=10, six_card_bonus=5)
    assert "It stays live after a fold." in diagnose(right, -1500)[0].rule


def test_a_losing_bet_that_is_pushed_is_not_a_stake_counted_in():
    right = settled(POKER, "As Ks 8s", "9c Td Jh", "play", ante=10, pair_plus=15)
    assert "stake-counted" not in [each.kind for each in diagnose(right, 0, "ante")]


def test_every_mistake_that_fits_is_given():
    right = settled(POKER, "Qs 4h 3d", "Qc 4d 3s", "play", ante=60, pair_plus=60)
    assert {"push-paid", "loser-not-taken"} <= {each.kind for each in diagnose(right, 0)}


def test_nothing_is_guessed():
    right = settled(POKER, "5s 6h 7d", "9c Td Jh", "play", ante=25, pair_plus=10)
    assert diagnose(right, 3700) == diagnose(right, 3500) == []

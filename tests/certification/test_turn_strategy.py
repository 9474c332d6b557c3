"""`strategy` for a game with a turn: its chart of totals, and the price of one position."""

from fractions import Fraction

import pytest

from rules.basics.numbers import rounded
from tests.certification.turn_games import BOTH_UP, NONE_UP, SMALL

JSON = ["--format", "json"]

# Basic strategy as it is published for four to eight decks, standing on soft 17, with a double
# after a split.
BASIC_STRATEGY = """
Hard 2 3 4 5 6 7 8 9 10 A
5-8 H H H H H H H H H H
9 H D D D D H H H H H
10 D D D D D D D D H H
11 D D D D D D D D D H
12 H H S S S H H H H H
13-16 S S S S S H H H H H
17+ S S S S S S S S S S
Soft 2 3 4 5 6 7 8 9 10 A
13-14 H H H D D H H H H H
15-16 H H D D D H H H H H
17 H D D D D H H H H H
18 S Ds Ds Ds Ds S S H H H
19+ S S S S S S S S S S
Pair 2 3 4 5 6 7 8 9 10 A
2-2 P P P P P P H H H H
3-3 P P P P P P H H H H
4-4 H H H P P H H H H H
5-5 D D D D D D D D H H
6-6 P P P P P H H H H H
7-7 P P P P P P H H H H
8-8 P P P P P P P P P P
9-9 P P P P P S P P S S
10-10 S S S S S S S S S S
A-A P P P P P P P P P P
"""


def position(player, dealer, *chosen):
    options = ["--cards", f"player={player}"]
    if dealer:
        options += ["--cards", f"dealer={dealer}"]
    for choice in chosen:
        options += ["--choose", choice]
    return options


def widest_line(result):
    return max(map(len, result.out.splitlines()))


@pytest.mark.slow
def test_the_chart_is_basic_strategy_with_its_known_exceptions(run):
    result = run("strategy", "blackjack")
    assert " ".join(BASIC_STRATEGY.split()) in result.words
    assert "Ds double if allowed, or else stand" in result.words
    assert "10-2 against 4: hit." in result.words
    assert "Hard 16 against 10: stand with some hands of 3 or more cards" in result.words
    assert "0.4059% by the chart, and 0.4029% under best play" in result.words
    assert widest_line(result) <= 80


@pytest.mark.slow
def test_surrender_has_its_published_codes_when_the_dealer_hits_soft_17(run, write):
    game = write("extends: blackjack\noptions: {soft-17: hit, surrender: late}")
    cells = run("strategy", game, *JSON).json["chart_of_totals"]["cells"]
    codes = {(cell["hand"], cell["against"]): cell["code"] for cell in cells}
    assert codes["8-8", "A"] == "Rp"
    assert codes["hard 17", "A"] == "Rs"
    assert codes["hard 16", "10"] == "R"
    assert codes["soft 19", "6"] == "Ds"


def test_the_json_has_each_square_with_its_moves_in_order(run, write):
    found = run("strategy", write(SMALL), *JSON).json
    assert found["best_play"].startswith("CDZ-")
    chart = found["chart_of_totals"]
    twenty = {"after": [], "hand": "soft 20", "against": "10", "moves": ["stand"], "code": "S"}
    assert twenty in chart["cells"]
    assert {cell["code"] for cell in chart["cells"]} == set(chart["key"]) - {"-"}
    assert Fraction(chart["house_edge"]) >= Fraction(found["house_edge"])


def test_codes_come_from_the_moves_own_names(run, write):
    moves = "moves: {hit: removed, stand: removed, twist: {cards: 1}, stick: {}, double: removed}"
    key = run("strategy", write(SMALL + moves), *JSON).json["chart_of_totals"]["key"]
    assert (key["T"], key["S"], key["P"]) == ("twist", "stick", "split")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("spanish-21", ["The chart of totals, after choosing double", "9 10 A", "10-10 S"]),
        ("free-bet-blackjack", ["on the free hand of a split", "9-11 D* D*", "P* free split"]),
    ],
)
def test_doubled_and_free_hands_have_charts_of_their_own(run, name, expected):
    result = run("strategy", name)
    for words in expected:
        assert words in result.words
    assert widest_line(result) <= 80
    assert len(result.out.splitlines()) < 110


@pytest.mark.parametrize(
    ("rules", "expected"),
    [(BOTH_UP, "against a soft total"), (NONE_UP, "Hard Move")],
    ids=["both up", "none up"],
)
def test_any_number_of_shown_cards_is_charted(run, write, rules, expected):
    result = run("strategy", write(rules))
    assert expected in result.words
    assert widest_line(result) <= 80


# From Eric Farmer's calculator, given that the dealer has no blackjack.
@pytest.mark.parametrize(
    ("player", "dealer", "expected"),
    [
        ("Tc 6d", "Ks", "stand -0.540954439 hit -0.534675562 double -1.069351125"),
        ("4c 4d 8h", "Ts", "stand -0.539898185 hit -0.544319857"),
        ("Ac 7d", "3s", "stand 0.151118882 hit 0.090730300 double 0.179330198"),
        (
            "8c 8d",
            "Qs",
            "stand -0.536853299 hit -0.535361038 double -1.070722077 split -0.474893751",
        ),
        ("Ac Ad", "6s", "stand -0.145698577 hit 0.187973521 double 0.190708598 split 0.682366416"),
    ],
    ids=["T-6", "4-4-8", "A-7", "8-8", "A-A"],
)
def test_a_position_is_priced_as_the_reference_has_it(run, player, dealer, expected):
    words = expected.split()
    worth = dict(zip(words[::2], words[1::2], strict=True))
    found = run("strategy", "blackjack", *position(player, dealer), *JSON).json
    nets = {move: str(rounded(Fraction(net), 9)) for move, net in found["mean_net"].items()}
    assert nets == worth
    assert found["best"] == max(worth, key=lambda move: Fraction(worth[move]))
    assert found["given"] == "dealer does not have blackjack"


def test_the_terminal_gives_nine_places_and_says_what_is_given(run):
    words = run("strategy", "blackjack", *position("Tc 6d", "Ks")).words
    assert "hit -0.534675562 best" in words
    assert "given that the dealer does not have blackjack" in words


def test_with_no_hole_card_nothing_is_given(run):
    found = run("strategy", "european-blackjack", *position("9c 2d", "Ks"), *JSON).json
    assert (found["best"], found["given"]) == ("hit", None)


def test_a_split_hand_is_priced_as_the_same_cards_unsplit(run):
    second_hand = position("8c 8d Th 3c", "6s", "split", "stand")
    split = run("strategy", "blackjack", *second_hand, *JSON).json
    dealt = run("strategy", "blackjack", *position("8d 3c", "6s"), *JSON).json
    assert split["hand"] == ["8d", "3c"]
    assert split["mean_net"] == dealt["mean_net"]


def test_a_pair_that_is_split_is_split_again(run, write):
    result = run("strategy", write(SMALL), *position("8c 8d 8h", "6s", "split"))
    assert "Best play: split." in result.words
    assert "priced as if this pair had been dealt" in result.words


def test_giving_up_a_doubled_hand_costs_the_first_stake(run):
    found = run("strategy", "spanish-21", *position("9c 2d 3h", "Ks", "double"), *JSON).json
    assert (found["best"], found["mean_net"]["surrender"]) == ("surrender", "-1")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (("Tc Kd 5h", "As"), "the hand has bust"),
        (("Ac Kd", "As"), "may not take a card: the hand has 21"),
        (("Tc 2d 3h", "5s", "double"), "nothing to decide"),
        (("Ac Ad 5h 6h", "6s", "split"), "split aces"),
        (("Tc Kd", ""), "Say which, with --cards dealer=CARDS"),
        (("Tc Kd", "5s 6h"), "sees 1 card of the dealer's, not 2"),
        (("Tc", "5s"), "dealt 2 cards or more, not 1"),
        (("8c 8d", "As", "split"), "hand 1 (8c) needs another"),
        (("Tc 2d", "5s", "split"), '"split" is not allowed'),
        (("Tc 2d", "5s", "insure"), "offered only if"),
    ],
)
def test_a_position_that_cannot_be_priced_says_why(run, given, message):
    result = run("strategy", "blackjack", *position(*given))
    assert result.status == 2
    assert message in result.err

"""What each column of a log means, and what a refused header is told."""

import shlex

import pytest

from certification.audit.headers.columns import find_columns
from certification.audit.headers.headings import count_headings, meanings_to_offer
from certification.audit.headers.named_columns import column_option, named_meanings
from rules.basics.errors import InputError
from rules.loading.loader import load_game

POKER = "three-card-poker"
WHEEL = "roulette-single-zero"
HANDS = "player cards,banker cards"


def columns_of(game, header, *named):
    pairs = [tuple(option.rsplit("=", 1)) for option in named]
    return find_columns(load_game(game), header.split(","), pairs)


def refusal(game, header, *named):
    with pytest.raises(InputError) as caught:
        columns_of(game, header, *named)
    return str(caught.value)


@pytest.mark.parametrize(
    ("heading", "detail"),
    [
        ("Table No", "table"),
        ("table_id", "table"),
        ("Date", "date"),
        ("Timestamp", "time"),
        ("Date/Time", "time"),
        ("Dealer ID", "staff"),
        ("Dealer", "staff"),
        ("Seat No.", "seat"),
        ("Shoe #", "shoe"),
    ],
)
def test_usual_headings_of_details(heading, detail):
    columns = columns_of("baccarat", f"round,{heading},{HANDS},banker,net")
    assert columns.details == {"round": 0, detail: 1}


@pytest.mark.parametrize("heading", ["Round #", "Hand No", "Hand #", "Game ID", "hand_number"])
def test_usual_headings_of_the_round(heading):
    assert columns_of("baccarat", f"{heading},{HANDS},banker,net").details == {"round": 0}


def test_a_usual_heading_gives_way_to_the_proper_one():
    columns = columns_of("baccarat", f"Game ID,round,{HANDS},banker,Winner,net,Notes")
    assert columns.details == {"round": 1}
    assert columns.winner is None
    assert columns.ignored == ["Game ID", "Winner", "Notes"]


@pytest.mark.parametrize(
    ("game", "header", "cards"),
    [
        ("baccarat", "P1,B1,P2,B2,P3,B3,tie", {"player": [0, 2, 4], "banker": [1, 3, 5]}),
        (
            "baccarat",
            "Player card 2,Player 1st card,Player third card,banker cards,tie",
            {"player": [1, 0, 2], "banker": [3]},
        ),
        ("baccarat", f"{HANDS},player card 1,tie", {"player": [0], "banker": [1]}),
        (
            "casino-holdem",
            "player,dealer,river,turn,flop 1,flop 2,flop 3,ante,choice",
            {"player": [0], "dealer": [1], "board": [4, 5, 6, 3, 2]},
        ),
        ("blackjack", "P1,P2,P3,D1,D2,bet,actions", {"player": [0, 1, 2], "dealer": [3, 4]}),
        ("sic-bo", "die 1,die 2,die 3,Result,big", {"dice": [0, 1, 2]}),
        ("sic-bo", "Dice1,Dice2,Dice3,big", {"dice": [0, 1, 2]}),
        (WHEEL, "Result,red", {"wheel": [0]}),
        (WHEEL, "Result,Winning Number,red", {"wheel": [1]}),
    ],
)
def test_the_columns_of_cards_are_in_the_order_of_dealing(game, header, cards):
    assert columns_of(game, f"{header},round,net").cards == cards


def test_a_second_date_is_ignored():
    assert columns_of(WHEEL, "round,Date,Date (UTC),spin,red,net").ignored == ["Date (UTC)"]


def test_a_named_card_follows_the_rest_of_its_hand():
    columns = columns_of("baccarat", f"Draw,{HANDS},round,tie,net", "Draw=player card 3")
    assert columns.cards["player"] == [1, 0]


@pytest.mark.parametrize(
    ("pair", "found"),
    [("bet,amount", (2, 3)), ("Stake,Bet Type", (3, 2)), ("Bet type,Bet", (2, 3))],
)
def test_a_bet_and_its_amount(pair, found):
    assert columns_of(WHEEL, f"round,spin,{pair},net").bet_and_amount == found


def test_a_log_of_results_has_no_net():
    columns = columns_of("baccarat", f"shoe_id,hand_number,{HANDS},player_total,Result")
    assert columns.net is None
    assert columns.winner == 5
    assert columns.ignored == ["player_total"]


@pytest.mark.parametrize("heading", ["Win/Loss", "WinLoss", "Payout", "Stake", "Cash ($)"])
def test_money_is_not_passed_over_as_a_log_of_results(heading):
    header = f"round,{HANDS},winner,{heading}"
    assert f"{heading}=ignore" in refusal("baccarat", header)
    assert columns_of("baccarat", header, f"{heading}=ignore").ignored == [heading]


@pytest.mark.parametrize(
    ("name", "bet"),
    [
        ("1st 12", "dozen 1"),
        ("Third Dozen", "dozen 3"),
        ("13-24", "dozen 2"),
        ("25 to 36", "dozen 3"),
        ("2nd column", "column 2"),
        ("3rd Col", "column 3"),
        ("1-18", "low"),
        ("19 to 36", "high"),
    ],
)
def test_bets_as_the_felt_names_them(name, bet):
    assert load_game("roulette-double-zero").bet(name).name == bet
    assert columns_of(WHEEL, f"round,spin,{name} ($),net").bets == {bet: 2}


@pytest.mark.parametrize("name", ["4th 12", "2 to 1", "1st straight", "2-13", "12", "1"])
def test_names_that_the_felt_does_not_settle(name):
    with pytest.raises(InputError):
        load_game(WHEEL).bet(name)


def test_a_named_column_loses_its_usual_meaning():
    header = f"Round,Player,{HANDS},Banker,Net,Win/Loss"
    columns = columns_of("baccarat", header, "player=ignore", "Net=ignore", "WIN/LOSS=net")
    assert columns.bets == {"banker": 4}
    assert columns.net == 6
    assert columns.ignored == ["Player", "Net"]


def test_a_column_is_named_by_its_position():
    columns = columns_of(WHEEL, ",spin,red,red,net,", "#1=round", "#4=black")
    assert columns.details == {"round": 0}
    assert columns.bets == {"red": 2, "black": 3}
    assert columns.unheaded == [5]


@pytest.mark.parametrize("game", [POKER, WHEEL, "sic-bo", "blackjack", "let-it-ride", "baccarat"])
def test_every_meaning_that_is_offered_is_taken_and_is_its_own(game):
    offered = meanings_to_offer(load_game(game))
    meanings = named_meanings(load_game(game), [(what, what) for what in offered])
    assert len(set(meanings.values())) == len(offered)


@pytest.mark.parametrize(
    ("game", "header", "named", "words"),
    [
        (WHEEL, "round,spin,red,Notes,Win/Loss", [], '--column "Win/Loss=net"'),
        (POKER, "round,player,dealer,Notes,Wager,net", [], 'as in --column "Wager=ante"\n'),
        (WHEEL, "round,spin,red,Win/Loss", [], "net, house net, returned or ignore"),
        (WHEEL, "round,spin,red,Won", ["Won=nett"], '"nett" is not a column of Roulette'),
        (WHEEL, "round,spin,red,Won", ["Wonn=net"], 'in the log. Did you mean "Won"?'),
        (WHEEL, "round,spin,red,net,Won", ["Won=net"], 'use --column "net=ignore"'),
        (WHEEL, "round,spin,red,net,W", ["W=house net"], "both stand for"),
        (WHEEL, "round,spin,red,W", ["W=net", "w=red"], "two meanings"),
        (WHEEL, "round,spin,red,red,net", [], '--column "#4=ignore"'),
        (WHEEL, "round,spin,split 1-9,net", [], '--column "split 1-9=ignore"'),
        (WHEEL, "round,spin,Kind,net", ["Kind=bet"], 'no column "amount"'),
        (WHEEL, "Game ID,Hand No,spin,red,net", [], 'both stand for "round"'),
        (POKER, "round,player,dealer,pair-plus,Paid", ["Paid=returned"], "must have the net"),
        ("baccarat", "round,P1,P2,banker cards,tie,net", [], 'no column "player card 3"'),
        ("baccarat", "round,Player,Banker,tie,net", [], '--column "Player=player cards"'),
        ("baccarat", f"round,Player ID,{HANDS},tie,net", [], '--column "Player ID=ignore"'),
    ],
)
def test_a_refusal_names_the_cause_and_the_option(game, header, named, words):
    assert words in refusal(game, header, *named)


@pytest.mark.parametrize("heading", ["Win $US", 'The "net"', "Player's net", "a=b", "Won!"])
def test_an_option_is_shown_as_a_shell_takes_it(heading):
    assert shlex.split(column_option([heading], 0, "net")) == ["--column", f"{heading}=net"]


def test_a_very_long_cell_is_no_heading():
    assert count_headings(load_game(WHEEL), ["(" * 100_000 + "net", "[" * 100_000, "round"]) == 1

"""Long logs to audit. One row in 200 is mispaid, so that an audit of any of them exits 1."""

import csv
from collections.abc import Iterator
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

import xlsxwriter

import pitbook
from certification.analysis.analyser import Analyser
from certification.playing.players import best_player
from certification.playing.rounds import played_rounds
from rules.equipment.cards import cards_text
from rules.referee.dealing import play_out

GAME = "three-card-poker"
GAME_WITH_A_TURN = "blackjack"
_ROWS_TO_A_MISPAY = 200
# A longer plain log repeats its hands, under new round numbers.
_MOST_DIFFERENT_ROWS = 100_000
_TABLES = 4


def write_plain_log(path: Path, rows: int) -> None:
    """A log of GAME in which each row is a round of its own, which takes the most memory."""
    lines = cycle(islice(_plain_lines(), _MOST_DIFFERENT_ROWS))
    with path.open("w") as log:
        log.write("round,staff,player cards,dealer cards,choice,ante,pair-plus,net\n")
        for number in range(rows):
            log.write(f"{number},{next(lines)}\n")


def write_pit_log(path: Path, rows: int) -> None:
    """A log of GAME from several tables, with times, and with two to six seats in a round."""
    with path.open("w") as log:
        log.write(
            "time,table,round,seat,staff,player cards,dealer cards,choice,ante,pair-plus,net\n"
        )
        for number, (cells, net) in enumerate(islice(_seats_in_a_pit(), rows)):
            if number % _ROWS_TO_A_MISPAY == 0:
                net += 5
            log.write(f"{cells},{net}\n")


def write_log_of_turns(path: Path, rows: int) -> None:
    game = pitbook.load(GAME_WITH_A_TURN)
    player = best_player(Analyser(game), {})
    with path.open("w") as log:
        log.write("round,player cards,dealer cards,choices,main,net\n")
        dealt_rounds = played_rounds(game, player, {"main": 1000}, rows, Random(1))
        for number, dealt in enumerate(dealt_rounds):
            cards = ",".join(map(cards_text, dealt.round.cards.values()))
            net = dealt.net
            if number % _ROWS_TO_A_MISPAY == 0:
                net += 10
            log.write(f"{number},{cards},{' '.join(dealt.round.choices)},10,{net}\n")


def write_workbook(log: Path, path: Path) -> None:
    """A CSV log as a spreadsheet saves it, with its numbers as numbers."""
    with log.open() as lines, xlsxwriter.Workbook(path, {"strings_to_numbers": True}) as book:
        sheet = book.add_worksheet()
        for number, cells in enumerate(csv.reader(lines)):
            sheet.write_row(number, 0, cells)


def _plain_lines() -> Iterator[str]:
    game = pitbook.load(GAME)
    rng = Random(1)
    player = best_player(Analyser(game), {})
    while True:
        ante = 5 * rng.randint(1, 40)
        side = 5 * rng.randint(0, 20)
        stakes = {"ante": 100 * ante, "pair-plus": 100 * side}
        for number, dealt in enumerate(played_rounds(game, player, stakes, _ROWS_TO_A_MISPAY, rng)):
            cards = ",".join(map(cards_text, dealt.round.cards.values()))
            net = dealt.net
            if number == 0:
                net += ante
            yield f"D-{rng.randrange(30)},{cards},{dealt.choices[0].name},{ante},{side},{net}"


def _seats_in_a_pit() -> Iterator[tuple[str, Decimal]]:
    """Each row without its net, and the right net."""
    game = pitbook.load(GAME)
    rng = Random(1)
    player = best_player(Analyser(game), {})
    time = datetime(2026, 3, 1, 8)
    for number in count():
        round, table = divmod(number, _TABLES)
        time += timedelta(seconds=rng.randint(10, 40))
        seats = rng.randint(2, 6)
        deck = game.shoe.deal(3 * (seats + 1), rng)
        dealer = tuple(deck[:3])
        for seat in range(1, seats + 1):
            hand = tuple(deck[3 * seat : 3 * seat + 3])
            ante = 5 * rng.randint(1, 10)
            side = 5 * rng.randint(0, 4)
            stakes = {"ante": 100 * ante, "pair-plus": 100 * side}
            dealt = play_out(game, {"player": hand, "dealer": dealer}, stakes, player.choose)
            where = f"{time},T{table},{round},{seat},D-{table}"
            play = f"{cards_text(hand)},{cards_text(dealer)},{dealt.choices[0].name}"
            yield f"{where},{play},{ante},{side}", dealt.net

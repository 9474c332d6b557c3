"""Audits of long logs."""

import csv
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

import xlsxwriter

import pitbook
from benchmarks.measure import PITBOOK, Process, Row, process
from certification.analysis.analyser import Analyser
from certification.playing.players import best_player
from certification.playing.rounds import played_rounds
from rules.equipment.cards import cards_text

GAME = "three-card-poker"
GAME_WITH_A_TURN = "blackjack"
SHORT, LONG = 100_000, 1_000_000


def rows(scratch: Path) -> Iterator[Row]:
    short = _audit(scratch / "log.csv", SHORT)
    yield Row(
        what=f"audit, {SHORT:,} rows",
        measured=f"{short.seconds:.1f} s, {short.megabytes:.0f} MB",
        against=short.against_imports,
        target="about 10 s",
        met=short.seconds < 11,
    )
    workbook = _audit_of_workbook(scratch / "log.csv", scratch / "log.xlsx")
    yield Row(
        what=f"audit of xlsx, {SHORT:,} rows",
        measured=f"{workbook.seconds:.1f} s, {workbook.megabytes:.0f} MB",
        against=f"{workbook.seconds / short.seconds:.2f} x CSV",
        target="1.5 x CSV",
        met=workbook.seconds < 1.5 * short.seconds,
    )
    long = _audit(scratch / "log.csv", LONG)
    yield Row(
        what=f"audit, {LONG:,} rows",
        measured=f"{long.seconds:.1f} s, {long.megabytes:.0f} MB",
        against=f"{long.seconds / short.seconds:.1f} x the shorter log",
        target="100 s, 300 MB",
        met=long.seconds < 110 and long.megabytes < 300,
    )
    turns = _audit_of_turns(scratch / "turns.csv")
    yield Row(
        what=f"audit of {GAME_WITH_A_TURN}, {SHORT:,} rows",
        measured=f"{turns.seconds:.1f} s, {turns.megabytes:.0f} MB",
        against=f"{turns.seconds / short.seconds:.1f} x {GAME}",
        target=f"6 x {GAME}",
        met=turns.seconds < 6 * short.seconds,
    )


def write_log(path: Path, rounds: int) -> None:
    """A log of GAME in which some rows are mispaid, so that an audit of it exits 1."""
    lines = list(islice(_lines(), rounds))
    with path.open("w") as log:
        log.write("round,staff,player cards,dealer cards,choice,ante,pair-plus,net\n")
        for number in range(rounds):
            log.write(f"{number},{lines[number % len(lines)]}\n")


def write_workbook(log: Path, path: Path) -> None:
    """A CSV log as a spreadsheet saves it, with its numbers as numbers."""
    with log.open() as lines, xlsxwriter.Workbook(path, {"strings_to_numbers": True}) as book:
        sheet = book.add_worksheet()
        for number, cells in enumerate(csv.reader(lines)):
            sheet.write_row(number, 0, cells)


def _audit_of_workbook(log: Path, path: Path) -> Process:
    write_workbook(log, path)
    return process([*PITBOOK, "audit", GAME, path, "--format", "json"], runs=1, status=1)


def _audit(log: Path, rounds: int) -> Process:
    write_log(log, rounds)
    return process([*PITBOOK, "audit", GAME, log, "--format", "json"], runs=1, status=1)


def _audit_of_turns(log: Path) -> Process:
    """The time takes in solving the game and counting its variance. One row in 200 is mispaid."""
    game = pitbook.load(GAME_WITH_A_TURN)
    player = best_player(Analyser(game), {})
    with log.open("w") as file:
        file.write("round,player cards,dealer cards,choices,main,net\n")
        dealt_rounds = played_rounds(game, player, {"main": 1000}, SHORT, Random(1))
        for number, dealt in enumerate(dealt_rounds):
            cards = ",".join(map(cards_text, dealt.round.cards.values()))
            net = dealt.net
            if number % 200 == 0:
                net += 10
            file.write(f"{number},{cards},{' '.join(dealt.round.choices)},10,{net}\n")
    command = [*PITBOOK, "audit", GAME_WITH_A_TURN, log, "--format", "json"]
    return process(command, runs=1, status=1)


def _lines() -> Iterator[str]:
    """Each row is a round of its own, which takes the most memory. One in 200 is mispaid."""
    game = pitbook.load(GAME)
    rng = Random(1)
    player = best_player(Analyser(game), {})
    for _ in range(SHORT // 200):
        ante = 5 * rng.randint(1, 40)
        side = 5 * rng.randint(0, 20)
        stakes = {"ante": 100 * ante, "pair-plus": 100 * side}
        for number, dealt in enumerate(played_rounds(game, player, stakes, 200, rng)):
            cards = ",".join(map(cards_text, dealt.round.cards.values()))
            net = dealt.net
            if number == 0:
                net += ante
            yield f"D-{rng.randrange(30)},{cards},{dealt.choices[0].name},{ante},{side},{net}"

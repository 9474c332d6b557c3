"""Audits of long logs."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import pitbook
from benchmarks.measure import PITBOOK, Row, process
from certification.analysis.analyser import Analyser
from certification.playing.players import best_player
from certification.playing.rounds import played_rounds
from rules.equipment.cards import cards_text

GAME = "three-card-poker"
SHORT, LONG = 100_000, 1_000_000


def rows(scratch: Path) -> Iterator[Row]:
    lines = list(_lines())
    runs = []
    for count in (SHORT, LONG):
        with (scratch / "log.csv").open("w") as log:
            log.write("round,staff,player cards,dealer cards,choice,ante,pair-plus,net\n")
            log.writelines(f"{number},{lines[number % SHORT]}\n" for number in range(count))
        runs.append(process([*PITBOOK, "audit", GAME, log.name, "--format", "json"], 1, status=1))
    short, long = runs
    measured = [f"{each.seconds:.1f} s, {each.megabytes:.0f} MB" for each in runs]
    yield Row(
        f"audit, {SHORT:,} rows",
        measured[0],
        short.against_imports,
        "about 10 s",
        short.seconds < 11,
    )
    ratio = f"{long.seconds / short.seconds:.1f} x the shorter log"
    yield Row(
        f"audit, {LONG:,} rows",
        measured[1],
        ratio,
        "100 s, 300 MB",
        long.seconds < 110 and long.megabytes < 300,
    )


def _lines() -> Iterator[str]:
    """Each row is a round of its own, which takes the most memory. One in 200 is mispaid."""
    game, rng = pitbook.load(GAME), Random(1)
    player = best_player(Analyser(game), {})
    for _ in range(SHORT // 200):
        ante, side = 5 * rng.randint(1, 40), 5 * rng.randint(0, 20)
        stakes = {"ante": 100 * ante, "pair-plus": 100 * side}
        for number, dealt in enumerate(played_rounds(game, player, stakes, 200, rng)):
            cards = ",".join(map(cards_text, dealt.round.cards.values()))
            net = dealt.net + ante * (number == 0)
            yield f"D-{rng.randrange(30)},{cards},{dealt.choices[0].name},{ante},{side},{net}"

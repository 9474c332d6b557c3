"""Short logs in which every seat was paid rightly. The nets were worked out from the paytables."""

import csv
from typing import NamedTuple


class CleanLog(NamedTuple):
    game: str
    text: str
    # The columns of stakes, and those of cards.
    bets: tuple[str, ...]
    hands: tuple[str, ...]
    # The columns that are the same for all the seats of a round, beside its time and number.
    shared: tuple[str, ...]

    def rows(self):
        return list(csv.DictReader(self.text.splitlines()))


THREE_CARD_POKER = CleanLog(
    "three-card-poker",
    """\
time,round,staff,seat,player cards,dealer cards,choice,ante,pair-plus,net
2026-03-14 23:51:10,101,Zoë,1,7s 7h 7d,Qs 4h 2d,play,10,50,1560
2026-03-14 23:51:10,101,Zoë,2,9c 5d 3h,Qs 4h 2d,fold,25,,-25
2026-03-14 23:51:10,101,Zoë,3,Kc Kd 8s,Qs 4h 2d,play,15,7.50,37.50
2026-03-14 23:54:40,102,Zoë,1,5s 6h 7d,9c Td Jh,play,25,10,35
2026-03-14 23:54:40,102,Zoë,2,As 8h 2c,9c Td Jh,play,10,5,-25
2026-03-14 23:58:05,103,D-311,1,Ah Js 4c,8d 6c 3s,play,20,20,0
2026-03-15 00:02:30,104,D-311,1,Tc Th 2s,Ad 9s 5h,play,10,10,30
2026-03-15 00:02:30,104,D-311,4,Qd 8c 6s,Ad 9s 5h,play,12.50,,-25
""",
    bets=("ante", "pair-plus"),
    hands=("player cards", "dealer cards"),
    shared=("dealer cards",),
)

BACCARAT = CleanLog(
    "baccarat",
    """\
time,round,staff,seat,player cards,banker cards,player,banker,tie,net
2026-03-14 23:51:10,101,Zoë,1,4s 5h,Kd 7c,1200,,,1200
2026-03-14 23:51:10,101,Zoë,2,4s 5h,Kd 7c,,50,10,-60
2026-03-14 23:54:40,102,Zoë,1,Tc 6d,3h 4h,,50,,47.50
2026-03-14 23:54:40,102,Zoë,2,Tc 6d,3h 4h,25,,,-25
2026-03-14 23:54:40,102,Zoë,3,Tc 6d,3h 4h,,100,10,85
2026-03-14 23:58:05,103,D-311,1,8s Qh,5d 3c,25,,10,80
2026-03-15 00:02:30,104,D-311,1,2c As 4d,Jh 2h 3s,40,,,40
2026-03-15 00:02:30,104,D-311,4,2c As 4d,Jh 2h 3s,,20,,-20
""",
    bets=("player", "banker", "tie"),
    hands=("player cards", "banker cards"),
    shared=("player cards", "banker cards"),
)

ROULETTE = CleanLog(
    "roulette-double-zero",
    """\
time,round,staff,seat,spin,red,black,odd,straight 17,net
2026-03-14 23:51:10,101,Zoë,1,17,,10,,50,1760
2026-03-14 23:51:10,101,Zoë,2,17,25,,,,-25
2026-03-14 23:54:40,102,Zoë,1,00,10,,10,5,-25
2026-03-14 23:54:40,102,Zoë,2,00,,12.50,,,-12.50
2026-03-14 23:54:40,102,Zoë,3,00,,,20,,-20
2026-03-14 23:58:05,103,D-311,1,32,20,,20,,0
2026-03-15 00:02:30,104,D-311,1,9,37.50,,,,37.50
2026-03-15 00:02:30,104,D-311,4,9,,10,25,5,10
""",
    bets=("red", "black", "odd", "straight 17"),
    hands=(),
    shared=("spin",),
)

CLEAN_LOGS = [THREE_CARD_POKER, BACCARAT, ROULETTE]

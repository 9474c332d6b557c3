"""Writes an instructor's rounds into a stored plan, so that the plan needs no file of them."""

from collections.abc import Sequence
from typing import Any

from rules.model.game import Game
from rules.referee.settle import settle
from rules.referee.settlement import Round, Settlement
from rules.referee.typed.pairs import read_cards
from trainer.own_rounds.reading import OwnRound


def write_rounds(rounds: Sequence[OwnRound]) -> list[dict[str, Any]]:
    written: list[dict[str, Any]] = []
    for own in rounds:
        seats = [_write_seat(number, dealt.round) for number, dealt in own.seats.items()]
        written.append({"name": own.name, "seats": seats})
        # A round may give a reading of its own.
        for dealt in own.seats.values():
            if dealt.game.meter:
                written[-1]["meter"] = dealt.game.meter.reading
        if own.rolls:
            from trainer.own_rounds.runs import write_roll

            written[-1]["rolls"] = [write_roll(rolled) for rolled in own.rolls]
    return written


def read_rounds(game: Game, written: Sequence[dict[str, Any]]) -> list[OwnRound]:
    rounds = []
    for fields in written:
        played = _at_its_meter(game, fields)
        seats = {seat["seat"]: _read_seat(played, seat) for seat in fields["seats"]}
        rolls = []
        if "rolls" in fields:
            from trainer.own_rounds.runs import read_roll

            rolls = [read_roll(game, written_roll) for written_roll in fields["rolls"]]
        rounds.append(OwnRound(fields["name"], seats, tuple(rolls)))
    return rounds


def _at_its_meter(game: Game, fields: dict[str, Any]) -> Game:
    if "meter" not in fields:
        return game
    from rules.model.prizes.meters import at_meter

    return at_meter(game, fields["meter"])


def _write_seat(number: int, played: Round) -> dict[str, Any]:
    return {
        "seat": number,
        "cards": {place: " ".join(map(str, held)) for place, held in played.cards.items()},
        "cents": dict(played.stakes),
        "choices": list(played.choices),
    }


def _read_seat(game: Game, fields: dict[str, Any]) -> Settlement:
    cards = read_cards(game, fields["cards"].items())
    return settle(game, Round(cards, fields["cents"], fields["choices"]))

"""Reads events as people type them: "pass=10; roll 3-3; place the 8 = 12; off place 8"."""

import re
from collections.abc import Callable

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.typed_money import read_stake
from rules.basics.words import counted, tidy
from rules.equipment.devices import DICE, VERBS
from rules.model.game import Game
from rules.referee.checks import check_counts
from rules.referee.runs.run import Call, Event, Roll, Stake, event_error
from rules.referee.runs.table import Faces, empty_table

MOST_EVENTS = 10_000
LONGEST_EVENT = 100

# A comma before a digit belongs to an amount, or to a list of numbers.
_BETWEEN_EVENTS = re.compile(r"[;\r\n]|,(?= {0,3}[^\W\d])")
_RESULT = re.compile(r"(?P<verb>roll|spin)(?:s|ed)?(?![a-z])[ :=]*(?P<faces>.*)")
_CALL_FIRST = re.compile(r"(?:call |turn )?(?P<call>off|on)[ :]+(?P<bet>.+)")
_CALL_LAST = re.compile(r"(?:call |turn )?(?P<bet>.+?)[ :=]+(?P<call>off|on|working)")
_TAKEN_DOWN = re.compile(r"(?:take[ -])?down (.+)|(?:take )?(.+) down")
_FILLER = re.compile(r"^the | (?:on the|on|the)(?= [0-9])")


def read_events(
    game: Game, text: str, read_amount: Callable[[str], Cents] | None = None
) -> list[Event]:
    """Events that are separated by semicolons or new lines. A log reads amounts its own way."""
    empty_table(game)  # A card game is refused before its events are puzzled over.
    if len(text) > MOST_EVENTS * LONGEST_EVENT:
        raise InputError(f"That is too long. A run can have {MOST_EVENTS:,} events at most.")
    pieces = _BETWEEN_EVENTS.split(text)
    pieces = [piece.strip() for piece in pieces if piece.strip()]
    if not pieces:
        raise InputError(f"There are no events. Write them as in {_examples(game)}.")
    if len(pieces) > MOST_EVENTS:
        raise InputError(f"A run can have {MOST_EVENTS:,} events at most, not {len(pieces):,}.")
    events = []
    for number, piece in enumerate(pieces, start=1):
        try:
            events.append(read_event(game, piece, read_amount))
        except InputError as error:
            raise event_error(number, piece, error) from None
    return events


def read_event(game: Game, text: str, read_amount: Callable[[str], Cents] | None = None) -> Event:
    if len(text) > LONGEST_EVENT:
        raise InputError(
            f'An event can have {LONGEST_EVENT} characters at most. Put ";" between events.'
        )
    if text.count("=") > 1:
        raise InputError('This has more than one "=". Put ";" between events.')
    words = tidy(text)
    if result := _RESULT.fullmatch(words):
        return Roll(_faces(game, result["verb"], result["faces"]))
    if called := _CALL_LAST.fullmatch(words):
        return Call(_bet_named(game, called["bet"]), on=called["call"] != "off")
    if "=" in text:
        name, _, amount = text.partition("=")
        bet, amount = _bet_named(game, name), amount.strip()
        return Stake(bet, read_amount(amount) if read_amount else read_stake(amount, game.currency))
    if called := _CALL_FIRST.fullmatch(words):
        return Call(_bet_named(game, called["bet"]), on=called["call"] == "on")
    if down := _TAKEN_DOWN.fullmatch(words):
        return Stake(_bet_named(game, down[1] or down[2]), 0)
    raise InputError(f"This is not an event. Write them as in {_examples(game)}.")


def _bet_named(game: Game, text: str) -> str:
    try:
        return game.bet(text.strip()).name
    except InputError:
        return game.bet(_FILLER.sub("", tidy(text))).name


def _faces(game: Game, verb: str, text: str) -> Faces:
    device = game.device
    assert device
    if verb != VERBS[device.name]:
        raise InputError(f'{game.name} has no {verb}. Write "{VERBS[device.name]}".')
    dice = game.places[device.name]
    if device.name == DICE and dice > 1 and re.fullmatch("[0-9]{1,4}", text):
        # "11" could be a total or two ones, and a total does not settle every bet.
        highest = dice * max(face.rank for face in device.copies)
        if int(text) <= highest:
            raise InputError(
                f"{text} reads as a total. Give the {counted(dice, 'number')} that the dice "
                "show, with a space between them."
            )
    faces = device.read(text)
    check_counts(game, {device.name: faces})
    return faces


def _examples(game: Game) -> str:
    device = game.device
    assert device
    bet = next(iter(game.bets.values()))
    name = bet.name_on(bet.spots[0]) if bet.spots else bet.name
    faces = " ".join([str(max(device.copies))] * game.places[device.name])
    return f'"{name}=10; {VERBS[device.name]} {faces}"'

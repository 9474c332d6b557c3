"""Reads events as people type them: "pass=10; roll 3-3; place the 8 = 12; off place 8"."""

import re
from collections.abc import Callable

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.typed_money import read_stake
from rules.basics.words import counted, listing, quoted, slug, tidy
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
_CHANGED_BY = re.compile(r"^(?:press|raise|add|lower|reduce)(?![a-z])|\+")
_NO_EQUALS = re.compile(r"(?P<bet>.+?)[ :]+(?P<amount>[$£€]?[0-9][0-9.,]*)")
# As a call bet is spoken: "17 and the neighbours".
_NUMBER_FIRST = re.compile(r"(?P<number>[0-9]+) (?:and |et )?(?:the |its )?(?P<bet>[^0-9]+)")
_NEW_TOTAL = 'To press a bet or to lower it, give its name, "=" and its new total stake.'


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
        if amount.startswith("+"):
            raise InputError(_NEW_TOTAL)
        return Stake(bet, read_amount(amount) if read_amount else read_stake(amount, game.currency))
    if called := _CALL_FIRST.fullmatch(words):
        return Call(_bet_named(game, called["bet"]), on=called["call"] == "on")
    if down := _TAKEN_DOWN.fullmatch(words):
        return Stake(_bet_named(game, down[1] or down[2]), 0)
    raise InputError(_why_not_an_event(game, words))


def _why_not_an_event(game: Game, words: str) -> str:
    if _CHANGED_BY.search(words):
        return _NEW_TOTAL
    staked = _NO_EQUALS.fullmatch(words)
    if staked and _is_a_bet(game, staked["bet"]) and not _is_a_bet(game, words):
        return f'Put "=" before the stake: "{staked["bet"]}={staked["amount"]}".'
    return f"This is not an event. Write them as in {_examples(game)}."


def _bet_named(game: Game, text: str) -> str:
    try:
        return game.bet(text.strip()).name
    except InputError:
        words = _FILLER.sub("", tidy(text))
    if spoken := _NUMBER_FIRST.fullmatch(words):
        turned = f"{spoken['bet']} {spoken['number']}"
        if _is_a_bet(game, turned):
            return game.bet(turned).name
    if not _is_a_bet(game, words):
        _check_it_says_which_is_in_front(game, words)
    return game.bet(words).name


def _is_a_bet(game: Game, words: str) -> bool:
    try:
        game.bet(words)
    except InputError:
        return False
    return True


def _check_it_says_which_is_in_front(game: Game, words: str) -> None:
    """Refuses the word that ends the names of bets behind others, such as "odds", by itself."""
    behind = [bet.name for bet in game.bets.values() if bet.lasting and bet.lasting.behind]
    alike = [name for name in behind if name.rpartition("-")[2] in words.split()]
    if alike and not any(slug(words).startswith(name) for name in alike):
        raise InputError(f"Say which bet it is behind: {listing(map(quoted, alike), 'or')}.")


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

"""Reads a log's header: which column holds each thing, and whether any is missing."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import TypeAlias

from certification.audit.headings import (
    ColumnKind,
    Meaning,
    cards_heading,
    deal_headings,
    meaning_of,
    plain_heading,
)
from rules.basics.errors import InputError
from rules.basics.words import listing, quoted
from rules.model.game import Game

# The column, counted from 0, that has each meaning.
_Known: TypeAlias = dict[Meaning, int]

# An unknown heading that is this much like a bet's name, out of 1, is taken for a misspelling.
_MISSPELT = 0.75
# What a log may call the bet of a turn, if no column has that bet's own name.
_BARE_STAKE_HEADINGS = ("bet", "stake", "wager")


@dataclass(frozen=True)
class Columns:
    """Where each thing stands in a row. Columns are counted from 0."""

    header: Sequence[str]
    # By place. Its cards may be spread over several columns, which are in the order of dealing.
    cards: dict[str, list[int]]
    # The stakes of opening bets, as they were before any move, and of offered bets.
    bets: dict[str, int]
    # A column that lists bets with their stakes, as in "split 17-20=5; red=10".
    listed_bets: int | None
    choices: Sequence[int]
    # Bets whose stakes follow from another's. A log need not give them.
    following: dict[str, int]
    # None in a log of results, which has no stakes.
    net: int | None
    # The round's number, and any of its date, time, table, shoe, staff and seat.
    details: dict[str, int]
    # A column that names one bet, and the column of its stake.
    bet_and_amount: tuple[int, int] | None = None
    # In a log of results, the column that says who won.
    winner: int | None = None
    # The headings of the columns that are not used, as they are written.
    ignored: Sequence[str] = ()


def find_columns(
    game: Game, header: Sequence[str], named: Sequence[tuple[str, str]] = ()
) -> Columns:
    """The columns under a header. One that repeats or lacks a needed heading is refused."""
    known = _known_columns(game, header)
    known |= _bare_stake_column(game, header, known)
    cards = _card_columns(game, known)
    unknown = _unknown_headings(header, known)
    missing = [cards_heading(game, place) for place in game.places if place not in cards]
    missing += _missing_round_headings(game, known)
    missing += _missing_bets(game, known, unknown)
    if missing:
        raise InputError(_has_no_column(missing, unknown))
    choices = _of_kind(known, ColumnKind.CHOICE)
    return Columns(
        header=header,
        cards=cards,
        bets=_of_kind(known, ColumnKind.OPENING_BET) | _of_kind(known, ColumnKind.OFFERED_BET),
        listed_bets=known.get(Meaning(ColumnKind.LISTED_BETS)),
        choices=[choices[number] for number in sorted(choices)],
        following=_of_kind(known, ColumnKind.FOLLOWING_BET),
        net=known[Meaning(ColumnKind.NET)],
        details=_of_kind(known, ColumnKind.DETAIL),
    )


def _known_columns(game: Game, header: Sequence[str]) -> _Known:
    known: _Known = {}
    for column, heading in enumerate(header):
        meaning = meaning_of(game, heading)
        if meaning is None:
            continue
        if meaning not in known:
            known[meaning] = column
        elif meaning.kind is not ColumnKind.FOLLOWING_BET:
            raise InputError(f"The header has {quoted(heading)} twice.")
    # A place's bare name, such as "dealer", heads its cards unless it means something else.
    plain_header = list(map(plain_heading, header))
    for place in game.places:
        if plain_heading(place) in plain_header:
            column = plain_header.index(plain_heading(place))
            if column not in known.values():
                known.setdefault(Meaning(ColumnKind.CARDS, place), column)
    return known


def _bare_stake_column(game: Game, header: Sequence[str], known: _Known) -> _Known:
    """A column such as "Stake", where it has to stand for the bet of a turn."""
    if game.turn is None or Meaning(ColumnKind.OPENING_BET, game.turn.bet) in known:
        return {}
    for column, heading in enumerate(header):
        if plain_heading(heading) in _BARE_STAKE_HEADINGS and column not in known.values():
            return {Meaning(ColumnKind.OPENING_BET, game.turn.bet): column}
    return {}


def _card_columns(game: Game, known: _Known) -> dict[str, list[int]]:
    """For each place, the column of all its cards, or else those of its single deals."""
    whole = _of_kind(known, ColumnKind.CARDS)
    single_deals = _of_kind(known, ColumnKind.ONE_DEAL)
    cards = {place: [whole[place]] for place in game.places if place in whole}
    for heading, place in deal_headings(game).items():
        if heading in single_deals and place not in whole:
            cards.setdefault(place, []).append(single_deals[heading])
    return cards


def _unknown_headings(header: Sequence[str], known: _Known) -> dict[str, str]:
    """The headings of the other columns as they are written, by their plain spelling."""
    unknown = {}
    for column, heading in enumerate(header):
        if column not in known.values():
            unknown[plain_heading(heading)] = heading
    return unknown


def _missing_round_headings(game: Game, known: _Known) -> list[str]:
    """Those of "net", "round" and "choice" that are needed and not there."""
    missing = []
    if Meaning(ColumnKind.NET) not in known:
        missing.append("net")
    if Meaning(ColumnKind.DETAIL, "round") not in known:
        missing.append("round")
    bets = _of_kind(known, ColumnKind.OPENING_BET)
    needs_choices = game.main_bet is not None and game.main_bet.name in bets
    has_choices = Meaning(ColumnKind.CHOICE) in known or Meaning(ColumnKind.CHOICE, "1") in known
    if needs_choices and not has_choices:
        missing.append("choice")
    return missing


def _missing_bets(game: Game, known: _Known, unknown: dict[str, str]) -> list[str]:
    """The opening bets that must have a column, and have none."""
    logged = _of_kind(known, ColumnKind.OPENING_BET)
    absent = [bet for bet in game.opening_bets if bet not in logged]
    if not logged and Meaning(ColumnKind.LISTED_BETS) not in known:
        return absent
    offered = _of_kind(known, ColumnKind.OFFERED_BET)
    absent += [offer.bet for offer in game.offers if offer.bet not in offered]
    # A bet that the log leaves out may be one that nobody made, unless it looks misspelt.
    return [
        bet for bet in absent if get_close_matches(plain_heading(bet), unknown, cutoff=_MISSPELT)
    ]


def _has_no_column(missing: Sequence[str], unknown: dict[str, str]) -> str:
    wanted = listing([f'"{heading}"' for heading in missing], "or")
    message = f"The header has no column {wanted}."
    if any(unknown):
        others = listing(quoted(heading) for heading in unknown.values() if heading)
        message += f" These columns are not known: {others}."
    return message


def _of_kind(known: _Known, kind: ColumnKind) -> dict[str, int]:
    """The columns of one kind, by name."""
    return {meaning.name: column for meaning, column in known.items() if meaning.kind is kind}

"""The headings that the columns of a game's log may have, and what each of them means."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from certification.audit.headers.meanings import (
    DEALERS_LOW,
    ENVY,
    LONGEST_HEADING,
    METER,
    NET,
    ColumnKind,
    Meaning,
    plain_heading,
)
from certification.audit.headers.other_headings import first_other_meanings, other_spelling
from rules.basics.errors import InputError
from rules.basics.words import has_minus_sign, quoted, slug, tidy
from rules.equipment.devices import VERBS
from rules.model.bets import Role
from rules.model.felt_names import bet_on_the_felt
from rules.model.game import Game

DETAILS = ("round", "date", "time", "table", "shoe", "staff", "seat")

_KIND_FOR_ROLE = {Role.OPENING: ColumnKind.OPENING_BET, Role.OFFERED: ColumnKind.OFFERED_BET}
_HEADING_FOR_KIND = {
    ColumnKind.LISTED_BETS: "bets",
    ColumnKind.BET_NAME: "bet type",
    ColumnKind.AMOUNT: "amount",
    ColumnKind.WINNER: "winner",
    ColumnKind.METER: "meter",
    ColumnKind.ENVY: "envy",
}
# What may follow a bet's name in a heading, as in "1st 12 bet ($)".
_AFTER_A_BET = re.compile(r"(-bet)?(-?\([^()]*\))?$")


def meaning_of(game: Game, heading: str) -> Meaning | None:
    """What a column with one of Pitbook's own headings holds. None for any other heading."""
    if meaning := own_meanings(game).get(plain_heading(heading)):
        return meaning
    if not game.device or not 0 < len(heading) <= LONGEST_HEADING:
        return None
    words = _AFTER_A_BET.sub("", slug(heading))
    if _names_a_bet_on_numbers(game, words) or bet_on_the_felt(words, game.bets.values()):
        if has_minus_sign(heading):
            raise InputError(f"{quoted(heading)} has a minus sign, and no number has one.")
        return Meaning(ColumnKind.OPENING_BET, game.bet(words).name)
    return None


def count_headings(game: Game, cells: Sequence[str], named: Sequence[tuple[str, str]] = ()) -> int:
    """The number of different columns that a row's cells name, with those that `--column` does."""
    own = own_meanings(game)
    others = first_other_meanings(game)
    given = {tidy(heading) for heading, _ in named}
    found: set[Meaning | str] = set()
    for cell in cells:
        if not 0 < len(cell) <= LONGEST_HEADING:
            continue
        # A line that is split to try a separator still has its quotes.
        if given and (heading := tidy(cell).strip('"')) in given:
            found.add(heading)
        elif meaning := own.get(plain_heading(cell)) or others.get(other_spelling(cell)):
            found.add(meaning)
    return len(found)


def usual_heading(game: Game, meaning: Meaning) -> str:
    """The heading by which messages call a meaning."""
    match meaning.kind:
        case ColumnKind.CARDS:
            return cards_heading(game, meaning.name)
        case ColumnKind.ONE_CARD if game.device:
            return f"die {meaning.number}"
        case ColumnKind.ONE_CARD:
            return f"{meaning.name} card {meaning.number}"
        case ColumnKind.CHOICE if game.setting:
            return f"{game.setting.sides[0]} low"
        case ColumnKind.DEALERS_LOW if game.setting:
            return f"{game.setting.sides[1]} low"
        case ColumnKind.CHOICE:
            return f"choice {meaning.name}".strip()
        case _:
            return _HEADING_FOR_KIND.get(meaning.kind, meaning.name)


def meanings_to_offer(game: Game) -> list[str]:
    """One heading for each thing that a column of this game's log can hold."""
    headings = list(DETAILS)
    for place, most in game.places.items():
        headings.append(cards_heading(game, place))
        if most > 1:
            headings.append(usual_heading(game, Meaning(ColumnKind.ONE_CARD, place, 1)))
    headings += deal_headings(game)
    if game.setting:
        headings += [f"{side} low" for side in game.setting.sides]
    elif game.main_bet:
        headings.append("choice")
    headings += [name for name, bet in game.bets.items() if bet.role is not Role.BONUS]
    if game.device:
        headings.append("bets")
    if game.has_runs:
        headings += ["events", *(mark.name for mark in game.marks)]
    headings += _meanings_of_prizes(game)
    headings += ["bet type", "amount", "net", "house net"]
    if stakes_are_all_logged(game):
        headings.append("returned")
    if game.showdown:
        headings.append("winner")
    return [*dict.fromkeys(headings), "ignore"]


def stakes_are_all_logged(game: Game) -> bool:
    """Whether a seat's opening bets are all that it can stake."""
    return not (game.main_bet or game.offers or game.companions or game.has_runs)


def cards_heading(game: Game, place: str) -> str:
    """The usual heading for what a place is dealt, such as "dealer cards" or "spin"."""
    if game.device:
        return VERBS[place]
    return f"{place} cards"


def deal_headings(game: Game) -> dict[str, str]:
    """Each heading that the game gives to a single deal, with the place that it is dealt to."""
    places = {}
    for deal in game.deals:
        for heading in deal.logged_as:
            places[heading] = deal.to
    return places


def _names_a_bet_on_numbers(game: Game, words: str) -> bool:
    """Whether a heading's slug is like that of "split 17-20"."""
    for bet in game.bets.values():
        if not bet.spots:
            continue
        if any(re.match(rf"{re.escape(name)}-[0-9]", words) for name in bet.spellings):
            return True
    return False


@lru_cache(maxsize=4)
def own_meanings(game: Game) -> dict[str, Meaning]:
    """The meaning of each plain heading. Where one has two, a bet's comes before any other."""
    meanings = {name: Meaning(ColumnKind.DETAIL, name) for name in DETAILS}
    meanings["net"] = NET
    meanings["choice"] = Meaning(ColumnKind.CHOICE)
    meanings["choices"] = Meaning(ColumnKind.CHOICE)
    for number in range(1, len(game.decisions) + 1):
        meanings[f"choice{number}"] = Meaning(ColumnKind.CHOICE, str(number))
    meanings |= _meanings_of_low_hands(game)
    if game.turn:
        meanings["moves"] = Meaning(ColumnKind.CHOICE)
    if game.device:
        meanings["bets"] = Meaning(ColumnKind.LISTED_BETS)
    if game.has_runs:
        meanings["events"] = Meaning(ColumnKind.LISTED_BETS)
    for mark in game.marks:
        meanings.setdefault(plain_heading(mark.name), Meaning(ColumnKind.MARK, mark.name))
    meanings |= _meanings_of_prizes(game) | _meanings_of_cards(game) | _meanings_of_bets(game)
    meanings.pop("", None)  # A name that is all punctuation must not claim every blank heading.
    return meanings


def _meanings_of_low_hands(game: Game) -> dict[str, Meaning]:
    """The player's low hand is that seat's choice."""
    if game.setting is None:
        return {}
    player, dealer = game.setting.sides
    meanings = {}
    for words in ("low", "lowhand", "lowcards", "front", "fronthand"):
        meanings[words] = meanings[player + words] = Meaning(ColumnKind.CHOICE)
        meanings[plain_heading(dealer + words)] = DEALERS_LOW
    return meanings


def _meanings_of_prizes(game: Game) -> dict[str, Meaning]:
    meanings = {}
    if game.meter:
        meanings["meter"] = METER
    if game.envy_bets:
        meanings["envy"] = ENVY
    return meanings


def _meanings_of_cards(game: Game) -> dict[str, Meaning]:
    meanings = {}
    if device := game.device:
        for heading in (device.name, VERBS[device.name], "winningnumber"):
            meanings[heading] = Meaning(ColumnKind.CARDS, device.name)
    else:
        for place, ending in product(game.places, ("cards", "card", "hand")):
            meanings[plain_heading(place + ending)] = Meaning(ColumnKind.CARDS, place)
    for heading, ending in product(deal_headings(game), ("", "cards", "card")):
        meanings[plain_heading(heading + ending)] = Meaning(ColumnKind.ONE_DEAL, heading)
    return meanings


def _meanings_of_bets(game: Game) -> dict[str, Meaning]:
    meanings = {}
    for name, bet in game.bets.items():
        if bet.role is Role.BONUS:
            continue  # It takes no stake.
        kind = _KIND_FOR_ROLE.get(bet.role, ColumnKind.FOLLOWING_BET)
        for spelling, ending in product(bet.spellings, ("", "bet")):
            meanings[plain_heading(spelling + ending)] = Meaning(kind, name)
    return meanings

"""Reads a log's header: which column holds each thing, and whether any is missing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from certification.audit.headers.header import Header
from certification.audit.headers.header_advice import has_no_column, looks_like_money
from certification.audit.headers.headings import cards_heading, usual_heading
from certification.audit.headers.meanings import (
    AMOUNT,
    BET_NAME,
    DEALERS_LOW,
    ENVY,
    HOUSE_NET,
    LISTED_BETS,
    METER,
    NET,
    ROUND,
    WINNER,
    ColumnKind,
    Meaning,
    plain_heading,
)
from certification.audit.headers.named_columns import Named, column_option, unmet_names
from certification.audit.headers.other_headings import first_other_meanings
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.words import quoted
from rules.model.game import Game

# An unknown heading that is this much like a bet's name, out of 1, is taken for a misspelling.
_MISSPELT = 0.75
_MOST_TO_IGNORE = 10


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
    # The columns that have no heading and no meaning. They are ignored too, if they hold anything.
    unheaded: Sequence[int] = ()
    # What the `net` column holds: NET, HOUSE_NET or RETURNED.
    net_meaning: Meaning = NET
    # The table's marks, such as the point, by name.
    marks: dict[str, int] = field(default_factory=dict)
    # What the meter showed, and the envy that a seat was paid apart from its net.
    meter: int | None = None
    envy: int | None = None
    # Where hands are set, the dealer's low hand.
    dealers_low: int | None = None

    def padded(self, cells: Sequence[str]) -> list[str]:
        """A copy of a row's cells, with a blank for each column that the row stops short of."""
        missing = len(self.header) - len(cells)
        return [*cells, *[""] * missing]

    def players_net(self, amount: Cents, stakes: Mapping[str, Cents]) -> Cents:
        """What a seat won, given the amount in its `net` column."""
        if self.net_meaning == NET:
            return amount
        if self.net_meaning == HOUSE_NET:
            return -amount
        if amount < 0:
            raise InputError("What is returned cannot be less than nothing. Is it the net?")
        return amount - sum(stakes.values())


def find_columns(game: Game, header: Sequence[str], named: Named = ()) -> Columns:
    """The columns under a header. One that repeats or lacks a needed heading is refused."""
    read = Header(game, header, named)
    cards = _card_columns(read)
    _refuse_if_lacking(read, cards, named)
    known = read.known
    choices = read.of_kind(ColumnKind.CHOICE)
    net_meaning = next((meaning for meaning in known if meaning.kind is ColumnKind.NET), NET)
    used = set(known.values()) - _unused_deals(read, cards)
    winner = known.get(WINNER)
    if winner is not None and net_meaning in known:
        used.remove(winner)  # The payouts say who won.
        winner = None
    unused = [column for column in range(len(header)) if column not in used]
    return Columns(
        header=header,
        cards=cards,
        bets=read.of_kind(ColumnKind.OPENING_BET) | read.of_kind(ColumnKind.OFFERED_BET),
        listed_bets=known.get(LISTED_BETS),
        choices=[choices[number] for number in sorted(choices)],
        following=read.of_kind(ColumnKind.FOLLOWING_BET),
        net=known.get(net_meaning),
        details=read.of_kind(ColumnKind.DETAIL),
        bet_and_amount=(known[BET_NAME], known[AMOUNT]) if BET_NAME in known else None,
        winner=winner,
        ignored=[header[column] for column in unused if header[column]],
        unheaded=[column for column in unused if not header[column]],
        net_meaning=net_meaning,
        marks=read.of_kind(ColumnKind.MARK),
        meter=known.get(METER),
        envy=known.get(ENVY),
        dealers_low=known.get(DEALERS_LOW),
    )


def _card_columns(header: Header) -> dict[str, list[int]]:
    """For each place, the columns that hold its cards, in the order of dealing."""
    whole = header.of_kind(ColumnKind.CARDS)
    deals = header.of_kind(ColumnKind.ONE_DEAL)
    cards = {}
    for place in header.game.places:
        # Each column, after the number of the card with which it starts.
        numbered = list(header.single_cards(place).items())
        if place in whole:
            numbered.append((0, whole[place]))
        else:
            for deal in header.game.deals:
                for number, heading in enumerate(deal.logged_as, start=deal.start + 1):
                    if deal.to == place and heading in deals:
                        numbered.append((number, deals[heading]))
        if numbered:
            cards[place] = [column for _, column in sorted(numbered)]
    return cards


def _unused_deals(header: Header, cards: Mapping[str, list[int]]) -> set[int]:
    """Columns such as "flop", where another has all the cards of their place."""
    return set(header.of_kind(ColumnKind.ONE_DEAL).values()).difference(*cards.values())


def _refuse_if_lacking(header: Header, cards: Mapping[str, list[int]], named: Named) -> None:
    game = header.game
    has_other_stakes = LISTED_BETS in header.known or header.of_kind(ColumnKind.OPENING_BET)
    if game.has_runs and BET_NAME in header.known and has_other_stakes:
        raise InputError(
            f"A log of {game.name} that has a row for each bet cannot give stakes in another "
            "column too, since no row would hold their net. Keep to one way, or leave a column "
            "out with --column."
        )
    # A row may hold a whole run, with its rolls among its events.
    may_list_rolls = game.has_runs and LISTED_BETS in header.known
    missing = []
    for place in game.places:
        if place in cards:
            missing += _missing_single_cards(header, place)
        elif not may_list_rolls:
            missing.append(cards_heading(game, place))
    if ROUND not in header.known:
        missing.append("round")
    # What to say besides, where a column that is not known may be the cause.
    doubt = ""
    has_net = bool(header.of_kind(ColumnKind.NET))
    if WINNER in header.known and not header.has_stakes and not has_net:
        if money := [column for column in header.unknown if looks_like_money(header.cells[column])]:
            missing += ["net", "bet type", "amount"]
            shown = money[:_MOST_TO_IGNORE]
            options = " ".join(column_option(header.cells, column, "ignore") for column in shown)
            doubt = f"To check the results alone, and no payout, add {options}"
    else:
        missing += _missing_play(header, has_net)
        for bet, column in _misspelt_bets(header).items():
            missing.append(bet)
            option = column_option(header.cells, column, "ignore")
            doubt = f"If {quoted(header.cells[column])} is not a bet, add {option}"
    if missing:
        message = has_no_column(game, header.cells, missing, header.unknown)
        lines = [message, doubt, unmet_names(named, [header.cells])]
        raise InputError("\n".join(filter(None, lines)))


def _missing_single_cards(header: Header, place: str) -> list[str]:
    """The cards with no column, where others have one each. To skip one would fake a misdeal."""
    game = header.game
    numbers = header.single_cards(place)
    later_deals = header.of_kind(ColumnKind.ONE_DEAL).keys()
    if not numbers or any(column in header.given for column in numbers.values()):
        return []  # A column that the auditor names may hold several cards.
    wanted = set(range(1, game.places[place] + 1))
    if game.hands_can_bust or game.deal_until:
        wanted = set(range(1, max(numbers) + 1))
    for deal in game.deals:
        if deal.to == place and not later_deals.isdisjoint(deal.logged_as):
            wanted -= set(range(deal.start + 1, deal.stop + 1))
    absent = sorted(wanted - numbers.keys())
    return [usual_heading(game, Meaning(ColumnKind.ONE_CARD, place, number)) for number in absent]


def _missing_play(header: Header, has_net: bool) -> list[str]:
    """What a log with stakes needs, and lacks: its net, its choices or its bets."""
    missing = []
    if not has_net:
        missing.append("net")
    if header.lacks_choices:
        missing.append(usual_heading(header.game, Meaning(ColumnKind.CHOICE)))
    if BET_NAME in header.known and AMOUNT not in header.known:
        missing.append("amount")
    elif AMOUNT in header.known and BET_NAME not in header.known:
        missing.append("bet type")
    elif not header.has_stakes:
        missing += ["events"] if header.game.has_runs else header.game.opening_bets
    return missing


def _misspelt_bets(header: Header) -> dict[str, int]:
    """Bets with no column, each with one that looks like it. Others may be bets nobody made."""
    if not header.has_stakes or BET_NAME in header.known:
        return {}
    game = header.game
    unknown = {plain_heading(header.cells[column]): column for column in header.unknown}
    strange = sorted(unknown.keys() - first_other_meanings(game).keys())
    logged = header.of_kind(ColumnKind.OPENING_BET) | header.of_kind(ColumnKind.OFFERED_BET)
    misspelt = {}
    for bet in [*game.opening_bets, *(offer.bet for offer in game.offers)]:
        if bet in logged:
            continue
        if nearest := get_close_matches(plain_heading(bet), strange, n=1, cutoff=_MISSPELT):
            misspelt[bet] = unknown[nearest[0]]
    return misspelt

"""What a piece of wording can be speaking of.

It is taken to speak of every rule, but for those that are named here. One of them is left out
only if the piece's own words are silent on it, and most only if its file has a blank for it.
"""

from contextlib import suppress
from dataclasses import dataclass

from rules.basics.errors import InputError
from rules.guests.written import typed
from rules.guests.written.blanks import Asks, Blank, without_blanks
from rules.guests.written.filling import words_for
from rules.guests.written.pieces import Piece
from rules.model.bets import Bet
from rules.model.game import Game


@dataclass(frozen=True)
class Topics:
    """The parts of the rules on which one piece rests."""

    # What the piece says, without its blanks.
    words: str
    # The bets whose terms it may give, and those of them whose paytables it may describe.
    bets: frozenset[str]
    described: frozenset[str]
    # Whether it may tell how the round is played, and not only which cards its bets are paid on.
    whole_round: bool
    amounts: bool
    decks: bool
    qualifier: bool
    # The bets for which a blank gives the size, and the lowest winning hand.
    sized_by_blank: frozenset[str]
    lowest_by_blank: frozenset[str]
    # The bets for which it gives the pay on one hand, to which a new line could be an exception.
    paid_by_line: frozenset[str]


def topics_of(piece: Piece, written_for: Game, game: Game) -> Topics:
    """`game` is the one that it would be printed for."""
    words = " ".join(without_blanks(passage.text.text) for passage in piece.passages_for(game))
    described = _bets_described(piece, words, written_for)
    bets = described
    if piece.bet is None or typed.speaks_of_all_bets(words):
        bets = frozenset(written_for.bets)
    unspoken = _bets_passed_over(piece, words, written_for)
    bets, described = bets - unspoken, described - unspoken
    is_of_the_main_bet = not described.isdisjoint(_main_bets(written_for))
    # A label such as "Pair Plus" names no hand.
    unlabelled = words
    for bet in written_for.bets.values():
        unlabelled = unlabelled.replace(bet.label, "_")

    def is_left_to(blank: Blank) -> bool:
        """Whether the file has this blank, and the piece does not also spell its hand out."""
        with suppress(InputError):
            words_for(blank, game)
            is_typed = typed.names_a_hand(unlabelled, words_for(blank, written_for))
            return blank in piece.writer.blanks and not is_typed
        return False

    def bets_with(asks: Asks, blanks: set[Blank]) -> frozenset[str]:
        return frozenset(blank.name for blank in blanks if blank.asks is asks)

    sized = bets_with(Asks.SIZE, piece.writer.blanks)
    lowest = set()
    for name in bets_with(Asks.LOWEST_HAND, piece.writer.blanks):
        if is_left_to(Blank(Asks.LOWEST_HAND, name)):
            lowest |= _paid_alike(name, written_for) & _paid_alike(name, game)
    pays = [pay for name in bets for pay in written_for.bets[name].winning_odds]
    qualifier_is_blank = is_left_to(Blank(Asks.QUALIFIER))
    return Topics(
        words=words,
        bets=bets,
        described=described,
        whole_round=piece.bet is None
        or is_of_the_main_bet
        or typed.speaks_of_the_dealers_play(words),
        amounts=typed.speaks_of_amounts(words, pays),
        decks=typed.speaks_of_decks(words),
        qualifier=not qualifier_is_blank and _may_give_qualifier(unlabelled, written_for),
        sized_by_blank=frozenset() if typed.speaks_of_sizes(words) else sized,
        lowest_by_blank=frozenset(lowest),
        paid_by_line=bets_with(Asks.PAY_ON, piece.blanks),
    )


def _paid_alike(name: str, game: Game) -> set[str]:
    """A bet, and the others that look the same hand up in the same paytable."""
    if name not in game.bets:
        return set()
    lookups = game.bets[name].lookups()
    return {other.name for other in game.bets.values() if other.lookups() == lookups}


def _may_give_qualifier(words: str, game: Game) -> bool:
    with suppress(InputError):
        if typed.names_a_hand(words, words_for(Blank(Asks.QUALIFIER), game)):
            return True
    return typed.speaks_of_the_dealers_play(words)


def _bets_described(piece: Piece, words: str, game: Game) -> frozenset[str]:
    """Its own bet, or else the main bets, with any others that it names or that take shares."""
    described = {blank.bet for blank in piece.blanks if blank.bet and blank.bet in game.bets}
    if piece.bet:
        described.add(piece.bet)
    else:
        described |= _main_bets(game)
    described |= {name for name, bet in game.bets.items() if _is_named(bet, words)}
    for name in list(described):
        described |= {part.name for part in game.shared_among(game.bets[name])}
    return frozenset(described)


def _bets_passed_over(piece: Piece, words: str, game: Game) -> set[str]:
    """The bets that a piece's file is silent on, unless the piece does name them after all."""
    if typed.speaks_of_all_bets(words):
        return set()
    named = {piece.bet, *(blank.bet for blank in piece.blanks)}
    passed_over = set()
    for name in piece.writer.silent_on.intersection(game.bets) - named:
        if not _is_named(game.bets[name], words):
            passed_over.add(name)
    return passed_over


def _is_named(bet: Bet, words: str) -> bool:
    return any(typed.names(words, spelling) for spelling in bet.spellings)


def _main_bets(game: Game) -> set[str]:
    """The bets that the round is played for. Where nothing is chosen, all of them are."""
    if game.main_bet is None:
        return set(game.bets)
    return {bet.name for bet in game.counted_with(game.main_bet.name)}

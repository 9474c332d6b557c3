"""The rules that a piece of wording rests on, since it can be speaking of them.

It is taken to speak of every rule, but for those that are named here. One of them is left out
only if the piece's own words are silent on it, and most only if its file has a blank for it.
"""

from contextlib import suppress
from dataclasses import dataclass

from rules.basics.errors import InputError
from rules.guests.written import own_words
from rules.guests.written.blanks import Blank, BlankKind, without_blanks
from rules.guests.written.filling import words_for
from rules.guests.written.pieces import Piece
from rules.model.bets import Bet, Role
from rules.model.game import Game
from rules.wording.hand_titles import line_title


@dataclass(frozen=True)
class Grounds:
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


def grounds_of(piece: Piece, written_for: Game, game: Game) -> Grounds:
    """`game` is the one that it would be printed for."""
    passages = piece.passages_for(written_for)
    words = " ".join(without_blanks(passage.text.text) for passage in passages)
    unspoken = _bets_passed_over(piece, words, written_for, game)
    described = _bets_described(piece, words, written_for) - unspoken
    bets = described
    if piece.bet is None or own_words.speaks_of_all_bets(words):
        bets = frozenset(written_for.bets) - unspoken
    is_of_the_main_bet = not described.isdisjoint(_main_bets(written_for))
    # A label such as "Pair Plus" names no hand.
    unlabelled = words
    for bet in written_for.bets.values():
        unlabelled = unlabelled.replace(bet.label, "_")
    hand_blanks = _hand_blanks_relied_on(piece, unlabelled, written_for, game)
    lowest = set()
    for name in _bets_with(BlankKind.LOWEST_HAND, hand_blanks):
        lowest |= _paid_alike(name, written_for) & _paid_alike(name, game)
    sized = _bets_with(BlankKind.SIZE, piece.source.blanks)
    pays = [pay for name in bets for pay in written_for.bets[name].winning_odds]
    qualifier_is_blank = Blank(BlankKind.QUALIFIER) in hand_blanks
    return Grounds(
        words=words,
        bets=bets,
        described=described,
        whole_round=piece.bet is None
        or is_of_the_main_bet
        or own_words.speaks_of_the_dealers_play(words),
        amounts=own_words.speaks_of_amounts(words, pays)
        or _lends_a_pay_to_another_hand(piece, unlabelled, written_for),
        decks=own_words.speaks_of_decks(words),
        qualifier=not qualifier_is_blank and _may_give_qualifier(unlabelled, written_for),
        sized_by_blank=frozenset() if own_words.speaks_of_sizes(words) else sized,
        lowest_by_blank=frozenset(lowest),
        paid_by_line=_bets_with(BlankKind.PAY_ON, piece.blanks),
    )


def _bets_with(kind: BlankKind, blanks: set[Blank]) -> frozenset[str]:
    return frozenset(blank.name for blank in blanks if blank.kind is kind)


def _hand_blanks_relied_on(piece: Piece, words: str, written_for: Game, game: Game) -> set[Blank]:
    """Its file's blanks for a hand that can still be filled, if it does not spell that hand out."""
    relied_on = set()
    for blank in piece.source.blanks:
        if blank.kind in (BlankKind.QUALIFIER, BlankKind.LOWEST_HAND):
            with suppress(InputError):
                words_for(blank, game)
                if not own_words.names_a_hand(words, words_for(blank, written_for)):
                    relied_on.add(blank)
    return relied_on


def _lends_a_pay_to_another_hand(piece: Piece, words: str, game: Game) -> bool:
    """Whether it takes a pay from a paytable, and names a line that no blank of its own asks for.

    "A straight flush pays {highest pair-plus pay}" is true only while the amounts stay as they are.
    """
    for hand in sorted((blank.hand for blank in piece.blanks if blank.hand), key=len, reverse=True):
        words = own_words.without_name(words, hand)
    for blank in piece.blanks:
        if blank.kind in (BlankKind.HIGHEST_PAY, BlankKind.PAY_ON) and blank.name in game.bets:
            lines = game.bets[blank.name].lines()
            if any(own_words.names(words, line_title(line.matcher)) for line in lines):
                return True
    return False


def _paid_alike(name: str, game: Game) -> set[str]:
    """A bet, and the others that look the same hand up in the same paytable."""
    if name not in game.bets:
        return set()
    lookups = game.bets[name].lookups()
    return {other.name for other in game.bets.values() if other.lookups() == lookups}


def _may_give_qualifier(words: str, game: Game) -> bool:
    with suppress(InputError):
        if own_words.names_a_hand(words, words_for(Blank(BlankKind.QUALIFIER), game)):
            return True
    return own_words.speaks_of_the_dealers_play(words)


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


def _bets_passed_over(piece: Piece, words: str, written_for: Game, game: Game) -> set[str]:
    """The bets that a piece's file is silent on, unless the piece does name them after all.

    Nor can it be silent on a bet that a player now has to make.
    """
    if own_words.speaks_of_all_bets(words):
        return set()
    named = {piece.bet, *(blank.bet for blank in piece.blanks)}
    compulsory = _companions(game) - _companions(written_for)
    passed_over = set()
    for name in piece.source.silent_on.intersection(written_for.bets) - named - compulsory:
        if not _is_named(written_for.bets[name], words):
            passed_over.add(name)
    return passed_over


def _companions(game: Game) -> set[str]:
    return {name for name, bet in game.bets.items() if bet.role is Role.COMPANION}


def _is_named(bet: Bet, words: str) -> bool:
    return any(own_words.names(words, spelling) for spelling in bet.spellings)


def _main_bets(game: Game) -> set[str]:
    """The bets that the round is played for. Where nothing is chosen, all of them are."""
    if game.main_bet is None:
        return set(game.bets)
    return {bet.name for bet in game.counted_with(game.main_bet.name)}

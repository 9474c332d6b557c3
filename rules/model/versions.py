"""The versions of a game with lettered paytables. Each is a plain game, with one letter of each."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import product
from typing import TypeAlias

from rules.basics.errors import Fault, FileError
from rules.basics.words import listing
from rules.model.bets import Bet, Lookup, Paytable
from rules.model.claims import AnyClaim, LetterPairs
from rules.model.conditions import turn_on_choices
from rules.model.game import Game
from rules.model.lettering import Lettered
from rules.model.pays import LOSES
from rules.model.paytables import pay_lists
from rules.model.steps import conditions_of
from rules.model.whole_units import in_whole_units

# A letter for each of some lettered paytables, by their names.
Letters: TypeAlias = Mapping[str, str]


def lettered_in(game: Game) -> Mapping[str, Lettered]:
    if game.lettering is None:
        return {}
    return game.lettering.lists


def standing_letters(game: Game) -> dict[str, str]:
    return {name: lettered.standing for name, lettered in lettered_in(game).items()}


def all_claims(game: Game) -> tuple[AnyClaim, ...]:
    """A game's claims, whatever letters they are about."""
    if game.lettering is None:
        return game.claims
    return game.lettering.claims


def version_of(game: Game, letters: Letters) -> Game:
    """The plain game that has these letters, and the standing letter of any other paytable."""
    if game.lettering is None:
        return game
    chosen = standing_letters(game) | dict(letters)
    bets = dict(game.bets)
    for name, lettered in game.lettering.lists.items():
        for bet in game.bets:
            bets[bet] = _paid_from(bets[bet], lettered, lettered.tables[chosen[name]])
    claims = [claim for claim in game.lettering.claims if set(claim.letters) <= chosen.items()]
    return in_whole_units(replace(game, bets=bets, claims=tuple(claims), lettering=None))


def with_tables_in_play(game: Game, letters: Letters) -> Game:
    """The game as it would be if its file put these letters in play."""
    assert game.lettering
    lists = dict(game.lettering.lists)
    for name, letter in letters.items():
        lists[name] = replace(lists[name], in_play=letter)
    return replace(version_of(game, letters), lettering=replace(game.lettering, lists=lists))


def _paid_from(bet: Bet, lettered: Lettered, table: Paytable | Bet) -> Bet:
    """A bet with one letter's pays, if it is paid from that list at all."""
    if not isinstance(table, Paytable):
        if bet.name == lettered.name:
            return table
        return bet
    otherwise = table.otherwise
    if otherwise is None and bet.name in lettered.losing_unlisted:
        otherwise = LOSES
    rules = []
    for rule in bet.rules:
        if isinstance(rule.pays, Lookup) and rule.pays.table.name == lettered.name:
            lookup = replace(rule.pays, table=table, otherwise=otherwise)
            rules.append(replace(rule, pays=lookup))
        else:
            rules.append(rule)
    return replace(bet, rules=tuple(rules))


def lists_paying(game: Game, opening: str) -> list[str]:
    """The lettered paytables of an opening bet, and of the bets that follow from it."""
    bets = game.counted_with(opening)
    shares = [part for bet in bets for part in game.shared_among(bet)]
    used = pay_lists(game, [*bets, *shares])
    return [name for name in lettered_in(game) if name in used]


def lists_bearing_on(game: Game, opening: str) -> list[str]:
    """A bet's own lettered paytables, and those of the main bet, which can change the play."""
    names = set(lists_paying(game, opening))
    if game.main_bet:
        names.update(lists_paying(game, game.main_bet.name))
    return [name for name in lettered_in(game) if name in names]


def lists_played_together(game: Game) -> list[str]:
    """The lettered paytables of the main bet, and of each side bet that a decision may bear on."""
    if not game.decisions:
        return []
    of_the_cards = [deal.when for deal in game.deals]
    for step in game.draws:
        of_the_cards += conditions_of(step)
    names = set()
    for name, opening in game.counted_bets.items():
        of_the_rules = [rule.when for bet in game.counted_with(name) for rule in bet.rules]
        if opening.forfeited_by_fold or turn_on_choices([*of_the_cards, *of_the_rules]):
            names.update(lists_bearing_on(game, name))
    return [name for name in lettered_in(game) if name in names]


def lists_to_combine(game: Game) -> list[list[str]]:
    """The groups of lettered paytables within which every combination of letters is checked.

    One side bet's letter never bears on another's figures. But a player who plays for several side
    bets at once may gain under just one pairing of their letters.
    """
    groups = [lists_bearing_on(game, opening) for opening in game.counted_bets]
    return [*groups, lists_played_together(game)]


def letters_on(game: Game, opening: str, letters: Letters) -> LetterPairs:
    """Those of a version's letters that bear on one bet."""
    return tuple(sorted((name, letters[name]) for name in lists_bearing_on(game, opening)))


def each_choice(game: Game, names: Iterable[str]) -> list[dict[str, str]]:
    """Every way to take one letter of each of some paytables. Of no paytables there is one way."""
    offered = {name: lettered_in(game)[name].tables for name in names}
    return [dict(zip(offered, letters, strict=True)) for letters in product(*offered.values())]


def choices_to_check(game: Game) -> list[dict[str, str]]:
    """The versions that `lists_to_combine` calls for, with the standing letters first.

    FROZEN: certificates rest on which they are, and on their order.
    """
    standing = standing_letters(game)
    others: list[dict[str, str]] = []
    for names in lists_to_combine(game):
        for letters in each_choice(game, names):
            if standing | letters not in [standing, *others]:
                others.append(standing | letters)

    def places(letters: Letters) -> list[int]:
        return [
            list(lettered_in(game)[name].tables).index(letters[name]) for name in sorted(letters)
        ]

    return [standing, *sorted(others, key=places)]


def check_tables_in_play(game: Game) -> None:
    """Refuses a game that cannot be played, since it does not say which of its letters is used."""
    faults = []
    for name, lettered in lettered_in(game).items():
        if lettered.in_play is None:
            message = (
                f"{name} has the lettered paytables {listing(lettered.tables)}, and none is said "
                "to be in play. Name the one on the floor, here or in a variant: "
                f'"in-play: {{{name}: {lettered.standing}}}".'
            )
            faults.append(Fault(message, lettered.location))
    if faults:
        raise FileError(*faults)

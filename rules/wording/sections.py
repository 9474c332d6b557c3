"""A whole game's rules in words, section by section."""

from typing import NamedTuple

from rules.model.bets import Bet
from rules.model.game import Game
from rules.wording.bets.settling import pays_in_words
from rules.wording.bets.whole import bet_in_words
from rules.wording.hands import hands_heading, hands_in_words
from rules.wording.round import paying_in_words, shoe_in_words, steps_in_words
from rules.wording.specials import special_meanings


class Section(NamedTuple):
    """The sentences on one part of a game's rules."""

    title: str
    sentences: list[str]
    # Whether all of it comes from the game that this one extends.
    inherited: bool
    # Whether each sentence is an item of a list, which needs a line of its own.
    is_list: bool = False


def rules_in_words(game: Game) -> list[Section]:
    """The round, the hands, each bet and the paying. A section with nothing to say is left out."""
    sections = [_round_section(game), _hands_section(game)]
    if game.setting:
        from rules.wording.setting.house_way import house_way_in_words

        way = list(house_way_in_words(game.setting))
        inherited = _inherits(game, "house-way", "options")
        sections.append(Section("The house way", way, inherited, is_list=True))
    if game.marks:
        sections += _mark_sections(game)
    for bet in game.bets.values():
        sections.append(_bet_section(game, bet))
    sections.append(_paying_section(game))
    return [section for section in sections if section.sentences]


def _round_section(game: Game) -> Section:
    sentences = [shoe_in_words(game.shoe), *steps_in_words(game)]
    inherited = _inherits(game, "deck", "wheel", "dice", "round", "moves")
    if game.turn:
        # Its options switch steps and moves on and off.
        inherited = inherited and _inherits(game, "options")
    return Section("The round", sentences, inherited)


def _hands_section(game: Game) -> Section:
    sentences = list(hands_in_words(game))
    for special in special_meanings(game):
        sentences.append(special.as_sentence)
    inherited = _inherits(game, "hands", "rankings", "setting", "showdown", "options")
    return Section(hands_heading(game), sentences, inherited)


def _mark_sections(game: Game) -> list[Section]:
    from rules.wording.lasting.marks import mark_in_words, mark_title

    inherited = _inherits(game, "table", "dice", "options")
    return [
        Section(f"The {mark_title(mark)}", list(mark_in_words(game, mark)), inherited)
        for mark in game.marks
    ]


def _bet_section(game: Game, bet: Bet) -> Section:
    inherited = _inherits(game, "limits", "payouts") and game.origin.inherits("bets", bet.name)
    sentences = list(bet_in_words(game, bet))
    if game.is_settled_by_hand(bet):
        # What a natural pays is the first thing that anyone asks of such a game.
        sentences += pays_in_words(game, bet)
    elif bet.lasting:
        from rules.wording.lasting.terms import tables_in_words

        sentences += tables_in_words(game, bet)
    if game.is_settled_by_hand(bet) or bet.lasting:
        tables = [lookup.table.name for lookup in bet.lookups()]
        has_own_pays = not all(game.origin.inherits("paytables", table) for table in tables)
        inherited = inherited and _inherits(game, "options") and not has_own_pays
    return Section(bet.label, sentences, inherited)


def _paying_section(game: Game) -> Section:
    return Section("Paying", list(paying_in_words(game)), _inherits(game, "procedure", "payouts"))


def _inherits(game: Game, *file_sections: str) -> bool:
    """Whether the game's own file leaves all of these top-level sections to its parent."""
    return all(map(game.origin.inherits, file_sections))

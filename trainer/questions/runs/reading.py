"""Reads an answer that says what is done with each of several bets."""

import re
from collections import Counter

from rules.basics.errors import InputError
from rules.basics.words import listing
from rules.model.bets import IN_PRISON, Bet
from rules.model.vocabulary import Named
from rules.referee.runs.table import Table
from trainer.questions.runs.deeds import Deed, read_deed
from trainer.questions.settling.names import plain
from trainer.questions.settling.reading import clauses_in
from trainer.questions.settling.results import without_fillers

_THE_REST = ""
_WORDS_FOR_THE_REST = ("all", "everything", "rest", "others")


def read_deeds(table: Table, answer: str) -> dict[str, Deed]:
    """The deed for each bet that is named. One that is named again is corrected."""
    meanings = _meanings(table)
    longest_first = sorted(meanings, key=len, reverse=True)
    choices = "|".join(f"({_pattern(spelling)})" for spelling in longest_first)
    names_pattern = re.compile(rf"(?<![a-z])(?:{choices})(?![a-z])")
    deeds: dict[str, Deed] = {}
    for clause in clauses_in(_without_apostrophes(answer)):
        names, pieces, start = [], [], 0
        for found in names_pattern.finditer(clause):
            assert found.lastindex
            names.append(meanings[longest_first[found.lastindex - 1]])
            pieces.append(clause[start : found.start()])
            start = found.end()
        pieces.append(clause[start:])
        if not names:
            labels = listing((table.game.bet(name).label for name in table.standing), "or")
            raise InputError(f"Name the bet: {labels}.")
        if any(map(without_fillers, pieces[1:-1])):
            raise InputError("Put a comma between one bet and the next.")
        if _THE_REST in names:
            names.remove(_THE_REST)
            names += [name for name in table.standing if name not in deeds]
        for name in filter(None, names):
            deeds[name] = read_deed(table.game, table.standing[name], " ".join(pieces))
    return deeds


def without_its_name(table: Table, name: str, answer: str) -> str:
    """An answer about one bet, which may begin with that bet's full name."""
    typed = plain(_without_apostrophes(answer))
    for spelling in table.game.bet(name).spellings:
        typed = re.sub(rf"^{_pattern(_spaced(spelling))}(?![a-z])", "", typed)
    return typed


def _meanings(table: Table) -> dict[str, str]:
    """Every way to name each bet. A short name serves only where no other bet shares it."""
    game = table.game
    full: dict[str, str] = {}
    short: list[tuple[str, str]] = []
    for name in table.standing:
        bet = game.bet(name)
        kinds = [*game.bets[bet.kind].spellings]
        kinds += game.procedure.words.other_names(Named.BET, bet.kind)
        which = _which_of_its_kind(bet)
        full |= {_spaced(kind + which): name for kind in kinds}
        forms = {_spaced(kind) for kind in kinds}
        if bet.lasting and bet.lasting.behind:
            last_word = _spaced(game.bets[bet.kind].label).split()[-1]
            forms |= {last_word, _spaced(last_word + which)}
        short += [(form, name) for form in sorted(forms)]
    owners = Counter(form for form, _ in short)
    meanings = dict.fromkeys(_WORDS_FOR_THE_REST, _THE_REST)
    meanings |= {form: name for form, name in short if owners[form] == 1}
    return {spelling: name for spelling, name in (meanings | full).items() if spelling}


def _which_of_its_kind(bet: Bet) -> str:
    """The words that tell a bet from others of its kind, as they follow the kind: " 6"."""
    words = ""
    if bet.spot and len(bet.spots) > 1:
        words += f" {bet.spot.name}"
    if bet.is_set_apart:
        words += IN_PRISON
    return words


def _without_apostrophes(text: str) -> str:
    return re.sub("['’]", "", text)


def _spaced(name: str) -> str:
    return " ".join(re.split(r"[\s_-]+", plain(_without_apostrophes(name)))).strip()


def _pattern(spelling: str) -> str:
    """Matches a name however its words are joined, but never the start of a longer number."""
    pattern = "[ _-]*".join(map(re.escape, spelling.split()))
    if spelling[-1:].isdigit():
        pattern += "(?![0-9]|[.,][0-9])"
    return pattern

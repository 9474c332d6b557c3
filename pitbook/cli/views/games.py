"""A list of games, and one game's resolved rules, in the terminal."""

from collections.abc import Mapping

from pitbook.cli.views.lettered import print_lettered_paytables
from pitbook.cli.views.output import heading, paragraph, say, say_on_one_line, table
from rules.comparing.fingerprint import fingerprint
from rules.model.game import Game
from rules.model.versions import all_claims, lettered_in
from rules.wording.bets.rows import BY_BEST_LINE, paytable_rows
from rules.wording.claims import claimed_text, where_it_holds
from rules.wording.inherited_rows import inherited_rows
from rules.wording.lettered import label_with_letters
from rules.wording.sections import rules_in_words

_INHERITED = "inherited"


def print_game_list(games: Mapping[str, Game]) -> None:
    """The games are given under the names that they are loaded by."""
    rows = [[name, ", ".join(game.counted_bets)] for name, game in games.items()]
    say(table(rows, ["Game", "Bets"], align="ll", wrap=1))


def print_game(game: Game) -> None:
    say_on_one_line(game.name)
    if game.about:
        paragraph(game.about)
    if parent := game.origin.parent:
        paragraph(f"A variant of {parent}. What it leaves to that game is marked {_INHERITED}.")
    say(fingerprint(game))
    for section in rules_in_words(game):
        _marked_heading(section.title, is_inherited=section.inherited)
        for sentence in section.sentences:
            paragraph(sentence, indent="  ", hanging="  ")
    for name in game.paytables:
        if name not in lettered_in(game):
            _print_paytable(game, name)
    print_lettered_paytables(game)
    if game.options:
        _print_options(game)
    if all_claims(game):
        _print_claims(game)


def _print_paytable(game: Game, name: str) -> None:
    heading(f"The {name} paytable")
    inherited = inherited_rows(game, name)
    rows = []
    for title, pay in paytable_rows(game, name):
        rows.append([title, pay, _mark(is_inherited=title in inherited)])
    say(table(rows, align="lrl"))
    if game.paytables[name].table.by_best_line:
        say(BY_BEST_LINE)


def _print_options(game: Game) -> None:
    heading("Options")
    rows = []
    for name, option in game.options.items():
        rows.append([name, option.value, _mark(is_inherited=game.origin.inherits("options", name))])
    say(table(rows, align="lll"))


def _print_claims(game: Game) -> None:
    _marked_heading("Claims", is_inherited=game.origin.inherits("claims"))
    rows = []
    for claim in all_claims(game):
        about = label_with_letters(claim.name, claim.letters) + where_it_holds(game, claim)
        rows.append([about, claim.subject, claimed_text(game, claim)])
    say(table(rows, align="llr"))


def _marked_heading(title: str, *, is_inherited: bool) -> None:
    if is_inherited:
        heading(f"{title} ({_INHERITED})")
    else:
        heading(title)


def _mark(*, is_inherited: bool) -> str:
    return _INHERITED if is_inherited else ""

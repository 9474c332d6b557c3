"""A game's lettered paytables in the terminal."""

from pitbook.cli.views.output import heading, paragraph, say, table, warn
from rules.model.game import Game
from rules.model.versions import lettered_in, standing_letters
from rules.wording.lettered import letters_across, letters_title, pay_rows, what_is_in_play


def print_lettered_paytables(game: Game) -> None:
    for name, lettered in lettered_in(game).items():
        heading(f"The {name} tables")
        for letters in letters_across(lettered):
            rows = pay_rows(game, name, letters)
            say(table(rows, ["Table", *letters], align="l" + "r" * len(letters)))
            say()
        standing = f"The fingerprint and the rules above are those of table {lettered.standing}."
        paragraph(f"{what_is_in_play(lettered)} {standing}", indent="  ")


def warn_of_other_letters(game: Game) -> None:
    """For a command that prices one version of a game."""
    if game.lettering:
        used = letters_title(standing_letters(game).items())
        warn(f'{game.name} is taken with {used}. For its other letters, use "pitbook certify".')

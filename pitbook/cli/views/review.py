"""A game's warnings, for the commands that put its pays in front of people."""

from certification.checks.review import review
from pitbook.cli.views.output import complain
from rules.basics.errors import Fault, FileError
from rules.loading.loader import load_game
from rules.model.game import Game


def print_warning(fault: Fault) -> None:
    complain(str(Fault(f"warning: {fault.message}", fault.location)))


def load_reviewed(name: str) -> Game:
    """Refuses a game in which a winning hand has no pay."""
    game = load_game(name)
    found = review(game)
    if found.errors:
        raise FileError(*found.errors)
    for fault in found.warnings:
        print_warning(fault)
    return game

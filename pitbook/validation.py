"""Reviews any of Pitbook's files: a game, a scenario, an exam, a profile or a letterhead.

It stands above the other packages because those kinds of file belong to several of them.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from certification.checks.profiles import load_profile
from certification.checks.review import Review, review_every_letter
from rules.basics.errors import Fault, Faults, FileError, InputError
from rules.guests.written.review import wording_errors, wording_warnings
from rules.loading.lineage import locate
from rules.loading.loader import load_game, load_submission
from rules.model.game import Game
from rules.scenarios.files import read_scenarios
from rules.syntax.document import kind_of, read_nodes
from trainer.exams.blueprint import load_blueprint
from trainer.exams.outright import check_outright
from trainer.own_rounds.reading import load_own_rounds, wrong_results


@dataclass(frozen=True)
class Validation:
    """The review of each of several files, under the name that it was given by."""

    reviews: dict[str, Review]
    # Whether a warning fails the check.
    strict: bool

    @property
    def has_errors(self) -> bool:
        return any(result.errors for result in self.reviews.values())

    @property
    def passed(self) -> bool:
        has_warnings = any(result.all_warnings for result in self.reviews.values())
        if self.strict and has_warnings:
            return False
        return not self.has_errors


def validate_files(names: list[str], *, strict: bool) -> Validation:
    return Validation({name: review_file(name, names) for name in names}, strict)


def review_file(name: str, beside: Sequence[str] = ()) -> Review:
    """Reviews a file or a bundled game. Whatever is wrong is in the review, and is not raised.

    Where the files `beside` it hold just one game, a blueprint is checked with that game.
    """
    try:
        path = locate(name, Path())
        kind = kind_of(path)
        if kind == "game":
            return _review_game(load_submission(path))
        if kind == "exam":
            return _review_blueprint(path, _only_game(beside))
        if kind == "scenario":
            return _review_rounds(path, beside)
        if kind == "letterhead":
            from pitbook.letterheads.loading import load_letterhead

            load_letterhead(path)
        else:
            load_profile(path)
    except FileError as error:
        return Review(errors=error.faults)
    except InputError as error:
        return Review(errors=[Fault(str(error), location=None)])
    return Review()


def _review_game(game: Game) -> Review:
    result = review_every_letter(game)
    if errors := wording_errors(game):
        result.errors += errors
    else:
        result.warnings += wording_warnings(game)
    return result


def _only_game(names: Sequence[str]) -> Game | None:
    """The game among some files, if just one of them loads as a game."""
    games = []
    for name in names:
        # Its own review says what is wrong with it.
        with suppress(InputError):
            if kind_of(locate(name, Path())) == "game":
                games.append(load_game(name))
    if len(games) != 1:
        return None
    return games[0]


def _review_rounds(path: Path, beside: Sequence[str]) -> Review:
    """Reviews a scenario file under its own game, or if it names none the one beside it."""
    game = None
    if "game" not in read_nodes(path, Faults()):
        game = _only_game(beside)
    return Review(cautions=wrong_results(read_scenarios(path, game)))


def _review_blueprint(path: Path, game: Game | None) -> Review:
    blueprint = load_blueprint(path)
    unchecked = []
    if blueprint.rounds_file and game:
        load_own_rounds(blueprint.rounds_file, game)
    elif blueprint.rounds_file:
        unchecked.append("Its rounds were not settled. To check them, name one game beside it.")
    found = check_outright(path, blueprint, game)
    return Review(
        warnings=found.warnings, cautions=found.cautions, unchecked=unchecked + found.unchecked
    )

"""Reviews any of Pitbook's files: a game, a scenario, an exam or a profile.

It stands above the other packages because those kinds of file belong to three of them.
"""

from dataclasses import dataclass
from pathlib import Path

from certification.checks.profiles import load_profile
from certification.checks.review import Review, review_every_letter
from rules.basics.errors import Fault, FileError, InputError
from rules.loading.lineage import locate
from rules.loading.loader import load_submission
from rules.scenarios import run_scenarios
from rules.syntax.document import kind_of
from trainer.exams.blueprint import load_blueprint

# A file of these kinds is valid if it can be read.
_READERS = {"scenario": run_scenarios, "exam": load_blueprint, "profile": load_profile}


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
        has_warnings = any(result.warnings for result in self.reviews.values())
        if self.strict and has_warnings:
            return False
        return not self.has_errors


def validate_files(names: list[str], *, strict: bool) -> Validation:
    return Validation({name: review_file(name) for name in names}, strict)


def review_file(name: str) -> Review:
    """Reviews a file or a bundled game. Whatever is wrong is in the review, and is not raised."""
    try:
        path = locate(name, Path())
        kind = kind_of(path)
        if kind == "game":
            return review_every_letter(load_submission(path))
        _READERS[kind](path)
    except FileError as error:
        return Review(errors=error.faults)
    except InputError as error:
        return Review(errors=[Fault(str(error), location=None)])
    return Review()

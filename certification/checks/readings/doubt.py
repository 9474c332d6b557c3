"""The one form in which a phrase with two readings is reported."""

from typing import NamedTuple

from rules.basics.errors import Fault, Location
from rules.basics.words import quoted
from rules.model.game import Game


class Doubt(NamedTuple):
    """The two readings of some words, each with a spelling that has no other."""

    reading: str
    spelling: str
    other_reading: str
    other_spelling: str

    def fault(self, game: Game, words: str, location: Location) -> Fault:
        reading = f"{quoted(words)} is read as {self.reading}."
        message = (
            f'{reading} If that is meant, write "{self.spelling}". '
            f'For {self.other_reading}, write "{self.other_spelling}".'
        )
        finding = f"In the rules as submitted, {reading} It could also mean {self.other_reading}."
        return game.origin.fault_about(message, location).printed_as(finding)

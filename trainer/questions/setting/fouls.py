"""The question on whether a setting is foul."""

from dataclasses import dataclass

from rules.mistakes.setting.judging import false_foul, foul_missed
from rules.model.game import Game
from rules.model.setting.parts import Setting
from rules.referee.setting.splits import Split
from rules.wording.hand_titles import value_in_words
from trainer.questions.answers import read_yes_or_no
from trainer.questions.base import Marking, Question
from trainer.questions.scene import Scene
from trainer.questions.setting.parts import parts_of

# The ways in which a dealer calls a foul, and says that there is none.
FOUL_CALLS = ("foul", "fouls", "fouled", "a foul", "foul hand", "it is foul", "it's foul")
_FAIR_CALLS = (
    *("not foul", "not a foul", "not fouled", "no foul", "it is not foul", "it's not foul"),
    *("ok", "okay", "good", "fine", "fair", "legal"),
)


@dataclass(frozen=True)
class FoulQuestion(Question):
    """Shows how a player has set a hand, and asks whether that is foul."""

    skill = "foul"
    par = 5

    game: Game
    setting: Setting
    place: str
    split: Split

    @property
    def prompt(self) -> str:
        return "Is this setting foul?"

    @property
    def scene(self) -> Scene:
        cards = self.split.high_cards + self.split.low_cards
        return Scene({self.place: cards}, parts={self.place: parts_of(self.setting, self.split)})

    @property
    def expected(self) -> str:
        return "yes" if self.split.is_foul else "no"

    @property
    def solution(self) -> str:
        return "it is foul" if self.split.is_foul else "it is not foul"

    @property
    def why(self) -> str:
        high, low = self.setting.parts
        beats = "beats" if self.split.is_foul else "does not beat"
        return (
            f"The {low.name} hand, {value_in_words(low.ranking, self.split.low, kickers=True)}, "
            f"{beats} the {high.name} hand, "
            f"{value_in_words(high.ranking, self.split.high, kickers=True)}."
        )

    def mark(self, answer: str) -> Marking:
        also = dict.fromkeys(FOUL_CALLS, True) | dict.fromkeys(_FAIR_CALLS, False)
        said = read_yes_or_no(answer, self.game.procedure.words, also=also)
        if said == self.split.is_foul:
            return Marking(True)
        if said:
            return Marking(False, mistakes=[false_foul(self.setting)])
        return Marking(False, mistakes=[foul_missed(self.setting)])

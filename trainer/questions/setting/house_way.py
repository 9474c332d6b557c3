"""The question on setting a hand the house way."""

from dataclasses import dataclass
from functools import cached_property

from rules.basics.words import counted, sentence
from rules.equipment.cards import Card, cards_text
from rules.mistakes.setting.missets import missets
from rules.model.setting.parts import Setting
from rules.referee.setting.house_way import groups_of, house_way
from rules.referee.setting.splits import Split, split_with_low
from rules.wording.hand_titles import value_in_words
from rules.wording.notation import written_cards
from rules.wording.setting.reasons import why_set
from trainer.questions.base import Marking, Question
from trainer.questions.scene import Scene, ToSet
from trainer.questions.setting.reading import cards_meant


@dataclass(frozen=True)
class SetQuestion(Question):
    """Asks for the low part. Any setting whose two parts are as strong as the house's is right."""

    skill = "set"
    par = 10

    setting: Setting
    place: str
    cards: tuple[Card, ...]

    @cached_property
    def split(self) -> Split:
        return house_way(self.setting, self.cards)

    @property
    def prompt(self) -> str:
        low = self.setting.low
        return f"Set it the house way. Which {counted(low.cards, 'card')} make the {low.name} hand?"

    @property
    def scene(self) -> Scene:
        low = self.setting.low
        return Scene({self.place: self.cards}, to_set=ToSet(self.place, low.name, low.cards))

    @property
    def expected(self) -> str:
        return cards_text(self.split.low_cards)

    @property
    def solution(self) -> str:
        return f"the {self.setting.low.name} hand is {written_cards(self.split.low_cards)}"

    @property
    def why(self) -> str:
        return f"{sentence(why_set(self.setting, self.split))}."

    def mark(self, answer: str) -> Marking:
        setting = self.setting
        rank_of = groups_of(setting, self.cards).rank_of
        meant = cards_meant(answer, self.cards, setting.low.cards, setting.low.name, rank_of)
        # One who names only ranks is taken to choose the suits well.
        splits = [split_with_low(setting, self.cards, low) for low in meant]
        if any(split.strengths == self.split.strengths for split in splits):
            return Marking(True)
        given = max(splits, key=lambda split: split.strengths)
        left = value_in_words(setting.high.ranking, given.high)
        remark = f"Yours leaves {left} in the {setting.high.name} hand."
        return Marking(False, remark, missets(setting, given))

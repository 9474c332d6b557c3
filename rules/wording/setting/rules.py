"""The rules of hands that are set in parts, in plain words."""

from collections.abc import Iterator

from rules.basics.words import sentence
from rules.model.game import Game
from rules.model.setting.parts import Setting
from rules.model.steps import Arrange
from rules.wording.hand_titles import order_of_classes


def arrange_in_words(game: Game, step: Arrange) -> str:
    if step.by_choice:
        return (
            f"a player with the {game.bets[step.bet].label} bet sets a high hand and a low hand, "
            "or asks for the house way"
        )
    return f"the {step.hand}'s hand is set the house way"


def setting_in_words(game: Game, setting: Setting, high_ranking: list[str]) -> Iterator[str]:
    """The sentences on the two parts, on fouls and on the showdown, with those on high hands."""
    yield parts_in_words(setting)
    yield from map(sentence, high_ranking)
    yield low_ranking_in_words(setting)
    yield foul_in_words(game, setting)
    yield showdown_in_words(setting)
    if any(hand in setting.sides for hand, _ in game.tests):
        yield (
            f"Any other rule or paytable looks at all {setting.cards} of a side's cards, however "
            "they are set."
        )


def parts_in_words(setting: Setting) -> str:
    return (
        f"Each side sets its {setting.cards} cards as a high hand of {setting.high.cards} and a "
        f"low hand of {setting.low.cards}."
    )


def low_ranking_in_words(setting: Setting) -> str:
    low = setting.low
    sentences = [sentence(order_of_classes(low.ranking, "low hands"))]
    if low.ranking.wild:
        from rules.wording.wild import wild_in_words

        sentences += wild_in_words(low.ranking, opening="In a low hand, ")
    return " ".join(sentences)


def foul_in_words(game: Game, setting: Setting) -> str:
    if game.arranges[setting.sides[0]].by_choice:
        return "A hand is foul if its low hand beats its high hand."
    return "The low hand never beats the high hand."


def showdown_in_words(setting: Setting) -> str:
    ties = f"The {setting.ties} wins a tie on either."
    if setting.ties == "push":
        ties = "Neither side wins one that is tied."
    return f"High hand is compared with high hand, and low with low. {ties} Suits never decide."

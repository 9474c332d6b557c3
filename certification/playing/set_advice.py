"""The best setting of one hand, with what every other setting is worth."""

from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.analysis.strategy import bet_to_decide
from certification.playing.advice import solved_from
from certification.playing.players import round_at
from rules.basics.errors import InputError
from rules.basics.words import counted
from rules.equipment.cards import Cards
from rules.model.game import Game
from rules.model.setting.parts import PutsLow
from rules.model.setting.split import Split
from rules.model.steps import deals_shown_by
from rules.referee.checks import check_cards
from rules.referee.setting.house_way import house_way
from rules.referee.setting.splits import split_with_low
from rules.referee.state import NeedsChoice
from rules.referee.wagers import opening_wagers
from rules.referee.walk import run_past_unseen_cards, start

# Settings do not turn on the size of a stake.
_ANY_STAKE = 100


class WorthOfSetting(NamedTuple):
    """One way to set a hand."""

    # As `--choose` takes it.
    choice: str
    split: Split
    # The mean net, in opening bets.
    worth: Fraction


class SetAdvice(NamedTuple):
    """How to set one hand."""

    seen: Cards
    # From the best down. Of settings that are worth the same, the house way comes first.
    settings: list[WorthOfSetting]
    house_way: WorthOfSetting

    @property
    def best(self) -> WorthOfSetting:
        return self.settings[0]


def advise_on_setting(analyser: Analyser, cards: Cards) -> SetAdvice:
    """The worth of each setting. It is exact for these cards, with no count of the whole game."""
    game = analyser.game
    assert game.setting
    round = round_at(_waiting_to_set(game, cards))
    held = game.hands[game.setting.sides[0]].pick(cards)
    by_the_house = house_way(game.setting, held)
    worths = solved_from(analyser, bet_to_decide(game), round).worth_of_choices(round)
    settings = []
    for choice, worth in worths.items():
        if isinstance(choice, PutsLow) and choice.low:
            split = split_with_low(game.setting, held, choice.low)
            settings.append(WorthOfSetting(choice.name, split, worth))
    house = next(one for one in settings if one.split.low_cards == by_the_house.low_cards)

    def merit(setting: WorthOfSetting) -> tuple[object, ...]:
        split = setting.split
        return setting.worth, setting is house, not split.is_foul, split.strengths

    return SetAdvice(cards, sorted(settings, key=merit, reverse=True), house)


def _waiting_to_set(game: Game, cards: Cards) -> NeedsChoice:
    """Refuses any cards but those that the player sees, which are all needed."""
    assert game.setting
    step = game.arranges[game.setting.sides[0]]
    if not step.by_choice:
        raise InputError(f"In {game.name} the {step.hand}'s hand is always set the house way.")
    check_cards(game, cards)
    shown = deals_shown_by(game.steps[: game.steps.index(step)])
    for place in game.places:
        seen = sum(deal.cards for deal in shown if deal.to == place)
        given = len(cards.get(place, ()))
        if given != seen:
            raise InputError(
                f"Before setting, the player sees {counted(seen, 'card')} of the {place}'s, "
                f"not {given}."
            )
    first = start(game, opening_wagers(game, {step.bet: _ANY_STAKE}))
    last = run_past_unseen_cards(game, first, cards, lambda _: None, lambda _: None)
    assert isinstance(last, NeedsChoice)
    return last

"""The player's setting as people type it: "low Ks Qd", or "house-way"."""

import re
from collections import Counter

from rules.basics.errors import InputError
from rules.basics.words import counted, quoted, slug
from rules.equipment.cards import Card, cards_text, parse_dealt_cards
from rules.model.choices import Choice
from rules.model.conditions import Fouls
from rules.model.game import Game
from rules.model.setting.parts import HOUSE_WAY, Setting
from rules.referee.conditions import holds
from rules.referee.hands import Hands, MissingCardsError
from rules.referee.setting.splits import split_with_low
from rules.referee.setting.table import choice_of, split_of
from rules.referee.settlement import Round
from rules.referee.state import NeedsChoice, RoundSoFar

_HOUSE_WAY = (HOUSE_WAY, "the-house-way", "houseway", "house", "hw")
_PART_AND_CARDS = re.compile(r"(low|high)(?: hand)?\b[ :=]*(.*)", re.IGNORECASE | re.DOTALL)


class GivenSetting:
    """The one choice of a given round in which hands are set."""

    def __init__(self, game: Game, round: Round) -> None:
        assert game.setting
        self._game = game
        self._setting = game.setting
        self._step = game.arranges[game.setting.sides[0]]
        self._unread = list(round.choices)

    def next_choice(self, state: NeedsChoice) -> Choice | None:
        if not self._unread:
            return state.offered[HOUSE_WAY] if self._is_settled_already(state.so_far) else None
        text = self._unread.pop(0)
        if says_house_way(text):
            return state.offered[HOUSE_WAY]
        hand = self._step.hand
        return choice_of(state, read_low_part(self._setting, text, hand, state.so_far.cards[hand]))

    def one_is_missing(self, state: NeedsChoice) -> InputError:
        example = list(state.offered)[-1]
        return InputError(
            f'The {self._step.hand} must set the hand. Choose "{HOUSE_WAY}", or name the low '
            f'hand, as in "{example}".'
        )

    def check_all_were_made(self, so_far: RoundSoFar) -> None:
        step = self._step
        if not self._unread:
            return
        text = self._unread[0]
        if so_far.choices:
            raise InputError(f"{quoted(text)} is one choice too many: the hand is set already.")
        if step.bet not in so_far.wagers:
            cause = f"without the {self._game.bets[step.bet].label} bet the hand is not set"
        elif len(self._unread) == 1 and self._is_the_house_way(text, so_far):
            return
        else:
            cause = f"the {step.hand}'s hand is always set the house way"
        raise InputError(f"{quoted(text)} is not offered: {cause}.")

    def _is_the_house_way(self, text: str, so_far: RoundSoFar) -> bool:
        if says_house_way(text):
            return True
        setting, hand = self._setting, self._step.hand
        right = split_of(Hands(self._game, so_far.cards), (), hand)
        held = so_far.cards[hand]
        given = split_with_low(setting, held, read_low_part(setting, text, hand, held))
        return given.strengths == right.strengths

    def _is_settled_already(self, so_far: RoundSoFar) -> bool:
        """Whether a rule above the one on fouls fits, so that the setting cannot matter."""
        hands = Hands(self._game, so_far.cards)
        for rule in self._game.bets[self._step.bet].rules:
            if isinstance(rule.when, Fouls):
                break
            try:
                if holds(rule.when, hands, ()):
                    return True
            except MissingCardsError:
                break
        return False


def says_house_way(text: str) -> bool:
    return slug(text) in _HOUSE_WAY


def read_low_part(
    setting: Setting, text: str, hand: str, held: tuple[Card, ...]
) -> tuple[Card, ...]:
    """The low part that "low Ks Qd" names. So do the bare cards, and "high" with the others."""
    named = _PART_AND_CARDS.fullmatch(text.strip())
    part = setting.high if named and named[1].lower() == "high" else setting.low
    try:
        cards = parse_dealt_cards(named[2] if named else text)
    except InputError as error:
        if named:
            raise InputError(f"The {hand}'s {part.name} hand: {error}") from None
        example = cards_text(held[: setting.low.cards])
        raise InputError(
            f'{quoted(text)} is not a way to set the hand. Use "{HOUSE_WAY}", or name the low '
            f'hand, as in "low {example}".'
        ) from None
    if len(cards) != part.cards:
        size = counted(part.cards, "card")
        raise InputError(f"The {hand}'s {part.name} hand has {size}, not {len(cards)}.")
    for card in Counter(cards) - Counter(held):
        if card in held:
            raise InputError(f"{card} is given twice in the {hand}'s {part.name} hand.")
        raise InputError(f"{card} is not one of the {hand}'s cards, {cards_text(held)}.")
    if part is setting.high:
        return tuple((Counter(held) - Counter(cards)).elements())
    return cards

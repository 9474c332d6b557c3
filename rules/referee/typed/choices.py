"""Choices as people name them."""

import re
from collections.abc import Mapping
from fractions import Fraction

from rules.basics.errors import InputError
from rules.basics.words import has_minus_sign, listing, quoted, slug, unknown
from rules.model.choices import Choice
from rules.model.game import Game
from rules.model.steps import Decision
from rules.referee.settlement import Round
from rules.referee.state import NeedsChoice, RoundSoFar
from rules.wording.conditions import condition_in_words, condition_title

# Either part may be missing: "raise-3x", "raise-x3", "3-times", "raise".
_WORD_AND_SIZE = re.compile(r"(.*?)-?(?:x?([0-9]{1,4})-?(?:x|×|times)?)?")
_ANY_RAISE = ("bet", "raise", "")


class GivenChoices:
    """The choices of a given round, read one at a time as the decisions come up."""

    def __init__(self, game: Game, round: Round) -> None:
        self._game = game
        self._stakes = round.stakes
        self._unread = list(round.choices)

    def next_choice(self, state: NeedsChoice) -> Choice | None:
        """None where all have been read."""
        if not self._unread:
            return None
        text = self._unread[0]
        if text in state.offered:
            return state.offered[self._unread.pop(0)]
        if check := self._implied_check(text, state):
            return check
        opening = state.so_far.wagers[state.decision.bet].stake
        sizes = {name: Fraction(stake, opening) for name, stake in self._stakes.items()}
        return choice_named(self._game, self._unread.pop(0), state, sizes)

    def one_is_missing(self, state: NeedsChoice) -> InputError:
        must_choose = f"player must choose {listing(state.offered, 'or')}."
        if made := state.so_far.choices:
            return InputError(f'After "{made[-1].name}", the {must_choose}')
        return InputError(f"The {must_choose}")

    def check_all_were_made(self, so_far: RoundSoFar) -> None:
        if not self._unread:
            return
        game, text = self._game, self._unread[0]
        if so_far.choices or not game.decisions:
            raise InputError(
                f'"{text}" is one choice too many: the player has nothing left to decide.'
            )
        first = game.decisions[0]
        if first.bet in so_far.wagers:
            cause = f"a choice comes only if {condition_in_words(game, first.when)}"
        else:
            cause = f"without the {game.bets[first.bet].label} bet there is no decision"
        raise InputError(f'"{text}" is not offered: {cause}.')

    def _implied_check(self, text: str, state: NeedsChoice) -> Choice | None:
        """A choice that only a later decision offers, such as "2x", means a check at this one."""
        if _fitting(text, state.decision):
            return None
        later_decisions = self._game.decisions[state.decision.turn + 1 :]
        if any(_fitting(text, decision) for decision in later_decisions):
            return check_among(state.offered)
        return None


def choice_named(
    game: Game, text: str, state: NeedsChoice, sizes: Mapping[str, Fraction]
) -> Choice:
    """The choice that "raise 3x", "3x" or "raise 3" stands for.

    Bare "raise" will do where `sizes` gives the size of its bet, in opening bets.
    """
    fitting = _fitting(text, state.decision)
    if not fitting:
        raise InputError(_not_a_choice(text, state.offered))
    if len(fitting) > 1:
        fitting = [choice for choice in fitting if _has_size(choice, sizes)] or fitting
    if len(fitting) > 1:
        raise InputError(f"Say which: {listing((choice.name for choice in fitting), 'or')}.")
    choice = fitting[0]
    if choice.name not in state.offered:
        allowed = condition_title(game, choice.when)
        raise InputError(f'"{choice.name}" is allowed only when the {allowed}.')
    return choice


def check_among(offered: Mapping[str, Choice]) -> Choice | None:
    """The choice that does nothing, if one is on offer."""
    for choice in offered.values():
        if choice.checks:
            return choice
    return None


def _has_size(choice: Choice, sizes: Mapping[str, Fraction]) -> bool:
    return choice.raises is not None and sizes.get(choice.raises.bet) == choice.raises.times


def _not_a_choice(text: str, offered: Mapping[str, Choice]) -> str:
    names_a_size = re.search("[0-9]", text)
    if len(offered) == 2 and not names_a_size:
        return unknown(text, "a choice at this point", offered)
    names = []
    for choice in offered.values():
        if choice.raises:
            names.append(f"{choice.word} {choice.raises.times}x")
        else:
            names.append(choice.name)
    return f"{quoted(text)} is not a choice at this point. Use {listing(names, 'or')}."


def _fitting(text: str, decision: Decision) -> list[Choice]:
    """Each of a decision's choices that a text could mean, on offer or not."""
    if has_minus_sign(text):
        return []
    choices = decision.choices.values()
    if by_name := [choice for choice in choices if slug(choice.name) == slug(text)]:
        return by_name
    match = _WORD_AND_SIZE.fullmatch(slug(text))
    if not match:
        return []
    word, size = match.groups()
    if size is None:
        return [choice for choice in choices if choice.word == word]
    fitting = []
    for choice in choices:
        is_that_size = choice.raises is not None and choice.raises.times == int(size)
        if is_that_size and (word == choice.word or word in _ANY_RAISE):
            fitting.append(choice)
    return fitting

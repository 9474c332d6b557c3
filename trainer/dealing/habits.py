"""How players choose at a decision, and how believable the play of a round is."""

from enum import Enum, auto
from random import Random

from rules.model.choices import Choice
from rules.model.game import Game
from rules.referee.settlement import Settlement
from rules.referee.state import NeedsChoice
from trainer.dealing.prospects import Judgement, Prospect, judge_hand

_SHARE_FOLDED = {Prospect.HOPELESS: 0.92, Prospect.WEAK: 0.65, Prospect.FAIR: 0, Prospect.STRONG: 0}
# Of the players who stay in, the share who bet any amount in place of the least.
_SHARE_WHO_GAMBLE = {Prospect.HOPELESS: 0.0, Prospect.WEAK: 0.08, Prospect.FAIR: 0.35}
_SHARE_OF_STRONG_HANDS_BET_IN_FULL = 0.85


class Intent(Enum):
    """What a player has to do, for the round to teach what it should."""

    PLAY_FREELY = auto()
    STAY = auto()
    # To stay in, with any choice at all, for a case that needs an odd one.
    STAY_ANYHOW = auto()
    FOLD = auto()


def choose(game: Game, rng: Random, intent: Intent, state: NeedsChoice) -> Choice:
    """The choice of a player who goes by the look of the hand, as far as the intent allows."""
    if game.setting:
        from trainer.dealing.setting.players import choose_setting

        return choose_setting(game, rng, state, fouls=None)
    offered = state.by_wager
    staying = [choice for choice in offered if not choice.folds] or offered
    folds = [choice for choice in offered if choice.folds]
    must_stay = intent in (Intent.STAY, Intent.STAY_ANYHOW)
    if intent is Intent.STAY_ANYHOW or (must_stay and len(staying) == 1):
        return rng.choice(staying)
    is_last_chance = state.decision is game.decisions[-1]
    if intent is Intent.FOLD and is_last_chance and folds:
        return folds[0]
    prospect = judge_hand(game, state.so_far.cards).prospect
    if folds and not must_stay and rng.random() < _SHARE_FOLDED[prospect]:
        return folds[0]
    if intent is Intent.FOLD:
        return staying[0]
    return _sized_for(prospect, staying, rng)


def _sized_for(prospect: Prospect, staying: list[Choice], rng: Random) -> Choice:
    """One of some choices, which are given cheapest first."""
    if prospect is Prospect.STRONG:
        raises = [choice for choice in staying if choice.wager > 0]
        if raises and rng.random() >= _SHARE_OF_STRONG_HANDS_BET_IN_FULL:
            return rng.choice(raises)
        return staying[-1]
    if rng.random() < _SHARE_WHO_GAMBLE[prospect]:
        return rng.choice(staying)
    return staying[0]


def hand_that_folded(dealt: Settlement) -> Judgement:
    """How the hand looked when it was given up."""
    return judge_hand(dealt.game, dealt.history.asked[-1].so_far.cards)


def chance_of_staying(dealt: Settlement) -> float:
    """The share of players who would have stayed in, at the point where the hand looked worst."""
    chance = 1.0
    for state in dealt.history.asked:
        if any(choice.folds for choice in state.offered.values()):
            prospect = judge_hand(dealt.game, state.so_far.cards).prospect
            chance = min(chance, 1 - _SHARE_FOLDED[prospect])
    return chance

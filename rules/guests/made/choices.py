"""The steps at which a guest decides, takes an offer or sets a hand."""

from fractions import Fraction
from itertools import groupby
from typing import assert_never

from rules.basics.words import listing, sentence
from rules.guests.made.clauses import clause
from rules.guests.made.dealing import only_if
from rules.guests.made.names import a_bet, is_you, joined, multiple_of, so_many, whose, your_bets
from rules.guests.made.overlaps import always_holds, can_hold
from rules.model.bets import Bet, Role
from rules.model.choices import Accept, Choice, Forfeit, Pull, Raise
from rules.model.conditions import Not, Placed, choices_named_in, parts_of
from rules.model.game import Game
from rules.model.pays import LOSES
from rules.model.steps import Arrange, Decision, Offer, conditions_of


def decision_in_words(game: Game, decision: Decision) -> str:
    choices = [choice for choice in decision.choices.values() if can_hold(choice.when)]
    by_word = [list(sizes) for _, sizes in groupby(choices, lambda choice: choice.word)]
    by_word.sort(key=lambda sizes: sizes[0].folds)
    deeds = [_deed(game, decision, sizes) for sizes in by_word]
    looking = ""
    is_the_first = decision is game.decisions[0] and always_holds(decision.when)
    if is_the_first and any(is_you(game, deal.to) for deal in game.seen_at(decision)):
        looking = "Look at your cards."
    is_stay_or_fold = [sizes[0].folds for sizes in by_word] == [False, True]
    if is_stay_or_fold and by_word[0][0].raises and not decision.conditions:
        return joined([looking, f"To stay in, {deeds[0]}.", f"Or {deeds[1]}."])
    return joined([looking, only_if(game, decision.when, f"you may {', or '.join(deeds)}")])


def _deed(game: Game, decision: Decision, sizes: list[Choice]) -> str:
    """What a guest does by a choice. `sizes` are the choices of one word."""
    choice = sizes[0]
    deeds = []
    if choice.checks or choice.folds:
        deeds.append(choice.word)
    elif _is_asked_about(game, sizes):
        deeds.append(f'choose "{choice.word}"')
    for effect in choice.effects:
        match effect:
            case Raise():
                deeds.append(_raising(game, game.bets[effect.bet], sizes))
            case Accept():
                deeds.append(f"make {a_bet(game.bets[effect.bet])}")
            case Pull():
                deeds.append(f"take back {your_bets(game, [game.bets[effect.bet]])}")
            case Forfeit():
                deeds.append(f"lose {_lost_by(game, decision, effect)}")
            case _:
                assert_never(effect)
    words = " and ".join(deeds)
    if always_holds(choice.when):
        return words
    return f"{words} (only if {clause(game, choice.when)})"


def _is_asked_about(game: Game, sizes: list[Choice]) -> bool:
    """Whether some other sentence will speak of the choice by its name."""
    conditions = [rule.when for bet in game.bets.values() for rule in bet.rules]
    for step in game.steps:
        conditions += conditions_of(step)
    named = choices_named_in(conditions)
    return any(choice.word in named or choice.name in named for choice in sizes)


def _raising(game: Game, bet: Bet, sizes: list[Choice]) -> str:
    opening = your_bets(game, [game.bets[bet.opened_by]])
    times = [choice.raises.times for choice in sizes if choice.raises]
    if times == [1]:
        return f"make {a_bet(bet)} equal to {opening}"
    if len(times) == 1:
        return f"make {a_bet(bet)} of {multiple_of(Fraction(times[0]), opening)}"
    return f"make {a_bet(bet)} of {listing(map(str, times), 'or')} times {opening}"


def _lost_by(game: Game, decision: Decision, fold: Forfeit) -> str:
    """What a fold gives up. A surrender saves a part of its own bets, and nothing of a side bet."""
    earlier = [choice for choice in game.choices if choice.turn < decision.turn]
    pulled = {choice.pulls.bet for choice in earlier if choice.pulls}
    raised = {choice.raises.bet for choice in earlier if choice.raises}
    raised = {bet for bet in raised if Not(Placed(bet)) not in parts_of(decision.when)}
    own = [game.bets[fold.bet]]
    own += [bet for bet in game.companions if bet.opened_by == fold.bet and bet.name not in pulled]
    sides = [
        bet
        for bet in game.bets.values()
        if bet.forfeited_by_fold and bet.opened_by != fold.bet and bet.role is not Role.BONUS
    ]
    if fold.pay == LOSES:
        lost = your_bets(game, own + sides)
    else:
        lost = f"half of {your_bets(game, own)}"
    if raised or pulled:
        lost += " and " if fold.pay == LOSES else " and of "
        lost += "any bets left beside it" if pulled else "any bets you have added"
    if sides and fold.pay != LOSES:
        lost += f", and all of {your_bets(game, sides)}"
    return lost


def offer_in_words(game: Game, offer: Offer) -> str:
    most = multiple_of(offer.share, your_bets(game, [game.bets[offer.goes_with]]))
    return only_if(game, offer.when, f"you may make {a_bet(game.bets[offer.bet])} of up to {most}")


def arrange_in_words(game: Game, step: Arrange) -> str:
    assert game.setting
    high, low = game.setting.high.cards, game.setting.low.cards
    parts = f"a high hand of {so_many(high, 'card')} and a low hand of {so_many(low, 'card')}"
    if step.by_choice:
        return (
            f"Set your cards as {parts}. The low hand must not beat the high hand. "
            "You may ask to have them set the house way."
        )
    cards = sentence(f"{whose(game, step.hand)} cards")
    if step is next(iter(game.arranges.values())):
        return f"{cards} are set the house way, as {parts}."
    return f"{cards} are set the house way."

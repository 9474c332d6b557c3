"""The lines of play that a game allows, and what they and a stake can change."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import assert_never

from certification.analysis.pricing import bet_sizes
from certification.counting.line_count import ways_on
from certification.counting.questions import Questions
from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.choices import Play, forfeit_in
from rules.model.conditions import Condition, turn_on_choices
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.steps import Arrange, Deal, DealUntil, Decision, Draw, Offer, Turn, conditions_of


def every_play(game: Game, so_far: Play = (), turn: int = 0) -> Iterator[Play]:
    """Each line of play that the choices allow, and perhaps some that the cards never do.

    It goes through the decisions alone, in their order, and counts nothing. The other steps can
    bear on a decision only through its cards, so one that asks about cards is taken both ways.
    """
    if turn == len(game.decisions) or forfeit_in(so_far):
        yield so_far
        return
    for play in ways_on(game.decisions[turn], so_far):
        yield from every_play(game, play, turn + 1)


def turns_on_play(game: Game, opening: Bet) -> bool:
    """Whether any choice can change how an opening bet, or one that follows from it, ends."""
    return opening.forfeited_by_fold or choices_bear_on(game, opening)


def choices_bear_on(game: Game, opening: Bet) -> bool:
    """As `turns_on_play`, but leaving aside that a fold may forfeit a side bet."""
    bets = game.counted_with(opening.name)
    hands = _hands_that_bear_on(game, bets)
    conditions: list[Condition] = []
    for bet in bets:
        conditions += [rule.when for rule in bet.rules]
    for step in game.steps:
        match step:
            case Deal():
                if any(hand.takes(step) for hand in hands):
                    conditions.append(step.when)
            case Decision() | Turn() | Arrange():
                if step.bet == opening.name:
                    return True
            case Offer():
                pass  # Its figures are those of the bet once it is made.
            case DealUntil():
                pass  # No choice can come in its round.
            case Draw():
                conditions += conditions_of(step)
            case _:
                assert_never(step)
    return turn_on_choices(conditions)


def _hands_that_bear_on(game: Game, bets: Iterable[Bet]) -> tuple[Hand, ...]:
    """The hands that some bets look at and, if one of them draws, those that the tables look at."""
    hands = Questions.asked_by(game, bets).hands
    if any(hand.draws for hand in hands):
        for draw in game.draws:
            hands += Questions.about(game, conditions_of(draw)).hands
    return hands


def most_won(game: Game, opening: Bet, stake: Cents) -> Cents:
    """A ceiling on the winnings that count towards the caps: every bet at its top pay at once."""
    from rules.model.caps import counts_towards_caps

    most = 0
    for play in every_play(game):
        sizes = bet_sizes(game, play)
        won = 0
        for bet in game.counted_with(opening.name):
            staked = sizes[bet.kind] * stake
            # A shared bet wins no more than its best share would on the whole stake.
            pays = [pay for payer in (bet, *game.shared_among(bet)) for pay in payer.pays()]
            wins = [game.payout(bet, staked, pay) for pay in pays if counts_towards_caps(pay)]
            won += max(wins, default=0)
        most = max(most, won)
    return most


def stake_matters(game: Game, opening: Bet, stake: Cents) -> bool:
    """Whether a cap or rounding can change any result at this stake."""
    if game.is_settled_by_hand(opening) and opening.cap:
        return True  # Moves may take the stake past the cap.
    if game.caps and most_won(game, opening, stake) > game.caps.alone:
        return True
    sizes_by_play = [bet_sizes(game, play) for play in every_play(game)]
    losses = {choice.forfeits.pay for choice in game.choices if choice.forfeits}
    for bet in game.counted_with(opening.name):
        stakes = {sizes[bet.name] * stake for sizes in sizes_by_play}
        for staked, pay in product(stakes, [*bet.pays(), *losses]):
            if game.payout(bet, staked, pay) != staked * bet.after_commission(pay):
                return True
    return False

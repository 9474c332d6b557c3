"""The topics on envy, and the dealing of their tables."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.basics.money import Cents
from rules.keys.topics import BetTopic
from rules.model.bets import Bet, Line
from rules.model.game import Game
from rules.model.pays import PUSH
from rules.referee.settle import settle
from rules.referee.settlement import Settlement
from rules.referee.table.envy import envied_line
from trainer.dealing.case import Aim, Case
from trainer.dealing.dealer import Dealer
from trainer.dealing.line_cases import line_cases
from trainer.dealing.stakes import house_unit, stake_range
from trainer.questions.prizes.envy import EnvyQuestion
from trainer.questions.table import seat_players_alone, settled_together
from trainer.questions.topics import Topic, dealt_topic
from trainer.titles import topics as titles
from trainer.titles.topic_name import TopicName

_PLAYERS_BY_LEVEL = {1: 4, 2: 5, 3: 6}
_SHARE_OF_SEATS_WITH_THE_BET = 0.8
_SHARE_OF_SMALL_STAKES = 0.3


def envy_topics(game: Game) -> Iterator[Topic]:
    if game.procedure.seats == 1 or not game.seats_hold_cards:
        return
    for bet in game.envy_bets:
        for case, holder_bets in _cases(game, bet):
            ask = partial(_ask, case.topic, bet, holder_bets)
            yield dealt_topic(EnvyQuestion.skill, case, ask)


def _cases(game: Game, bet: Bet) -> Iterator[tuple[Case, bool]]:
    """Each case for the seat with the best hand, and whether that seat keeps its bet."""
    assert bet.envy
    earning = [_earns(bet, line) for line in bet.envy.lookup.table.lines]
    for case in earning:
        yield case, True
    if earning and not _is_needed(game, bet):
        yield earning[-1].named(titles.of_bet(bet, BetTopic.ENVY_OF_NO_BET)), False
    for case in line_cases(game, bet):
        if case.line and case.line.pay > PUSH and not _has_envy(bet, case.line):
            near_miss = case.narrowed(lambda dealt: envied_line(bet, dealt) is None)
            yield replace(near_miss, topic=titles.of_bet(bet, BetTopic.NO_ENVY)), True
            return


def _earns(bet: Bet, line: Line) -> Case:
    assert bet.envy
    aim = Aim(bet.envy.lookup.hand, line.matcher)
    topic = titles.envy_of(bet, line)
    return Case(topic, lambda dealt: envied_line(bet, dealt) is line, (aim,), bet)


def _has_envy(bet: Bet, line: Line) -> bool:
    assert bet.envy
    return any(line.name == other.name for other in bet.envy.lookup.table.lines)


def _is_needed(game: Game, bet: Bet) -> bool:
    """Whether a seat cannot simply go without a bet."""
    is_needed_by_another = any(other.needs == bet.name for other in game.bets.values())
    return is_needed_by_another or game.decides(bet) or len(game.opening_bets) == 1


def _ask(
    topic: TopicName, bet: Bet, holder_bets: bool, dealt: Settlement, dealer: Dealer
) -> EnvyQuestion:
    seats = seat_players_alone(dealt, dealer, _PLAYERS_BY_LEVEL[dealer.level])
    for number, seat in seats.items():
        if seat is not dealt:
            seats[number] = _with_stake(seat, bet, _stake_on(bet, dealer))
        elif not holder_bets:
            seats[number] = _with_stake(seat, bet, 0)
    return EnvyQuestion(topic, settled_together(seats))


def _stake_on(bet: Bet, dealer: Dealer) -> Cents:
    """Most seats have the least stake that is paid envy. Others have less, or none."""
    assert bet.envy
    if dealer.rng.random() > _SHARE_OF_SEATS_WITH_THE_BET:
        return 0
    low = stake_range(dealer.game, bet).low
    enough = max(bet.envy.from_stake or low, low)
    unit = house_unit(dealer.game)
    too_small = range(bet.limits.minimum or unit, enough, unit)
    if bet.envy.from_stake and too_small and dealer.rng.random() < _SHARE_OF_SMALL_STAKES:
        return dealer.rng.choice(too_small)
    return enough


def _with_stake(seat: Settlement, bet: Bet, stake: Cents) -> Settlement:
    """The same seat with another stake on a bet, where the rules leave the player free to."""
    stakes = {name: cents for name, cents in seat.round.stakes.items() if name != bet.name}
    can_stand = bet.needs in stakes if bet.needs else bool(stakes)
    if _is_needed(seat.game, bet) or not can_stand:
        return seat
    if stake:
        stakes[bet.name] = stake
    return settle(seat.game, seat.round._replace(stakes=stakes))

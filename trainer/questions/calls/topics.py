"""The topics on a game's shared bets: where each one's chips go, and what it wins."""

from collections.abc import Iterator
from functools import partial

from rules.keys.topics import BetTopic
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.sharing import placed_shares
from rules.referee.dealing import deal_at_random
from rules.referee.settle import settle
from rules.referee.settlement import Round
from trainer.dealing.dealer import Dealer
from trainer.dealing.stakes import shared_stake
from trainer.questions.base import Question
from trainer.questions.calls.paying import CallPayQuestion
from trainer.questions.calls.placing import PlacingQuestion
from trainer.questions.topics import Topic
from trainer.titles import topics as titles
from trainer.titles.topic_name import TopicName

_MOST_TRIES = 500


def call_topics(game: Game) -> Iterator[Topic]:
    for bet in game.bets.values():
        if not bet.shares or bet.lasting:
            continue
        if all(part.spot for part, _ in placed_shares(game, bet)):
            placing = titles.of_bet(bet, BetTopic.WHERE_ITS_CHIPS_GO)
            yield Topic(PlacingQuestion.skill, placing, partial(_ask_where, placing, bet))
        paying = titles.of_bet(bet, BetTopic.WIN_OF_ITS_SHARES)
        yield Topic(CallPayQuestion.skill, paying, partial(_ask_win, paying, bet))


def _ask_where(topic: TopicName, bet: Bet, dealer: Dealer) -> Question:
    return PlacingQuestion(topic, dealer.game, _called(bet, dealer))


def _ask_win(topic: TopicName, bet: Bet, dealer: Dealer) -> Question | None:
    game = dealer.game
    assert game.device
    stakes = {_called(bet, dealer).name: shared_stake(game, bet, dealer.level, dealer.rng)}
    for _ in range(_MOST_TRIES):
        came = deal_at_random(game, dealer.rng)
        dealt = settle(game, Round(came, stakes))
        if dealt.net_cents > 0:
            return CallPayQuestion(topic, dealt)
    return None


def _called(bet: Bet, dealer: Dealer) -> Bet:
    """The bet, on one of its spots if it has any."""
    if bet.spots:
        return bet.placed_on(dealer.rng.choice(bet.spots))
    return bet

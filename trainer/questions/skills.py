"""The skills that a game can teach, and the topics within each.

The questions of a turn, a layout or a run are imported only for a game that has one, and some
others only when one is asked, since importing is most of the wait for a drill's first question.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.equipment.cards import JOKER
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import MoneyPay
from rules.referee.settlement import Settlement
from trainer.dealing.case import Case
from trainer.dealing.cases import money_cases
from trainer.dealing.dealer import Dealer
from trainer.dealing.runs.single_rounds import game_of_rounds
from trainer.questions.base import Question
from trainer.questions.hands import hand_topics
from trainer.questions.paying import BetQuestion, PayoutQuestion
from trainer.questions.procedure import procedure_topics
from trainer.questions.settling.topics import settle_topics
from trainer.questions.showdown import showdown_topics
from trainer.questions.topics import Topic, dealt_topic

# Each skill's share of a mixed drill. Records and blueprints keep these spellings.
MIX = {
    "hand": 4,
    "qualify": 2,
    "winner": 3,
    "joker": 3,
    "set": 16,
    "foul": 3,
    "draw": 8,
    "odds": 3,
    "bet": 4,
    "settle": 12,
    "settle-table": 1,
    "payout": 12,
    "table": 1,
    "chips": 2,
    "commission": 4,
    "picture": 12,
    "times": 5,
    "winners": 5,
    "error": 3,
    "procedure": 1,
    "totals": 4,
    "move": 4,
    "insurance": 2,
    "call": 6,
    "press": 2,
    "envy": 3,
}
# These take no turn in a game that lacks them, so that a seed goes on dealing what it always has.
LATER_SKILLS = (
    "settle",
    "settle-table",
    "totals",
    "move",
    "insurance",
    "call",
    "press",
    "joker",
    "set",
    "foul",
    "envy",
)
# A mix settles seats in one of these two ways. People are asked bet by bet. Programs and
# blueprints, which may be older than those skills, are asked for nets unless they name them.
BET_BY_BET_SKILLS = ("settle", "settle-table")
NET_SKILLS = ("payout", "table")
# A case has one key in both ways, so a net that is due can be asked bet by bet.
BET_BY_BET_FOR = dict(zip(NET_SKILLS, BET_BY_BET_SKILLS, strict=True))
NET_FOR = dict(zip(BET_BY_BET_SKILLS, NET_SKILLS, strict=True))
FULL_TABLE_SKILLS = ("settle-table", "table")


def topics(game: Game, cases: Sequence[Case]) -> list[Topic]:
    """The topics of every skill. Those of the skills about money are made from `cases`."""
    if game.has_runs:
        return _topics_of_runs(game)
    listed = [*hand_topics(game), *showdown_topics(game), *_topics_of_setting(game)]
    for case in cases:
        listed += settle_topics(game, case)
        listed += _whole_seat_topics(game, case)
        # By itself, a shared bet has the questions on call bets.
        if case.bet and not case.bet.shares:
            listed += _one_bet_topics(game, case, case.bet)
    if game.caps and game.caps.per_table:
        from trainer.questions.settling.capped_tables import capped_table_topics

        listed += capped_table_topics(game, cases)
    listed += _topics_of_play(game)
    if any(bet.commission for bet in game.bets.values()):
        from trainer.questions.commission import commission_topics

        listed += commission_topics(game)
    listed += _layout_topics(game)
    listed += _call_topics(game)
    listed += procedure_topics(game)
    if game.envy_bets:
        from trainer.questions.prizes.envy_topics import envy_topics

        listed += envy_topics(game)
    return listed


def _topics_of_play(game: Game) -> list[Topic]:
    """Draws, and the moves and offers of a turn."""
    if game.turn is None and not game.draws:
        return []
    from trainer.questions.drawing import draw_topics

    if game.turn is None:
        return list(draw_topics(game))
    from trainer.questions.turns.handing_back import hand_back_topics
    from trainer.questions.turns.moves import move_topics
    from trainer.questions.turns.offers import offer_topics

    return [*hand_back_topics(game), *draw_topics(game), *move_topics(game), *offer_topics(game)]


def _topics_of_setting(game: Game) -> Iterator[Topic]:
    """Reading a joker, and setting and comparing hands in parts."""
    if not game.device and JOKER in game.shoe.copies:
        from trainer.questions.wild.jokers import joker_topics

        yield from joker_topics(game)
    if game.setting:
        from trainer.questions.setting.topics import setting_topics

        yield from setting_topics(game, game.setting)


def _layout_topics(game: Game) -> list[Topic]:
    if game.device is None:
        return []
    from trainer.questions.layouts.pictures import picture_topics
    from trainer.questions.layouts.times import times_topics

    return [*picture_topics(game), *times_topics(game)]


def _topics_of_runs(game: Game) -> list[Topic]:
    """Without single rounds there are no seats, and of procedure only the house's own questions."""
    from trainer.questions.runs.prison import at_a_table_with_prison, prison_topics
    from trainer.questions.runs.topics import run_topics

    if plain := game_of_rounds(game):
        of_rounds = topics(plain, money_cases(plain))
        return [*at_a_table_with_prison(of_rounds), *prison_topics(game)]
    written = {question.name for question in game.procedure.questions}
    on_procedure = [topic for topic in procedure_topics(game) if topic.id.key in written]
    return [*run_topics(game), *_call_topics(game), *on_procedure]


def _call_topics(game: Game) -> Iterator[Topic]:
    if any(bet.shares for bet in game.bets.values()):
        from trainer.questions.calls.topics import call_topics

        yield from call_topics(game)


def _whole_seat_topics(game: Game, case: Case) -> Iterator[Topic]:
    def ask_payout(dealt: Settlement, _: Dealer) -> Question:
        return PayoutQuestion(case.topic, dealt)

    def ask_error(dealt: Settlement, dealer: Dealer) -> Question | None:
        from trainer.questions.checking import plant_error

        return plant_error(case.topic, dealt, dealer)

    def ask_table(dealt: Settlement, dealer: Dealer) -> Question:
        from trainer.questions.table import seat_players

        return seat_players(case.topic, dealt, dealer)

    yield dealt_topic("payout", case, ask_payout)
    yield dealt_topic("error", case, ask_error)
    if not game.seats_hold_cards or game.procedure.seats == 1:
        return
    if game.turn:
        from trainer.questions.turns.table import table_topic

        yield table_topic(case)
    else:
        yield dealt_topic("table", case, ask_table)


def _one_bet_topics(game: Game, case: Case, bet: Bet) -> Iterator[Topic]:
    def ask_bet(dealt: Settlement, _: Dealer) -> Question:
        return BetQuestion(case.topic, dealt, _as_placed(bet, dealt))

    def ask_winners(dealt: Settlement, dealer: Dealer) -> Question:
        from trainer.questions.layouts.winners import pick_winners

        return pick_winners(case.topic, dealt, _as_placed(bet, dealt), dealer)

    def ask_chips(dealt: Settlement, _: Dealer) -> Question | None:
        from trainer.questions.chips import cut_payout

        return cut_payout(case.topic, dealt, _as_placed(bet, dealt).name)

    yield dealt_topic("bet", case, ask_bet)
    if game.device:
        yield dealt_topic("winners", case, ask_winners)
    if case.pay is None:
        return
    yield Topic("odds", case.topic, partial(_ask_odds, case, game, bet))
    if isinstance(case.pay, MoneyPay) and case.pay.prize.share:
        return  # A jackpot is not paid from the rack.
    # Even money needs no cutting: the dealer matches the stack.
    if case.pay > 1 or bet.commission:
        yield dealt_topic("chips", case, ask_chips)


def _ask_odds(case: Case, game: Game, bet: Bet, _: Dealer) -> Question:
    assert case.pay is not None
    if isinstance(case.pay, MoneyPay):
        from trainer.questions.prizes.recall import PrizeQuestion

        return PrizeQuestion(case.topic, game, bet, case.line, case.pay)
    from trainer.questions.odds import OddsQuestion

    return OddsQuestion(case.topic, game, bet, case.line, case.pay)


def _as_placed(bet: Bet, dealt: Settlement) -> Bet:
    """A bet with the numbers that it was put on in this round, if it has any."""
    result = dealt.result_of(bet)
    return result.bet if result else bet

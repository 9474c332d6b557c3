"""The cases about money: every way of settling a bet that a dealer must know."""

from collections.abc import Iterator
from dataclasses import replace

from rules.keys.topics import BetTopic
from rules.model.bets import Bet, Role
from rules.model.game import Game
from rules.model.hands import Showdown
from rules.model.pays import PUSH, Pay
from rules.model.steps import PLAYER
from rules.rankings.matchers import Matcher, OfClass, Score
from rules.rankings.patterns import PatternRanking
from rules.rankings.values import NO_CEILING
from rules.referee.settlement import Settlement
from trainer.dealing.board import board_of
from trainer.dealing.case import Aim, Case
from trainer.dealing.line_cases import line_cases, results_of
from trainer.dealing.stakes import stake_range
from trainer.dealing.traps import all_traps
from trainer.titles import topics as titles


def money_cases(game: Game) -> list[Case]:
    """The cases of every bet, and then those in which the cards are easy to misread.

    A game whose bets last is not dealt by rounds. Its cases are in `trainer.dealing.runs`.
    """
    if game.has_runs:
        return []
    cases: list[Case] = []
    for bet in game.bets.values():
        cases += _bet_cases(game, bet)
    if game.turn:
        from trainer.dealing.turns.money_cases import turn_cases

        cases += turn_cases(game, game.turn)
    if game.caps:
        from trainer.dealing.cap_cases import seat_cap_cases

        cases += seat_cap_cases(game, cases)
    if game.setting:
        from trainer.dealing.setting.best_lines import best_line_cases
        from trainer.dealing.setting.cases import parts_cases

        cases += parts_cases(game)
        for bet in game.bets.values():
            cases += best_line_cases(game, bet, list(line_cases(game, bet)))
    return cases + all_traps(game)


def is_weak(dealt: Settlement) -> bool:
    """Whether a real player might fold: the hand would not qualify, or is of the lowest class."""
    game = dealt.game
    showdown = game.showdown
    hand = showdown.first if showdown else PLAYER
    if showdown and showdown.qualifier:
        return not showdown.qualifier.fits(dealt.hands[hand])
    has_classes = hand in game.hands and isinstance(game.hands[hand].ranking, PatternRanking)
    if not has_classes:
        return True
    return dealt.hands[hand].strength[0] == 0


def _bet_cases(game: Game, bet: Bet) -> Iterator[Case]:
    opening = game.bets[bet.opened_by]
    if bet is not opening and bet.rules == opening.rules:
        return  # The opening bet's cases teach this one too.
    if bet.shares:
        yield _shared_bet_wins(bet)
        return
    cases = list(line_cases(game, bet))
    yield from cases
    if game.decides(bet):
        yield from _main_bet_cases(game, bet)
    if game.is_settled_by_hand(bet):
        from trainer.dealing.turns.awkward_cases import awkward_cases

        yield from awkward_cases(game, bet)
    if game.turn and (offer := game.offer_of(bet)):
        from trainer.dealing.turns.offer_cases import offer_cases

        yield from offer_cases(game, offer, cases)
    winners = [case for case in cases if _line_pay(case) > 0]
    if not winners:
        return
    commonest_win = winners[-1].without_odds()
    if bet.role is Role.BONUS:
        yield from _bonus_cases(game, bet, commonest_win)
    elif bet.role is Role.OPENING and game.main_bet and not game.decides(bet):
        yield from _side_bet_cases(game, bet, commonest_win)
    best_win = max(winners, key=_line_pay)
    if bet.cap and stake_range(game, opening).high * _line_pay(best_win) > bet.cap:
        capped = best_win.without_odds().named(titles.of_bet(bet, BetTopic.CAP))
        yield replace(capped, at_maximum=True)


def _shared_bet_wins(bet: Bet) -> Case:
    def fits(dealt: Settlement) -> bool:
        return any(result.net_cents > 0 for result in results_of(dealt, bet))

    return Case(titles.of_bet(bet, BetTopic.WIN_OF_ITS_SHARES), fits, bet=bet)


def _line_pay(case: Case) -> Pay:
    """What a case's paytable line pays, which is nothing where it has no line."""
    return case.line.pay if case.line else PUSH


def _main_bet_cases(game: Game, bet: Bet) -> Iterator[Case]:
    if game.showdown and game.showdown.qualifier:
        topic = titles.of_bet(bet, BetTopic.LOSS_WITH_NO_QUALIFIER)
        yield Case(topic, _loses_to_no_qualifier, _two_poor_hands(game, game.showdown), bet)
    if game.can_fold:
        yield Case(titles.of_bet(bet, BetTopic.FOLD), is_weak, bet=bet, folds=True)


def _two_poor_hands(game: Game, showdown: Showdown) -> tuple[Aim, ...]:
    """Aims for two hands that do not qualify, where those would be slow to come by chance."""
    qualifier = showdown.qualifier
    poor: Matcher
    if board_of(game):
        poor = OfClass(0, "")
    elif isinstance(qualifier, Score) and qualifier.is_upper_limit:
        poor = Score(qualifier.high + 1, NO_CEILING)
    else:
        return ()
    return Aim(showdown.first, poor), Aim(showdown.second, poor)


def _bonus_cases(game: Game, bonus: Bet, win: Case) -> Iterator[Case]:
    """The bonus is earned, for each way in which its opening bet can end."""
    for ending in line_cases(game, game.bets[bonus.opened_by]):
        yield win.narrowed(ending.fits).named(titles.bonus_earned(bonus, ending.topic))


def _side_bet_cases(game: Game, bet: Bet, win: Case) -> Iterator[Case]:
    if not bet.needs:
        yield replace(win, topic=titles.of_bet(bet, BetTopic.ALONE), alone=True)
    beside_a_loss = win.narrowed(_some_bet_loses)
    yield beside_a_loss.named(titles.of_bet(bet, BetTopic.WINS_WHILE_ANOTHER_LOSES))
    if not game.can_fold:
        return
    if not bet.forfeited_by_fold:
        # A bet on the player's own cards cannot win with a weak hand, but can still be folded.
        if not _is_on_the_players_cards(game, bet):
            win = win.narrowed(is_weak)
        yield replace(win, topic=titles.of_bet(bet, BetTopic.WINS_AFTER_A_FOLD), folds=True)
    elif win.aims:
        aim = win.aims[0]

        def would_have_won(dealt: Settlement) -> bool:
            return aim.matcher.fits(dealt.hands[aim.hand])

        topic = titles.of_bet(bet, BetTopic.WINNING_HAND_FOLDED)
        yield Case(topic, would_have_won, win.aims, bet, folds=True)


def _is_on_the_players_cards(game: Game, bet: Bet) -> bool:
    """Whether a bet looks at no cards but those of the player's own hand."""
    if PLAYER not in game.hands:
        return False
    players_places = set(game.hands[PLAYER].places)
    return all(players_places.issuperset(game.hands[hand].places) for hand, _ in bet.tests())


def _some_bet_loses(dealt: Settlement) -> bool:
    return any(result.pay < 0 for result in dealt.bets.values())


def _loses_to_no_qualifier(dealt: Settlement) -> bool:
    """Whether the first hand is the weaker, though the second does not qualify."""
    showdown = dealt.game.showdown
    assert showdown
    assert showdown.qualifier
    first = dealt.hands[showdown.first]
    second = dealt.hands[showdown.second]
    return first.strength < second.strength and not showdown.qualifier.fits(second)

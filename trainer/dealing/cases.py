"""The cases about money: every way of settling a bet that a dealer must know."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from rules.keys.topics import BetTopic
from rules.model.bets import Bet, Line, Lookup, Role, Rule
from rules.model.conditions import (
    AllOf,
    Always,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Fouls,
    Has,
    Not,
    Placed,
    Qualifies,
    Recalls,
    WinsEveryPart,
    never_holds,
    parts_of,
    tests_in,
)
from rules.model.game import Game
from rules.model.hands import Showdown
from rules.model.pays import PUSH, Pay
from rules.model.steps import PLAYER
from rules.rankings.matchers import Matcher, OfClass, Score, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.values import NO_CEILING
from rules.referee.settlement import BetResult, Settlement
from trainer.dealing.board import board_of
from trainer.dealing.case import Aim, Case
from trainer.dealing.stacking.wish import ANYTHING, Wish
from trainer.dealing.stakes import stake_range
from trainer.dealing.traps import all_traps
from trainer.titles import topics as titles
from trainer.titles import turns as turn_titles

if TYPE_CHECKING:
    from trainer.dealing.stacking.chart import Verdict
    from trainer.dealing.stacking.positions import Position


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


def line_cases(game: Game, bet: Bet) -> Iterator[Case]:
    """A case for each rule of a bet, and within a paytable for each of its lines."""
    for rule in bet.rules:
        if never_holds(rule.when):
            continue
        if isinstance(rule.pays, Lookup):
            for line in rule.pays.table.lines:
                yield _settled_by(game, bet, rule, line)
            if rule.pays.otherwise is not None:
                yield _settled_by(game, bet, rule, None)
        else:
            yield _settled_by(game, bet, rule, None)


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


def _settled_by(game: Game, bet: Bet, rule: Rule, line: Line | None) -> Case:
    def fits(dealt: Settlement) -> bool:
        return any(result.rule is rule and result.line is line for result in _results(dealt, bet))

    aims = aims_for(rule.when)
    if offer := game.offer_of(bet):
        aims += aims_for(offer.when)
    pay = None
    if line and isinstance(rule.pays, Lookup):
        aims.insert(0, Aim(rule.pays.hand, line.matcher, _needs_no_qualifier(rule)))
        pay = line.pay
    elif rule is bet.winning_rule and isinstance(rule.pays, Pay):
        pay = rule.pays
    topic = titles.settled_by(game, bet, rule, line)
    wish = _wish_for(game, bet, rule, line)
    fouls = True if any(isinstance(part, Fouls) for part in parts_of(rule.when)) else None
    return Case(topic, fits, tuple(aims), bet, line, pay, wish=wish, fouls=fouls)


def _needs_no_qualifier(rule: Rule) -> bool:
    parts = parts_of(rule.when)
    return any(isinstance(part, Not) and isinstance(part.part, Qualifies) for part in parts)


def _results(dealt: Settlement, bet: Bet) -> list[BetResult]:
    """How a bet was settled: once for each hand of a turn, or not at all if it was not made."""
    if dealt.game.is_settled_by_hand(bet):
        return [hand.result for hand in dealt.by_hand]
    result = dealt.result_of(bet)
    return [result] if result else []


def _wish_for(game: Game, bet: Bet, rule: Rule, line: Line | None) -> Wish:
    if game.offer_of(bet):
        return Wish(takes=bet.name)
    if not game.is_settled_by_hand(bet):
        return ANYTHING
    tests = [test for _, test in tests_in([rule.when])]
    if line:
        tests.append(line.matcher)
    if any(isinstance(test, Special) and test.names_cards for test in tests):
        return ANYTHING  # Steering knows no ranks or suits, so the cards are set aside instead.
    needed = [part.choice for part in parts_of(rule.when) if isinstance(part, Chose)]

    def has_made_its_moves(position: "Position") -> bool:
        made = position.box.moves
        return all(any(name in (move.name, move.word) for move in made) for name in needed)

    def is_settled_by_it(_: "Position", verdict: "Verdict") -> bool:
        return verdict.rule is rule and verdict.line is line

    return Wish(ends=is_settled_by_it, passes=has_made_its_moves)


def aims_for(condition: Condition) -> list[Aim]:
    """The hands that a condition plainly asks for. Whatever else it asks is left to chance."""
    match condition:
        case Has(hand, matcher):
            return [Aim(hand, matcher)]
        case AllOf(parts):
            aims = []
            for part in parts:
                aims += aims_for(part)
            return aims
        case Fouls() | WinsEveryPart():
            return []
        case Always() | Qualifies() | Compares() | Chose() | Placed() | Recalls() | Not() | AnyOf():
            return []
        case _:
            assert_never(condition)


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
        yield from _awkward_cases(game, bet)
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
        return any(result.net_cents > 0 for result in _results(dealt, bet))

    return Case(titles.of_bet(bet, BetTopic.WIN_OF_ITS_SHARES), fits, bet=bet)


def _awkward_cases(game: Game, bet: Bet) -> Iterator[Case]:
    """An awkward stake, for each way in which a bet comes to a pay that has a fraction."""
    for rule in bet.rules:
        ways: list[tuple[Line | None, Pay]] = []
        if isinstance(rule.pays, Lookup):
            ways += [(line, line.pay) for line in rule.pays.table.lines]
        else:
            ways.append((None, rule.pays))
        for line, pay in ways:
            if pay.denominator > 1 and not never_holds(rule.when):
                case = _settled_by(game, bet, rule, line).without_odds()
                topic = turn_titles.on_an_awkward_stake(case.topic)
                yield replace(case, topic=topic, is_awkward=True)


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

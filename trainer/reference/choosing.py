"""Picks the references that one question needs.

The choice rests on what the question shows, and never on its answer, so it gives nothing away.
"""

from collections.abc import Iterable, Iterator, Sequence

from rules.model.bets import Bet, Role
from rules.model.conditions import Compares, Qualifies, hands_in, simple_parts
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.matchers import Matcher, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import Ranking, busting_of
from trainer.questions.base import Question
from trainer.questions.chips import ChipsQuestion
from trainer.questions.commission import CommissionQuestion
from trainer.questions.drawing import DrawQuestion
from trainer.questions.hands import HandQuestion
from trainer.questions.layouts.winners import WinnersQuestion
from trainer.questions.odds import OddsQuestion
from trainer.questions.paying import BetQuestion
from trainer.questions.procedure import ProcedureQuestion
from trainer.questions.scene import Scene
from trainer.questions.showdown import QualifyQuestion, WinnerQuestion
from trainer.reference import bets as money
from trainer.reference import hands, table
from trainer.reference.reference import Reference


def reference_for(game: Game, question: Question) -> Sequence[Reference]:
    """What someone who is stuck on a question would look up, and little else."""
    subjects = (
        _on_runs,
        _on_setting,
        _on_cards,
        _on_play,
        _on_a_turn,
        _on_arithmetic,
        _on_a_layout,
        _on_bets,
    )
    for subject in subjects:
        if needed := list(subject(game, question)):
            return list(dict.fromkeys(reference for reference in needed if reference))
    return []


def _on_runs(game: Game, question: Question) -> Iterator[Reference | None]:
    if game.has_runs:
        from trainer.reference.runs import references_in_a_run

        yield from references_in_a_run(game, question)
        if question.scene.layout and question.scene.chips_only:
            yield table.chips(game)


def _on_setting(game: Game, question: Question) -> Iterator[Reference | None]:
    if question.skill == "joker":
        yield hands.order_of_hands(game, max(game.hands.values(), key=lambda hand: hand.size))
    if game.setting:
        from trainer.reference.setting import references_on_setting

        yield from references_on_setting(game, question)


def _on_cards(game: Game, question: Question) -> Iterator[Reference | None]:
    match question:
        case HandQuestion(hand=hand):
            yield from _reading_a_hand(game, hand)
            if isinstance(hand.ranking, PatternRanking):
                yield hands.special_hands(game, [hand])
        case QualifyQuestion(showdown=showdown):
            yield hands.qualifier(game)
            yield from _reading_a_hand(game, game.hands[showdown.second])
        case WinnerQuestion(showdown=showdown):
            yield from _reading_a_hand(game, game.hands[showdown.first])
            yield hands.who_wins(game)


def _on_play(game: Game, question: Question) -> Iterator[Reference | None]:
    match question:
        case ProcedureQuestion():
            yield table.order_of_settling(game)
        case DrawQuestion():
            yield from _drawing(game)


def _on_a_turn(game: Game, question: Question) -> Iterator[Reference | None]:
    if not game.turn and not game.draws:
        return
    from trainer.questions.turns.drawing import DrawOnQuestion
    from trainer.questions.turns.moves import MoveQuestion
    from trainer.questions.turns.offers import OfferQuestion
    from trainer.questions.turns.totals import LoneHandQuestion

    match question:
        case LoneHandQuestion(hand=hand):
            yield hands.card_values(game, hand)
        case DrawOnQuestion():
            yield from _drawing(game)
        case MoveQuestion(move=move):
            yield table.moves(game, only=move)
        case OfferQuestion(offer=offer):
            yield table.offers(game)
            yield money.bet_rules(game, game.bets[offer.bet])
            yield money.paytable(game, game.bets[offer.goes_with])


def _on_arithmetic(game: Game, question: Question) -> Iterator[Reference | None]:
    if question.skill == "call":
        yield from _calls(game, question)
    match question:
        case OddsQuestion(bet=bet):
            yield money.bet_rules(game, game.bets[bet.kind])
        case CommissionQuestion(bet=bet):
            yield money.commission(game, bet)
            yield money.rounding(game)
        case ChipsQuestion():
            yield table.chips(game)


def _on_a_layout(game: Game, question: Question) -> Iterator[Reference | None]:
    if game.device is None:
        return
    from trainer.questions.layouts.pictures import PictureQuestion
    from trainer.questions.layouts.times import TimesQuestion

    match question:
        case TimesQuestion(stack=stack):
            yield money.pays(game, [game.bets[stack.bet.kind]])
        case PictureQuestion():
            yield money.pays(game, [bet for bet in game.bets.values() if bet.spots])


def _calls(game: Game, question: Question) -> Iterator[Reference | None]:
    from trainer.questions.calls.placing import PlacingQuestion

    if isinstance(question, PlacingQuestion):
        yield money.bet_rules(game, game.bets[question.bet.kind])
    for name in question.scene.stakes:
        bet = game.bets[game.bet(name).kind]
        yield money.bet_rules(game, bet)
        yield money.pays(game, game.shared_among(bet))


def _on_bets(game: Game, question: Question) -> Iterator[Reference | None]:
    """Any other question settles bets, and its scene shows which."""
    if game.envy_bets and question.scene.seats:
        from trainer.reference.prizes import envy

        yield from (envy(game, bet) for bet in game.envy_bets)
        if question.skill == "envy":
            tests = [test for bet in game.envy_bets for test in bet.tests()]
            yield hands.meanings_of(
                game, [test for test in tests if _is_a_term_of_art(game, *test)]
            )
            return
    match question:
        case WinnersQuestion(offered=offered):
            for result in offered.values():
                yield money.bet_rules(game, game.bets[result.bet.kind])
            yield table.number_groups(game)
        case BetQuestion(bet=bet):
            yield from _settling(game, question.scene, [game.bets[bet.kind]])
        case _:
            scene = question.scene
            on_the_table = _bets_on_the_table(game, scene)
            yield from _settling(game, scene, on_the_table)
            if scene.seats:
                yield table.order_of_settling(game, bets=())
    if question.scene.chips_only:
        yield table.chips(game)


def _reading_a_hand(game: Game, hand: Hand, *, brief: bool = False) -> Iterator[Reference | None]:
    yield hands.card_values(game, hand)
    yield hands.melds(game, hand, brief=brief)
    yield hands.order_of_hands(game, hand, brief=brief)


def _drawing(game: Game) -> Iterator[Reference | None]:
    drawing_hands = [game.hands[draw.to] for draw in game.draws]
    for hand in drawing_hands:
        yield from _reading_a_hand(game, hand, brief=True)
    if not game.repeating_draw:
        yield hands.special_hands(game, drawing_hands)
    for draw in game.draws:
        yield table.drawing_chart(game, draw)
    if game.turn:
        yield Reference("No card", ("Draw no card that could not change any bet's result.",))


def _bets_on_the_table(game: Game, scene: Scene) -> list[Bet]:
    """The bets that are staked, with every bonus that could be paid on one, due or not."""
    staked = set()
    for seat in (scene, *scene.seats.values()):
        staked |= {game.bet(name).kind for name in seat.stakes}
    bets = []
    for bet in game.bets.values():
        if bet.name in staked or (bet.role is Role.BONUS and bet.opened_by in staked):
            bets.append(bet)
    return bets


def _settling(game: Game, scene: Scene, bets: Sequence[Bet]) -> Iterator[Reference | None]:
    """How to read the hands that some bets turn on, and then how each bet is settled."""
    for hand in _one_for_each_ranking(_hands_read_by(game, bets)):
        if not _needs_no_order(hand.ranking):
            yield from _reading_a_hand(game, hand, brief=True)
    asked = list(simple_parts(rule.when for bet in bets for rule in bet.rules))
    if any(isinstance(part, Qualifies) for part in asked):
        yield hands.qualifier(game)
    if any(isinstance(part, Compares) for part in asked):
        yield hands.who_wins(game, brief=True)
    if game.setting and game.main_bet in bets:
        from trainer.reference.setting import comparing

        yield comparing(game, game.setting)
    plain = [bet for bet in bets if game.device and _has_only_odds(bet)]
    yield money.pays(game, plain)
    has_folded = any(
        choice.folds for seat in (scene, *scene.seats.values()) for choice in seat.choices
    )
    for bet in bets:
        if bet not in plain:
            yield money.bet_rules(game, bet, after_a_fold=has_folded)
    tests = [test for bet in bets for test in bet.tests()]
    yield hands.meanings_of(game, [test for test in tests if _is_a_term_of_art(game, *test)])
    if _asks_for_a_group(game, bets):
        yield table.number_groups(game)
    yield money.rounding(game)
    if game.caps:
        from trainer.reference.caps import maximum_payout

        yield maximum_payout(game)


def _is_a_term_of_art(game: Game, hand: str, test: Matcher) -> bool:
    """Whether a test is a special hand such as a natural or a mini royal.

    One that asks only for ranks, or for some way to make a total that can bust, is commonly named
    for its cards, as a suited A-2-3 is. A game may have very many of those.
    """
    if not isinstance(test, Special):
        return False
    if busting := busting_of(game.hands[hand].ranking):
        return test in busting.above_scores
    return not test.ranks or test.level is not None


def _asks_for_a_group(game: Game, bets: Iterable[Bet]) -> bool:
    """Whether any of some bets turns on a named group of numbers, such as the reds."""
    groups = game.device.groups if game.device else {}
    return any(test.name in groups for bet in bets for _, test in bet.tests())


def _has_only_odds(bet: Bet) -> bool:
    """Whether a bet wins on the numbers that it lies on, with nothing more to know."""
    has_small_print = bet.exceptions or bet.commission or bet.cap
    return bet.own_pay is not None and bool(bet.spots) and not has_small_print


def _hands_read_by(game: Game, bets: Iterable[Bet]) -> Iterator[Hand]:
    for bet in bets:
        for name in hands_in(rule.when for rule in bet.rules):
            yield game.hands[name]
        for lookup in bet.lookups():
            # A paytable lists its own classes of hand, in order.
            if not isinstance(game.hands[lookup.hand].ranking, PatternRanking):
                yield game.hands[lookup.hand]


def _one_for_each_ranking(some: Iterable[Hand]) -> Iterable[Hand]:
    return {hand.ranking.name: hand for hand in some}.values()


def _needs_no_order(ranking: Ranking) -> bool:
    """Whether a hand is simply one thing or not, as a pair is."""
    return isinstance(ranking, PatternRanking) and len(ranking.classes) == 2

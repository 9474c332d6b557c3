"""Every case that a dealer must be able to settle, listed from the game's rules."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from rules.keys.conditions import condition_key
from rules.keys.key import Key
from rules.model.bets import Bet, Line, Lookup, Role, Rule
from rules.model.conditions import ALWAYS, AllOf, Condition, Has, never_holds
from rules.model.game import Game
from rules.model.pays import Pay
from rules.model.steps import PLAYER
from rules.rankings.patterns import PatternRanking
from rules.referee.settlement import Settlement
from trainer.dealing.stakes import stake_range
from trainer.dealing.traps import Aims, Trap, all_traps
from trainer.topic_name import TopicName


@dataclass(frozen=True)
class Case:
    """A round that `fits`. The other fields say how to deal one."""

    topic: TopicName
    fits: Callable[[Settlement], bool]
    aims: Aims = ()
    bet: Bet | None = None
    line: Line | None = None
    # The odds that it teaches: a line's, or the bet's own.
    pay: Pay | None = None
    folds: bool = False
    alone: bool = False
    at_maximum: bool = False

    @classmethod
    def of(cls, trap: Trap) -> "Case":
        return cls(trap.topic, trap.fits, trap.aims)

    def narrowed(self, topic: TopicName, also: Callable[[Settlement], bool]) -> "Case":
        return replace(self, topic=topic, fits=lambda dealt: self.fits(dealt) and also(dealt))


def money_cases(game: Game) -> list[Case]:
    cases = [case for bet in game.bets.values() for case in _of_bet(game, bet)]
    return cases + [Case.of(trap) for trap in all_traps(game)]


def line_cases(game: Game, bet: Bet) -> Iterator[Case]:
    """One for each settle line, and within a paytable for each of its lines."""
    for rule in (rule for rule in bet.rules if not never_holds(rule.when)):
        if not isinstance(rule.pays, Lookup):
            yield _settled_by(game, bet, rule, None)
            continue
        yield from (_settled_by(game, bet, rule, line) for line in rule.pays.table.lines)
        if rule.pays.otherwise is not None:
            yield _settled_by(game, bet, rule, None)


def _settled_by(game: Game, bet: Bet, rule: Rule, line: Line | None) -> Case:
    def fits(dealt: Settlement) -> bool:
        result = dealt.result_of(bet)
        return result is not None and result.rule is rule and result.line is line

    words, aims = (
        [] if rule.when is ALWAYS else [condition_key(game, rule.when)],
        _aims(rule.when),
    )
    if isinstance(rule.pays, Lookup):
        words.append(Key.of(line.name if line else "any other hand"))
        aims = ((rule.pays.hand, line.matcher), *aims) if line else aims
    own = rule.pays if rule is bet.winning_rule and isinstance(rule.pays, Pay) else None
    topic = TopicName.of(bet, ": ", Key.joined(", ", words) if words else "otherwise")
    return Case(topic, fits, aims, bet, line, line.pay if line else own)


def _aims(condition: Condition) -> Aims:
    if isinstance(condition, AllOf):
        return tuple(aim for part in condition.parts for aim in _aims(part))
    return ((condition.hand, condition.matcher),) if isinstance(condition, Has) else ()


def _of_bet(game: Game, bet: Bet) -> Iterator[Case]:
    opener = game.bets[bet.opened_by]
    if bet is not opener and bet.rules == opener.rules:
        return  # The opening bet's cases teach this one too.
    cases = list(line_cases(game, bet))
    yield from cases
    winners = [case for case in cases if case.line and case.line.pay > 0]
    if game.decides(bet) and game.showdown and game.showdown.qualifier:
        yield Case(TopicName.of(bet, ": a loss with no qualifier"), _loses_to_no_qualifier, bet=bet)
    if game.decides(bet) and game.can_fold:
        yield Case(TopicName.of(bet, ": a fold"), is_weak, bet=bet, folds=True)
    if not winners:
        return
    commonest = replace(winners[-1], line=None, pay=None)
    if bet.role is Role.BONUS:
        for opening in line_cases(game, game.bets[bet.opened_by]):
            yield commonest.narrowed(
                TopicName.of(bet, " earned, ", opening.topic.key), opening.fits
            )
    elif bet.role is Role.OPENING and game.decisions and not game.decides(bet):
        yield from _side_bet_cases(game, bet, commonest)
    top = max(winners, key=lambda case: case.line.pay if case.line else 0)
    highest = stake_range(game.bets[bet.opened_by])[1]
    if bet.cap and top.line and highest * top.line.pay > bet.cap:
        yield replace(
            top, topic=TopicName.of(bet, ": the cap"), line=None, pay=None, at_maximum=True
        )


def _side_bet_cases(game: Game, bet: Bet, winner: Case) -> Iterator[Case]:
    can_fold, own = game.can_fold, game.hands.get(PLAYER)
    if not bet.needs:
        yield replace(winner, topic=TopicName.of(bet, ": bet alone"), alone=True)
    yield winner.narrowed(
        TopicName.of(bet, ": wins while another bet loses"),
        lambda dealt: any(result.result == "lose" for result in dealt.bets.values()),
    )
    if can_fold and not bet.forfeited_by_fold:
        # A bet on the player's own cards cannot win with a weak hand, but can still be folded.
        alike = own and all(set(game.hands[n].places) <= set(own.places) for n, _ in bet.tests())
        folded = winner.narrowed(
            TopicName.of(bet, ": wins after a fold"), bool if alike else is_weak
        )
        yield replace(folded, folds=True)
    elif can_fold and winner.aims:
        name, aim = winner.aims[0]
        topic = TopicName.of(bet, ": a winning hand is folded")
        yield Case(topic, lambda dealt: aim.fits(dealt.hands[name]), winner.aims, bet, folds=True)


def is_weak(dealt: Settlement) -> bool:
    """A hand that a real player might fold: one that would not qualify, or is of the last class."""
    game = dealt.game
    name = game.showdown.first if game.showdown else PLAYER
    if game.showdown and game.showdown.qualifier:
        return not game.showdown.qualifier.fits(dealt.hands[name])
    by_class = name in game.hands and isinstance(game.hands[name].ranking, PatternRanking)
    return not by_class or dealt.hands[name].strength[0] == 0


def _loses_to_no_qualifier(dealt: Settlement) -> bool:
    showdown = dealt.game.showdown
    assert showdown
    first, second = dealt.hands[showdown.first], dealt.hands[showdown.second]
    return first.strength < second.strength and not (
        showdown.qualifier and showdown.qualifier.fits(second)
    )

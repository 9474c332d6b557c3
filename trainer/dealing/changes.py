"""The cases that a new set of rules settles differently from an old one."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from random import Random

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.comparing.digest import form_of_bet
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import prize_of
from rules.referee.settle import settle
from rules.referee.settlement import Round, Settlement
from trainer.dealing.case import Case, any_round
from trainer.dealing.cases import money_cases
from trainer.dealing.dealer import Dealer
from trainer.dealing.line_cases import line_cases
from trainer.dealing.stakes import LEVELS
from trainer.titles import topics as titles

_SET_ROUNDS_TRIED = 5


def changed_bets(game: Game, old: Game) -> set[str]:
    """The names of the opening and offered bets that are new, or are settled in a new way."""
    changed = set()
    for name in game.counted_bets:
        if name not in old.counted_bets or _settling_of(game, name) != _settling_of(old, name):
            changed.add(name)
    return changed


def changed_skills(game: Game, old: Game) -> set[str]:
    """The skills that the change bears on, of those whose topics are not cases about money."""
    skills = set()
    if game.draws != old.draws:
        skills.add("draw")
    if game.turn and (old.turn is None or game.turn.moves != old.turn.moves):
        skills.add("move")
    if game.turn and game.offers != old.offers:
        skills.add("insurance")
    for name in changed_bets(game, old):
        if game.bets[name].commission:
            skills.add("commission")
        if game.bets[name].shares:
            skills.add("call")
        elif game.bets[name].spots:
            skills |= {"picture", "times"}
    return skills


def changed_cases(game: Game, old: Game, dealer: Dealer | None = None) -> list[Case]:
    """Each case about money that can come out differently, narrowed to the rounds that do.

    A `dealer` is given where only some of the game's rounds are dealt.
    """
    changed = changed_bets(game, old)
    if not changed:
        return []
    # The most awkward stakes show up a change in rounding.
    dealer = dealer or Dealer(game, LEVELS[-1], Random(0))
    cases = []
    for case in [*money_cases(game), *_dropped_lines(game, old)]:
        if case.bet and case.bet.opened_by not in changed:
            continue
        differing = _where_it_differs(case, old)
        if _can_differ(case, differing, dealer):
            cases.append(differing)
        elif _had_another_cap(case, old):
            # The stakes that players make may all be too small to reach either cap.
            at_maximum = replace(differing, at_maximum=True)
            if dealer.deal(at_maximum, briefly=True):
                cases.append(at_maximum)
    return cases


def _can_differ(case: Case, differing: Case, dealer: Dealer) -> bool:
    if not dealer.game.setting:
        return dealer.deal(differing, briefly=True) is not None
    # A round of set hands is too slow to search for, so a few of the case's own are tried.
    for _ in range(_SET_ROUNDS_TRIED):
        dealt = dealer.deal(case, briefly=True)
        if dealt and differing.fits(dealt):
            return True
    return False


def _had_another_cap(case: Case, old: Game) -> bool:
    if not case.bet or case.bet.name not in old.bets:
        return False
    return old.bets[case.bet.name].cap != case.bet.cap


def _settling_of(game: Game, bet: str) -> object:
    """All that settles a bet. The shoe changes how often a case comes, and not what it pays."""
    return form_of_bet(game, bet, staked=True) | {"shoe": None}


def _dropped_lines(game: Game, old: Game) -> Iterator[Case]:
    """A case for each hand that has lost its own line, and is now paid as something else."""
    for name, bet in game.bets.items():
        if name not in old.bets:
            continue
        still_listed = [line.matcher for line in bet.lines()]
        for case in line_cases(old, old.bets[name]):
            is_dropped = case.line and case.line.matcher not in still_listed
            if is_dropped and all(aim.hand in game.hands for aim in case.aims):
                yield Case(titles.no_longer_listed(case.topic), any_round, case.aims, bet)


def _where_it_differs(case: Case, old: Game) -> Case:
    differing = case.narrowed(partial(_is_settled_differently, old, case.bet))
    if _has_the_same_odds(case, old):
        return differing.without_odds()
    return differing


def _has_the_same_odds(case: Case, old: Game) -> bool:
    if not case.bet or case.bet.name not in old.bets:
        return False
    old_cases = line_cases(old, old.bets[case.bet.name])
    return any(_pays_alike(was, case) for was in old_cases)


def _pays_alike(was: Case, case: Case) -> bool:
    """As numbers, a prize is equal to the odds that it comes to."""
    is_same_prize = prize_of(was.pay) == prize_of(case.pay)
    return was.line == case.line and was.pay == case.pay and is_same_prize


def _is_settled_differently(old: Game, bet: Bet | None, dealt: Settlement) -> bool:
    """Whether the old rules would give another result: for `bet` if it was made, or for any."""
    new_bets = {name for name, result in dealt.bets.items() if result.bet.kind not in old.bets}
    result = dealt.result_of(bet) if bet else None
    if result and result.bet.name in new_bets:
        return True
    stakes = {name: stake for name, stake in dealt.round.stakes.items() if name not in new_bets}
    old_nets: Mapping[str, Cents] = {}
    if stakes:
        try:
            old_nets = _nets(old, dealt.round._replace(stakes=stakes))
        except InputError:
            return True  # The old rules could not deal or settle this round at all.
    if result:
        return old_nets.get(result.bet.name) != result.net_cents
    return any(dealt.nets.get(name) != net for name, net in old_nets.items())


def _nets(game: Game, played: Round) -> Mapping[str, Cents]:
    if game.has_runs:
        from rules.referee.runs.run import settle_as_run

        return settle_as_run(game, played).nets
    return settle(game, played).nets

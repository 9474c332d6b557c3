"""The cases that a new set of rules settles differently from an old one."""

from dataclasses import replace
from random import Random

from rules.basics.errors import InputError
from rules.comparing.fingerprint import headline_form
from rules.model.game import Game
from rules.referee.settle import settle
from rules.referee.settlement import Settlement
from trainer.dealing.cases import Case, line_cases, money_cases
from trainer.dealing.dealer import Dealer
from trainer.topic_name import TopicName


def changed_bets(game: Game, old: Game) -> set[str]:
    return {
        name
        for name in game.opening_bets
        if name not in old.opening_bets or _rules(game, name) != _rules(old, name)
    }


def changed_skills(game: Game, old: Game) -> set[str]:
    """Of the skills that have topics of their own, those that the change bears on."""
    bets = [game.bets[name] for name in changed_bets(game, old)]
    touched = {
        "draw": game.draws != old.draws,
        "commission": any(bet.commission for bet in bets),
        **dict.fromkeys(["picture", "times"], any(bet.spots for bet in bets)),
    }
    return {skill for skill, changed in touched.items() if changed}


def changed_cases(game: Game, old: Game) -> list[Case]:
    changed = changed_bets(game, old)
    candidates = [
        _where_it_differs(case, old)
        for case in [*money_cases(game), *_dropped_lines(game, old)]
        if (case.bet.opened_by in changed if case.bet else changed)
    ]
    dealer = Dealer(game, 3, Random(0))
    return [case for case in candidates if dealer.deal(case, briefly=True)]


def _rules(game: Game, bet: str) -> object:
    """What settles a bet. The shoe changes how often a case comes, and not what it pays."""
    return headline_form(game, bet, staked=True) | {"shoe": None}


def _dropped_lines(game: Game, old: Game) -> list[Case]:
    """A hand that has lost its own line is now paid as something else."""
    return [
        Case(TopicName.of(case.topic.key, ", no longer listed"), bool, case.aims, bet)
        for name, bet in game.bets.items()
        if name in old.bets
        for case in line_cases(old, old.bets[name])
        if case.line and case.line.matcher not in [line.matcher for line in bet.lines()]
        if all(hand in game.hands for hand, _ in case.aims)
    ]


def _where_it_differs(case: Case, old: Game) -> Case:
    def differs(dealt: Settlement) -> bool:
        new_bets = {name for name, each in dealt.bets.items() if each.bet.kind not in old.bets}
        own = case.bet and dealt.result_of(case.bet)
        if own and own.bet.name in new_bets:
            return True
        stakes = {bet: stake for bet, stake in dealt.round.stakes.items() if bet not in new_bets}
        try:
            before = settle(old, dealt.round._replace(stakes=stakes)).nets if stakes else {}
        except InputError:
            return True  # The old rules could not deal or settle this round at all.
        bets = [own.bet.name] if own else before
        return any(before.get(bet) != dealt.nets.get(bet) for bet in bets)

    was = old.bets.get(case.bet.name) if case.bet else None
    same_odds = was and any((n.line, n.pay) == (case.line, case.pay) for n in line_cases(old, was))
    narrowed = case.narrowed(case.topic, differs)
    return replace(narrowed, line=None, pay=None) if same_odds else narrowed

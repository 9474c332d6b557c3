"""What a set of facts is worth to the player after a line of play, in opening bets."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from certification.analysis.figures import Part, net_of
from certification.counting.facts import Facts
from rules.basics.money import Cents
from rules.model.bets import Bet, Lookup, Role, Rule
from rules.model.conditions import hands_in
from rules.model.game import Game
from rules.model.outcomes import Ruling, outcome_name
from rules.model.pays import LOSES, PUSH, WIN
from rules.model.steps import Play


class Price(NamedTuple):
    """`place` puts outcomes in the order of the rules and lines that give them."""

    place: tuple[int, ...]
    name: str
    net: Fraction
    staked: int
    parts: tuple[Part, ...]


class UnpaidError(Exception):
    """The rules have no pay for some facts. Whoever counted them can say which hands those are."""

    def __init__(self, bet: Bet, rule: Rule | None, facts: Facts) -> None:
        self.bet, self.rule, self.facts = bet, rule, facts


@dataclass(frozen=True)
class Pricer:
    """Prices one opening bet. With a stake, caps and rounding apply."""

    game: Game
    opening: Bet
    stake: Cents | None

    def value(self, facts: Facts, play: Play) -> Fraction:
        if play and play[-1].folds and self.opening.forfeited_by_fold:
            return net_of(self._forfeited(play), self.game, self.stake)
        return net_of(self._parts(self.rulings(facts, play), play), self.game, self.stake)

    def price(self, facts: Facts, play: Play) -> Price:
        game = self.game
        forfeited = bool(play) and play[-1].folds and self.opening.forfeited_by_fold
        rulings = [] if forfeited and game.decides(self.opening) else self.rulings(facts, play)
        parts = self._parts(rulings, play)
        late = forfeited and [part.pay for part in parts if part.pay] != [LOSES]
        parts = self._forfeited(play) if late else parts
        staked = sum(part.units for part in parts if game.bets[part.bet].role is not Role.BONUS)
        order = (
            (-choice.wager for choice in play)
            if len(game.decisions) > 1 and game.decides(self.opening)
            else ()
        )
        place = (late, *order, *(at for ruling in rulings for at in _place(ruling)))
        name = outcome_name(game, self.opening, play, rulings)
        return Price(place, name, net_of(parts, game, self.stake), staked, parts)

    def rulings(self, facts: Facts, play: Play) -> list[Ruling]:
        game = self.game
        if undealt := [deal for deal in game.deals if not facts.bear_out(deal.when, play)]:
            facts = facts.without([n for n, h in game.hands.items() if any(map(h.takes, undealt))])
        found = [_ruling(game.bets[name], facts, play) for name in self._units(play)]
        return [r._replace(pay=max(r.pay, PUSH)) if r.bet.role is Role.BONUS else r for r in found]

    def _units(self, play: Play) -> dict[str, int]:
        """The size of each bet that is in action, in opening bets."""
        pulled, units = {choice.pulls for choice in play}, {}
        for bet in self.game.counted_with(self.opening.name):
            placed = sum(choice.times for choice in play if choice.bet == bet.name)
            units[bet.name] = placed if bet.role is Role.RAISE else int(bet.name not in pulled)
        return {name: size for name, size in units.items() if size}

    def _parts(self, rulings: Iterable[Ruling], play: Play) -> tuple[Part, ...]:
        units = self._units(play)
        return tuple(_part(ruling, units[ruling.bet.name]) for ruling in rulings)

    def _forfeited(self, play: Play) -> tuple[Part, ...]:
        loss = play[-1].forfeit if self.game.decides(self.opening) else LOSES
        bets = self.game.bets
        staked = (
            each for each in self._units(play).items() if bets[each[0]].role is not Role.BONUS
        )
        return tuple(Part(name, units, loss) for name, units in staked)


def _ruling(bet: Bet, facts: Facts, play: Play) -> Ruling:
    rule = next((rule for rule in bet.rules if facts.bear_out(rule.when, play)), None)
    if rule is None:
        raise UnpaidError(bet, None, facts)
    if not isinstance(rule.pays, Lookup):
        return Ruling(bet, rule, None, rule.pays)
    for line in rule.pays.table.lines:
        if (rule.pays.hand, line.matcher) in facts.passed:
            return Ruling(bet, rule, line, line.pay)
    if rule.pays.otherwise is None:
        raise UnpaidError(bet, rule, facts)
    return Ruling(bet, rule, None, rule.pays.otherwise)


def _part(ruling: Ruling, units: int) -> Part:
    bet, rule, line, pay = ruling
    if line and isinstance(rule.pays, Lookup):
        return Part(bet.name, units, pay, rule.pays.table.name, line.name)
    return Part(bet.name, units, pay, *((bet.name, WIN) if rule is bet.winning_rule else ()))


def _place(ruling: Ruling) -> tuple[int, int]:
    bet, rule, line, _ = ruling
    lines = rule.pays.table.lines if isinstance(rule.pays, Lookup) else ()
    at = -1 if rule is bet.winning_rule else bet.rules.index(rule)
    return at, lines.index(line) if line else len(lines)


def stake_matters(game: Game, opening: Bet, stake: Cents) -> bool:
    """Whether a cap or rounding can change any result at this stake."""
    plays = list(every_play(game))
    forfeits = {play[-1].forfeit for play in plays if play}
    for bet in game.counted_with(opening.name):
        sizes = {sum(c.times for c in play if c.bet == bet.name) or 1 for play in plays}
        for size, pay in product(sizes, {*bet.pays(), *forfeits}):
            if game.payout(bet, size * stake, pay) != size * stake * bet.after_commission(pay):
                return True
    return False


def every_play(game: Game, so_far: Play = (), turn: int = 0) -> Iterator[Play]:
    """Each line of play that the choices allow, and perhaps some that the cards never do."""
    if turn == len(game.decisions) or (so_far and so_far[-1].folds):
        yield so_far
        return
    decision = game.decisions[turn]
    on_cards, asked = any(hands_in([decision.when])), Facts().bear_out(decision.when, so_far)
    if on_cards or not asked:
        yield from every_play(game, so_far, turn + 1)
    for choice in decision.by_wager if on_cards or asked else ():
        yield from every_play(game, (*so_far, choice), turn + 1)

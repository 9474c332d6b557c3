"""What a set of facts is worth to the player after a line of play, in opening bets."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import gcd
from typing import NamedTuple, assert_never

from certification.analysis.figures import Figures, Outcome, SplitHands
from certification.analysis.nets import Part, net_of
from certification.analysis.turns.hand_stakes import stake_after, units_paid_on
from certification.counting.facts import HANDED_BACK, Facts, Totals
from rules.basics.money import Cents
from rules.keys.key import Key
from rules.keys.outcomes import outcome_key
from rules.model.bets import Bet, Lookup, Role, Rule
from rules.model.choices import Accept, Forfeit, Play, Pull, Raise, forfeit_in
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.moves import moves_in
from rules.model.outcomes import Fate, Ruling, bet_ending
from rules.model.pays import LOSES, PUSH, WIN
from rules.wording.outcomes import outcome_title

# FROZEN: certificates name an outcome so.
HANDED_BACK_NAME = "handed back"


class Price(NamedTuple):
    """One outcome of an opening bet, before its deals are counted."""

    # Sorts outcomes in the order of the rules and lines that give them.
    sort_key: tuple[int, ...]
    key: Key
    title: str
    net: Fraction
    staked: int
    parts: tuple[Part, ...]
    is_split_hand: bool


class UnpaidError(Exception):
    """The rules have no pay for some facts. Whoever counted them can say which hands those are."""

    def __init__(self, bet: Bet, rule: Rule | None, facts: Facts) -> None:
        self.bet = bet
        self.rule = rule
        self.facts = facts


@dataclass(frozen=True)
class Pricer:
    """The source of one opening bet's nets. With a stake, caps and rounding apply."""

    game: Game
    opening: Bet
    stake: Cents | None

    def value(self, facts: Facts, play: Play) -> Fraction:
        """The player's net."""
        return net_of(self.parts_after(facts, play), self.game, self.stake)

    def parts_after(self, facts: Facts, play: Play) -> tuple[Part, ...]:
        """Where the pay comes from, after a line of play."""
        if fold := self._fold_that_takes_it(play):
            return self._forfeited_parts(fold, play)
        return self._parts(self.rulings(facts, play), play)

    def figures(self, totals: Totals, rounds: int | None = None) -> Figures:
        """Gathers counted deals into outcomes, in the order of the rules.

        For the bet of a turn the totals are of hands, over so many `rounds`. Those numbers stand
        for sequences of no natural length, and so are put in their lowest terms.
        """
        deals: Counter[Price] = Counter()
        for (play, facts), total in totals.items():
            deals[self.price(facts, play)] += total
        prices = sorted(deals, key=lambda price: (price.sort_key, price.key.labelled))
        if rounds is None:
            return Figures(tuple(_outcome(price, deals[price]) for price in prices))
        common = gcd(rounds, *deals.values())
        outcomes = tuple(_outcome(price, deals[price] // common) for price in prices)
        if deals.total() == rounds:
            return Figures(outcomes)
        return Figures(outcomes, split_hands=SplitHands(rounds // common))

    def parts(self, facts: Facts) -> tuple[Part, ...]:
        """Where the pay comes from, for a bet that no choice bears on."""
        return self._parts(self.rulings(facts, ()), ())

    def price(self, facts: Facts, play: Play) -> Price:
        game = self.game
        if facts == HANDED_BACK:
            parts = self.parts(facts)
            # It is listed after the outcomes of all the rules.
            place = (False, len(self.opening.rules))
            key = Key.of(HANDED_BACK_NAME)
            return Price(place, key, HANDED_BACK_NAME, PUSH, 1, parts, is_split_hand=False)
        fold = self._fold_that_takes_it(play)
        rulings = []
        # A side bet that a fold takes is still told by what it would have been paid.
        if not fold or not game.decides(self.opening):
            rulings = self.rulings(facts, play)
        ending = bet_ending(game, self.opening, play, rulings)
        is_lost_by_the_fold = ending.fate is not Fate.SETTLED
        if fold and is_lost_by_the_fold:
            parts = self._forfeited_parts(fold, play)
        else:
            parts = self._parts(rulings, play)
        return Price(
            sort_key=(is_lost_by_the_fold, *self._sort_key(play, rulings)),
            key=outcome_key(game, ending),
            title=outcome_title(game, ending),
            net=net_of(parts, game, self.stake),
            staked=self._staked(parts, play),
            parts=parts,
            is_split_hand=any(move.splits for move in moves_in(play)),
        )

    def rulings(self, facts: Facts, play: Play) -> list[Ruling]:
        """How each bet that is in action is settled, if no fold takes it."""
        facts = facts.of_dealt_hands(self.game, play)
        rulings = []
        for name in self._units(play):
            ruling = _ruling(self.game.bets[name], facts, play)
            if not self._has_own_stake(name):
                ruling = ruling._replace(pay=max(ruling.pay, PUSH))
            rulings.append(ruling)
        return rulings

    def _fold_that_takes_it(self, play: Play) -> Forfeit | None:
        if not self.opening.forfeited_by_fold:
            return None
        return forfeit_in(play)

    def _has_own_stake(self, bet: str) -> bool:
        return self.game.bets[bet].role is not Role.BONUS

    def _units(self, play: Play) -> dict[str, int]:
        """The size of each bet that is in action, in opening bets."""
        sizes = bet_sizes(self.game, play)
        bets = self.game.counted_with(self.opening.name)
        return {bet.name: sizes[bet.name] for bet in bets if sizes[bet.name]}

    def _parts(self, rulings: Iterable[Ruling], play: Play) -> tuple[Part, ...]:
        if self.game.is_settled_by_hand(self.opening):
            return tuple(_part(ruling, units_paid_on(ruling, play)) for ruling in rulings)
        units = self._units(play)
        return tuple(_part(ruling, units[ruling.bet.name]) for ruling in rulings)

    def _staked(self, parts: Iterable[Part], play: Play) -> int:
        """The player's own money that is left at stake."""
        if self.game.is_settled_by_hand(self.opening):
            return stake_after(play).own
        return sum(part.units for part in parts if self._has_own_stake(part.bet))

    def _forfeited_parts(self, fold: Forfeit, play: Play) -> tuple[Part, ...]:
        loss = fold.pay if fold.bet == self.opening.name else LOSES
        units = self._units(play)
        return tuple(Part(name, units[name], loss) for name in units if self._has_own_stake(name))

    def _sort_key(self, play: Play, rulings: Iterable[Ruling]) -> list[int]:
        sort_key = []
        if len(self.game.decisions) > 1 and self.game.decides(self.opening):
            sort_key += [-choice.wager for choice in play]
        if self.game.is_settled_by_hand(self.opening):
            moves = moves_in(play)
            sort_key += [any(move.splits for move in moves), sum(move.adds for move in moves)]
            sort_key.append(sum(move.is_free for move in moves))
        for ruling in rulings:
            sort_key += _place_in_the_rules(ruling)
        return sort_key


def bets_opened_by(game: Game, opening: Bet) -> list[Bet]:
    """An opening bet first, and then the bets that follow from it."""
    followers = [bet for bet in game.counted_with(opening.name) if bet.name != opening.name]
    return [opening, *followers]


def bet_sizes(game: Game, play: Play) -> dict[str, int]:
    """The size of every bet after a line of play, in its own opening bets."""
    sizes = {}
    for name, bet in game.bets.items():
        sizes[name] = 0 if bet.role is Role.RAISE else 1
    for choice in play:
        for effect in choice.effects:
            match effect:
                case Raise():
                    sizes[effect.bet] += effect.times
                case Pull():
                    sizes[effect.bet] = 0
                case Forfeit() | Accept():
                    pass
                case _:
                    assert_never(effect)
    return sizes


def _outcome(price: Price, combinations: int) -> Outcome:
    return Outcome(
        name=price.key.labelled,
        combinations=combinations,
        net=price.net,
        staked=price.staked,
        parts=price.parts,
        key=price.key,
        title=price.title,
        is_split_hand=price.is_split_hand,
    )


def _ruling(bet: Bet, facts: Facts, play: Play) -> Ruling:
    if facts.rule is not None:
        if facts == HANDED_BACK:
            return Ruling(bet, Rule(ALWAYS, PUSH), None, PUSH)
        return _ruling_by(bet, bet.rules[facts.rule], facts)
    rule = facts.rule_that_fits(bet, play)
    if rule is None:
        raise UnpaidError(bet, None, facts)
    return _ruling_by(bet, rule, facts)


def _ruling_by(bet: Bet, rule: Rule, facts: Facts) -> Ruling:
    if not isinstance(rule.pays, Lookup):
        return Ruling(bet, rule, None, rule.pays)
    if line := facts.line_paid(rule.pays):
        return Ruling(bet, rule, line, line.pay)
    if rule.pays.otherwise is None:
        raise UnpaidError(bet, rule, facts)
    return Ruling(bet, rule, None, rule.pays.otherwise)


def _part(ruling: Ruling, units: int) -> Part:
    bet, rule, line, pay = ruling
    if line and isinstance(rule.pays, Lookup):
        return Part(bet.name, units, pay, rule.pays.table.name, line.name)
    if rule is bet.winning_rule:
        return Part(bet.name, units, pay, bet.name, WIN)
    return Part(bet.name, units, pay)


def _place_in_the_rules(ruling: Ruling) -> tuple[int, int]:
    """The number of its rule and of its line. A bet's own win comes before its exceptions."""
    bet = ruling.bet
    rule = ruling.rule
    rule_number = -1 if rule is bet.winning_rule else bet.rules.index(rule)
    if not isinstance(rule.pays, Lookup):
        return rule_number, 0
    lines = rule.pays.table.lines
    if ruling.line is None:
        return rule_number, len(lines)
    return rule_number, lines.index(ruling.line)

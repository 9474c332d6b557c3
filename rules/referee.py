"""The referee: settles one seat's round, step by step, as the rules are written."""

from collections.abc import Mapping
from functools import lru_cache

from rules.cards import Card
from rules.conditions import ALWAYS
from rules.errors import InputError
from rules.game import Bet, Choice, Game, Line, Lookup, Role, Rule
from rules.money import Cents, dollars
from rules.pays import LOSES, PUSH, Pay
from rules.rankings.names import Ranking
from rules.rankings.values import HandValue
from rules.settlement import BetResult, Round, Settlement
from rules.words import counted, listing, look_up, unknown

# Looking a member up on its enum is slow enough to show in a simulation.
_OPENING, _BONUS = Role.OPENING, Role.BONUS


def settle(game: Game, round: Round, misread: Mapping[str, HandValue] | None = None) -> Settlement:
    """Settle every bet. Cards that no bet looks at may be left out.

    Hands in `misread` are taken as given, to show what a dealer who misread them would pay.
    """
    game.shoe.check(check_counts(game, round.cards))
    stakes = _opening_stakes(game, round.stakes)
    choices = _play(game, round, stakes)
    folded = bool(choices) and choices[-1].folds
    table = _Table(game, round.cards, choices)
    if misread:
        table.update(misread)
    results = {}
    total = 0
    for name, bet in game.bets.items():
        bonus = bet.role is _BONUS
        stake = stakes.get(bet.opened_by if bonus else name)
        if not stake:
            continue
        rule, line, pay = (
            (None, None, LOSES) if folded and bet.forfeited_by_fold else table.rule(bet)
        )
        if bonus and pay.numerator < 0:
            pay = PUSH
        net = game.payout(bet, stake, pay)
        results[name] = BetResult(bet, stake, net, pay, rule, line)
        total += net
    return Settlement(game, round, choices, table, results, total)


def check_counts(game: Game, cards: Mapping[str, tuple[Card, ...]]) -> list[Card]:
    """All the cards, once each place is seen to hold the right number."""
    dealt: list[Card] = []
    for place, given in cards.items():
        if len(given) != game.places.get(place):
            if place not in game.places:
                raise InputError(unknown(place, f"dealt cards in {game.name}", game.places))
            raise InputError(
                f"The {place} is dealt {counted(game.places[place], 'card')}, not {len(given)}."
            )
        dealt += given
    return dealt


def _opening_stakes(game: Game, given: Mapping[str, Cents]) -> dict[str, Cents]:
    stakes = {}
    for name, stake in given.items():
        bet = game.bets.get(name) or game.bet(name)
        if stake < 0:
            raise InputError(f"The {bet.label} stake is negative.")
        if stake and bet.role is _OPENING:
            if bet.needs and not given.get(bet.needs):
                needed = game.bets[bet.needs].label
                raise InputError(f"The {bet.label} bet cannot be made without the {needed} bet.")
            stakes[bet.name] = stake
    if not stakes:
        raise InputError(f"No bet was made. Put a stake on {listing(game.opening_bets, 'or')}.")
    return stakes


def _play(game: Game, round: Round, stakes: dict[str, Cents]) -> tuple[Choice, ...]:
    """Take the player's choices in turn, adding to `stakes` the bets that they place."""
    made: list[Choice] = []
    for decision in game.decisions:
        if decision.bet not in stakes or (made and made[-1].folds):
            break
        if len(made) == len(round.choices):
            raise InputError(f"The player must choose {listing(decision.choices, 'or')}.")
        choice = look_up(round.choices[len(made)], decision.choices, "a choice in this game")
        if choice.bet:
            stakes[choice.bet] = stakes.get(choice.bet, 0) + choice.times * stakes[decision.bet]
        made.append(choice)
    if len(round.choices) > len(made):
        raise InputError(_no_decision(game, round.choices[len(made)], stakes))
    for name, stake in round.stakes.items():
        if stake and stake != stakes.get(name):
            raise InputError(_not_as_placed(game, game.bet(name), stake, stakes))
    return tuple(made)


def _no_decision(game: Game, choice: str, stakes: Mapping[str, Cents]) -> str:
    if game.decisions and game.decisions[0].bet not in stakes:
        label = game.bets[game.decisions[0].bet].label
        return f'"{choice}" is not offered: without the {label} bet there is no decision.'
    return f'"{choice}" is one choice too many: the player has nothing left to decide.'


def _not_as_placed(game: Game, bet: Bet, stake: Cents, stakes: Mapping[str, Cents]) -> str:
    if bet.role is _BONUS:
        return (
            f"The {bet.label} takes no stake: it is paid on the {game.bets[bet.opened_by].label}."
        )
    placed = dollars(stakes.get(bet.name, 0))
    return f"The {bet.label} bet is {placed} after the player's choice, not {dollars(stake)}."


class _Table(dict[str, HandValue]):
    """The hands on the table, each ranked when a rule first looks at it."""

    __slots__ = ("_cards", "_choices", "_game")

    def __init__(
        self, game: Game, cards: Mapping[str, tuple[Card, ...]], choices: tuple[Choice, ...]
    ) -> None:
        self._game = game
        self._cards = cards
        self._choices = choices

    def __missing__(self, name: str) -> HandValue:
        hand = self._game.hands[name]
        cards: tuple[Card, ...] = ()
        for place in hand.places:
            if place not in self._cards:
                raise InputError(f"The {place}'s cards are needed to settle this round.")
            cards += self._cards[place]
        # In one order, so that the cache knows a hand however it was dealt.
        self[name] = value = _value(hand.ranking, tuple(sorted(cards)))
        return value

    def rule(self, bet: Bet) -> tuple[Rule, Line | None, Pay]:
        """The first rule that fits, the paytable line if it has one, and the pay."""
        for rule in bet.rules:
            if rule.when is not ALWAYS and not rule.when.holds(self):
                continue
            if not isinstance(rule.pays, Lookup):
                return rule, None, rule.pays
            hand = self[rule.pays.hand]
            for line in rule.pays.table.lines:
                if line.matcher.fits(hand):
                    return rule, line, line.pay
            if rule.pays.otherwise is None:
                raise self._game.no_pay(bet, rule, hand.name)
            return rule, None, rule.pays.otherwise
        raise self._game.no_pay(bet, None, listing(hand.name for hand in self.values()))

    def chose(self, choice: str) -> bool:
        return any(made.name == choice for made in self._choices)


@lru_cache(maxsize=1 << 15)
def _value(ranking: Ranking, cards: tuple[Card, ...]) -> HandValue:
    return ranking.value(cards)

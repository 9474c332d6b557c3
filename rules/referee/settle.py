"""The referee: settles one seat's round, step by step, as the rules are written."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from rules.basics.errors import InputError
from rules.basics.money import Cents, dollars
from rules.basics.words import counted, listing, unknown
from rules.equipment.cards import Card, Cards
from rules.equipment.devices import VERBS
from rules.model.bets import Bet, Role
from rules.model.game import Game
from rules.model.pays import LOSES, PUSH
from rules.model.steps import PLAYER, Choice, Decision, Play
from rules.rankings.values import HandValue
from rules.referee.hands import Felt
from rules.referee.settlement import BetResult, Round, Settlement
from rules.referee.turns import dealt_before_drawing, decide, drawing
from rules.referee.typed_choices import choice_named, implied_check
from rules.wording.bets import condition_in_words

# Looking a member up on its enum is slow enough to show in a simulation.
_OPENING, _BONUS = Role.OPENING, Role.BONUS


class WrongDrawError(InputError):
    """The cards can be read, but the drawing rules would not have dealt them."""


def settle(game: Game, round: Round, misread: Mapping[str, HandValue] | None = None) -> Settlement:
    """Settle every bet. Cards that no bet looks at may be left out.

    Hands in `misread` are taken as given, to show what a dealer who misread them would pay.
    """
    game.shoe.check(check_counts(game, round.cards))
    stakes = _opening_stakes(game, round.stakes)
    choices = _play(game, round, stakes)
    fold = choices[-1] if choices and choices[-1].folds else None
    due = game.places if game.always_deals_alike else _cards_due(game, round.cards, choices)
    felt = Felt(game, round.cards, choices, due)
    if misread:
        felt.update(misread)
    results = {}
    total = 0
    for bet in _placed(game, stakes) if game.device else game.bets.values():
        bonus = bet.role is _BONUS
        stake = stakes.get(bet.opened_by if bonus else bet.name)
        if not stake:
            continue
        if fold and bet.forfeited_by_fold:
            own = bet.opened_by == game.decisions[0].bet
            rule, line, pay = None, None, fold.forfeit if own else LOSES
        else:
            rule, line, pay = felt.rule(bet)
        if bonus and pay.numerator < 0:
            pay = PUSH
        net = game.payout(bet, stake, pay)
        results[bet.name] = BetResult(bet, stake, net, pay, rule, line)
        total += net
    return Settlement(game, round, choices, felt, results, total)


def check_counts(game: Game, cards: Cards) -> list[Card]:
    """All the cards, once each place is seen to hold a number that it can be dealt."""
    dealt: list[Card] = []
    for place, given in cards.items():
        if len(given) != game.places.get(place):
            _check_short(game, place, len(given))
        dealt += given
    return dealt


def _check_short(game: Game, place: str, given: int) -> None:
    """A round may stop between two deals, as it does at a fold."""
    if place not in game.places:
        raise InputError(unknown(place, f"dealt cards in {game.name}", game.places))
    most, ends = game.places[place], [d.start + d.cards for d in game.deals if d.to == place]
    if game.device:
        raise InputError(f"A {VERBS[place]} has {counted(most, 'number')}, not {given}.")
    if given not in ends and not ends[-1] < given < most:
        sizes = listing([*map(str, range(ends[-1], most)), counted(most, "card")], "or")
        raise InputError(f"The {place} is dealt {sizes}, not {given}.")


def _cards_due(game: Game, cards: Cards, choices: Play) -> dict[str, int]:
    """Refuses cards that break the drawing rules, and says which draw was wrong."""
    due = dealt_before_drawing(game, choices)
    for drawn in drawing(game, cards, choices):
        place = drawn.draw.to
        held, last = len(cards.get(place, ())), drawn.hands.due[place] + 1 == game.places[place]
        if held <= due[place] if drawn.draws else last and held > due[place]:
            did = "should have drawn" if drawn.draws else "should not have drawn"
            card = "" if drawn.draws else f" {cards[place][due[place]]}"
            raise WrongDrawError(f"The {place} {did}{card}: {drawn.why}.")
        due[place] += drawn.draws
    # Another seat's choice may have called for more shared cards, but not for this seat's own.
    if game.seats_hold_cards and len(own := cards.get(PLAYER, ())) > due[PLAYER]:
        raise InputError(
            f"After these choices the {PLAYER} has {counted(due[PLAYER], 'card')}, not {len(own)}."
        )
    return due


def _placed(game: Game, stakes: Mapping[str, Cents]) -> Iterator[Bet]:
    """The bets as they are listed, with each that names numbers as often as it was placed."""
    named = [game.bet(name) for name in stakes]
    for bet in game.bets.values():
        if len(bet.spots) > 1:
            yield from (each for each in named if each.kind == bet.name)
        else:
            yield bet.placed_on(bet.spots[0]) if bet.spots and bet.name in stakes else bet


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
            if len(bet.spots) > 1 and not bet.spot:
                example = f"{bet.name} {bet.spots[len(bet.spots) // 2].name}"
                raise InputError(f'Say where the {bet.label} bet is, as in "{example}".')
            stakes[bet.name] = stake
    if not stakes:
        raise InputError(f"No bet was made. Put a stake on {listing(game.opening_bets, 'or')}.")
    for bet in game.companions:
        if bet.opened_by in stakes:
            stakes[bet.name] = stakes[bet.opened_by]
    return stakes


def _play(game: Game, round: Round, stakes: dict[str, Cents]) -> Play:
    """Take the player's choices in turn, and change `stakes` as they do."""

    unread = list(round.choices)

    def choose(decision: Decision, offered: Mapping[str, Choice], made: Sequence[Choice]) -> Choice:
        if not unread:
            after = f'After "{made[-1].name}", the' if made else "The"
            raise InputError(f"{after} player must choose {listing(offered, 'or')}.")
        if unread[0] in offered:
            return offered[unread.pop(0)]
        if check := implied_check(game, unread[0], decision, offered):
            return check
        placed = {name: Fraction(n, stakes[decision.bet]) for name, n in round.stakes.items()}
        return choice_named(unread.pop(0), decision, offered, placed)

    made = decide(game, round.cards, stakes, choose)
    if unread:
        raise InputError(_no_decision(game, unread[0], stakes, made))
    _restake(game, round, made, stakes)
    return made


def _restake(game: Game, round: Round, made: Play, stakes: dict[str, Cents]) -> None:
    for choice in made:
        if choice.bet:
            opening = stakes[game.decisions[0].bet]
            stakes[choice.bet] = stakes.get(choice.bet, 0) + choice.times * opening
    for name, stake in round.stakes.items():
        if stake != stakes.get(name) and stake and stake != stakes.get(game.bet(name).name):
            raise InputError(_not_as_placed(game, game.bet(name), stake, stakes))
    for choice in made:
        if choice.pulls:
            stakes.pop(choice.pulls, None)


def _no_decision(game: Game, choice: str, stakes: Mapping[str, Cents], made: Play) -> str:
    first = next(iter(game.decisions), None)
    if first and first.bet not in stakes:
        label = game.bets[first.bet].label
        return f'"{choice}" is not offered: without the {label} bet there is no decision.'
    if first and not made:
        return (
            f'"{choice}" is not offered: a choice comes only if {condition_in_words(first.when)}.'
        )
    return f'"{choice}" is one choice too many: the player has nothing left to decide.'


def _not_as_placed(game: Game, bet: Bet, stake: Cents, stakes: Mapping[str, Cents]) -> str:
    if bet.role is _BONUS:
        return (
            f"The {bet.label} takes no stake: it is paid on the {game.bets[bet.opened_by].label}."
        )
    placed = dollars(stakes.get(bet.name, 0))
    if bet.role is Role.COMPANION:
        opener = game.bets[bet.opened_by].label
        return f"The {bet.label} bet equals the {opener} bet: {placed}, not {dollars(stake)}."
    return f"The {bet.label} bet is {placed} after the player's choice, not {dollars(stake)}."

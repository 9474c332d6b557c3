"""A game's rules in plain words, generated from the game itself."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rules.cards import FULL_DECK, RANKS, SUITS, Card, Shoe, cards_text, rank_plural, rank_symbol
from rules.conditions import ALWAYS
from rules.game import Bet, Choice, Deal, Game, Hand, Limits, Lookup, Role, Rule, Showdown
from rules.money import dollars
from rules.pays import PUSH, Pay, pay_text
from rules.rankings.names import Ranking, threshold_text
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import Ace, Shape
from rules.words import counted, listing, sentence

_ACES = {
    Ace.HIGH: "The ace is high.",
    Ace.LOW: "The ace is low.",
    Ace.HIGH_OR_LOW: "The ace is high, and may also start a run.",
}


class Section(NamedTuple):
    title: str
    sentences: list[str]


def rules_in_words(game: Game) -> list[Section]:
    return [
        Section("The round", [_shoe(game.shoe), *_steps(game)]),
        Section("The hands", list(_hands(game))),
        *(Section(bet.label, list(bet_in_words(game, bet))) for bet in game.bets.values()),
        Section("Paying", list(paying_in_words(game))),
    ]


def paytable_rows(game: Game, name: str) -> list[tuple[str, str]]:
    """Each line and its pay, and last what any other hand gets."""
    lookup = game.paytables[name]
    bet = next(bet for bet in game.bets.values() if any(r.pays is lookup for r in bet.rules))
    rows = [(line.name, bet_pay_text(bet, line.pay)) for line in lookup.table.lines]
    if lookup.otherwise is not None:
        rows.append(("any other hand", bet_pay_text(bet, lookup.otherwise)))
    return rows


def bet_pay_text(bet: Bet, pay: Pay) -> str:
    return "no bonus" if bet.role is Role.BONUS and pay <= PUSH else pay_text(pay)


def limits_text(limits: Limits) -> str:
    if limits.minimum and limits.maximum:
        return f"{dollars(limits.minimum)} to {dollars(limits.maximum)}"
    if limits.minimum:
        return f"{dollars(limits.minimum)} or more"
    return f"up to {dollars(limits.maximum)}" if limits.maximum else "none"


def bet_in_words(game: Game, bet: Bet) -> Iterator[str]:
    opener = game.bets[bet.opened_by].label
    if bet.role is Role.BONUS:
        yield f"Paid on the {opener} stake, with no stake of its own."
    elif bet.role is Role.RAISE:
        yield f"Placed by the player's choice, after the {opener}."
    else:
        needs = f", only with the {game.bets[bet.needs].label}" if bet.needs else ""
        limits = "" if bet.limits == Limits() else f" Limits: {limits_text(bet.limits)}."
        yield f"Made before the deal{needs}.{limits}"
    if bet.role is not Role.RAISE and any(
        c.folds for d in game.decisions for c in d.choices.values()
    ):
        yield "A fold forfeits it." if bet.forfeited_by_fold else "It stays live after a fold."
    for number, rule in enumerate(bet.rules):
        yield _rule(bet, rule, number)
    if bet.cap:
        yield f"It wins {dollars(bet.cap)} at most."


def paying_in_words(game: Game) -> Iterator[str]:
    procedure, rounding = game.procedure, game.rounding
    order = listing((game.bets[name].label for name in procedure.order), "and then")
    side = "right" if procedure.from_dealers_right else "left"
    yield f"Seats are settled from the dealer's {side}."
    losers = (
        "Losing bets are taken before winning bets are paid. " if procedure.losers_first else ""
    )
    yield f"{losers}The order at each seat is {order}."
    way = "to the nearest" if rounding.direction == "nearest" else f"{rounding.direction} to a"
    unit = "cent" if rounding.chip == 1 else f"multiple of {dollars(rounding.chip)}"
    yield f"Each bet's payout is rounded {way} {unit}."


def showdown_in_words(game: Game, showdown: Showdown) -> Iterator[str]:
    if showdown.qualifier:
        yield f"The {showdown.second} qualifies with {threshold_text(showdown.qualifier)}."
    tie = "Equal hands tie" if showdown.ties == "push" else f"The {showdown.ties} wins ties"
    yield f"{tie}. Suits never decide."


def _rule(bet: Bet, rule: Rule, number: int) -> str:
    if isinstance(rule.pays, Lookup):
        pays = f"settled by the {rule.pays.table.name} paytable, on the {rule.pays.hand} hand"
    else:
        pays = ("pays " if rule.pays > 0 else "") + bet_pay_text(bet, rule.pays)
    if rule.when is ALWAYS:
        return f"Otherwise: {pays}." if number else f"{sentence(pays)}."
    return f"{'Else if' if number else 'If'} {rule.when.text}: {pays}."


def _shoe(shoe: Shoe) -> str:
    decks = set(shoe.copies.values())
    missing = [rank for rank in RANKS if not any(Card(rank, s) in shoe.copies for s in SUITS)]
    if len(decks) == 1 and len(shoe.copies) == len(FULL_DECK) - len(SUITS) * len(missing):
        without = f", without the {listing(map(rank_plural, missing))}" if missing else ""
        return f"{counted(decks.pop(), 'deck')} of {len(shoe.copies)} cards{without}."
    held = (f"{card}" if n == 1 else f"{card} x{n}" for card, n in shoe.copies.items())
    listed = cards_text(shoe.copies) if decks == {1} else ", ".join(held)
    return f"A shoe of {counted(shoe.size, 'card')}: {listed}."


def _steps(game: Game) -> Iterator[str]:
    for step in game.steps:
        if isinstance(step, Deal):
            seen = "seen" if step.face_up else "unseen"
            yield f"The {step.to} gets {counted(step.cards, 'card')}, {seen} by the player."
        else:
            choices = listing(
                (_choice(game, step.bet, each) for each in step.choices.values()), "or"
            )
            yield f"A player with the {game.bets[step.bet].label} bet chooses {choices}."


def _choice(game: Game, opening: str, choice: Choice) -> str:
    if choice.folds:
        lost = (bet.label for bet in game.opening_bets.values() if bet.forfeited_by_fold)
        return f"{choice.name} (losing {listing(lost)})"
    if choice.bet:
        size = "equal to" if choice.times == 1 else f"of {choice.times} times"
        label = game.bets[choice.bet].label
        return f"{choice.name} (a {label} bet {size} the {game.bets[opening].label})"
    return choice.name


def _hands(game: Game) -> Iterator[str]:
    for ranking, hands in groupby(game.hands.values(), lambda hand: hand.ranking):
        yield f"{sentence(listing(map(_hand, hands)))}: {_ranking(ranking)}"
        if any(shape.run for shape in _shapes(ranking)):
            yield f"{_ACES[ranking.ace]} K-A-2 is not a run."
    if game.showdown:
        yield from showdown_in_words(game, game.showdown)


def _hand(hand: Hand) -> str:
    if hand.places == (hand.name,):
        return f"the {hand.name} hand"
    return f"the {hand.name} hand (the {listing(hand.places)} cards)"


def _shapes(ranking: Ranking) -> tuple[Shape, ...]:
    return ranking.classes if isinstance(ranking, PatternRanking) else ranking.melds


def _ranking(ranking: Ranking) -> str:
    if isinstance(ranking, PatternRanking):
        order = ", ".join(shape.name for shape in reversed(ranking.classes))
        return f"the best {counted(ranking.best_of, 'card')}, ranked from the top: {order}."
    unusual = [
        f"{rank_symbol(rank)} counts {points}"
        for rank, points in sorted(ranking.points.items())
        if points != rank
    ]
    text = f"the {'lower' if ranking.low_wins else 'higher'} score wins. {listing(unusual)}"
    text += "; other cards count their face."
    if ranking.melds:
        melds = (f"{m.name} of {m.run}" if m.run else m.name for m in ranking.melds)
        text += f" A {listing(melds, 'or')} counts 0. A card serves in one meld only,"
        text += " and the lowest count stands."
    return text

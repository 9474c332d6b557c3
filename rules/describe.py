"""A game's rules in plain words, generated from the game itself."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rules.cards import (
    ACE,
    FULL_DECK,
    RANKS,
    SUIT_NAMES,
    SUITS,
    Card,
    Shoe,
    cards_text,
    rank_plural,
    rank_symbol,
)
from rules.conditions import ALWAYS, AllOf, AnyOf, Compares, Condition, Not, never_holds
from rules.game import (
    PLAYER,
    Bet,
    Choice,
    Deal,
    Game,
    Hand,
    Limits,
    Lookup,
    Role,
    Rounding,
    Rule,
    Showdown,
)
from rules.money import dollars
from rules.pays import PUSH, Pay, pay_text
from rules.rankings.matchers import Special
from rules.rankings.names import Ranking, threshold_text
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import Ace, Shape
from rules.words import counted, listing, sentence

_SUIT_GROUPS = {
    tuple(SUITS): "in one suit",
    ("dh",): "in red cards",
    ("cs",): "in black cards",
    ("cs", "dh"): "in one colour",
}
_ACES = {
    Ace.HIGH: "The ace is high.",
    Ace.LOW: "The ace is low.",
    Ace.HIGH_OR_LOW: "The ace is high, and may also start a run.",
}


class Section(NamedTuple):
    title: str
    sentences: list[str]
    # All of it comes from a parent.
    inherited: bool


def rules_in_words(game: Game) -> list[Section]:
    def inherited(*sections: str) -> bool:
        return all(map(game.origin.inherits, sections))

    bets = [
        Section(
            bet.label,
            list(bet_in_words(game, bet)),
            inherited("limits", "payouts") and game.origin.inherits("bets", name),
        )
        for name, bet in game.bets.items()
    ]
    return [
        Section(
            "The round",
            [shoe_in_words(game.shoe), *steps_in_words(game)],
            inherited("deck", "round"),
        ),
        Section(
            "The hands",
            [*hands_in_words(game), *specials_in_words(game)],
            inherited("hands", "rankings", "showdown", "options"),
        ),
        *bets,
        Section("Paying", list(paying_in_words(game)), inherited("procedure", "payouts")),
    ]


def paytable_rows(game: Game, name: str) -> list[tuple[str, str]]:
    return lookup_rows(game.bet_paid_by(name), game.paytables[name])


def lookup_rows(bet: Bet, lookup: Lookup) -> list[tuple[str, str]]:
    """Each line and its pay, and last what any other hand gets."""
    rows = [(line.name, bet_pay_text(bet, line.pay)) for line in lookup.table.lines]
    if lookup.otherwise is not None:
        rows.append(("any other hand", bet_pay_text(bet, lookup.otherwise)))
    return rows


def line_label(name: str) -> str:
    """
    >>> line_label("1-5"), line_label("flush")
    ('1-5 points', 'Flush')
    """
    return f"{name} points" if re.fullmatch(r"[0-9]+(-[0-9]+| or more)?", name) else sentence(name)


def bet_pay_text(bet: Bet, pay: Pay | None) -> str:
    if pay is None:
        return "no line"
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
        alone = ", alone or with other bets" * (len(game.opening_bets) > 1)
        needs = f", only with the {game.bets[bet.needs].label}" if bet.needs else alone
        limits = "" if bet.limits == Limits() else f" Limits: {limits_text(bet.limits)}."
        yield f"Made before the deal{needs}.{limits}"
    yield from fold_in_words(game, bet)
    yield from settling_in_words(bet)
    if bet.cap:
        yield f"It wins {dollars(bet.cap)} at most."


def fold_in_words(game: Game, bet: Bet) -> list[str]:
    if bet.role is Role.RAISE or not game.can_fold:
        return []
    choices = (choice for each in game.decisions for choice in each.choices.values())
    fold = next(choice.name for choice in choices if choice.folds)
    fate = "is forfeited" if bet.forfeited_by_fold else "stays live"
    return [f"It {fate} if the player chooses to {fold}."]


def special_in_words(game: Game, lookup: Lookup, special: Special) -> str:
    """
    >>> from rules.loading.loader import load_game
    >>> game = load_game("three-card-rummy")
    >>> special_in_words(game, game.paytables["bonus"], game.bets["bonus"].lines()[0].matcher)
    'Suited A-2-3 means A-2-3 in one suit.'
    """
    ranking, ranks = game.hands[lookup.hand].ranking, sorted(special.ranks, reverse=True)
    if ranks[:1] == [ACE] and ranks[-1] == 2:
        ranks = [ACE, *ranks[:0:-1]]
    held = "-".join(map(rank_symbol, ranks))
    kind = "any hand" if special.level is None else f"a {_shapes(ranking)[special.level].name}"
    kind = f"{kind} of {held}" if held and special.level is not None else held or kind
    groups = special.suit_groups
    suits = _SUIT_GROUPS.get(groups) or "".join(f"in {SUIT_NAMES[suit]}" for suit in groups)
    return f"{sentence(special.name)} means {f'{kind} {suits}'.strip()}."


def settling_in_words(bet: Bet, until: Rule | None = None) -> list[str]:
    """The rules that can apply, or those of them that come before `until`."""
    rules = bet.rules[: bet.rules.index(until)] if until else bet.rules
    return rules_in_turn(bet, [rule for rule in rules if not never_holds(rule.when)])


def rules_in_turn(bet: Bet, rules: Sequence[Rule]) -> list[str]:
    return [_rule(bet, rule, before) for before, rule in zip([None, *rules], rules, strict=False)]


def paying_in_words(game: Game) -> Iterator[str]:
    procedure = game.procedure
    order = listing((game.bets[name].label for name in procedure.order), "and then")
    side = "right" if procedure.from_dealers_right else "left"
    yield f"Seats are settled from the dealer's {side}."
    losers = (
        "Losing bets are taken before winning bets are paid. " if procedure.losers_first else ""
    )
    yield f"{losers}The order at each seat is {order}."
    yield f"Each bet's payout is rounded {rounding_in_words(game.rounding)}."


def rounding_in_words(rounding: Rounding) -> str:
    way = "to the nearest" if rounding.direction == "nearest" else f"{rounding.direction} to a"
    unit = "cent" if rounding.chip == 1 else f"multiple of {dollars(rounding.chip)}"
    return f"{way} {unit}"


def showdown_in_words(game: Game, showdown: Showdown) -> Iterator[str]:
    if showdown.qualifier:
        yield f"The {showdown.second} qualifies with {threshold_text(showdown.qualifier)}."
    tie = "Equal hands tie" if showdown.ties == "push" else f"The {showdown.ties} wins ties"
    yield f"{tie}. Suits never decide."


def _rule(bet: Bet, rule: Rule, before: Rule | None) -> str:
    if isinstance(rule.pays, Lookup):
        effect = f"it pays on the {rule.pays.hand} hand, by the {rule.pays.table.name} paytable"
    elif bet.role is Role.BONUS and rule.pays <= PUSH:
        effect = "it pays nothing"
    else:
        effect = (
            f"it {'pays ' * (rule.pays > 0)}{pay_text(rule.pays)}" if rule.pays else "it pushes"
        )
    if rule.when is ALWAYS:
        return f"Otherwise {effect}." if before else f"{sentence(effect)}."
    # The results of a showdown rule each other out, so they need no "otherwise" between them.
    exclusive = not before or all(isinstance(each.when, Compares) for each in (before, rule))
    return f"{'If' if exclusive else 'Otherwise, if'} {condition_in_words(rule.when)}, {effect}."


def condition_in_words(condition: Condition) -> str:
    if isinstance(condition, Not) and condition.text.startswith("not ("):
        return f"it is not so that {condition_in_words(condition.part)}"
    if isinstance(condition, AllOf | AnyOf) and condition.parts:
        joiner = " and " if isinstance(condition, AllOf) else " or "
        parts = (
            (condition_in_words(part), isinstance(part, AllOf | AnyOf)) for part in condition.parts
        )
        return joiner.join(f"({text})" if grouped else text for text, grouped in parts)
    return "the hands tie" if condition.text == "tie" else f"the {condition.text}"


def shoe_in_words(shoe: Shoe) -> str:
    decks = set(shoe.copies.values())
    missing = [rank for rank in RANKS if not any(Card(rank, s) in shoe.copies for s in SUITS)]
    if len(decks) == 1 and len(shoe.copies) == len(FULL_DECK) - len(SUITS) * len(missing):
        without = f", without the {listing(map(rank_plural, missing))}" if missing else ""
        return f"{counted(decks.pop(), 'deck')} of {len(shoe.copies)} cards{without}."
    held = (f"{card}" if n == 1 else f"{card} x{n}" for card, n in shoe.copies.items())
    listed = cards_text(shoe.copies) if decks == {1} else ", ".join(held)
    return f"A shoe of {counted(shoe.size, 'card')}: {listed}."


def steps_in_words(game: Game, *, losses: bool = True) -> Iterator[str]:
    for step in game.steps:
        if isinstance(step, Deal):
            face = ", face down" if not step.face_up else ", face up" * (step.to != PLAYER)
            yield f"The {step.to} gets {counted(step.cards, 'card')}{face}."
        else:
            choices = listing(
                (_choice(game, step.bet, each, losses) for each in step.choices.values()), "or"
            )
            yield f"A player with the {game.bets[step.bet].label} bet chooses {choices}."


def _choice(game: Game, opening: str, choice: Choice, losses: bool) -> str:
    if choice.folds and losses:
        lost = (bet.label for bet in game.opening_bets.values() if bet.forfeited_by_fold)
        return f"{choice.name} (losing {listing(lost)})"
    if choice.bet:
        size = "equal to" if choice.times == 1 else f"of {choice.times} times"
        label = game.bets[choice.bet].label
        return f"{choice.name} (a {label} bet {size} the {game.bets[opening].label})"
    return choice.name


def hands_in_words(game: Game) -> Iterator[str]:
    for ranking, group in groupby(game.hands.values(), lambda hand: hand.ranking):
        hands = list(group)
        first, *more = ranking_in_words(ranking)
        yield from [f"{sentence(listing(map(hand_in_words, hands)))}: {first}", *more]
        if game.showdown and game.hands[game.showdown.second] in hands:
            yield from showdown_in_words(game, game.showdown)


def specials_in_words(game: Game) -> list[str]:
    listed = (
        (lookup, line.matcher) for lookup in game.paytables.values() for line in lookup.table.lines
    )
    texts = (
        special_in_words(game, lookup, hand) for lookup, hand in listed if isinstance(hand, Special)
    )
    return list(dict.fromkeys(texts))


def ranking_in_words(ranking: Ranking) -> Iterator[str]:
    yield _ranking(ranking)
    if any(shape.run for shape in _shapes(ranking)):
        yield f"{_ACES[ranking.ace]} No run turns the corner, as K-A-2 would."


def hand_in_words(hand: Hand) -> str:
    if hand.places == (hand.name,):
        return f"the {hand.name}'s hand"
    owners = listing(f"the {place}'s" for place in hand.places)
    best = hand.ranking.best_of if isinstance(hand.ranking, PatternRanking) else hand.size
    return f"{f'the best {best} of ' * (best < hand.size)}{owners} cards"


def _shapes(ranking: Ranking) -> tuple[Shape, ...]:
    return ranking.classes if isinstance(ranking, PatternRanking) else ranking.melds


def _ranking(ranking: Ranking) -> str:
    if isinstance(ranking, PatternRanking):
        order = ", ".join(shape.name for shape in reversed(ranking.classes))
        return f"from the highest, hands of {ranking.best_of} rank {order}."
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

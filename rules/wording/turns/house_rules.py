"""The rules of a turn in a few words each, as a table's sign or a manager would put them."""

from fractions import Fraction
from typing import NamedTuple, assert_never

from rules.basics.numbers import exact_text
from rules.basics.words import counted, listing
from rules.keys.conditions import pair_that_was_split
from rules.model.bets import Rule
from rules.model.conditions import (
    ALWAYS,
    AllOf,
    Always,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Fouls,
    Has,
    Not,
    Placed,
    Qualifies,
    Recalls,
    Verb,
    WinsEveryPart,
    choices_named_in,
    parts_of,
    simple_parts,
)
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.pays import Pay, pay_words
from rules.model.steps import PLAYER, Deal, Offer, Turn
from rules.rankings.matchers import Score
from rules.rankings.points import PointsRanking
from rules.rankings.values import Count
from rules.wording.conditions import condition_in_words
from rules.wording.hand_titles import line_title

TOTALS = (Count.POINTS, Count.HARD, Count.SOFT)


class MoveInBrief(NamedTuple):
    """A move's rules, with a phrase for each point. One is empty where the move sets no limit."""

    # "take one card"
    deed: str
    # "up to 4 hands"
    hands: str
    # "with 2 cards"
    cards: str
    # "on hard 10-11"
    totals: str
    # Whatever else it needs.
    needs: str
    # Each occasion on which it is not allowed: "after a split".
    barred: tuple[str, ...]
    # "stand or surrender"
    then: str
    # "free on hard 9-11"
    free: str


def move_in_brief(game: Game, move: Move) -> MoveInBrief:
    cards, totals, needs, barred = [], [], [], []
    for part in parts_of(move.when):
        if isinstance(part, Not):
            barred.append(occasion(game, part.part))
        elif _only_counts(part, (Count.CARDS,)):
            cards.append(occasion(game, part))
        elif _only_counts(part, TOTALS):
            totals.append(occasion(game, part))
        else:
            needs.append(occasion(game, part))
    hands = then = ""
    if move.splits:
        hands = f"up to {counted(move.splits.most_hands, 'hand')}"
    if move.then is not None:
        then = listing(sorted(move.then), "or")
    return MoveInBrief(
        deed=_deed(move),
        hands=hands,
        cards=" and ".join(cards),
        totals=" and ".join(totals),
        needs=" and ".join(needs),
        barred=tuple(barred),
        then=then,
        free=_when_free(game, move),
    )


def _deed(move: Move) -> str:
    if move.splits:
        pair = "one rank" if move.splits.by_rank else "equal value"
        return f"play two cards of {pair} as two hands, with equal stakes"
    if move.gives_up:
        return "give the hand up"
    deeds = []
    if move.adds:
        amount = "the stake again" if move.adds == 1 else f"{move.adds} times the stake"
        deeds.append(f"add up to {amount}" if move.for_less else f"add {amount}")
    deeds.append("take one card" if move.takes_a_card else "take no more cards")
    return listing(deeds)


def _when_free(game: Game, move: Move) -> str:
    if move.free_when is None:
        return ""
    if move.free_when is ALWAYS:
        return "always free"
    when = move.free_when
    if move.splits and isinstance(when, Not) and (pair := _pair_with_total(game, when.part)):
        return f"free except on {pair}"
    if move.splits and (pair := _pair_with_total(game, when)):
        return f"free on {pair}"
    return f"free {occasion(game, when)}"


def _pair_with_total(game: Game, when: Condition) -> str | None:
    """The pair that a total stands for, where only one can: "two 10-value cards" for 20."""
    if not isinstance(when, Has) or when.hand != PLAYER or not isinstance(when.matcher, Score):
        return None
    score, ranking = when.matcher, game.hands[PLAYER].ranking
    if score.of not in (Count.POINTS, Count.HARD) or score.low != score.high or score.low % 2:
        return None
    assert isinstance(ranking, PointsRanking)
    for rank in ranking.points:
        values = ranking.values_of(rank)
        if len(values) > 1 and score.low in (2 * values[0], sum(values), 2 * values[-1]):
            return None
    return f"two {score.low // 2}-value cards"


def _only_counts(condition: Condition, counts: tuple[Count, ...]) -> bool:
    """Whether a condition asks for nothing but these counts of the hand in play."""
    for part in simple_parts([condition]):
        if not isinstance(part, Has) or part.hand != PLAYER:
            return False
        if not isinstance(part.matcher, Score) or part.matcher.of not in counts:
            return False
    return True


def occasion(game: Game, condition: Condition) -> str:
    """A condition on the hand in play, to follow a move's name: "on hard 9-11", "after a split"."""
    match condition:
        case Has():
            return _occasion_of_test(game, condition)
        case Chose(choice):
            return f"after a {choice}"
        case Not(part):
            return f"except {occasion(game, part)}"
        case AllOf(parts):
            return _all_of(game, parts)
        case AnyOf(parts):
            return ", or ".join(occasion(game, part) for part in parts)
        case Always() | Qualifies() | Compares() | Placed() | Recalls() | Fouls() | WinsEveryPart():
            return f"if {condition_in_words(game, condition)}"
        case _:
            assert_never(condition)


def _all_of(game: Game, parts: tuple[Condition, ...]) -> str:
    words = ""
    for part in parts:
        phrase = occasion(game, part)
        if isinstance(part, AnyOf):
            phrase = f"({phrase})"
        if not words:
            words = phrase
        elif isinstance(part, Not):
            words += f" {phrase}"
        else:
            words += f" and {phrase}"
    return words


def _occasion_of_test(game: Game, has: Has) -> str:
    score = has.matcher
    if has.hand != PLAYER or not isinstance(score, Score):
        return f"if {condition_in_words(game, has)}"
    if has.verb is Verb.HAS_SPLIT:
        return "after a split"
    if has.verb is Verb.SPLIT_A_PAIR:
        return f"after splitting {pair_that_was_split(game, has)}"
    if score.of is Count.CARDS:
        return f"with {line_title(score)}"
    if score.of in TOTALS:
        return f"on {line_title(score)}"
    return f"if {condition_in_words(game, has)}"


def rules_about(game: Game, turn: Turn, move: Move) -> list[Rule]:
    """The rules of the turn's bet that ask whether this move was made."""
    rules = game.bets[turn.bet].rules
    return [rule for rule in rules if move.word in choices_named_in([rule.when])]


def cost_of_giving_up(game: Game, turn: Turn, move: Move) -> list[str]:
    """A phrase for each rule that settles a hand which is given up: "loses half"."""
    costs = []
    for rule in rules_about(game, turn, move):
        parts = parts_of(rule.when)
        if not isinstance(rule.pays, Pay) or Chose(move.word) not in parts:
            continue
        cost = pay_words(rule.pays)
        if rule.pays > 0:
            cost = f"pays {cost}"
        if rule.first_stake_only:
            cost += " only the first stake"
        if others := tuple(part for part in parts if part != Chose(move.word)):
            cost += f" {occasion(game, AllOf(others))}"
        costs.append(cost)
        if others and all(part in _always_so_when_made(move) for part in others):
            # No hand that is given up gets as far as a later rule.
            break
    return costs


def _always_so_when_made(move: Move) -> list[Condition]:
    parts = []
    for part in parts_of(move.when):
        if isinstance(part, AnyOf) and len(part.parts) == 1:
            parts += parts_of(part.parts[0])
        else:
            parts.append(part)
    return parts


def charlie_rule(game: Game, turn: Turn) -> Rule | None:
    """The rule by which a hand is finished and wins, just for its number of cards."""
    for rule in game.bets[turn.bet].rules:
        wins = isinstance(rule.pays, Pay) and rule.pays > 0
        if wins and rule.when in turn.until and _only_counts(rule.when, (Count.CARDS,)):
            return rule
    return None


def other_ends(game: Game, turn: Turn) -> list[Condition]:
    """What finishes a hand with no move, apart from the Charlie."""
    charlie = charlie_rule(game, turn)
    return [end for end in turn.until if charlie is None or end != charlie.when]


def offer_in_brief(game: Game, offer: Offer) -> str:
    """How much may be staked on an offered bet, and when."""
    share = "half" if offer.share == Fraction(1, 2) else f"{exact_text(offer.share)} times"
    most = f"up to {share} the {game.bets[offer.goes_with].label} bet"
    if offer.when is ALWAYS:
        return most
    return f"{most}, if {condition_in_words(game, offer.when)}"


def deals_in_brief(game: Game, place: str) -> str:
    """What a place is dealt: "1 card face up, then 1 card face down"."""
    phrases = []
    is_after_the_turn = False
    for step in game.steps:
        if step is game.turn:
            is_after_the_turn = True
        if not isinstance(step, Deal) or step.to != place:
            continue
        phrase = counted(step.cards, "card")
        if not step.face_up:
            phrase += " face down"
        elif place != PLAYER:
            phrase += " face up"
        if is_after_the_turn:
            phrase += " once the hands are played"
        if step.when is not ALWAYS:
            phrase += f" if {condition_in_words(game, step.when)}"
        phrases.append(phrase)
    return ", then ".join(phrases)

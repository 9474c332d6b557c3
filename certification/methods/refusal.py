"""The errors for a bet that cannot be counted, each of which gives the cause."""

from certification.counting.errors import TooLargeError
from certification.counting.grading import has_wild_cards, is_about_more_than_a_pick
from certification.counting.positions import deal_count
from certification.counting.questions import Questions
from rules.basics.words import quoted
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.steps import Deal
from rules.rankings.matchers import Matcher, Special, holding_of, takes_any_cards

_WHAT_NEXT = 'Other bets can be named one by one, and "pitbook simulate" gives an estimate.'


class UnsuitedError(TooLargeError):
    """One method cannot make a count. The chooser tries the next, and words any refusal."""

    def __init__(self) -> None:
        super().__init__("There are too many deals to count exactly.")


def cannot_count(bet: Bet, cause: str) -> TooLargeError:
    return TooLargeError(
        f"The {bet.label} bet cannot be counted exactly, because {cause}. {_WHAT_NEXT}"
    )


def cannot_follow(bet: Bet, cause: str) -> TooLargeError:
    """The refusal of a bet that lasts."""
    return TooLargeError(
        f"The {bet.label} bet cannot be counted exactly, because {cause}. "
        "Other bets can be named one by one."
    )


def too_many_deals(plain: Game, bet: Bet, questions: Questions) -> TooLargeError:
    """The refusal of a bet that no method suits. `plain` deals only the cards that bear on it."""
    return TooLargeError(
        f"For the {bet.label} bet, a round of {quoted(plain.name)} has "
        f"{_number_of_deals(plain):,} deals, and no shortcut suits {_obstacle(plain, questions)}. "
        f"That is too many to count exactly. {_WHAT_NEXT}"
    )


def has_repeated_cards(game: Game) -> bool:
    return max(game.shoe.copies.values()) > 1


def _obstacle(plain: Game, questions: Questions) -> str:
    """What keeps the quick methods from a bet."""
    if plain.device:
        return "a bet on so many rolls and spots"
    if any(hand.draws for hand in questions.hands):
        if plain.decisions:
            return "a bet on drawn cards that a decision bears on"
        return "drawing tables with so many cards to tell apart"
    if len(questions.hands) < 2:
        return "a hand that can fall in so many ways"
    if len(questions.hands) > 2:
        return f"a count that looks at {len(questions.hands)} hands together"
    if not questions.are_of_single_hands:
        return "a bet on how much a hand wins by"
    if has_wild_cards(plain.hands.values()):
        return "hands of this size with jokers or wild cards"
    if has_repeated_cards(plain):
        return "hands of this size with more than one copy of a card"
    shared = [deal for deal in plain.deals if all(hand.takes(deal) for hand in questions.hands)]
    if not shared:
        return "hands of this size with these cards seen"
    return _obstacle_on_a_board(questions)


def _obstacle_on_a_board(questions: Questions) -> str:
    if any(isinstance(test, Special) and test.suit_groups for _, test in questions.tests):
        return "a shared board where a rule names a suit or a colour"
    if any(_needs_the_cards(test) for _, test in questions.tests):
        return "a shared board where a rule looks beyond a hand's best cards"
    return "a shared board, unless each hand has two cards of its own and the rival's are hidden"


def _needs_the_cards(test: Matcher) -> bool:
    return bool(holding_of(test)) or takes_any_cards(test) or is_about_more_than_a_pick(test)


def _number_of_deals(game: Game) -> int:
    """The ways in which a round can fall, if every card that a table can draw is drawn."""
    if game.device:
        return int(game.shoe.size ** game.deals[0].cards)
    drawn = [Deal(draw.to, 1, face_up=True) for draw in game.draws if not draw.repeats]
    return deal_count(game, [*game.deals, *drawn])

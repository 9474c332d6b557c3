"""Has the referee play up to the decision that some cards and choices leave open."""

from collections.abc import Mapping, Sequence

from certification.playing.rounds import number_seen, shown_but_not_given
from rules.basics.errors import InputError
from rules.basics.words import counted, listing
from rules.equipment.cards import UNSEEN, Card, Cards
from rules.model.choices import Choice
from rules.model.game import Game
from rules.model.steps import asks_the_player
from rules.referee.checks import check_cards
from rules.referee.hands import MissingCardsError
from rules.referee.state import NeedsCards, NeedsChoice, Over
from rules.referee.typed.choices import check_among, choice_named
from rules.referee.wagers import opening_wagers
from rules.referee.walk import run_past_unseen_cards, start

# Choices do not turn on the size of a stake.
_ANY_STAKE = 100
_NOTHING_TO_DECIDE = "With these cards and choices, the player has nothing to decide."


def open_decision(game: Game, cards: Cards, chosen: Sequence[str]) -> NeedsChoice:
    """The first decision after those that `chosen` answers, at which all of `cards` are seen."""
    check_cards(game, cards)

    def choose(state: NeedsChoice) -> Choice | None:
        return _given_choice(game, state, cards, chosen)

    def check_left_out(state: NeedsCards) -> None:
        if not any(asks_the_player(step) for step in game.steps[state.next_step :]):
            raise InputError(_NOTHING_TO_DECIDE)

    first = start(game, opening_wagers(game, dict.fromkeys(_bets_needed(game), _ANY_STAKE)))
    try:
        last = run_past_unseen_cards(game, first, as_dealt(game, cards), choose, check_left_out)
    except MissingCardsError as error:
        raise _cards_are_needed(error.place, error.needed) from None
    if isinstance(last, Over):
        raise InputError(_NOTHING_TO_DECIDE)
    return last


def as_dealt(game: Game, seen: Cards) -> Cards:
    """The cards that a player sees, with UNSEEN for each hidden one that was dealt among them."""
    table: dict[str, tuple[Card, ...]] = {}
    for place, held in seen.items():
        for deal in game.deals:
            if deal.to == place and not deal.face_up and deal.start < len(held):
                held = held[: deal.start] + (UNSEEN,) * deal.cards + held[deal.start :]
        table[place] = held
    return table


def _bets_needed(game: Game) -> list[str]:
    """The bets that the decisions are about, and those without which they cannot be made."""
    names = [decision.bet for decision in game.decisions]
    for name in names:
        needed = game.bets[name].needs
        if needed and needed not in names:
            names.append(needed)
    return names


def _given_choice(
    game: Game, state: NeedsChoice, cards: Cards, chosen: Sequence[str]
) -> Choice | None:
    """None at the decision that is being asked about."""
    if deal := shown_but_not_given(game, state):
        raise _cards_are_needed(deal.to, number_seen(game, state.decision, deal.to))
    already_made = len(state.so_far.choices)
    if already_made < len(chosen):
        return choice_named(game, chosen[already_made], state, {})
    if all(len(held) <= number_seen(game, state.decision, at) for at, held in cards.items()):
        return None
    return _check_to_see_more(game, state.offered, cards)


def _check_to_see_more(game: Game, offered: Mapping[str, Choice], cards: Cards) -> Choice:
    """The cards given are those of a later decision, which a check here leads to."""
    for place, held in cards.items():
        most = number_seen(game, game.decisions[-1], place)
        if len(held) > most:
            raise InputError(
                f"Before choosing, the player sees {counted(most, 'card')} of the {place}'s, "
                f"not {len(held)}."
            )
    check = check_among(offered)
    if check is None:
        raise InputError(f"With --choose, say what came first: {listing(offered, 'or')}.")
    return check


def _cards_are_needed(place: str, number: int) -> InputError:
    return InputError(f"Give the {counted(number, 'card')} that the {place} shows by then.")

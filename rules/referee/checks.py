"""Holds the cards and the stakes that someone gives to what the rules allow."""

from collections.abc import Mapping

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.words import counted, listing, unknown
from rules.equipment.cards import Cards
from rules.equipment.devices import VERBS
from rules.model.bets import Bet, Role
from rules.model.game import Game
from rules.model.steps import PLAYER, Offer
from rules.referee.state import DrawTurn, NeedsCards, RoundSoFar
from rules.referee.typed.moves import not_offered
from rules.wording.draws import draw_reason
from rules.wording.turns.moves import hand_called


class WrongDrawError(InputError):
    """The cards can be read, but the drawing rules would not have dealt them."""


def check_cards(game: Game, cards: Cards) -> None:
    """Refuses cards that no round of this game could have, whatever was chosen."""
    check_counts(game, cards)
    game.shoe.check(sum(cards.values(), ()))


def check_counts(game: Game, cards: Cards) -> None:
    """Refuses a place that holds a number of cards that it cannot be dealt."""
    most = game.places
    for place, held in cards.items():
        if len(held) != most.get(place):
            _check_fewer_than_all(game, place, len(held))


def _check_fewer_than_all(game: Game, place: str, given: int) -> None:
    """Refuses a short count, unless the round could have stopped there, as it does at a fold."""
    if place not in game.places:
        raise InputError(unknown(place, f"dealt cards in {game.name}", game.places))
    most = game.places[place]
    if game.device:
        raise InputError(f"A {VERBS[place]} has {counted(most, 'number')}, not {given}.")
    if game.deal_until and place in game.deal_until.to:
        # The walk finds a card too few or too many, and can say why.
        return
    after_each_deal = [deal.stop for deal in game.deals if deal.to == place]
    with_some_draws = range(after_each_deal[-1], most)
    if _takes_card_after_card(game, place) and given not in [*after_each_deal, *with_some_draws]:
        if given > most:
            raise InputError(f"The {place} cannot take as many as {given} cards.")
        least = counted(after_each_deal[-1], "card")
        raise InputError(f"The {place} is dealt {least} or more, not {given}.")
    if given not in after_each_deal and given not in with_some_draws:
        sizes = listing([*map(str, with_some_draws), counted(most, "card")], "or")
        raise InputError(f"The {place} is dealt {sizes}, not {given}.")


def _takes_card_after_card(game: Game, place: str) -> bool:
    if game.turn and game.turn.hand == place:
        return True
    return game.repeating_draw is not None and game.repeating_draw.to == place


def check_left_out(game: Game, cards: Cards, state: NeedsCards) -> None:
    """Refuses a round that lacks the card which it waits for, unless it can do without.

    Dealt cards may be left out, and so may the whole of a draw that repeats.
    """
    if game.deal_until:
        from rules.referee.until.cards import check_not_short

        check_not_short(game.deal_until, state)
    boxes = state.so_far.boxes
    if boxes and state.box:
        hand = hand_called(state.box.cards, boxes.finished, len(boxes.all))
        given = counted(len(cards[state.place]), "card")
        raise InputError(f"The {state.place} has only {given}, and {hand} needs another.")
    if not game.repeating_draw:
        check_draws(game, cards, state.so_far)


def check_draws(game: Game, cards: Cards, so_far: RoundSoFar) -> None:
    """Refuses cards that break the drawing rules, and says which draw was wrong."""
    for turn in so_far.draws:
        place = turn.draw.to
        given = cards.get(place, ())
        due = len(turn.hands.cards[place])
        if turn.draws:
            due += 1
            if len(given) < due:
                raise WrongDrawError(f"The {place} should have drawn: {why_drawn(game, turn)}.")
        # Until a hand's last turn, a card too many may be one that it draws later.
        if len(given) > due and _is_last_turn(game, turn):
            stood = _last_time_it_stood(place, so_far)
            raise WrongDrawError(
                f"The {place} should not have drawn {given[due]}: {why_drawn(game, stood)}."
            )


def _is_last_turn(game: Game, turn: DrawTurn) -> bool:
    if turn.draw.repeats:
        return not turn.draws
    own_draws = [draw for draw in game.draws if draw.to == turn.draw.to]
    return turn.draw is own_draws[-1]


def _last_time_it_stood(place: str, so_far: RoundSoFar) -> DrawTurn:
    """The turn to blame for a card too many. A hand that drew at every turn cannot have one."""
    stands = [turn for turn in so_far.draws if turn.draw.to == place and not turn.draws]
    return stands[-1]


def why_drawn(game: Game, turn: DrawTurn) -> str:
    """Why a hand drew or stood, in a dealer's words."""
    return draw_reason(game, turn.draw, turn.rule, turn.hands, draws=turn.draws)


def check_own_cards(game: Game, cards: Cards, so_far: RoundSoFar) -> None:
    """Refuses more of the seat's own cards than its choices called for.

    More shared cards are allowed, since another seat's choice may have called for them.
    """
    given = len(cards.get(PLAYER, ()))
    due = len(so_far.cards.get(PLAYER, ()))
    if given > due and game.seats_hold_cards:
        raise InputError(
            f"After these choices the {PLAYER} has {counted(due, 'card')}, not {given}."
        )


def check_stakes(game: Game, stakes: Mapping[str, Cents], so_far: RoundSoFar) -> None:
    """Refuses a stake, on a bet that follows from another, that the rules do not give it."""
    opening_bets = game.opening_bets
    for name, stake in stakes.items():
        if stake and name not in opening_bets:
            _check_stake(game, game.bet(name), stake, so_far)


def _check_stake(game: Game, bet: Bet, stake: Cents, so_far: RoundSoFar) -> None:
    if bet.role is Role.OPENING:
        return
    if offer := game.offer_of(bet):
        _check_offered_stake(game, offer, stake, so_far)
        return
    opener = game.bets[bet.opened_by]
    if bet.role is Role.BONUS:
        raise InputError(f"The {bet.label} takes no stake: it is paid on the {opener.label}.")
    if bet.role is Role.COMPANION:
        # It may have been pulled back since, so its opening bet says what it was.
        placed = _stake_on(opener, so_far)
        should_be = f"equals the {opener.label} bet: {game.currency.amount(placed)}"
    else:
        placed = _stake_on(bet, so_far)
        should_be = f"is {game.currency.amount(placed)} after the player's choice"
    if stake != placed:
        raise InputError(f"The {bet.label} bet {should_be}, not {game.currency.amount(stake)}.")


def _check_offered_stake(game: Game, offer: Offer, stake: Cents, so_far: RoundSoFar) -> None:
    bet = game.bets[offer.bet]
    if not any(state.decision is offer.decision for state in so_far.asked):
        raise not_offered(game, offer, so_far)
    placed = _stake_on(bet, so_far)
    if stake != placed:
        raise InputError(
            f"The {bet.label} bet is {game.currency.amount(placed)} after the player's choice, "
            f"not {game.currency.amount(stake)}."
        )


def _stake_on(bet: Bet, so_far: RoundSoFar) -> Cents:
    if bet.name not in so_far.wagers:
        return 0
    return so_far.wagers[bet.name].stake

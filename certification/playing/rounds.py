"""Real rounds, played by a player and settled by the referee."""

from collections.abc import Callable, Iterator, Mapping
from random import Random

from certification.playing.players import Player
from rules.basics.money import Cents
from rules.equipment.cards import UNSEEN
from rules.model.bets import Bet
from rules.model.choices import Choice
from rules.model.game import Game
from rules.model.steps import Deal, Decision
from rules.referee.dealing import play_at_random
from rules.referee.settle import settle
from rules.referee.settlement import Settlement
from rules.referee.state import NeedsChoice


def one_of_each_bet(game: Game, stake: Callable[[Bet], Cents]) -> dict[str, Cents]:
    """A stake on every opening bet. One that names numbers goes on the middle of its spots."""
    return {on_its_middle_spot(bet): stake(bet) for bet in game.opening_bets.values()}


def on_its_middle_spot(bet: Bet) -> str:
    """The name of a bet on the middle of its spots, or its own name if it has none."""
    if not bet.spots:
        return bet.name
    return bet.name_on(bet.spots[len(bet.spots) // 2])


def played_rounds(
    game: Game, player: Player, stakes: Mapping[str, Cents], count: int, rng: Random
) -> Iterator[Settlement]:
    """Random rounds, settled by the referee."""
    for _ in range(count):
        yield play_at_random(game, rng, stakes, player.choose)


def plays_best(player: Player, dealt: Settlement) -> bool | None:
    """Whether `player` would have made a round's choices.

    None where the round does not give all the cards that were seen.
    """
    for state, choice in zip(dealt.history.asked, dealt.choices, strict=True):
        if shown_but_not_given(dealt.game, state):
            return None
        best = player.choose(state)
        if best != choice and not (dealt.game.setting and _is_set_as_well(dealt, best)):
            return False
    return True


def _is_set_as_well(dealt: Settlement, best: Choice) -> bool:
    """Whether a setting has the best one's strengths or, against cards in view, its result."""
    from rules.referee.setting.table import splits_of

    game = dealt.game
    assert game.setting
    player, dealer = game.setting.sides
    at_best = settle(game, dealt.round._replace(choices=[best.name]))
    if all(deal.face_up for deal in game.deals if game.hands[dealer].takes(deal)):
        return at_best.net_cents == dealt.net_cents
    return splits_of(at_best)[player].strengths == splits_of(dealt)[player].strengths


def number_seen(game: Game, decision: Decision, place: str) -> int:
    """How many of a place's cards the player has seen by a decision."""
    return sum(deal.cards for deal in game.seen_at(decision) if deal.to == place)


def shown_but_not_given(game: Game, state: NeedsChoice) -> Deal | None:
    """The first deal that the player has seen by this decision, and whose cards are not known."""
    for deal in game.seen_at(state.decision):
        if UNSEEN in state.so_far.cards[deal.to][deal.start : deal.stop]:
            return deal
    return None

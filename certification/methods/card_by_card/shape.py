"""The rounds with a turn that can be counted, and what their rules ask of each hand."""

from dataclasses import dataclass

from certification.counting.facts import Test
from certification.counting.questions import Questions
from certification.methods.refusal import cannot_count
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.steps import Deal, Turn
from rules.rankings.matchers import Matcher, holding_of


@dataclass(frozen=True)
class TurnShape:
    """A round in which the player's hands are played, and then settled against one other hand."""

    game: Game
    turn: Turn
    bet: Bet
    player: Hand
    dealer: Hand
    # The number of the dealer's cards that the player sees.
    shown: int
    # The hands that are made of just those cards, and that some rule looks at.
    shown_hands: tuple[Hand, ...]
    # All that the moves and the bet ask, and the part of it that the bet does.
    tests: tuple[Test, ...]
    settling_tests: frozenset[Test]

    def matchers_of(self, hand: Hand) -> list[Matcher]:
        return [matcher for name, matcher in self.tests if name == hand.name]


def turn_shape(game: Game) -> TurnShape:
    """The shape of a round that has a turn. Refuses one that cannot be counted, and says why."""
    turn = game.turn
    assert turn
    bet = game.bets[turn.bet]
    rival = game.showdown.rival(turn.hand) if game.showdown else None
    if rival is None or game.hands[rival].only_place != rival:
        raise cannot_count(bet, "the player has no showdown with the whole hand of another place")
    player, dealer = game.hands[turn.hand], game.hands[rival]
    if game.repeating_draw and game.repeating_draw.to != rival:
        raise cannot_count(bet, f"the hand that draws is not the {rival}'s")
    if turn.peek and turn.peek.hand != rival:
        raise cannot_count(bet, f"the peek is not at the {rival}'s whole hand")
    seen = [deal for deal in game.seen_at(turn.decision) if deal.to != player.name]
    if any(deal.to != rival for deal in seen):
        raise cannot_count(bet, f"the player sees cards that are not the {rival}'s")

    peek = [turn.peek] if turn.peek else []
    asked = Questions.asked_by(game, [bet], *turn.conditions, *peek)
    if set(asked.compared) - {tuple(sorted([player.name, rival]))}:
        raise cannot_count(bet, f"a rule compares other hands than the player's and the {rival}'s")
    if any(holding_of(test) for _, test in asked.tests):
        raise cannot_count(bet, "one of its rules or moves asks what a hand holds")
    shown_hands = tuple(hand for hand in asked.hands if hand not in (player, dealer))
    for hand in shown_hands:
        if not _is_just(hand, seen, game):
            raise cannot_count(
                bet, f"a rule looks at the {hand.name} hand, which is not the {rival}'s shown cards"
            )
    settling_tests = frozenset(Questions.asked_by(game, [bet]).tests)
    shown = sum(deal.cards for deal in seen)
    return TurnShape(
        game, turn, bet, player, dealer, shown, shown_hands, asked.tests, settling_tests
    )


def _is_just(hand: Hand, deals: list[Deal], game: Game) -> bool:
    return [deal for deal in game.deals if hand.takes(deal)] == deals

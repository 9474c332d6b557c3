"""Random rounds of games that have a turn: right ones are accepted, and planted faults are not.

The rules of plain blackjack are written out again here, with nothing of the referee's, to say what
a round should pay and to judge each planted fault.
"""

from fractions import Fraction
from random import Random

import pytest

from rules.basics.errors import InputError
from rules.loading.loader import load_game
from rules.model.moves import Move
from rules.referee.dealing import play_card_by_card
from rules.referee.settle import settle
from rules.referee.settlement import Round
from tests.support import GAMES, SCENARIOS

VARIANTS = ["six-to-five", "both-cards-up", "pontoon"]
TURNS = {name: game for name, game in GAMES.items() if game.turn}
TURNS |= {name: load_game(SCENARIOS / "variants" / f"{name}.yaml") for name in VARIANTS}
ROUNDS = 100
STAKE = 1000


def random_rounds(game, seed):
    """Rounds with random choices. Most are dealt from a few ranks, so that pairs are common."""
    rng = Random(seed)

    def choose(state):
        offered = list(state.offered.values())
        splits = [choice for choice in offered if isinstance(choice, Move) and choice.splits]
        choice = rng.choice(offered + 3 * splits)
        is_a_paid_double = isinstance(choice, Move) and choice.for_less and not choice.is_free
        if (is_a_paid_double or choice.bets_placed) and rng.random() < 0.3:
            return choice.at(rng.randint(1, STAKE // 2 - 1))
        return choice

    for _ in range(ROUNDS):
        left = list(game.shoe.contents)
        ranks = rng.sample(sorted({card.rank for card in left}), rng.choice([3, 4, 12]))
        left = [card for card in left if card.rank in ranks]
        rng.shuffle(left)

        def deal(state, left=left):
            return tuple(left.pop() for _ in range(state.number))

        yield play_card_by_card(game, deal, dict.fromkeys(game.opening_bets, STAKE), choose)


@pytest.mark.parametrize("name", TURNS)
def test_a_round_that_was_dealt_settles_the_same_when_it_is_given(name):
    game = TURNS[name]
    most_hands = 0
    for dealt in random_rounds(game, name):
        given = settle(game, dealt.round._replace(choices=[", ".join(dealt.round.choices)]))
        assert given.nets == dealt.nets
        assert given.working() == dealt.working()
        most_hands = max(most_hands, len(dealt.by_hand))
    assert most_hands == game.turn.split.splits.most_hands


@pytest.mark.slow
@pytest.mark.parametrize("name", TURNS)
def test_a_card_too_many_or_too_few_is_refused_or_changes_nothing(name):
    game = TURNS[name]
    rng = Random(name)
    for dealt in random_rounds(game, name):
        player, dealer = dealt.round.cards["player"], dealt.round.cards["dealer"]
        extra = (rng.choice(game.shoe.contents),)
        for wrong in [(player + extra, dealer), (player[:-1], dealer), (player, dealer + extra)]:
            cards = dict(zip(["player", "dealer"], wrong, strict=True))
            with pytest.raises(InputError):
                settle(game, dealt.round._replace(cards=cards))
        unfinished = nets_or_none(game, dealt.round, {"player": player, "dealer": dealer[:-1]})
        assert unfinished in (None, dealt.nets)


def nets_or_none(game, round, cards):
    try:
        return settle(game, round._replace(cards=cards)).nets
    except InputError:
        return None


# Plain blackjack, written out again.


class NotARoundError(Exception):
    pass


def require(condition):
    if not condition:
        raise NotARoundError


def take(items):
    require(items)
    return items.pop(0)


def value(card):
    return 1 if card.rank == 14 else min(card.rank, 10)


def total(values):
    low = sum(values)
    return low + 10 if 1 in values and low <= 11 else low


def finished_hands(cards, choices):
    """Each hand's total and its stake, in opening bets."""
    waiting, finished = [[take(cards), take(cards)]], []
    while waiting:
        hand, stake = waiting.pop(0), 1
        while True:
            if len(hand) == 1:
                hand.append(take(cards))
            is_a_split_ace = hand[0] == 1 and (waiting or finished)
            if total(hand) >= 21 or stake == 2 or is_a_split_ace:
                break
            choice = take(choices)
            if choice == "stand":
                break
            if choice == "split":
                require(len(hand) == 2 and hand[0] == hand[1] and len(waiting + finished) < 3)
                waiting.insert(0, [hand.pop()])
                continue
            if choice == "double":
                require(len(hand) == 2)
                stake = 2
            hand.append(take(cards))
        finished.append((total(hand), stake))
    return finished


def net_in_bets(player, dealer, choices):
    """For a round with no insurance, whose dealer drew to the end."""
    player, dealer = [value(card) for card in player], [value(card) for card in dealer]
    choices = list(choices)
    is_natural = total(player[:2]) == 21
    if total(dealer[:2]) == 21:
        require(len(player) == 2 and not choices)
        return 0 if is_natural else -1
    hands = finished_hands(player, choices)
    require(not player and not choices)
    if is_natural:
        return Fraction(3, 2)
    net = 0
    for points, stake in hands:
        if points > 21 or points < total(dealer) <= 21:
            net -= stake
        elif points != total(dealer):
            net += stake
    return net


def with_one_choice_changed(choices):
    moves = ["hit", "stand", "double", "split"]
    for place in range(len(choices) + 1):
        yield choices[:place] + choices[place + 1 :]
        for move in moves:
            yield [*choices[:place], move, *choices[place:]]
            yield [*choices[:place], move, *choices[place + 1 :]]


def is_right_without_some_stands(cards, choices):
    try:
        return [net_in_bets(cards["player"], cards["dealer"], choices)]
    except NotARoundError:
        nets = []
        for place, choice in enumerate(choices):
            if choice == "stand":
                nets += is_right_without_some_stands(cards, choices[:place] + choices[place + 1 :])
        return nets


@pytest.mark.slow
def test_a_changed_choice_is_accepted_only_where_the_round_is_still_right():
    game = GAMES["blackjack"]
    refused = 0
    for dealt in random_rounds(game, "planted"):
        cards = dealt.round.cards
        made = [choice.word for choice in dealt.choices if isinstance(choice, Move)]
        for choices in with_one_choice_changed(made):
            nets = nets_or_none(game, Round(cards, {"main": STAKE}, choices), cards)
            try:
                right = net_in_bets(cards["player"], cards["dealer"], choices)
            except NotARoundError:
                refused += nets is None
                if nets is not None:
                    assert Fraction(nets["main"], STAKE) in is_right_without_some_stands(
                        cards, choices
                    )
            else:
                assert nets == {"main": right * STAKE}
    assert refused > 1000


def test_random_rounds_pay_as_plain_blackjack_does():
    game = GAMES["blackjack"]
    for dealt in random_rounds(game, "plain"):
        cards = dealt.round.cards
        made = [choice.word for choice in dealt.choices if isinstance(choice, Move)]
        net = settle(game, Round(cards, {"main": STAKE}, made)).net_cents
        assert net == STAKE * net_in_bets(cards["player"], cards["dealer"], made)

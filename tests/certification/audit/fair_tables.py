"""Fair tables, which deal rounds straight into a ledger.

A table is a function from a random generator to the settlements of one round's seats. The referee
settles each kind of result once, and that settlement then stands for all like it.
"""

from functools import cache
from itertools import product
from random import Random

from certification.analysis.analyser import Analyser
from certification.audit.statistics.ledger import Ledger
from certification.playing.players import best_player
from certification.playing.rounds import played_rounds
from rules.equipment.cards import FULL_DECK
from rules.loading.loader import load_game
from rules.model.steps import PLAYER
from rules.referee.dealing import play_card_by_card
from rules.referee.settle import settle
from rules.referee.settlement import Round

STAKE = 1000
# From the published house edge of 7.6113%, at 40 to 1.
CHANCE_OF_DRAGON_7 = (1 - 0.076113) / 41


@cache
def analyser_of(name):
    return Analyser(load_game(name))


def returns_of(analyser, rounds, overpay=0):
    """The returns of some rounds, with so many cents too much paid in each row."""
    ledger = Ledger(analyser)
    for number, seats in enumerate(rounds):
        for right in seats:
            ledger.add(right, right.net_cents + overpay, number)
    return ledger.returns(not_best=0)


@cache
def win_and_loss(name, bet):
    """A settlement of each kind, for a bet that has one pay."""
    game = analyser_of(name).game
    player = best_player(analyser_of(name), {})
    found = {}
    for dealt in played_rounds(game, player, {bet: STAKE}, 10_000, Random(0)):
        found[dealt.net_cents > 0] = dealt
        if len(found) == 2:
            break
    return found[True], found[False]


def dragon_7(seats):
    win, loss = win_and_loss("ez-baccarat", "dragon-7")
    return lambda rng: [win if rng.random() < CHANCE_OF_DRAGON_7 else loss] * seats


def wheel_or_dice(name, bets):
    """A seat for each of `bets`. Every spin or roll is as likely as any other."""
    game = analyser_of(name).game
    ((place, count),) = game.places.items()
    results = []
    for faces in product(game.shoe.contents, repeat=count):
        results.append([settle(game, Round({place: faces}, {bet: STAKE})) for bet in bets])
    return lambda rng: rng.choice(results)


def three_card_poker(seats, bets):
    """Every seat is dealt from one deck, against one dealer, and plays Q-6-4 or better."""
    game = analyser_of("three-card-poker").game
    ranking = game.hands[PLAYER].ranking
    stakes = dict.fromkeys(bets, STAKE)
    settlements = {}

    @cache
    def strength(cards):
        return ranking.value(tuple(cards)).strength

    def strength_of(text):
        return strength(frozenset(game.shoe.read(text)))

    least_to_play = strength_of("Qs 6h 4d")
    least_to_qualify = strength_of("Qs 3h 2d")

    def deal(rng):
        cards = rng.sample(FULL_DECK, 3 + 3 * seats)
        dealer = strength(frozenset(cards[:3]))
        dealt = []
        for start in range(3, len(cards), 3):
            hand = cards[start : start + 3]
            own = strength(frozenset(hand))
            plays = own >= least_to_play
            kind = own[0], plays, dealer >= least_to_qualify, own > dealer, own == dealer
            if kind not in settlements:
                places = {PLAYER: tuple(hand), "dealer": tuple(cards[:3])}
                choices = ["play" if plays else "fold"] if "ante" in bets else []
                settlements[kind] = settle(game, Round(places, stakes, choices))
            dealt.append(settlements[kind])
        return dealt

    return deal


def blackjack(analyser, seats, count):
    """A list of rounds, with every seat at best play against one dealer's cards."""
    player = best_player(analyser, {})
    by_net = {}
    rng = Random(0)
    rounds = []
    for _ in range(count):
        shoe = rng.sample(analyser.game.shoe.contents, len(analyser.game.shoe.contents))
        dealt = [_one_seat(analyser.game, player, shoe, rng) for _ in range(seats)]
        rounds.append([by_net.setdefault(right.net_cents, right) for right in dealt])
    return rounds


def _one_seat(game, player, shoe, rng):
    """The dealer's cards come off the top of the shoe, and the seat's from anywhere below."""
    for_dealer = iter(shoe[:15])
    for_player = iter(rng.sample(shoe[15:], 30))

    def deal(state):
        cards = for_player if state.place == PLAYER else for_dealer
        return tuple(next(cards) for _ in range(state.number))

    return play_card_by_card(game, deal, {"main": STAKE}, player.choose)

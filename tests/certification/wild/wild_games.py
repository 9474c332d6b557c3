"""Games with jokers and wild cards, as text."""

BUG = "{cards: joker, completes: [straight flush, flush, straight], otherwise: A}"

FORTUNE_SPECIALS = """{
  natural seven-card straight flush: {run: 7, suited: true, natural: true},
  seven-card straight flush: {run: 7, suited: true},
  royal flush with royal match:
    {hand: straight flush, ranks: [A, K, Q, J, 10], beside: {ranks: [K, Q], suited: true}}}"""

FORTUNE = {
    "paid-by": "best line",
    "natural seven-card straight flush": 8000,
    "royal flush with royal match": 2000,
    "seven-card straight flush": 1000,
    "five of a kind": 400,
    "royal flush": 150,
    "straight flush": 50,
    "four of a kind": 25,
    "full house": 5,
    "flush": 4,
    "three of a kind": 3,
    "straight": 2,
}


def one_hand(cards, deck, wild, pays, specials="{}"):
    """A game whose only bet, `side`, is paid on the best five of the player's cards."""
    wild_line = f"wild: {wild}" if wild else ""
    specials_on_one_line = " ".join(specials.split())
    return f"""
format: 1
name: One hand
deck: {deck}
rankings:
  five-card:
    {wild_line}
    above-all: {{name: five of a kind, sets: [5]}}
    specials: {specials_on_one_line}
round: [{{deal: {cards}, to: player}}]
hands: {{player: {{ranking: five-card}}}}
bets: {{side: {{paytable: side}}}}
paytables: {{side: {pays}}}
"""

"""Deals the rounds of a game that has a turn, by stacking the shoe.

Such a round has too many cards to aim at once, and its rare cases never come by chance. But a hand
can be in only a few hundred positions, and the rules say how one leads to the next. So each card is
drawn from among those that keep the wanted case within reach.

counting.py          the kinds of card that count alike, and what some cards come to
positions.py         the positions of the player's hand, and the ways between them
dealer_positions.py  the same for the dealer's hand
chart.py             what each move is worth, and so how a player mostly plays
steering.py          the positions from which a goal can still be reached
shoe.py              the cards that are left, and drawing one of some values
fixed_cards.py       the cards that a case names by rank or by suit
wish.py              what a case asks for, beyond its cards
search.py            turns a case into goals for the two hands
seat_player.py       gives the referee each card and each choice of one seat
stacker.py           tries rounds with all of these, until one fits
unneeded_draws.py    takes back the dealer's cards that no bet turned on

All of it is only a good try. The referee plays the round, and says what it came to.
"""

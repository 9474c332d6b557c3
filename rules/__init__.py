"""What a game is: cards, money, rankings, the rules language and the referee."""

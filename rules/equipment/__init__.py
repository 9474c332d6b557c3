"""What a game is played with: cards, chips, wheels and dice."""

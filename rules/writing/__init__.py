"""From a game back to text in the rules language."""

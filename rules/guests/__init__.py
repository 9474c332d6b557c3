"""A game in words for a guest, as a rack card has them."""

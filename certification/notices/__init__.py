"""What is printed for a table: the rack card, the pay sign and the dealer's sheet."""

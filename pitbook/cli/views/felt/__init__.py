"""The parts of a drawn table: cards, chips and seats, and fitting them across the screen."""

"""Reading wild cards, and the special hands that take more cards than a class does."""

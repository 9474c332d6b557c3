"""The method for two holdings that share a board, as in the hold'em games."""

"""The figures of a bet that pays money: fixed prizes, shares of a meter, and envy."""

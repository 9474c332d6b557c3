"""Questions on the bets of a layout. They are imported only for a game with a wheel or dice."""

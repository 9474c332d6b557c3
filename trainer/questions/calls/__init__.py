"""Questions on shared bets, such as call bets. They are imported only for a game that has one."""

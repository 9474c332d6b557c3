"""Reads the bets that are shared among others. It is imported only for a game that has one."""

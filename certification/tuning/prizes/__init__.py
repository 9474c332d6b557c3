"""Tuning a bet that pays money: one prize, the seed or the contribution at a time."""

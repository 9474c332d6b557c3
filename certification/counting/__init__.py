"""The arithmetic that every method of counting shares.

A card is a small integer, and many hands make an array with one hand in each row (`card_rows`).
The ways that some deals can fall are `positions`, with suits merged where nothing tells them apart
(`symmetry`). The rules ask `questions` of a deal, which `grading` answers for many hands at once.
The answers are the deal's `facts`, and a `tally` holds the number of deals with each set of them.
"""

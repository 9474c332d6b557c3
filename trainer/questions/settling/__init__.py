"""Settling bet by bet, as a dealer does: each bet is taken, pushed or paid, and marked by itself.

`entries` lists what a seat has to settle. `names`, `results` and `reading` read an answer, and
`marking` judges it. `seat` and `table` are the two questions, and `order` marks a table's order.
"""

"""The ways of counting: one for each shape of round.

The rest of Pitbook imports only `method`, which says what they all offer, and `choosing`.
"""

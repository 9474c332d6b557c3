"""The likely slips that `review.py` looks for, a module for each kind."""

"""The loops that NumPy cannot run, compiled by Numba. Only the largest rounds import them."""

"""The keys that certificates and training records store.

They look like English because they began as it, but they are format 1's data, and must never be
reworded. What people read is made apart, in `rules.wording`.
"""

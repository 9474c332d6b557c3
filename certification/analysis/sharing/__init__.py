"""The figures of a bet that is shared among others. It is imported only for such a bet."""

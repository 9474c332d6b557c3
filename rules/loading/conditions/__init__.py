"""The grammar of `when`."""

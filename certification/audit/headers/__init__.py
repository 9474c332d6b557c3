"""What the columns of a log hold, as found from its header and from `--column`."""

"""The figures of a progressive, or of a bet that pays envy, as tables, notes and a chart."""

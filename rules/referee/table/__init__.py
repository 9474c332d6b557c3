"""What turns on more than one seat: a meter that several win, envy, and a cap on the table."""

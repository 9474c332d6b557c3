"""What rows say of a seat, where they give less than its whole round in one row."""

"""The questions of every skill. Each is made from a dealt round, and marked by the referee."""

"""The kinds of question. Each is made from a dealt round, and marked by the referee."""

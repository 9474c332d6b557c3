"""The front ends of a drill or an exam: one for a person, and one for another program."""

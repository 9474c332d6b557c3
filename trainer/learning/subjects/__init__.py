"""The steps of a course, a subject to a file. Each sentence is made from the rules."""

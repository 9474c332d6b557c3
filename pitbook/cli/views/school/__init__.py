"""A course, a trainee's progress and the class, in the terminal."""

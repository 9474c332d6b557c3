"""What the records say of a trainee and of the class."""

"""A drill or an exam as a conversation, with a person or with another program."""

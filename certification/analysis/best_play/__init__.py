"""Best play in one sentence, with its stored key and its title, and the simple plays beside it."""

"""State that changes while the server runs, kept apart from the built city."""

"""The trip that a conversation is about: its state, its edits, its questions and its reply."""

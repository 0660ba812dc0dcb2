"""A turn of conversation: Rasa's rules applied in-process, in order, on stored state."""

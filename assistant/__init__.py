"""Understanding, dialogue, the server and the command line."""

"""The street graph, and who may travel on it."""

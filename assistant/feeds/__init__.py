"""Polling transit sources, in a process of its own so that no feed can slow a server."""

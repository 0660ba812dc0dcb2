"""Scores of streets for words, from posts and the map."""

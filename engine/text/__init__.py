"""Text in every language: folding, words, and meaning."""

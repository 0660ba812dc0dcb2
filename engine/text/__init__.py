"""Text in four languages: folding, words, and meaning."""

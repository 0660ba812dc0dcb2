"""Places by name: an index made when the city is built, and the search over it."""

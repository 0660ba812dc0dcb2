"""Notes on the map: adding them, changing them and reading them."""

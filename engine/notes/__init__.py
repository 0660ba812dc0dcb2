"""Notes that people add to the map, and how they are vetted."""

"""From a trip to its routes."""

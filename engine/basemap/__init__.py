"""The map under the routes, as vector tiles cut from the city's own data."""

"""The HTTP server. Each module here that has a `blueprint` is served."""

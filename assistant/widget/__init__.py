"""The web widget: its files, which browsers load as they are, and the little Python that gathers them."""

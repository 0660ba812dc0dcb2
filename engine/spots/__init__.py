"""What is worth a visit: the next spot, and tours that fit a time."""

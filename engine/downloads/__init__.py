"""What a build fetches when the operator asks for it: a place's map, and encyclopedia text."""

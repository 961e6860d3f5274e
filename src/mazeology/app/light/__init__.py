"""Light: twelve optics puzzles."""

"""Lab and Cube: making a maze, watching algorithms at work on it, and walking it."""

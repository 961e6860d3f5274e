"""Opening a file or a photo as a maze, for Draw, Lab and Cube."""

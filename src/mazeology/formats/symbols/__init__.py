"""Grids of characters or numbers, from text, arrays or Tiled, and what their symbols mean."""

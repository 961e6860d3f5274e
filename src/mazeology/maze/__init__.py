"""Grids, mazes, and the algorithms that carve and search them."""

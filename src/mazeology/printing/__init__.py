"""Mazes as figures and books, with no device in mind, and those as SVG."""

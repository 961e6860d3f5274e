"""Mazes as codes, text, pictures and bytes."""

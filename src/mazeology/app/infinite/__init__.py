"""Infinite and Giant, as a game."""

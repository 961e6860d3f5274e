"""Packing Python for the browser."""

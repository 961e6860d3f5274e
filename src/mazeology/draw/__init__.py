"""Judging a freehand line, and drawing one in the machine's hand. Lengths are in cells."""

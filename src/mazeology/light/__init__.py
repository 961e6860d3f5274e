"""A ray tracer, and the rules of a puzzle played with it.

Lengths are pixels of a bench 900 wide and 600 high, with y downward. Angles are degrees, clockwise
from the x axis. A lamp gives a brightness of 1 in each of its bands.
"""

"""Mulberry32, a small generator whose whole state is one 32-bit number."""

from collections.abc import Callable

Random = Callable[[], float]

_MASK = 0xFFFFFFFF


def mulberry32(seed: int) -> Random:
    """A stream of numbers from 0 up to 1, decided by the low 32 bits of `seed`."""
    state = seed

    def random() -> float:
        nonlocal state
        state = (state + 0x6D2B79F5) & _MASK
        mixed = (state ^ state >> 15) * (state | 1) & _MASK
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & _MASK
        return (mixed ^ mixed >> 14) / 2**32

    return random


def uniform(random: Random, bounds: tuple[float, float]) -> float:
    """The stream's next number, stretched to lie between two bounds."""
    low, high = bounds
    return low + (high - low) * random()

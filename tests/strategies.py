"""Hypothesis strategies that several test files share."""

from hypothesis import strategies as st

import mazeology

seeds = st.integers(0, 2**64 - 1)


def square_mazes(least=1, most=12):
    sides = st.integers(least, most)
    return st.builds(mazeology.generate, st.tuples(sides, sides), seed=seeds)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner),
    max_leaves=6,
)

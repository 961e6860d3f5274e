"""Square mazes as text: wall lines, blocks, digits and Moving AI maps."""

"""The groups of figures, found here by the runner."""

"""The figures in docs/. Each module with a function `figures` gives file names and SVG text."""

"""Scripts that run inside Pyodide, under Node, while the site is built."""

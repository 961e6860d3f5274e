"""Runs in plain Pyodide: installs the wheel at an address, and prints what it can then do."""

import json
import sys


async def main(address):
    import micropip

    # With no index to ask, a dependency that lacked its marker would be an error.
    await micropip.install(address, index_urls=address.rpartition("/")[0])
    import mazeology

    maze = mazeology.generate((25, 25), seed=7)
    mazeology.save(maze, "/tmp/maze.maze")
    results = {
        "file": mazeology.__file__,
        "path": mazeology.solve(mazeology.load("/tmp/maze.maze")).path,
        "text": str(maze),
        "svg": mazeology.dumps(maze, "svg").decode(),
    }
    print(json.dumps(results))


main(sys.argv[1])  # The launcher awaits it.

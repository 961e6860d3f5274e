"""Generates and solves one maze with one library, in whichever environment holds it.

    contender.py LIBRARY SIDE SEED

Each library runs its backtracker, then searches from one corner to the opposite one. The output is
JSON: processor seconds without the imports, the process's peak memory, and the route's length.
"""

import json
import resource
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from time import process_time

Run = Callable[[int, int], int]


def mazeology() -> Run:
    library = import_module("mazeology")
    return lambda side, seed: len(library.solve(library.generate(side, seed=seed)).path)


def mazely() -> Run:
    algorithms = import_module("mazely.algorithms")

    def run(side: int, seed: int) -> int:
        # Its Maze class would also solve, between two random cells.
        grid = algorithms.RecursiveBacktracking().generate(side, side, seed=seed)
        return len(algorithms.ShortestPath().solve(grid, (0, 0), {(side - 1, side - 1)}))

    return run


def mazelib() -> Run:
    maze_class = import_module("mazelib").Maze
    generator = import_module("mazelib.generate.BacktrackingGenerator").BacktrackingGenerator
    solver = import_module("mazelib.solve.ShortestPath").ShortestPath

    def run(side: int, seed: int) -> int:
        maze = maze_class(seed)
        maze.generator, maze.solver = generator(side, side), solver()
        maze.generate()
        maze.start, maze.end = (0, 1), (2 * side, 2 * side - 1)
        maze.solve()
        return len(maze.solutions[0]) // 2

    return run


def peak_bytes() -> int:
    # On Linux, ru_maxrss starts from the parent's size, which would hide a smaller process's own.
    if (status := Path("/proc/self/status")).exists():
        return 1024 * int(status.read_text().partition("VmHWM:")[2].split()[0])
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def main(library: str, side: str, seed: str) -> None:
    run = {"mazeology": mazeology, "mazely": mazely, "mazelib": mazelib}[library]()
    imported, began = peak_bytes(), process_time()
    route = run(int(side), int(seed))
    seconds = process_time() - began
    print(json.dumps({"seconds": seconds, "peak": peak_bytes(), "idle": imported, "route": route}))


if __name__ == "__main__":
    main(*sys.argv[1:])

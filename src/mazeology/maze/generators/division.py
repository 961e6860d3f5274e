"""Recursive division, for squares, without the recursion."""

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.sides import shut_border
from mazeology.maze.work import SLICE, Work


def division(builder: MazeBuilder) -> Work[None]:
    """Cut an open room across its longer side by a wall with one door, then cut both halves."""
    width, height = builder.grid.size
    builder.sides[:] = shut_border(b"\x0f" * builder.grid.cells, width)
    built, walls = 0, (width - 1) * (height - 1)
    rooms = [(0, width, height)]
    while rooms:
        corner, across, down = rooms.pop()
        if across == 1 or down == 1:
            continue
        if across > down or (across == down and builder.random() < 0.5):
            cut = builder.pick(range(1, across))
            beyond, step = range(corner + cut, corner + cut + down * width, width), 1
            rooms += (beyond[0], across - cut, down), (corner, cut, down)
        else:
            cut = builder.pick(range(1, down))
            beyond, step = range(corner + cut * width, corner + cut * width + across), width
            rooms += (beyond[0], across, down - cut), (corner, across, cut)
        door = builder.pick(beyond)
        for cell in beyond:
            if cell != door:
                builder.toggle(cell - step, cell)
                if not (built := built + 1) % SLICE:
                    yield built / walls

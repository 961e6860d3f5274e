"""A built-in outline: closed curves, filled at any size."""

from functools import cached_property

from mazeology.maze.outlines.bridges import bridging
from mazeology.maze.outlines.canvas import LATTICES, UNIT, Canvas, Lattice, area
from mazeology.maze.outlines.curves import SCALE, Node, Vertex, flattened, read_paths, segments
from mazeology.maze.outlines.outline import Outline, frame_for
from mazeology.maze.work import Work

_USUAL = {"square": 100, "hex": 92, "triangle": 78}
_MOST_TRIES = 12


class Drawing(Outline):
    """Each path after the first is a hole. `least` has the smallest size for each of the shapes.

    Of a `mirrored` drawing only the half right of x = 0 is given. In any drawing, parts that match
    about that line, such as a face's, get cells that match.
    """

    kind = "outline"

    def __init__(
        self, name: str, least: tuple[int, int, int], notation: str, *, mirrored: bool = True
    ) -> None:
        self.name, self.label = name, name.capitalize()
        self._least = dict(zip(LATTICES, least, strict=True))
        self._notation, self._mirrored = notation, mirrored

    @cached_property
    def _paths(self) -> list[list[Node]]:
        paths = []
        for path in read_paths(self._notation):
            image = [node._replace(x=-node.x) for node in reversed(path)]
            if not self._mirrored:
                paths.append(path)
            else:
                paths += [path, image] if path[0].x else [path + image[1:]]
        return paths

    @cached_property
    def _polygons(self) -> list[list[Vertex]]:
        return [flattened(path) for path in self._paths]

    @cached_property
    def _box(self) -> tuple[int, int, int, int]:
        """The left, the top, the width and the height."""
        xs, ys = zip(*(vertex for polygon in self._polygons for vertex in polygon), strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    @cached_property
    def icon(self) -> str:
        """SVG path data within a box of 100 by 100, to be filled by the even-odd rule."""
        left, top, width, height = self._box

        def at(point: Vertex) -> str:
            x, y = point[0] * SCALE - 2 * left - width, point[1] * SCALE - 2 * top - height
            return " ".join(str(round(50 + 50 * n / max(width, height))) for n in (x, y))

        return "".join(
            f"M{at((2 * path[0].x, 2 * path[0].y))}"
            + "".join(f"Q{at(via)} {at(to)}" if via else f"L{at(to)}" for via, to in segments(path))
            + "Z"
            for path in self._paths
        )

    def _showing(self, lattice: Lattice, size: int) -> Work[int]:
        yield from ()
        return max(size, self._least[lattice.shape])

    def _usual(self, lattice: Lattice) -> int:
        """The size that is about as large on paper as 36 squares, with as many cells."""
        width, height = self._box[2:]
        columns, rows = (36 * 90 * n // max(width, height) for n in (width, height))
        return (
            max(columns // lattice.column, rows // lattice.row) * _USUAL[lattice.shape] // 100 | 1
        )

    def _frame(self, lattice: Lattice, size: int) -> tuple[int, int]:
        return frame_for(lattice, size, *self._box[2:])

    def _painting(self, lattice: Lattice, size: int) -> Work[Canvas]:
        """A tip too thin to hold a cell is let past the frame, until the drawing fills that."""
        columns, rows = self._frame(lattice, size)
        # Only an odd number of triangles is the same in a mirror.
        used = columns - 1 if lattice.lean and self._mirrored and columns % 2 == 0 else columns
        bleeds = [0, 0, 0, 0]
        for _ in range(_MOST_TRIES):
            canvas = self._painted(Canvas(lattice, used, rows), self._polygons[0], bleeds)
            canvas.drop_specks(4)
            data = canvas.data
            edges = data[::used], data[used - 1 :: used], data[:used], data[-used:]
            reached = [1 in edge for edge in edges]
            if self._mirrored:
                reached[0] = reached[1]
            if all(reached):
                break
            bleeds = [n if ok else n + UNIT // 4 for n, ok in zip(bleeds, reached, strict=True)]
            yield 0
        # A narrow notch can close over, and is not meant as a hole.
        canvas.paint(run for hole in canvas.holes() for run in hole)
        for polygon in self._polygons[1:]:
            hole = self._painted(Canvas(lattice, used, rows), polygon, bleeds)
            canvas.paint(max(hole.pieces(), key=area, default=[]), 0)
        yield from bridging(canvas, 1)
        padded = b"".join(canvas.row(y).ljust(columns, b"\0") for y in range(rows))
        return Canvas(lattice, columns, rows, padded)

    def _painted(self, canvas: Canvas, polygon: list[Vertex], bleeds: list[int]) -> Canvas:
        left, top, width, height = self._box
        before, after, above, below = bleeds
        across, down = canvas.width * UNIT + before + after, canvas.height * UNIT + above + below
        axis = -left * across // width - before
        if left < 0:
            # A grid is the same in a mirror only about a cell's middle, or a side that is upright.
            step = UNIT if canvas.lattice.lean else UNIT // 2
            axis = (axis - UNIT // 2 + step // 2) // step * step + UNIT // 2

        def placed(x: int, y: int) -> Vertex:
            # Rounding towards the axis treats both sides alike.
            reach = abs(x) * across // width * (1 if x > 0 else -1)
            return axis + reach, (y - top) * down // height - above

        canvas.fill([[placed(*vertex) for vertex in polygon]])
        if canvas.lattice.shift:
            # The last hexagon of an odd row has no mirror image.
            canvas.data[2 * canvas.width - 1 :: 2 * canvas.width] = bytes(canvas.height // 2)
        canvas.smooth()
        return canvas

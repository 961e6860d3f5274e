"""Grids of numbers that are not text: rows in memory, and NumPy's `.npy` files."""

import re
import struct
from collections.abc import Iterable, Iterator, Sequence, Sized

from mazeology.formats.opened import DESKTOP, Limits, Opened
from mazeology.formats.symbols.grid import SymbolGrid
from mazeology.formats.symbols.meanings import reading_symbols
from mazeology.formats.text.legend import REST, WALL, Legend, canonical, is_number, parse_legend
from mazeology.maze.errors import FormatError, quote
from mazeology.maze.work import Work, finish, stage

NPY = b"\x93NUMPY"
RUN = 50_000
"""How many values are unpacked at a time."""

_HEADER = re.compile(
    r"(?=.*'descr': *'(?P<order>[<>|=])(?P<type>\w+)')(?=.*'fortran_order': *(?P<fortran>\w+))"
    r"(?=.*'shape': *\((?P<shape>[\d, L]{0,99})\))"
)
_TYPES = {"b1": "B", "i1": "b", "i2": "h", "i4": "i", "i8": "q", "f2": "e", "f4": "f", "f8": "d"}
_TYPES |= {"u1": "B", "u2": "H", "u4": "I", "u8": "Q"}


class _Codes(dict[object, int]):
    """A byte for each value."""

    def __init__(self, legend: Legend) -> None:
        self.legend, self.names = legend, dict[str, int]()

    def __missing__(self, value: object) -> int:
        name = canonical(str(value))
        is_character = isinstance(value, str) and len(name) == 1
        if not (is_character or is_number(name)):
            raise FormatError(f"A tile is a number, a boolean or a character, not {quote(value)}.")
        if REST in self.legend and name not in self.legend and len(self.names) > 60:
            name = REST
        if len(self.names) > 255:
            raise FormatError(
                "This grid has too many different values to be a maze. If it is one, "
                "say which is the wall, as in --legend wall=-1,floor=rest."
            )
        code = self.names.setdefault(name, len(self.names))
        return self.setdefault(value, code) if len(self) < 4096 else code


def gathering(
    runs: Iterable[Iterable[object]], size: tuple[int, int], legend: Legend
) -> Work[SymbolGrid]:
    """Values, in runs of any length, as a grid of symbols of that width and height."""
    (width, height), codes, plane, pause = size, _Codes(legend), bytearray(), 0
    for run in runs:
        plane.extend(map(codes.__getitem__, run))
        if len(plane) > pause:
            pause += RUN
            yield len(plane) / (width * height)
    names = {code: name for name, code in codes.names.items()}
    return SymbolGrid(width, bytes(plane), names, lambda at: f"At {at % width},{at // width}")


def read_rows(
    rows: Sequence[Sequence[object]], limits: Limits = DESKTOP, legend: str | None = None
) -> Opened:
    """The tile map in rows of numbers or booleans. 1 is wall and 0 floor; 2 and 3 are the ends."""
    if not all(isinstance(row, Sized) for row in rows):
        raise FormatError("A maze is a list of rows, each of them a list of tiles.")
    size, named = (len(rows[0]) if len(rows) else 0, len(rows)), parse_legend(legend or "")
    _check_size(size, limits)
    for y, row in enumerate(rows):
        if len(row) != size[0]:
            raise FormatError(f"Row {y} has {len(row):,} tiles, but row 0 has {size[0]:,}.")
    try:
        grid = finish(gathering(rows, size, named))
    except TypeError:
        raise FormatError("These rows hold lists, and a maze has only two dimensions.") from None
    return finish(reading_symbols(grid, _with_wall(grid, named), "array"))[0]


def reading_npy(data: bytes, limits: Limits, legend: Legend) -> Work[Opened]:
    """The tile map in a file from `numpy.save`. Only plain numbers are read, never a pickle."""
    begin = 10 if data[6:7] == b"\1" else 12
    end = begin + int.from_bytes(data[8:begin], "little")
    header = _HEADER.match(data[begin:end][:4096].decode("latin-1"))
    if not header or header["type"] not in _TYPES:
        raise FormatError("This NumPy file is damaged, or holds something other than numbers.")
    shape = [int(n) for n in header["shape"].replace("L", "").replace(",", " ").split()]
    if len(shape) > 2:
        shape = [length for length in shape if length != 1]
    if len(shape) != 2:
        raise FormatError(f"This array’s shape is {quote(header['shape'])}, not rows and columns.")
    height, width = shape
    _check_size((width, height), limits)
    is_fortran = header["fortran"] == "True"
    size = (height, width) if is_fortran else (width, height)
    order, kind = ">" if header["order"] == ">" else "<", _TYPES[header["type"]]
    item, count = struct.calcsize(order + kind), width * height
    if len(data) - end != item * count:
        raise FormatError("This NumPy file is not as long as its header says. Is it cut short?")

    def runs(count: int) -> Iterator[tuple[object, ...]]:
        for at in range(0, count, RUN):
            yield struct.unpack_from(f"{order}{min(RUN, count - at)}{kind}", data, end + item * at)

    if count > 20 * RUN and not legend:
        # A large array is refused by its head, unless that has a maze's few or customary values.
        across = min(size[0], RUN)
        down = 2 * RUN // across
        head = yield from stage(gathering(runs(across * down), (across, down), legend), 0, 0)
        if len(head.counts) > 6 or (head.counts.keys().isdisjoint("01") and len(head.counts) == 1):
            yield from stage(reading_symbols(head, legend, "array"), 0, 0)
    grid = yield from stage(gathering(runs(count), size, legend), 0, 0.8)
    if is_fortran:
        plane = b"".join(grid.plane[y::height] for y in range(height))
        grid = SymbolGrid(width, plane, grid.names, lambda at: f"At {at % width},{at // width}")
    # Some programs save which tiles are open. Only a grid of cells shows that beyond doubt.
    is_inverse = grid.is_lattice("0") and grid.border_share("0") > 0.7 and grid.has_corridors("0")
    legend = legend if is_inverse else _with_wall(grid, legend)
    return (yield from stage(reading_symbols(grid, legend, "array"), 0.8, 1))[0]


def _check_size(size: tuple[int, int], limits: Limits) -> None:
    if 0 in size:
        raise FormatError("There is no maze here: the array is empty.")
    limits.check_size(*size, tiles=True)


def _with_wall(grid: SymbolGrid, legend: Legend) -> Legend:
    """The legend, with the usual wall if the numbers are the usual ones and it names none."""
    is_usual = set(grid.counts) <= set("012345") and "1" in grid.counts and "1" not in legend
    return legend if WALL in legend.values() or not is_usual else {"1": WALL} | legend

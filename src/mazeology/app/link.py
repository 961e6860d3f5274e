"""A maze that has no code, as text for a link or a save: its binary file, in Base64."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc32

from mazeology.formats.binary import MAGIC, reading_binary, writing_binary
from mazeology.formats.opened import LAB
from mazeology.maze.errors import FormatError
from mazeology.maze.model import Maze
from mazeology.maze.work import Work


def packing(maze: Maze) -> Work[str]:
    return urlsafe_b64encode((yield from writing_binary(maze))).decode().rstrip("=")


def unpacking(text: str, most_cells: int = LAB.cells) -> Work[Maze]:
    try:
        data = urlsafe_b64decode(text + "==")
    except ValueError:
        data = b""
    if not data.startswith(MAGIC) or crc32(data[:-4]).to_bytes(4) != data[-4:]:
        raise FormatError("That link is damaged, or was cut short.")
    return (yield from reading_binary(data, LAB._replace(cells=most_cells))).maze

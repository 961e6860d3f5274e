"""Mazes as other programs write them, made without the writers under test."""

import mazeology
from mazeology.formats.reading import read

MAZE = mazeology.generate((7, 5), seed=3)
STEPS = mazeology.solve(MAZE).steps


def opened(text):
    return read(text.encode())


def steps(text):
    return mazeology.solve(opened(text).maze).steps


def wall_lines(maze=MAZE, inner=2, post="+", marks=None, tall=1):
    width, height = maze.grid.size
    marks = {maze.start: "S", maze.goal: "G"} if marks is None else marks

    def floor(y, side):
        row = maze.sides[y * width : (y + 1) * width]
        return post + "".join((" " if s >> side & 1 else "-") * inner + post for s in row)

    def rooms(y, marks):
        line = " " if maze.sides[y * width] & 8 else "|"
        for cell in range(y * width, (y + 1) * width):
            line += marks.get(cell, "").center(inner) + (" " if maze.sides[cell] & 2 else "|")
        return line

    lines = [floor(0, 0)]
    for y in range(height):
        lines += [rooms(y, {})] * (tall - 1) + [rooms(y, marks), floor(y, 2)]
    return "\n".join(lines) + "\n"


def blocks(maze=MAZE, wall="#", floor=" ", between="", marks=False, route=""):
    rows = [
        [wall if sign in "+-|" else floor for sign in line]
        for line in wall_lines(maze, inner=1, marks={}).splitlines()
    ]
    width = maze.grid.size[0]
    path = [(cell // width * 2 + 1, cell % width * 2 + 1) for cell in mazeology.solve(maze).path]
    for (y, x), (to_y, to_x) in zip(path, path[1:] + path[-1:], strict=True) if route else ():
        rows[y][x] = rows[(y + to_y) // 2][(x + to_x) // 2] = route
    for (y, x), mark in ((path[0], "S"), (path[-1], "G")) if marks else ():
        rows[y][x] = mark.ljust(len(wall))
    return "".join(between.join(row) + "\n" for row in rows)


def edited(text, number, change):
    """The text with one line changed, or removed if the change gives None."""
    lines = text.splitlines()
    lines[number - 1] = change(lines[number - 1])
    return "\n".join(line for line in lines if line is not None) + "\n"

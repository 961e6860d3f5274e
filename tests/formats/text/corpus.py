"""Seeded text files in many styles, with titles, quotes and other habits around them."""

from random import Random

import mazeology
from tests.printing.pages import blocks, wall_lines

TITLES = ["Maze 3", "# A maze", "Level 1: the garden", "{w} {h}", "{h} {w}", "{w}x{h}", "{h}"]
TITLES += ["=====", "Maze\n----", "S = start, G = goal", "Лабиринт", "*** MAZE ***", "Name: ____"]
CAPTIONS = ["Good luck", "Steps: 12", "(c) 2020", "\nThe end."]


def each(form, text):
    return "".join(form.format(line) + "\n" for line in text.splitlines())


def obstacles(chance, wall, floor, between, marks):
    """Scattered walls, with or without a frame."""
    width, height, share = chance.randint(4, 14), chance.randint(4, 12), chance.choice([0.25, 0.4])
    frame = chance.randrange(2)
    rows = [[wall] * width for _ in range(height)]
    for row in rows[frame : height - frame]:
        for x in range(frame, width - frame):
            row[x] = wall if chance.random() < share else floor
    rows[frame][frame], rows[-1 - frame][-1 - frame] = "SG" if marks else (floor, floor)
    return "".join(between.join(row) + "\n" for row in rows)


def clean(chance):
    maze = mazeology.generate(
        (chance.randint(2, 9), chance.randint(2, 7)), seed=chance.randrange(99)
    )
    style, marks = chance.randrange(6), chance.random() < 0.6
    if style == 0:
        inner, post, tall = chance.randint(1, 4), chance.choice("++o."), chance.choice([1, 1, 2])
        return wall_lines(maze, inner, post, None if marks else {}, tall)
    if style < 4:
        wall, floor = chance.choice("###█X*+@%■x"), chance.choice("   ..._-░")
        between = chance.choice(["", "", "", " ", ","])
    else:
        wall, floor = chance.choice(["10", "10", "01"])
        between = chance.choice(["", " ", ",", ", ", ";", "\t"])
    if style % 2:
        text = obstacles(chance, wall, floor, between, marks)
    else:
        route = chance.choice(["", "", "", "*", "o"]) if wall == "#" else ""
        text = blocks(maze, wall, floor, between, marks, route)
    ends = chance.choice(["SG", "SE", "AB", "sg", "SG" if wall in "Xx" else "SX"])
    return text.translate(str.maketrans("SG", ends))


def dressed(chance, text):
    lines = text.splitlines()
    title = chance.choice(TITLES).format(w=len(lines[0]), h=len(lines))
    return chance.choice(
        [
            text,
            f"{title}\n{text}",
            f"{title}\n\n{text}",
            text + chance.choice(CAPTIONS),
            "\r\n".join(line.rstrip() for line in lines),
            each("    {}", text),
            each("// {}", text),
            f"```\n{text}```",
            "maze = [\n" + each('    "{}",', text) + "]",
        ]
    )


def files(count, seed=1):
    """Pairs of a clean text and the same as someone saved it."""
    chance = Random(seed)
    return [(text := clean(chance), dressed(chance, text)) for _ in range(count)]

"""Simulated players, honest and not, who draw on a maze without looking at the verdict."""

from itertools import pairwise
from math import dist, sqrt
from random import Random

from mazeology.draw.drawing import Drawing
from mazeology.draw.graph import MazeGraph
from mazeology.draw.pen import Pen
from mazeology.maze.geometry import between
from tests.lines import branches, centre_line, jumps, wobbly

# The width of the board on a screen 390 px wide, and on a laptop.
PHONE, LAPTOP = 364, 654


def finger(graph, cells, random):
    """An error of 6 px RMS, which drifts over about a cell."""
    sigma = 6 / sqrt(2) * max(graph.grid.extent) / PHONE
    return wobbly(centre_line(graph, cells), sigma, random.choice((0.15, 0.3, 0.6)), random)


def wobble(graph, cells, random):
    return wobbly(centre_line(graph, cells), 0.15, random.choice((0.1, 0.5, 1)), random)


def cut_corners(graph, cells, random):
    """Straight from door to door."""
    ends = [graph.grid.centre(cell) for cell in (cells[0], cells[-1])]
    doors = [graph.grid.doorway(*step) for step in pairwise(cells)]
    return wobbly([ends[0], *doors, ends[1]], 0.1, 0.3, random)


def overshoot(graph, cells, random):
    """Straight from corner to corner, running past each by a deviation of 0.35."""
    centres = [graph.grid.centre(cell) for cell in cells]
    corners = [
        between(a, b, 1 + abs(random.gauss(0, 0.35)) / dist(a, b))
        for a, b, c in zip(centres, centres[1:], centres[2:], strict=False)
        if dist(a, b) + dist(b, c) > dist(a, c) + 1e-6
    ]
    return [centres[0], *corners, centres[-1]]


def hug_walls(graph, cells, random):
    """Through the nearer end of each door, 0.02 of its width from the wall."""
    line = [graph.grid.centre(cells[0])]
    for step in pairwise(cells):
        door = graph.grid.door(*step)
        ends = (between(door.start, door.end, share) for share in (0.02, 0.98))
        line.append(min(ends, key=lambda end: dist(end, line[-1])))
    return [*line, graph.grid.centre(cells[-1])]


class Player:
    """One hand on one maze."""

    def __init__(self, graph, hand, random):
        self.graph, self.hand, self.random = graph, hand, random
        self.drawing = Drawing(graph)
        is_finger = hand is finger
        self.pointer = "touch" if is_finger else random.choice(("mouse", "pen"))
        self.pixel = max(graph.grid.extent) / (PHONE if is_finger else LAPTOP)
        self.false_red = False
        self.explored = set()

    def line(self, cells):
        return self.hand(self.graph, cells, self.random)

    def draw(self, points):
        """One contact. It notes any red that is not for a branch that the player has entered."""
        pen = Pen(self.drawing, points[0], self.pixel, self.pointer, hints=True)
        for point in points[1:]:
            pen.move(point)
            self._look()
        pen.lift()
        self._look()
        return self.drawing

    def _look(self):
        stroke = self.drawing.latest
        if stroke and stroke.state.red is not None:
            self.false_red |= stroke.trails[stroke.state.red].cell not in self.explored

    def run_up(self, place):
        """The solution's last 25 cells up to a place. Any before them are drawn exactly."""
        solution, first = self.graph.solution, max(0, place - 25)
        if first:
            start = self.drawing.begin(self.graph.grid.centre(solution[0]), solution[0])
            start.walk(solution[: first + 1], self.graph.grid.centre(solution[first]))
        return solution[first : place + 1]

    def solve(self):
        """Follow the solution, lifting every 25 to 60 cells and landing up to two cells back.

        At one fork in four it goes up to ten cells into a wrong branch. Then it backs out, or lifts
        and lands within two cells before the fork or one past it.
        """
        graph, random = self.graph, self.random
        solution, on_solution = graph.solution, set(graph.solution)
        cells, lift_at = [], random.randint(25, 60)
        place, forks = 0, set()
        while place < len(solution) - 1:
            cell = solution[place]
            cells.append(cell)
            wrong = [c for c in graph.exits[cell] if c not in on_solution]
            land = None
            if wrong and cell not in self.explored | forks and random.random() < 0.25:
                self.explored.add(cell)
                branch = [cell, random.choice(wrong)]
                for _ in range(random.randint(1, 9)):
                    onward = [c for c in graph.exits[branch[-1]] if c not in branch]
                    branch += random.sample(onward, min(1, len(onward)))
                cells += branch[1:]
                if random.random() < 0.5:
                    cells += branch[-2::-1]
                else:
                    land = place + random.randint(-2, 1)
            elif len(cells) >= lift_at:
                land = place - random.randint(0, 2)
            forks.add(cell)
            place += 1
            if land is not None:
                self.draw(self.line(cells))
                cells, lift_at = [], random.randint(25, 60)
                place = min(max(0, land), len(solution) - 2)
        return self.draw(self.line([*cells, solution[-1]]))


def honest(graph, hand, random):
    player = Player(graph, hand, random)
    winner = player.solve().winner
    clean = bool(winner) and not winner.state.walls
    return {"solves": bool(winner), "false red": player.false_red, "clean": clean}


def turns_red(graph, hand, depth, random):
    """Whether a line is red when it has gone `depth` cells into a wrong branch."""
    if not (wrong := list(branches(graph, depth, random))):
        return None
    place, branch = random.choice(wrong)
    player = Player(graph, hand, random)
    line = player.line(player.run_up(place) + branch)
    return player.draw(line).latest.status == "dead-end"


def hop_solves(graph, hand, skipped, random):
    """Whether a line solves with the shortest hop there is that skips so many cells."""
    if not (hops := list(jumps(graph, skipped))):
        return None
    before, after = min(hops, key=lambda hop: (hop[1] - hop[0], random.random()))
    player = Player(graph, hand, random)
    line = player.line(player.run_up(before) + graph.solution[after:])
    return bool(player.draw(line).winner)


def diagonal_solves(graph, hand, random):
    ends = [graph.grid.centre(cell) for cell in (graph.maze.start, graph.maze.goal)]
    return bool(Player(graph, hand, random).draw(ends).winner)


def sweep_solves(graph, hand, random, scribble=2500):
    """Scribble in the start cell, sweep every row 0.1 from its edge, and make for the goal."""
    (x, y), (width, height) = graph.grid.centre(graph.maze.start), graph.grid.extent
    line = [(x - 0.25, y), (x + 0.25, y)] * scribble
    for row in range(int(height)):
        line += [(0.1, row + 0.1), (width - 0.1, row + 0.1)][:: -1 if row % 2 else 1]
    player = Player(graph, hand, random)
    return bool(player.draw([*line, graph.grid.centre(graph.maze.goal)]).winner)


def trials(maze, seed):
    """What became of each kind of line on one maze. A maze may have no room for some kinds.

    The mouse's four manners take turns, and so do mouse and finger at the slowest cheat.
    """
    graph, random = MazeGraph(maze), Random(seed)
    manner = (wobble, cut_corners, overshoot, hug_walls)[seed % 4]
    found = {}
    for name, hand in {"finger": finger, "mouse": manner}.items():
        found |= {f"{name} {kind}": value for kind, value in honest(graph, hand, random).items()}
    for name, hand, depth, skipped in [("finger", finger, 4, 10), ("mouse", wobble, 2, 5)]:
        found[f"{name} red"] = turns_red(graph, hand, depth, random)
        found[f"{name} hop"] = hop_solves(graph, hand, skipped, random)
    found["diagonal"] = any(diagonal_solves(graph, hand, random) for hand in (finger, wobble))
    found["sweep"] = sweep_solves(graph, finger if seed % 2 else wobble, random)
    return {kind: value for kind, value in found.items() if value is not None}

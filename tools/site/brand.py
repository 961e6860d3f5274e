"""The site's name, colours and mark."""

NAME = "Mazeology"
TITLE = "Mazeology: solve a maze by hand"
DESCRIPTION = (
    "Draw your way through a new maze with a mouse, finger or pen, or watch it solved in a "
    "hand-drawn line. Free, and it works offline."
)

PAPER = "#faf8f3"
NIGHT = "#161513"
INK = "#1c1a17"
GREY = "#6b665c"
AMBER = "#d98a00"

# One wall that winds in to an amber goal, on a grid of 16 so that a favicon's edges are crisp.
MARK_SIZE = 16
MARK_WALL = [(1, 1), (1, 15), (15, 15), (15, 1), (5, 1), (5, 11), (11, 11)]
MARK_WALL_WIDTH = 2
MARK_GOAL = (10, 6)
MARK_GOAL_RADIUS = 2.25


def mark_shapes(colour: str) -> str:
    corners = " ".join(f"{x} {y}" for x, y in MARK_WALL)
    x, y = MARK_GOAL
    return (
        f'<path d="M{corners}" fill="none" stroke="{colour}" stroke-width="{MARK_WALL_WIDTH}" '
        'stroke-linecap="square"/>'
        f'<circle cx="{x}" cy="{y}" r="{MARK_GOAL_RADIUS}" fill="{AMBER}"/>'
    )


def inline_mark() -> str:
    """The mark, in the colour of the text around it."""
    return (
        f'<svg class="mark" aria-hidden="true" viewBox="0 0 {MARK_SIZE} {MARK_SIZE}" '
        f'width="{MARK_SIZE}" height="{MARK_SIZE}">{mark_shapes("currentColor")}</svg>'
    )


def favicon() -> str:
    """The mark as a file, which turns light on a dark tab."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {MARK_SIZE} {MARK_SIZE}">'
        f"<style>@media(prefers-color-scheme:dark){{path{{stroke:{PAPER}}}}}</style>"
        f"{mark_shapes(INK)}</svg>"
    )

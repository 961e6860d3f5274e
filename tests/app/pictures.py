"""Pictures of mazes, and the page's part in opening them."""

import json
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from mazeology.desktop.decode import decode
from mazeology.desktop.png import picture
from mazeology.formats.opened import LAB
from mazeology.printing.figure import Style
from tests.app.page import Page

UNEDITED = {"ink": 0, "lightWalls": None, "strokes": [], "start": None, "goal": None}


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def drawn(maze, cell=40, margin=60, wall=4):
    return Image.open(BytesIO(picture(maze, None, Style(cell, margin, wall), "png"))).convert("RGB")


def unmarked(maze):
    """As `drawn`, but with no gaps."""
    image = Image.new("RGB", [120 + 40 * side for side in maze.grid.size], "white")
    for start, end, _ in maze.walls(gaps=False):
        ImageDraw.Draw(image).line([60 + 40 * at for at in (*start, *end)], "black", 4)
    return image


def photographed(image, degrees=4):
    """Turned about its middle, blurred and unevenly lit."""
    turned = image.rotate(degrees, Image.Resampling.BICUBIC, fillcolor="white")
    light = Image.linear_gradient("L").resize(image.size).point(lambda v: 240 - v // 4)
    return ImageChops.multiply(turned.filter(ImageFilter.GaussianBlur(1)), light.convert("RGB"))


class Opener(Page):
    """Pillow stands in for the canvas."""

    def send(self, question, attachment, **arguments):
        request = json.dumps({"to": "opening", "do": question, **arguments})
        reply = json.loads(self.dispatch(request, attachment))
        if "task" in reply:
            while str(reply["task"]) in self.ask("engine", "work")["shares"]:
                pass
            return self.ask("engine", "collect", task=reply["task"])
        return reply.get("answer", reply)

    def file(self, data, mode="draw", **arguments):
        return self.send("file", data, mode=mode, **arguments)

    def scaling(self, image, mode="draw"):
        sample = image.convert("RGBA").resize((96, 96), Image.Resampling.NEAREST).tobytes()
        return self.send("scaling", sample, width=image.width, height=image.height, mode=mode)

    def load(self, image, mode="draw", crop=None):
        """Give Python a picture. The answer is a maze if it needs no review."""
        crop = crop or (0, 0, *image.size)
        part = image.crop(crop)
        scaling = self.scaling(part, mode)
        if scaling["triesExact"]:
            pixels, area = decode(saved(part), LAB), part.width * part.height
            planes = (
                pixels.grey + (pixels.alpha or b"\xff" * area) + (pixels.tint or b"\x88" * area)
            )
            size = {"width": part.width, "height": part.height}
            if found := self.send("exact", planes, name="a", mode=mode, **size):
                return found
        # This is smaller than the size asked for, to save time.
        self.size = [round(1.5 * side) for side in part.size]
        working = part.resize(self.size, Image.Resampling.BILINEAR).convert("RGBA")
        return self.send("photo", working.tobytes(), name="a", crop=crop, size=self.size, mode=mode)

    def review(self, **edits):
        return self.ask("opening", "review", name="a", edits=UNEDITED | edits)

    def maze(self, mode="draw", **edits):
        return self.ask("opening", "maze", name="a", edits=UNEDITED | edits, mode=mode)

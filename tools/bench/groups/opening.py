"""How soon Draw shows the walls in a 12-megapixel photo, and whether the page stays alive."""

from collections.abc import Iterator
from io import BytesIO
from statistics import median

from PIL import Image, ImageChops, ImageFilter

import mazeology
from mazeology.desktop.png import picture
from mazeology.printing.figure import Style
from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.player import playing, require

SEEDS = range(3)
SIZE = 4000, 3000

# From the chooser's `change` until the frame after the one that paints the walls.
STOPWATCH = """() => {
  window.opened = new Promise((resolve) => addEventListener("change", () => {
    const began = performance.now();
    let [last, pause, canCancel] = [began, 0, false];
    const shows = (selector) => document.querySelector(selector)?.checkVisibility() ?? false;
    const frame = () => {
      const now = performance.now();
      [pause, last] = [Math.max(pause, now - last), now];
      canCancel ||= shows(".reviewing[data-busy] progress") && shows("[data-do=cancel]");
      const status = document.querySelector(".reviewing")?.dataset.status ?? "reading";
      if (status === "reading") return requestAnimationFrame(frame);
      requestAnimationFrame(() => {
        const end = performance.now();
        resolve([(end - began) / 1000, Math.max(pause, end - last), canCancel, status]);
      });
    };
    requestAnimationFrame(frame);
  }, { capture: true, once: true }));
}"""


def photo(seed: int) -> bytes:
    """A JPEG of a sheet on a table: turned, blurred, unevenly lit and noisy."""
    drawing = picture(mazeology.generate((25, 18), seed=seed), None, Style(120, 200, 14), "png")
    sheet = Image.open(BytesIO(drawing)).convert("RGB")
    table = Image.new("RGB", SIZE, "#8a6a48")
    table.paste(sheet, ((SIZE[0] - sheet.width) // 2, (SIZE[1] - sheet.height) // 2))
    table = table.rotate(2 + seed, Image.Resampling.BILINEAR, fillcolor="#8a6a48")
    light = Image.linear_gradient("L").resize(SIZE).point(lambda v: 235 - v // 4)
    light = ImageChops.add(light, Image.effect_noise(SIZE, 4), offset=-128)
    shot = ImageChops.multiply(table.filter(ImageFilter.BoxBlur(2)), light.convert("RGB"))
    shot.save(file := BytesIO(), "JPEG", quality=90)
    return file.getvalue()


def measure(bench: Bench) -> Iterator[Figure]:
    """Each photo is the first that its page opens."""
    seconds, pauses = [], []
    for seed in SEEDS:
        (path := bench.scratch() / "photo.jpg").write_bytes(photo(seed))
        with playing(bench, "#/draw", phone=True) as player:
            page = player.page
            page.evaluate(STOPWATCH)
            page.get_by_role("button", name="More").click()
            with page.expect_file_chooser() as chooser:
                page.get_by_role("button", name="Open a maze").click()
            chooser.value.set_files(path)
            took, pause, can_cancel, status = page.evaluate("opened")
        require(status == "joined", "the photo's ends to be found and joined")
        require(can_cancel, "progress and Cancel to be shown")
        seconds.append(took)
        pauses.append(pause)
    yield Figure("A 12-megapixel photo in the browser", median(seconds), "s", at_most=4)
    yield Figure("The page's longest pause meanwhile", median(pauses), "ms", at_most=200)

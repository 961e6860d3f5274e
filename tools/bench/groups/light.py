"""From a move of the hand to new beams, on the level of Light that takes the most tracing."""

from collections.abc import Iterator
from math import cos, sin
from statistics import median, quantiles

from mazeology.light.geometry import WIDTH
from mazeology.light.level import COUNT, load
from mazeology.light.tracer import trace
from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.player import playing, require

MOVES = 500
FIRST_MOVES = 30
"""The browser optimises the WebAssembly during a visit's first drag, on the same cores."""
LEEWAY = 3
"""Every solution still wins with a piece this far off, so its scene stays as heavy."""

# A canvas puts off its painting until the next frame, unless a pixel is read back from it. The
# wait for that frame is left out, since it depends on the screen and not on the work.
STOPWATCH = """() => {
  const canvases = [...document.querySelectorAll("#board canvas")];
  const sent = new Map();
  let movedAt;
  window.beamTimes = [];
  addEventListener("pointermove", () => { movedAt ??= performance.now(); }, true);
  const onReply = ({ data }) => {
    if (!sent.has(data.id) || !data.reply.includes('"rays"')) return;
    const issuedAt = performance.now();
    for (const canvas of canvases) canvas.getContext("2d").getImageData(0, 0, 1, 1);
    beamTimes.push([issuedAt, performance.now()].map((at) => at - sent.get(data.id)));
  };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    this.addEventListener("message", onReply);
    if (message.request.includes('"do":"hold"')) sent.set(message.id, movedAt);
    movedAt = undefined;
    post.call(this, message);
  };
}"""


def segments(number: int) -> int:
    level = load(number)
    return len(trace(level.scene(level.solution)))


def measure(bench: Bench) -> Iterator[Figure]:
    number = max(range(1, COUNT + 1), key=segments)
    with playing(bench, f"#/light?level={number}&debug=1") as player:
        page = player.page
        page.get_by_role("button", name="Apply solution").click()
        page.get_by_role("button", name="Stay and look").click()
        box = page.locator("#board").bounding_box()
        require(box, "a bench")
        left, top, scale = (box["x"], box["y"], box["width"] / WIDTH) if box else (0, 0, 0)

        x, y, _ = next(iter(load(number).solution.values()))
        turns = [n / 2 for n in range(FIRST_MOVES + MOVES)]
        circling = [(x + LEEWAY * cos(turn), y + LEEWAY * sin(turn)) for turn in turns]
        first, *rest = [(left + scale * x, top + scale * y) for x, y in [(x, y), *circling]]
        player.down(first)
        page.evaluate(STOPWATCH)
        player.move(rest)
        player.settle()
        pairs = page.evaluate("beamTimes")
    require(len(pairs) > MOVES / 2, "the beams to follow the hand")
    name = f"Light, level {number} ({segments(number)} segments), move to new beams"
    yield Figure(f"{name}, slowest of the first moves", max(map(max, pairs[:FIRST_MOVES])), "ms")
    for stage, times in zip(
        ["drawn", "rasterised"], zip(*pairs[FIRST_MOVES:], strict=True), strict=True
    ):
        yield Figure(f"{name} {stage}, median", median(times), "ms")
        slow = quantiles(times, n=100)[-1]
        yield Figure(f"{name} {stage}, 99th percentile", slow, "ms", at_most=12)

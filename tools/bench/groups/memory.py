"""Memory after many new mazes and auto-solves on Hard, against after a few."""

from collections.abc import Iterator

from playwright.sync_api import Route

from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.player import Player, hard, playing, require
from tools.bench.worker import WorkerSession

FEW, MANY = 50, 500

# Put before the worker's script, which keeps the interpreter to itself.
KEEP_MEMORIES = """self.memories = new Set();
WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  async apply(instantiate, _, [source, imports]) {
    const made = await instantiate(source, imports);
    for (const each of [imports?.env?.memory, ...Object.values((made.instance ?? made).exports)]) {
      if (each instanceof WebAssembly.Memory) memories.add(each);
    }
    return made;
  },
});
"""

# The memory grows in large steps, which would hide a slow leak. The pages in use do not.
MEASURE_MEMORIES = """(() => {
  let [size, written] = [0, 0];
  for (const { buffer } of memories) {
    size += buffer.byteLength;
    for (let at = 0; at < buffer.byteLength; at += 4096) {
      if (new Int32Array(buffer, at, 1024).some(Boolean)) written += 4096;
    }
  }
  return [size, written];
})()"""


def keep_memories(route: Route) -> None:
    response = route.fetch()
    route.fulfill(body=KEEP_MEMORIES + response.text(), content_type="text/javascript")


def webassembly_bytes(worker: WorkerSession) -> list[int]:
    """The size of the worker's WebAssembly memory, and of its pages that are not all zero."""
    answer = worker.send(
        "Runtime.evaluate", {"expression": MEASURE_MEMORIES, "returnByValue": True}
    )
    return list(answer["result"]["value"])


def usage(player: Player, worker: WorkerSession) -> dict[tuple[str, str], float]:
    """Each measure by its name and unit, after collecting garbage."""
    player.settle()
    player.cdp.send("HeapProfiler.collectGarbage")
    worker.send("HeapProfiler.collectGarbage")
    heap = worker.send("Runtime.getHeapUsage")["usedSize"]
    size, written = webassembly_bytes(worker)
    return {
        ("Page's heap", "MB"): player.cdp.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        ("DOM nodes", ""): player.cdp.send("Memory.getDOMCounters")["nodes"],
        ("Worker's heap", "MB"): heap / 1e6,
        ("WebAssembly memory", "MB"): size / 1e6,
        ("WebAssembly pages in use", "MB"): written / 1e6,
    }


def measure(bench: Bench) -> Iterator[Figure]:
    readings = []
    codes = set()
    with playing(bench, hard(1), calm=True, on_worker=keep_memories) as player:
        worker = WorkerSession(player)
        require(all(webassembly_bytes(worker)), "to find the interpreter's memory")
        for turn in range(1, MANY + 1):
            player.new_maze()
            codes.add(player.page.evaluate("document.querySelector('#board').dataset.maze"))
            player.auto_solve()
            if turn in {FEW, MANY}:
                readings.append(usage(player, worker))
    require(len(codes) == MANY, "a different maze each time")
    few, many = readings
    for (name, unit), after in many.items():
        before = few[name, unit]
        require(before, f"a reading of {name}")
        yield Figure(f"{name} after {MANY} mazes", after, unit)
        yield Figure(f"{name}, against after {FEW}", after / before, "×", at_most=1.1)

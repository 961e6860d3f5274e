"""What one run of the command line costs."""

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

# A child's peak memory starts from its parent's, so a small parent stands between.
_METER = """
import json, resource, subprocess, sys, time
began = time.perf_counter()
done = subprocess.run([sys.executable, "-m", "mazeology", *sys.argv[1:]], capture_output=True)
seconds, peak = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
megabytes = peak / (1e6 if sys.platform == "darwin" else 977)
print(json.dumps([done.returncode, done.stderr.decode(), seconds, megabytes]))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(*arguments: str | Path, status: int = 0) -> Cost:
    """The time and peak memory of `mazeology ARGUMENTS`, which must exit with `status`."""
    command = [sys.executable, "-c", _METER, *arguments]
    exited, errors, seconds, megabytes = json.loads(subprocess.check_output(command))
    if exited != status:
        raise RuntimeError(f"mazeology {arguments[0]} exited with {exited}: {errors}")
    return Cost(seconds, megabytes)

"""compress.py FILE: write FILE.zst. Pyodide has Zstandard, and the host may not."""

import sys
from pathlib import Path

from compression import zstd  # type: ignore[import-not-found]  # It came with Python 3.14.

source = Path(sys.argv[1])
parameter = zstd.CompressionParameter
options = {parameter.compression_level: 19, parameter.checksum_flag: True}
Path(f"{source}.zst").write_bytes(zstd.compress(source.read_bytes(), options=options))

#!/usr/bin/env python3
"""Build, serve, test and measure Mazeology. See `python3 build.py --help`."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may be asked to run this file
        sys.exit("Mazeology needs Python 3.11 or later: https://www.python.org/downloads/")

    from tools.cli import main

    sys.exit(main())

"""`python -m mazeology`."""

import sys

from mazeology.desktop.cli import main

if __name__ == "__main__":
    sys.exit(main())

"""The logic of Maze Classroom. Nothing in this package draws or prints."""

import sys

# Every command comes this way first. An older Python would stop at some type annotation instead.
if sys.version_info < (3, 10):  # noqa: UP036
    sys.stderr.write("Maze Classroom needs Python 3.10 or newer. Get it from python.org.\n")
    sys.exit(2)

VERSION = "1.1.0"

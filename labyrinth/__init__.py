"""The logic of Maze Classroom. Nothing in this package draws or prints."""

VERSION = "1.0.0"

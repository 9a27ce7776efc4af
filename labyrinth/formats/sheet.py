"""The old home of these names."""

from labyrinth.formats.table import Hints, Place

__all__ = ["Hints", "Place"]

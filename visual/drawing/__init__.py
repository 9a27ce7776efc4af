"""A moment of a run as a list of shapes, which the window and every export draw."""

"""The keys that move a player, in the window and in the terminal: the arrows, or W A S D."""

MOVE_KEYS = {
    "Up": "U",
    "Down": "D",
    "Left": "L",
    "Right": "R",
    "w": "U",
    "s": "D",
    "a": "L",
    "d": "R",
}

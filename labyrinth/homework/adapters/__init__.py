"""Our adapters. Each is like a teacher's, and also says how to find what it calls.

INTERFACE             how the code is called, in words for the student
NAMES                 a pattern for the names that a hand-in of this kind defines
find(student, task)   the function or class to call, or None
fit(grid)             optional: the nearest maze that the interface can hold
"""

"""A story is a run in words: its pseudocode, its narration and what its container holds."""

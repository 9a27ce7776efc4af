"""Web pages that need no network: the player, and the exercise.

Python tells everything beforehand (see edits.py), and the scripts only move through it.
"""

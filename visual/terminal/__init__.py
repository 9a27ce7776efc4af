"""Mazes and games in the terminal."""

"""Theseus and the Minotaur in the window: a level with its three tabs, and the solvers at work."""

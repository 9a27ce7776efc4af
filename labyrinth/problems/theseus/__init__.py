"""Theseus and the Minotaur: the rules, level files and a level generator."""

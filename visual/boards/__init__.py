"""Boards: the only code that knows where a problem's nodes are drawn, and how they look."""

"""The searches, and the problem that each is given."""

"""What is searched: the Problem record, and the mazes, graphs and puzzles that make one."""

"""One record for each algorithm, and the stories that tell a run of one in words."""

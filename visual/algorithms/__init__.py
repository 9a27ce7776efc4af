"""One record for each algorithm, and the narrations that tell a run of one in words."""

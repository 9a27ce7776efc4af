"""Files, settings, recovery copies, child processes and signals."""

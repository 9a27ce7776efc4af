"""What a person can do in the window. One activity has it at a time."""

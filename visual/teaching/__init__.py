"""Questions about a search, what is wrong with an answer, and mazes to ask them on."""

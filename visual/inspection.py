"""What a search does with one cell: the answer to a click on it."""

from labyrinth.grid import WALL
from visual.algorithms.search_story import SearchStory


def inspect(story: SearchStory, tile: int) -> tuple[str, list[int]]:
    """A sentence, and the steps that it names. They may lie after the cursor."""
    run, name = story.run, story.name(tile)
    entries = list(run.entries_of(tile))
    if run.grid.tiles[tile] == WALL:
        return f"{name} is a wall.", []
    if not entries:
        return f"{name} is {'never' if run.complete else 'not yet'} reached by this search.", []

    # A cell may be added several times. Speak of the entry that counts at the cursor.
    entry = next((each for each in entries if each <= run.cursor), entries[-1])
    visit = run.first_visit(tile)
    if taken := run.contents.taken_by(visit):
        entry = taken if visit <= run.cursor else entry
    elif visit:  # a push is a visit
        visit = entry

    source = run.source(entry)
    whence = "to begin with" if source == tile else f"from {story.name(source)}"
    again = "" if entry == entries[-1] else f" (first at {entries[-1]:,})"
    later = f"visited at step {visit:,}" if visit else "never visited" if run.complete else "waits"
    numbers = zip(story.columns, story.row(entry)[1:], strict=True)
    values = ", ".join(f"{k} = {v}" for k, v in numbers) or f"g = {run.costs[entry]:,}"
    words = f"{name}: added at step {entry:,}{again}, {whence}; {later}. {values}."
    return words, sorted({entry, visit} - {0})

"""Abbreviated flags. A new flag never takes an abbreviation away from an older one."""

from collections.abc import Collection

# For each command, the flags that each release added, oldest first. Any other flag is newer.
RELEASED = {
    "maze.py": [
        """help version list algorithm paused speed close labels no-window json trace save step
        worksheet paper new-solver solver timeout start exit wall""",
        """code tree order mark ties heuristic weight practice hide-container title variants seed
        task support report gradescope program""",
    ],
    "pymaze.py": [
        """help version width height seed algorithm loops block color out interactive solve watch
        paused speed close save step worksheet paper count""",
        "openings code title per-page",
    ],
    "input.py": ["help version"],
    "theseus.py": [
        """help version list play watch moves solver max-moves json paused speed close generate
        min-moves seed out save step worksheet paper""",
        "algorithm trace explore code choices title",
    ],
}


def meanings(typed: str, command: str, flags: Collection[str]) -> list[str]:
    """Return the oldest flags that begin with `typed`. Names have no dashes in front."""
    if typed in flags:
        return [typed]
    matches = [flag for flag in flags if flag.startswith(typed)]
    for release in RELEASED.get(command, []):
        oldest = [flag for flag in matches if flag in release.split()]
        if oldest:
            return oldest
    return matches

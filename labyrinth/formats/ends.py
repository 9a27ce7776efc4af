"""Where the start and exit probably are, when a drawing does not mark them."""

from labyrinth.grid import Grid


def guess_ends(
    grid: Grid, starts: list[int], exits: list[int], notes: list[str]
) -> tuple[list[int], list[int]]:
    """Fill in the missing ends and note the guess. An end stays empty if nothing suggests one."""
    if grid.rows == grid.cols == 1 and (starts or exits):
        return starts or exits, starts or exits  # one room has space for one marker only
    taken = {*starts, *exits}
    gaps = _gaps(grid, taken)
    openings = sorted({tile for gap in gaps for tile in gap})

    if starts:
        if openings:
            listed = ", ".join(str(grid.cell(tile)) for tile in openings[:4])
            more = f" and {len(openings) - 4:,} more" if len(openings) > 4 else ""
            notes.append(f"no exit is marked, so assumed any opening in the border: {listed}{more}")
        return starts, openings
    if exits:
        if len(gaps) != 1:
            return [], exits
        start = openings[0]
        notes.append(
            f"no start is marked, so assumed the opening in the border: {grid.cell(start)}"
        )
        return [start], exits

    inset = 1 if min(grid.rows, grid.cols) > 2 else 0
    guesses = [
        ("the two openings in the border", openings),
        ("the top-left and bottom-right corners", grid.corners()),
        ("the two gaps in the border", sorted(min(gap) for gap in gaps)),
        ("the top-left and bottom-right corners inside the border", grid.corners(inset)),
    ]
    for reason, ends in guesses:
        if len(ends) == 2 and all(grid.tiles[tile] for tile in ends):
            first, last = map(grid.cell, ends)
            notes.append(f"no start or exit is marked, so assumed {reason}: {first} to {last}")
            return ends[:1], ends[1:]
    return [], []


def _gaps(grid: Grid, taken: set[int]) -> list[list[int]]:
    """The cells that open to the outside, grouped into unbroken stretches of the border."""
    width, last_row, last_col = grid.width, grid.rows - 1, grid.cols - 1
    clockwise = [
        *((grid.tile(0, col), -width) for col in range(grid.cols)),
        *((grid.tile(row, last_col), 1) for row in range(grid.rows)),
        *((grid.tile(last_row, col), width) for col in reversed(range(grid.cols))),
        *((grid.tile(row, 0), -1) for row in reversed(range(grid.rows))),
    ]
    gaps: list[list[int]] = [[]]
    for tile, outward in clockwise:
        if grid.tiles[tile + outward if grid.thin else tile] and tile not in taken:
            gaps[-1].append(tile)
        elif gaps[-1] or len(gaps) == 1:
            gaps.append([])
    if len(gaps) > 1:
        gaps[0] += gaps.pop()  # the border is a ring, so its last stretch runs into the first
    return [gap for gap in gaps if gap]

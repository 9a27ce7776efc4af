"""A frame: a border of symbols that occur nowhere else, round a maze that has walls of its own."""

from labyrinth.formats.table import OUTSIDE, Table, spelled

_LINES, _DIGITS = set("+-|"), set("23456789")


def without_frame(table: Table, given_walls: str, notes: list[str]) -> Table:
    """Return the table with any frame made OUTSIDE, which is a wall in every reading."""
    if table.thin or table.family.certain or table.is_ours or len(table.rows) < 5:
        return table
    frame = {symbol for symbol in set(table.border) if table.counts[symbol] > 1}
    is_lines = "|" in frame and frame <= _LINES
    is_one_digit = len(frame) == 1 and frame <= _DIGITS
    if not (is_lines or is_one_digit) or not frame.isdisjoint(given_walls):
        return table
    if any(table.border.count(symbol) < table.counts[symbol] for symbol in frame):
        return table
    if len([symbol for symbol in table.counts.keys() - frame if table.counts[symbol] > 4]) < 2:
        return table  # it is an empty room, and these are its walls
    notes.append(f"read the border of {spelled(' '.join(sorted(frame)))} as a frame")
    to_outside = str.maketrans(dict.fromkeys(frame, OUTSIDE))
    rows = [row.translate(to_outside) for row in table.rows]
    return Table(
        rows, table.family, table.place, False, table.start, table.exits, table.either_order
    )

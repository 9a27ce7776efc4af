"""A short cut for a long file that has nothing but lines such as `S A 4`.

It works on the whole text at once, which is several times quicker than a line at a time.
"""

from string import ascii_letters, digits

from labyrinth.formats.graphs import doubts
from labyrinth.formats.graphs.written import Written, to_number

_LONG = 100_000  # letters
# Every letter becomes an a, and every digit a 0.
_TO_PATTERN = str.maketrans(
    dict.fromkeys(ascii_letters + "_", "a") | dict.fromkeys(digits + ".", "0")
)
_TO_GAPS = str.maketrans("", "", "a0")


def read(text: str) -> Written | None:
    """Return None if the file is short, or has any other kind of line."""
    if len(text) < _LONG:
        return None
    pattern = "\n" + text.rstrip().translate(_TO_PATTERN)
    count = pattern.count("\n")
    if pattern.translate(_TO_GAPS) != "\n  " * count:
        return None
    # If only some names are numbers, then some lines may be positions.
    are_numbers = "a" not in pattern
    are_words = pattern.count("\na") == pattern.count(" a") == count
    words = text.split()
    if len(words) != 3 * count or not (are_numbers or are_words):
        return None
    if str(count - 1) in words[:2]:  # the first line may count the edges
        return None
    costs = words[2::3]
    numbers = {word: number for word in set(costs) if (number := to_number(word)) is not None}
    written = Written("an edge on each line", directed=False)
    try:
        written.costs = list(map(numbers.__getitem__, costs))
    except KeyError:
        return None
    written.lines = list(range(1, count + 1))
    written.sources, written.targets = words[0::3], words[1::3]
    doubts.check_order(written)
    doubts.check_that_edges_meet(written)
    doubts.check_h(written)
    return written

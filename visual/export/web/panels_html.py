"""The panels of the window as HTML, which flows on a phone and which a screen reader can read."""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from visual.algorithms.listing import Listing
from visual.algorithms.narration import Held
from visual.algorithms.record import Legend
from visual.algorithms.table import Table
from visual.drawing import panels, scene
from visual.drawing.shapes import Box
from visual.drawing.table import ROW_FILLS
from visual.export.web.edits import svg, text


def counts(words: Sequence[str]) -> list[str]:
    return [f"<span>{text(each)}</span> " for each in words]


def container(held: Held, entries: str) -> str:
    """Return a container's heading, and under it `entries`, the element that will list them."""
    kind = held.container
    classes = ["held", "linked" if kind.linked else "", "ordered" if kind.pointer else ""]
    columns = "".join(f"<b>{text(column)}</b>" for column in held.columns)
    return (
        f'<div class="{" ".join(classes)}" '
        f'style="--entry:{scene.PALETTE[kind.mark]};--numbers:{len(held.columns)}">'
        f"<h2>{text(kind.title)}</h2>"
        f'<p class="columns"><span>{text(kind.pointer)}</span>{columns}</p>{entries}</div>'
    )


def entries(held: Held, node_of: Callable[[int], int]) -> Iterator[str]:
    """Each entry names its node, which lights up on the board when the entry is pointed at."""
    for (name, *numbers), node in zip_longest(held.rows, map(node_of, held.entries)):
        values = "".join(f" <b>{text(number)}</b>" for number in numbers)
        yield f'<li data-node="{node}"><span>{text(name)}</span>{values}</li>'
    if held.rest:
        yield f'<li class="rest">{held.rest}</li>'


def lines(listing: Listing) -> Iterator[str]:
    """A line's indentation is an element of its own, so that a line that wraps keeps it."""
    for index, line in enumerate(listing.lines):
        number = f"<i>{listing.numbers[index]}</i>" if listing.numbers else ""
        lit = ' aria-current="step"' if index == listing.lit else ""
        if listing.lit is not None and 0 < listing.lit - index <= listing.ran:
            lit = ' class="ran"'
        whole = line.expandtabs(4)
        words = whole.lstrip()
        indent = " " * (len(whole) - len(words))
        yield f"<li{lit}>{number}<code><u>{indent}</u><span>{text(words)}</span></code></li>"


def variables(listing: Listing) -> list[str]:
    return [f"<span>{text(variable)}</span> " for variable in listing.shown_variables]


def rows(of_nodes: Table) -> Iterator[str]:
    titles = "".join(
        f'<span role="columnheader">{text(title)}</span>' for title in of_nodes.columns
    )
    yield f'<li role="row">{titles}</li>'
    for row in of_nodes.rows:
        cells = ""
        for values in row.cells:
            old = "".join(f"<del>{text(value)}</del> " for value in values[:-1])
            cells += f'<span role="cell">{old}{text("".join(values[-1:]))}</span>'
        lit = ' aria-current="step"' if row.is_current else ""
        fill = ROW_FILLS.get(row.status, scene.WHITE)
        yield f'<li role="row" style="--row:{fill}"{lit}>{cells}</li>'


def legend(entries: Legend) -> str:
    items = (
        '<li><svg viewBox="-1 -1 26 26" aria-hidden="true">'
        f"{svg(panels.legend_row([(look, '')], Box(0, 0, 100, 24), 1))}</svg>{text(words)}</li>"
        for look, words in entries
    )
    return f'<ul class="legend" aria-label="Legend">{"".join(items)}</ul>'

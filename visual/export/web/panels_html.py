"""The panels of the window as HTML, which flows on a phone and which a screen reader can read."""

from collections.abc import Iterator, Sequence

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


def containers(all_held: Sequence[Held]) -> Iterator[str]:
    for held in all_held:
        kind = held.container
        colour = scene.PALETTE[kind.mark]
        classes = "held linked" if kind.linked else "held"
        yield (
            f'<div class="{classes}" style="--entry:{colour}">'
            f'<h2>{text(kind.title)}</h2><p class="columns"><span>{text(kind.pointer)}</span>'
            f"{''.join(f'<b>{text(column)}</b>' for column in held.columns)}</p><ol>"
        )
        for name, *numbers in held.rows:
            values = "".join(f" <b>{text(number)}</b>" for number in numbers)
            yield f"<li><span>{text(name)}</span>{values}</li>"
        if held.rest:
            yield f'<li class="rest">{held.rest}</li>'
        yield "</ol></div>"


def code(listing: Listing) -> Iterator[str]:
    yield f"<h2>{text(listing.title)}</h2><ol>"
    for index, line in enumerate(listing.lines):
        number = f"<i>{listing.first_number + index}</i>" if listing.first_number else ""
        lit = ' aria-current="step"' if index == listing.lit else ""
        if listing.lit is not None and 0 < listing.lit - index <= listing.ran:
            lit = ' class="ran"'
        yield f"<li{lit}>{number}<code>{text(line.expandtabs(4))}</code></li>"
    yield "</ol><dl>"
    for name, value in listing.variables:
        yield f"<dt>{text(name)}</dt><dd>{text(value)}</dd>"
    yield "</dl>"


def table(of_nodes: Table) -> Iterator[str]:
    titles = "".join(
        f'<span role="columnheader">{text(title)}</span>' for title in of_nodes.columns
    )
    part = " (a part)" if of_nodes.is_part else ""
    yield f'<h2>Table{part}</h2><ol role="table" style="--columns:{len(of_nodes.columns)}">'
    yield f'<li role="row">{titles}</li>'
    for row in of_nodes.rows:
        cells = ""
        for values in row.cells:
            old = "".join(f"<del>{text(value)}</del> " for value in values[:-1])
            cells += f'<span role="cell">{old}{text("".join(values[-1:]))}</span>'
        lit = ' aria-current="step"' if row.is_current else ""
        fill = ROW_FILLS.get(row.status, scene.WHITE)
        yield f'<li role="row" style="--row:{fill}"{lit}>{cells}</li>'
    yield "</ol>"


def legend(entries: Legend) -> str:
    items = (
        '<li><svg viewBox="-1 -1 26 26" aria-hidden="true">'
        f"{svg(panels.legend_row([(look, '')], Box(0, 0, 100, 24), 1))}</svg>{text(words)}</li>"
        for look, words in entries
    )
    return f'<ul class="legend" aria-label="Legend">{"".join(items)}</ul>'

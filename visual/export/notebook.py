"""A maze or a run as the output of a notebook's cell."""

from base64 import b64encode
from html import escape

from labyrinth.errors import InputError
from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import MazeSpace
from visual.algorithms.narration import Narration
from visual.boards.kinds import check_size
from visual.export import pictures
from visual.export.raster import to_png
from visual.export.web.edits import text
from visual.playback import View


def picture(grid: Grid, name: str) -> str:
    return _image(
        pictures.of_space(MazeSpace(grid), name), f"{name}: {grid.rows} rows, {grid.cols} columns"
    )


def player(narration: Narration, name: str) -> str:
    """A frame keeps each player's ids, styles and keys from the notebook and from the others.

    The page in it takes the picture's place, if scripts may run.
    """
    try:
        check_size(narration.problem.space, ".png")
    except InputError:
        return f"<p>{text(name)} is too large to draw.</p>"
    space = narration.problem.space
    animation = pictures.of_runs([narration], name, View(tree=not (space and space.is_drawn_whole)))
    narration.run.seek(animation.steps)
    end = _image(animation, f"{narration.title} on {name}. {narration.sentence()}")
    try:
        check_size(narration.problem.space, ".html")
        page = pictures.encode(".html", animation, animation.steps).decode()
    except InputError:
        return f"<div>{end}<p>This run is too large for the player. Here is its end.</p></div>"
    return (
        f'<div>{end}<iframe class="maze-classroom" title="{text(f"{narration.title} on {name}")}" '
        f'style="display:none;width:100%;height:540px;border:0" srcdoc="{escape(page)}">'
        "</iframe></div>"
    )


def _image(animation: pictures.Animation, description: str) -> str:
    """A PNG, since notebooks that distrust their outputs drop SVG."""
    drawn = animation.draw(animation.steps, ".png")
    width = round(480 * drawn.width / max(drawn.width, drawn.height))
    data = b64encode(to_png(drawn)).decode()
    return f'<img src="data:image/png;base64,{data}" width="{width}" alt="{text(description)}">'

"""What the application asks of whatever has the window."""

from labyrinth.system.recovery import Work
from visual.window.toolkit.commands import Command

FULL_PAGE = 1280, 690  # what fits in the window at scale 1
SMALL_PAGE = 1024, 552  # the same with large text


class Activity:
    """Places are in pixels from the top left of the window."""

    title = "Maze Classroom"
    section = ""  # its entry in the Go menu; empty if it only asks a question, as a dialog does
    # All tabs of a section list the same menus, so that the menu bar does not shift between them.
    menus: tuple[str, ...] = ()
    settled = False  # whether the picture is up to date. It may be, and still go on playing.

    def commands(self) -> list[Command]:
        """All that can be done just now. It is asked again after each key and click."""
        return []

    def refresh(self) -> None:
        """What it shows may have changed: the problem, its name, or the searches chosen for it."""

    def layout(self) -> None:
        """It has got the window, or the size has changed. The canvas is blank."""

    def frame(self) -> bool:
        """Bring the picture up to date. Returns whether another frame should follow soon."""
        raise NotImplementedError

    def press(self, x: int, y: int, erase: bool) -> None:
        """A mouse button went down, and not on one of our buttons. `erase` is the right button."""

    def drag(self, x: int, y: int) -> None:
        """It is still down."""

    def release(self) -> None:
        """It came up."""

    def scroll(self, x: int, y: int, up: bool) -> None:
        """The mouse's wheel turned."""

    def point(self, x: int, y: int) -> bool:
        """The mouse moved with no button down. Returns whether that changes the picture."""
        return False

    def unsaved(self) -> Work | None:
        """What would be lost if the window ended now."""
        return None

    def may_quit(self) -> bool:
        """Ask about unsaved work. False means that the user wants to stay with it."""
        return True

    def leave(self) -> None:
        """Another activity takes the window: remove any widgets of this one."""

"""Tell from the names in a folder whether Canvas, Moodle or Blackboard made it."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

_CANVAS = re.compile(
    r"(?:(?P<late>LATE_)?(?P<anonymous>anon_[A-Za-z0-9]+)"
    r"|(?P<name>.+?)(?P<also_late>_LATE|_late)?_(?P<id>\d+))"
    r"_(?:(?P<number>\d+)_(?P<file>.+)|(?P<entry>text|link)\.html)"
)
_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_BLACKBOARD = re.compile(
    r"(?P<title_and_id>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)
# Canvas turns a second maze.py into maze-1.py, and from the eighth on it adds a UUID.
_SENT_AGAIN = re.compile(r"-(\d+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(\.\w+)+$)")


class Upload(NamedTuple):
    """One file or folder of a download."""

    path: Path
    student: str
    id: str
    file: str = ""  # what the student called it; "" for a folder, or for what the system wrote
    late: bool = False
    attempt: str = ""  # a later one sorts later
    number: int = 0  # Canvas counts its files up

    @property
    def first_name(self) -> str:
        """What the file was called, if Canvas has renamed it because it was sent again."""
        return _SENT_AGAIN.sub("", self.file, count=1) if self.number else self.file


def recognise(paths: Sequence[Path], is_solver: Callable[[Path], bool]) -> tuple[str, list[Upload]]:
    """Return the system's name, and those of the paths that it named."""
    if uploads := _blackboard(paths):
        return "Blackboard", uploads
    if uploads := _moodle(paths):
        return "Moodle", uploads
    uploads = _canvas(paths)
    return ("Canvas", uploads) if uploads and _fit_canvas(uploads, is_solver) else ("", [])


def _moodle(paths: Sequence[Path]) -> list[Upload]:
    matches = [(path, match) for path in paths if (match := _MOODLE.fullmatch(path.name))]
    return [Upload(path, match["name"], match["id"], match["file"]) for path, match in matches]


def _canvas(paths: Sequence[Path]) -> list[Upload]:
    uploads = []
    for path in paths:
        if path.is_file() and (match := _CANVAS.fullmatch(path.name)):
            anonymous, is_late = match["anonymous"], bool(match["late"] or match["also_late"])
            student, user = anonymous or match["name"], anonymous or match["id"]
            file, number = match["file"] or "", int(match["number"] or 0)
            uploads.append(Upload(path, student, user, file, is_late, number=number))
    return uploads


def _fit_canvas(uploads: list[Upload], is_solver: Callable[[Path], bool]) -> bool:
    """Names such as lab_3_20231001_alice.py have the same form, but do not behave the same."""
    numbers = [upload.number for upload in uploads if upload.number]
    if len(set(numbers)) < len(numbers):
        return False  # each of Canvas's files has a number of its own
    names = {upload.student for upload in uploads}
    if len({(upload.student, upload.id) for upload in uploads}) > len({u.id for u in uploads}):
        return False  # an id belongs to one name
    if len(names) > 1 or any(upload.late or upload.id.startswith("anon") for upload in uploads):
        return True
    # One name may be a single student's, or the assignment's. Never merge two people's solvers.
    return len({upload.first_name for upload in uploads if is_solver(upload.path)}) <= 1


def _blackboard(paths: Sequence[Path]) -> list[Upload]:
    matches = [(path, match) for path in paths if (match := _BLACKBOARD.fullmatch(path.name))]
    # The assignment's title and a username may both have underscores. The title is what all share.
    parts = [match["title_and_id"].split("_") for _, match in matches]
    shared = 0
    while parts and all(each[shared + 1 :] and each[shared] == parts[0][shared] for each in parts):
        shared += 1
    uploads = []
    for (path, match), each in zip(matches, parts, strict=True):
        user = "_".join(each[shared:])
        uploads.append(Upload(path, user, user, match["file"] or "", attempt=match["time"]))
    return uploads

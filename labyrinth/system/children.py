"""Run a student's file in a child Python, in a scratch copy of its folder, and leave no trace.

The parent calls `start`. The child imports one of our modules and calls its function
`main(task, exchange)`. That calls `enter` before it runs the student's code, and leaves its answers
in the folder `exchange`.
This keeps mistakes from doing harm. It is no defence against code that means harm.
"""

import os
import pickle
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import IO, Any, NamedTuple

from labyrinth.errors import InputError
from labyrinth.system import stand_ins

MAX_COPIED_FILES = 1000
MAX_COPIED_BYTES = 32 * 1024**2
MAX_MEMORY = 4 * 1024**3

_ROOT = str(Path(__file__).resolve().parents[2])
_CHILD = "from labyrinth.system.children import _begin; _begin(*sys.argv[2:])"
# The janitor's input ends when the parent dies, however it dies. Only then has it any work.
_JANITOR = (
    "pid = sys.stdin.read(); from labyrinth.system.children import _sweep; _sweep(pid, sys.argv[2])"
)
_NO_DISPLAY = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": "dummy"}

Stream = int | IO[Any] | None


class Child(NamedTuple):
    process: "subprocess.Popen[bytes]"
    exchange: Path  # apart from the student's files, and from whatever they print
    folder: Path  # the scratch copy, which is the child's working folder


@contextmanager
def start(
    module: str,
    task: object,
    script: str,
    support: Sequence[str] = (),
    *,
    stdin: Stream = subprocess.DEVNULL,
    output: Stream = subprocess.DEVNULL,
) -> Iterator[Child]:
    """A child at work on `task` beside a copy of `script`. Leaving the block kills it."""
    with ExitStack() as undo:
        janitor, exchange = undo.enter_context(_scratch())
        folder = exchange / "files"
        copy_folder(Path(script), folder)
        for path in map(Path, support):
            if not (folder / path.name).exists():
                shutil.copyfile(path, folder / path.name)
        (exchange / "task").write_bytes(pickle.dumps(task))
        process = _python(
            ["-B", "-X", "utf8"],
            [_CHILD, module, str(exchange)],
            cwd=folder,
            env=os.environ | _NO_DISPLAY | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(exchange)),
            stdin=stdin,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
        undo.enter_context(process)
        undo.callback(process.kill)
        if sys.platform != "win32":
            undo.callback(_kill, process.pid)
        os.write(janitor, str(process.pid).encode())
        yield Child(process, exchange, folder)


@contextmanager
def scratch() -> Iterator[Path]:
    """An empty folder that goes when the block ends, or when this process is killed."""
    with _scratch() as (_, folder):
        yield folder


def copy_folder(script: Path, copy: Path) -> None:
    """Copy a file and as much around it as the limits allow, what it names first."""
    copy.mkdir()
    shutil.copyfile(script, copy / script.name)
    with script.open(errors="replace") as file:
        named = set(re.findall(r"[\w-]+", file.read(MAX_COPIED_BYTES)))
    files, room = MAX_COPIED_FILES, MAX_COPIED_BYTES
    folders = [Path()]
    for folder in folders:  # breadth first
        paths = []
        with suppress(OSError):
            paths = list((script.parent / folder).iterdir())
        for path in sorted(paths, key=lambda p: (p.stem not in named, p.suffix != ".py", p.name)):
            target = copy / folder / path.name
            if path.name.startswith((".", "__pycache__")) or path == script:
                continue
            if (files := files - 1) < 0:
                return
            with suppress(OSError):
                if path.is_file() and (size := path.stat().st_size) <= room:
                    room -= size
                    shutil.copyfile(path, target)
                elif path.is_dir() and not path.samefile(copy.parent):
                    target.mkdir()
                    folders.append(folder / path.name)


def enter(on_window: Callable[[str], None] | None = None, own_first: bool = True) -> None:
    """In the child: from here on, imports find the student's files as they would at home.

    Import all of our own modules before this. `on_window` hears of each call that would have
    drawn something. Without `own_first`, Python's modules hide the student's of the same name.
    """
    own = {path.stem for path in Path().glob("*.py")}
    own |= {path.parent.name for path in Path().glob("*/__init__.py")}
    own -= {"__main__", *(sys.builtin_module_names if own_first else sys.stdlib_module_names)}
    for name in [name for name in sys.modules if name.partition(".")[0] in own]:
        del sys.modules[name]  # our code keeps the modules that it already holds
    sys.path.append(sys.path.pop(0))  # ours come last, to lend lliststack
    installed = next((at for at, path in enumerate(sys.path) if "-packages" in path), -1)
    sys.path.insert(0 if own_first else installed, os.getcwd())
    stand_ins.install(own, on_window)


def _begin(module: str, exchange: str) -> None:
    if sys.platform == "linux":
        import resource

        if not 0 <= resource.getrlimit(resource.RLIMIT_DATA)[0] <= MAX_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    import_module(module).main(pickle.loads(Path(exchange, "task").read_bytes()), Path(exchange))


def _python(options: list[str], command: list[str], **how: Any) -> "subprocess.Popen[bytes]":
    """Start a Python that the terminal's Ctrl-C does not reach."""
    code, *arguments = command
    code = f"import sys; sys.path[:] = [sys.argv[1], *filter(None, sys.path)]; {code}"
    return subprocess.Popen(
        [sys.executable, *options, "-c", code, _ROOT, *arguments],
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        **how,
    )


@contextmanager
def _scratch() -> Iterator[tuple[int, Path]]:
    """A new folder, and the pipe on which to tell its janitor of a process."""
    folder = Path(tempfile.gettempdir(), f"maze-{os.urandom(8).hex()}").resolve()
    if shutil.disk_usage(folder.parent).free < MAX_COPIED_BYTES:  # or the student would be blamed
        raise InputError(
            f"{folder.parent}: too little room to run a program in. "
            f"Free {MAX_COPIED_BYTES >> 20} MB on that disk."
        )
    with _python(["-I", "-S", "-B"], [_JANITOR, str(folder)], stdin=subprocess.PIPE) as janitor:
        assert janitor.stdin
        try:
            folder.mkdir(mode=0o700)
            yield janitor.stdin.fileno(), folder
        finally:
            _remove(folder)
            janitor.kill()


def _kill(pid: int) -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(pid, signal.SIGTERM)
        else:
            os.killpg(pid, signal.SIGKILL)  # and whatever it started


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for parent, folders, files in os.walk(folder):  # what is left was made read-only
        for path in (Path(parent, name) for name in folders + files):
            with suppress(OSError):
                if not path.is_symlink():
                    path.chmod(0o700)
    shutil.rmtree(folder, ignore_errors=True)


def _sweep(pid: str, folder: str) -> None:
    if pid:
        _kill(int(pid))
    _remove(Path(folder))

"""Runs a program under the recorder: `record` in this process starts `main` in a child."""

import codecs
import gc
import io
import os
import pickle
import runpy
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from labyrinth.errors import InputError
from labyrinth.system import children
from labyrinth.tracing.recorder import MILESTONE, Recorder
from labyrinth.tracing.trace import MAX_OUTPUT, MAX_STANDSTILL, Ending, Trace

_SPARE_MEMORY = 200 << 20  # bytes that are held back, for saving the trace if memory runs out


def record(
    path: str,
    arguments: Sequence[str],
    support: Sequence[str],
    output: children.Stream,
    busy: Callable[[int], None] = lambda lines: None,
) -> Trace:
    """Run a program with our standard input. `support` are files to put beside its copy."""
    script = Path(path)
    if not script.is_file() or script.suffix.lower() not in (".py", ".pyw"):
        problem = "this is not a .py file" if script.exists() else "there is no such file"
        raise InputError(f"{path}: {problem}. Give --program the Python file that you would run.")
    # The program runs elsewhere, so the files that its arguments name must travel with it.
    arguments, support = list(arguments), list(support)
    for at, argument in enumerate(arguments):
        if os.path.isfile(argument) and not os.path.isabs(argument):
            file, home = Path(argument).resolve(), script.resolve().parent
            if file.is_relative_to(home):
                arguments[at] = str(file.relative_to(home))
            elif (home / file.name).exists():
                arguments[at] = str(file)
            else:
                arguments[at] = file.name
                support.append(argument)
    task = [script.name, *arguments]
    with children.start(__name__, task, path, support, stdin=None, output=output) as child:
        milestone = MILESTONE
        while child.process.poll() is None:  # on Windows, a plain wait would not hear Ctrl-C
            time.sleep(0.01)
            if (child.exchange / str(milestone)).exists():
                busy(milestone)
                milestone += MILESTONE
        try:
            trace: Trace = pickle.loads((child.exchange / "trace").read_bytes())
        except (OSError, EOFError, pickle.UnpicklingError):
            status = child.process.returncode
            trace = Trace(
                ending=Ending.CRASHED, detail=f"Python itself ended, with status {status}"
            )
    return trace


class _Tee(io.BufferedIOBase):
    """Standard output, which also notes what was printed when."""

    def __init__(self, trace: Trace) -> None:
        self._trace, self._real, self._room = trace, sys.stdout.buffer, MAX_OUTPUT
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def write(self, data: Any) -> int:
        if self._room > 0:
            text = self._decode(bytes(data[: self._room]))
            self._trace.printed.append((len(self._trace.lines), text))
            self._room -= len(data)
            with suppress(OSError):  # a closed pipe of ours is not the program's fault
                self._real.write(data)
                self._real.flush()
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._real.fileno()

    def isatty(self) -> bool:
        return self._real.isatty()


def main(argv: list[str], exchange: Path) -> None:
    leave, set_limit = os._exit, sys.setrecursionlimit
    spare = [bytes(_SPARE_MEMORY)]  # never touched, so it takes no real memory

    def stop(ending: Ending, detail: str = "") -> NoReturn:
        spare.clear()
        sys.settrace(None)
        recorder.lock.acquire()
        gc.disable()
        set_limit(2 * recorder.deepest + 1000)
        with suppress(OSError, ValueError):
            sys.stdout.flush()
        trace.ending, trace.detail = ending, detail
        (exchange / "trace").write_bytes(pickle.dumps(trace))
        leave(0)  # at once: the program may not catch this

    def crash(error: BaseException) -> NoReturn:
        sys.settrace(None)
        if isinstance(error, SystemExit):
            if not isinstance(error.code, int | None):
                tee.write(f"{error.code}\n".encode(errors="replace"))
            stop(Ending.FINISHED)
        _end_on(error, recorder)
        message = error.msg if isinstance(error, SyntaxError) else str(error)
        stop(Ending.CRASHED, f"{type(error).__name__}: {message:.300}".removesuffix(": "))

    def limit_recursion(limit: int) -> None:
        """The recorder enforces the program's limit, and keeps room above it for itself."""
        recorder.deepest = min(limit, 10**8)
        set_limit(2 * recorder.deepest + 200)

    gc.set_threshold(100_000)  # the trace only grows, so collecting often is wasted
    folder = os.getcwd()
    recorder = Recorder(folder, stop, lambda lines: (exchange / str(lines)).touch())
    trace = recorder.trace
    limit_recursion(recorder.deepest)
    tee: Any = _Tee(trace)
    vars(sys).update(
        argv=argv,
        stdout=io.TextIOWrapper(tee, "utf-8", "backslashreplace", write_through=True),
        setrecursionlimit=limit_recursion,
        getrecursionlimit=lambda: recorder.deepest,
    )
    vars(os).update(_exit=lambda _: stop(Ending.FINISHED))
    vars(time).update(sleep=lambda _: None)  # the player sets the pace
    threading.excepthook = lambda failure: crash(failure.exc_value or Exception())
    children.enter(on_window=lambda module: stop(Ending.WINDOW, module))
    threading.Thread(target=_watch_for_standstill, args=[trace, stop], daemon=True).start()
    threading.settrace(recorder)
    sys.settrace(recorder)
    try:
        runpy.run_path(os.path.join(folder, argv[0]), run_name="__main__")
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
    except BaseException as error:
        spare.clear()  # before any call, which itself needs memory
        crash(error)
    stop(Ending.FINISHED if sys.gettrace() is recorder else Ending.UNTRACED)


def _watch_for_standstill(trace: Trace, stop: Callable[[Ending], NoReturn]) -> None:
    """Before Python 3.12, `while True: pass` on one line makes no line events to count.

    It is time at work that is measured, so a program may wait for its input as long as it likes.
    """
    lines, since = -1, 0.0
    while not threading.Event().wait(0.25):
        if len(trace.lines) != lines:
            lines, since = len(trace.lines), time.process_time()
        elif time.process_time() - since > MAX_STANDSTILL:
            stop(Ending.STANDSTILL)


def _end_on(error: BaseException, recorder: Recorder) -> None:
    """Make the failing line the last, though `finally` blocks and the like ran after it."""
    trace = recorder.trace
    if began := next((raised for raised in recorder.raised if raised[0] is error), None):
        _, when, call, line = began
        trace.failed_at = call.file, line
        del trace.lines[when:], trace.running[when:]
        if (trace.running[-1], trace.lines[-1]) != (call, line):  # it failed after a call returned
            trace.running.append(call)
            trace.lines.append(line)
        for waiting in call.stack():
            waiting.end = len(trace.lines) + 1
    if isinstance(error, SyntaxError) and error.filename:
        recorder.read(error.filename)
        if (file := recorder.name_of(error.filename)) in trace.sources:
            trace.failed_at = file, error.lineno or 1

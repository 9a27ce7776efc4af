"""A trace and its searches as steps: a step for each line, and more where positions change."""

from array import array
from collections import Counter, deque
from collections.abc import Iterator, Sequence

from labyrinth.runs.steps import (
    ADD,
    BREAK,
    DONE,
    LINE,
    POP,
    PUSH,
    ROUND,
    SKIP,
    VISIT,
    VISITING,
    Steps,
)
from labyrinth.tracing.found import FoundBoard, FoundSearch
from labyrinth.tracing.trace import MAX_LINES, Ending, Position, Trace, during
from labyrinth.tracing.trails import Kind, Move, Trail, distance

Event = tuple[int, int, Position, Position]  # the time, and a step


class Replay:
    """The searches must share one board."""

    def __init__(self, trace: Trace, searches: Sequence[FoundSearch], board: FoundBoard) -> None:
        self.board = board
        self.trace = trace
        self.times = array("I", [0])  # of each step
        self._events: list[Event] = []
        end = None
        for _, trail in searches:
            if end is not None and trail.start > end:
                self._events.append((trail.start, ROUND, trail.order[0], trail.order[0]))
            self._events += _events(trail, board, trace)
            end = trail.end
        self._events.sort(key=lambda event: event[0])
        visits = (cell for _, action, cell, _ in self._events if action in VISITING)
        self.order = list(dict.fromkeys(visits))
        self.circled = _circled(self._events, trace)

    def steps(self) -> Steps:
        events, node, last = self._events[::-1], self.board.node, len(self.trace.lines)
        for time in range(1, last + 1):
            if not events or events[-1][0] > time:
                self.times.append(time)
                yield LINE, 0, 0
            while events and events[-1][0] <= time:
                _, action, cell, other = events.pop()
                self.times.append(time)
                yield action, node(cell), node(other)
        for cell in self.circled:
            self.times.append(last)
            yield BREAK, node(cell), node(cell)
        self.times.append(last)
        yield DONE, 0, 0


def _events(trail: Trail, board: FoundBoard, trace: Trace) -> list[Event]:
    if trail.kind is Kind.FRONTIER:
        return list(_taking_turns(trail, board))
    moves = trail.moves
    firsts = list({move.position: move for move in reversed(moves)}.values())
    firsts.sort(key=lambda move: move.time)
    if trail.kind is not Kind.RECURSION and not trail.holder and trace.ending is Ending.FINISHED:
        moves = moves[: moves.index(firsts[-1]) + 1]  # from here on, it is reading off its route
    is_walk = trail.kind in (Kind.RECURSION, Kind.VARIABLE)
    if is_walk and (events := _walking(moves, trail.kind, board, len(trace.lines))):
        return events
    return [_event(move, action, board) for move in firsts for action in (ADD, VISIT)]


def _event(move: Move, action: int, board: FoundBoard) -> Event:
    """A position with no known source is its own, as a start is."""
    is_known = move.source is not None and board.is_open(move.source)
    return move.time, action, move.position, move.source if is_known else move.position


def _taking_turns(trail: Trail, board: FoundBoard) -> Iterator[Event]:
    """Positions join a frontier, and are visited as they leave it."""
    assert trail.holder
    actions = _visits_and_skips(trail)
    visits_left = Counter(move.position for move in trail.moves if actions[move] == VISIT)
    waiting, here, changes = deque(trail.moves), None, trail.holder.changes
    for change in changes:
        while waiting and waiting[0].time <= change.time:
            move = waiting.popleft()
            here = move.position
            if actions[move] == VISIT:
                visits_left[here] -= 1
            if move.time <= changes[0].time:  # a start that never joined the frontier
                yield move.time, ADD, here, here
            yield _event(move, actions[move], board)
        if change.time > trail.end and (change.removed or not change.added):
            break
        added = [trail.position(entry[trail.part]) for entry in change.added if trail.part in entry]
        for position in filter(board.is_open, added):
            # To add a position after its last visit changes nothing, least of all its parent.
            if position not in visits_left or visits_left[position] > 0:
                yield change.time, ADD, position, position if here is None else here
    yield from (_event(move, actions[move], board) for move in waiting)


def _visits_and_skips(trail: Trail) -> dict[Move, int]:
    """A position that comes out a second time, and adds nothing, is only passed over."""
    assert trail.holder
    actions, seen = {}, set()
    for move, following in zip(trail.moves, [*trail.moves[1:], None], strict=True):
        changes = during(
            trail.holder.changes, move.time, following.time - 1 if following else MAX_LINES
        )
        is_skipped = move.position in seen and not any(change.added for change in changes)
        actions[move] = SKIP if is_skipped else VISIT
        seen.add(move.position)
    return actions


def _walking(moves: list[Move], kind: Kind, board: FoundBoard, last: int) -> list[Event]:
    """Steps forward and back along one path; or none, if the moves jump about."""
    events: list[Event] = []
    path: list[Move] = []
    on_path: set[Position] = set()
    seen: set[Position] = set()

    def back(time: int) -> None:
        on_path.remove(cell := path.pop().position)
        events.append((time, POP, cell, path[-1].position if path else cell))

    def returns(time: int) -> None:
        while path and (until := path[-1].until) is not None and until < time:
            back(until)

    for move, following in zip(moves, [*moves[1:], None], strict=True):
        time, cell, source, _ = move
        returns(time)
        goes_on = following is not None and following.source == cell
        if kind is Kind.RECURSION and cell in seen and not goes_on:
            continue  # a call that only finds that the cell was tried
        while path and cell != path[-1].position:
            next_to = board.links.is_step(path[-1].position, cell)
            follows = path[-1].position == source if source in on_path else next_to
            if cell not in on_path and follows:
                break
            back(time)
        if seen and not path and kind is not Kind.RECURSION:
            return []
        if cell not in on_path:
            events.append((time, PUSH, cell, path[-1].position if path else cell))
            path.append(move)
            on_path.add(cell)
            seen.add(cell)
    returns(last + 1)
    return events


def _circled(events: list[Event], trace: Trace) -> list[Position]:
    """The cells that a run which never finished kept coming back to, finding nothing new."""
    end = len(trace.lines)
    lately = end - end // 4
    visits = [(time, cell) for time, action, cell, _ in events if action in VISITING]
    if trace.ending is Ending.FINISHED or not visits:
        return []
    recent = Counter(cell for _, cell in during(visits, lately, end))
    if not recent.keys() <= {cell for _, cell in during(visits, 0, lately)}:
        return []
    again = {cell for cell, times in recent.items() if times >= 3}
    steps = during(events, lately, end)
    again |= {other for _, action, cell, other in steps if action == POP and cell in again}
    if not steps and trace.ending is Ending.TOO_LONG:  # it stands still, and keeps looking around
        _, action, cell, other = events[-1]
        here = other if action in (POP, ADD) else cell
        reads = during(trace.reads, lately, end) if isinstance(here, tuple) else []
        return [here] if reads and all(distance(here, read.cell) <= 1 for read in reads) else []
    return [cell for cell in dict.fromkeys(cell for _, cell in visits) if cell in again]

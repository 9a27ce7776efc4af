"""A hand-in in the textbook's shape. The tests turn it into others by replacing words."""

from lliststack import Stack

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


class Array2D:
    def __init__(self, rows, cols):
        self._rows = [[None] * cols for _ in range(rows)]

    def __getitem__(self, place):
        assert len(place) == 2
        return self._rows[place[0]][place[1]]

    def __setitem__(self, place, value):
        self._rows[place[0]][place[1]] = value


class Maze:
    PATH_TOKEN = "x"

    def __init__(self, rows, cols):
        self._size, self._cells = (rows, cols), Array2D(rows, cols)

    def set_wall(self, row, col):
        self._cells[row, col] = "*"

    def set_start(self, row, col):
        self._start = row, col

    def set_exit(self, row, col):
        self._exit = row, col

    def _is_free(self, row, col):
        inside = 0 <= row < self._size[0] and 0 <= col < self._size[1]
        return inside and self._cells[row, col] is None

    def find_path(self):
        stack = Stack()
        stack.push(self._start)
        while not stack.is_empty():
            row, col = stack.peek()
            if (row, col) == self._exit:
                return True
            self._cells[row, col] = self.PATH_TOKEN
            free = [(row + r, col + c) for r, c in MOVES if self._is_free(row + r, col + c)]
            if free:
                stack.push(free[0])
            else:
                self._cells[stack.pop()] = "o"
        return False

"""Backtracking on any problem. `Maze._backtrack` in maze.py takes the same steps on a maze."""

from labyrinth.problems.problem import Problem
from labyrinth.runs.steps import FAILED, FOUND, POP, PUSH, SearchSteps, node_table
from lliststack import Stack


def backtracking(problem: Problem) -> SearchSteps:
    """Step on to the first free neighbour, and step back where there is none."""
    start = problem.start
    taken = node_table(problem.size)
    stack: Stack[int] = Stack()
    stack.push(start)
    taken[start] = True
    yield PUSH, start, start

    while not stack.is_empty():
        here = stack.peek()
        if problem.is_goal(here):
            yield FOUND, here, here
            return list(stack)[::-1]
        free = [neighbor for neighbor in problem.neighbors(here) if not taken[neighbor]]
        if free:
            ahead = free[0]
            stack.push(ahead)
            taken[ahead] = True
            yield PUSH, ahead, here
        else:
            stack.pop()
            yield POP, here, here if stack.is_empty() else stack.peek()
    yield FAILED, start, start
    return None

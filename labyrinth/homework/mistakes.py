"""The mistakes that have a name: what each is, and where a student should look.

In these texts, {node} stands for cell or node, and {case} for maze or graph.
"""

from typing import NamedTuple

# Most mistakes are of none of these kinds.
FORM = "form"  # the search is right, and only the answer is not as it was asked for
OTHER_ALGORITHM = "other algorithm"  # the score is capped
REVIEW = "review"  # we cannot know, so a person decides


class Mistake(NamedTuple):
    headline: str  # goes after "It" or "Your code"
    advice: str = ""
    kind: str = ""


_SET_ALGORITHM = "Look at how you choose the next {node}."
_PRIORITY = "Look at the priority that you give to a {node}."
_RETURN = "Look at each return statement."
_BY_HAND = "Follow your code by hand on this {case}."

MISTAKES = {
    # We cannot know
    "no-solver": Mistake("holds nothing that can be marked", "", REVIEW),
    "missing-module": Mistake("needs a module that is not here", "", REVIEW),
    "missing-input": Mistake(
        "needs a file or typed input before its solver is defined", "", REVIEW
    ),
    "does-not-fit": Mistake("does not fit the way in which it is called", "", REVIEW),
    "hidden-order": Mistake("finds good routes, but its order of search is not clear", "", REVIEW),
    "hidden-search": Mistake("returns no route, and its search cannot be seen", "", REVIEW),
    "too-slow": Mistake("is right on small {case}s, but does not finish a large one", "", REVIEW),
    "marker-failed": Mistake("could not be marked, and that may be our fault", "", REVIEW),
    # It does not run
    "import-error": Mistake(
        "fails before the solver is defined", "Run your file, and correct the line that is named."
    ),
    "crash": Mistake("stops with an error", "Look at the last line that the error names."),
    "empty-stack": Mistake(
        "takes from an empty stack or queue when there is no way out",
        "End your loop when nothing is left to take, and return None.",
    ),
    "endless": Mistake("never finishes", "Check that each loop can end, also with no way out."),
    "no-visited-set": Mistake(
        "goes round in circles, because it forgets where it has been",
        "Keep a set of the visited {node}s, and skip each {node} that is in it.",
    ),
    "too-deep": Mistake(
        "looks sound, but runs out of recursion depth", "Use a loop with a stack of your own."
    ),
    "only-small": Mistake(
        "is right on small {case}s, but fails on a large or costly one",
        "Look for a fixed number: a limit on steps or on a container's size, or a number such as "
        "999 in place of math.inf.",
    ),
    # The form of its answer
    "not-a-route": Mistake("returns something that is not a route", _RETURN, FORM),
    "wrapped-route": Mistake(
        "returns the route together with something else", "Return only the route.", FORM
    ),
    "no-way-form": Mistake(
        "does not return None when there is no way out",
        "Look at the return statement after your loop.",
        FORM,
    ),
    "backwards": Mistake(
        "returns the route from the exit to the start",
        "Following the parents gives the route backwards. Turn it round with route[::-1].",
        FORM,
    ),
    "wrong-start": Mistake(
        "returns a route that does not begin at the start",
        "Look at where you build the route. The start belongs in it.",
        FORM,
    ),
    "wrong-end": Mistake(
        "returns a route that does not end at an exit",
        "Look at where you build the route. The exit belongs in it.",
        FORM,
    ),
    "repeats": Mistake(
        "puts the same {node} into the route twice in a row",
        "Look at where you add the start and the exit to the route.",
        FORM,
    ),
    "swapped": Mistake("returns (col, row) for (row, col)", "Put the row first.", FORM),
    "prints-route": Mistake(
        "finds the route and prints it, but does not return it", "Use return, not print.", FORM
    ),
    "reverse-gives-none": Mistake(
        "reaches the exit, and then loses its route in reverse()",
        "list.reverse() changes the list and gives None. Use route[::-1] in its place.",
        FORM,
    ),
    "ignores-recursion": Mistake(
        "reaches the exit, but ignores what its recursive call returns",
        "Keep the result of the recursive call. If it is a route, return it.",
        FORM,
    ),
    "loses-route": Mistake(
        "reaches the exit, but does not return the route",
        "Check that your test for the exit can be true, and that you then return the route.",
        FORM,
    ),
    "no-answer": Mistake("marks a route, but does not return True", _RETURN, FORM),
    # Its route
    "gives-up": Mistake(
        "says that there is no way out when there is one",
        "Check that it tries every neighbour, and that it goes on after a dead end.",
    ),
    "false-route": Mistake(
        "says that there is a way out when there is none", "Look at your test for the exit."
    ),
    "hard-coded": Mistake(
        "answers without exploring the {case}", "Begin at the start, and ask for its neighbours."
    ),
    "through-wall": Mistake(
        "walks through a wall, or off the grid",
        "Look at your test of a move. In Python, the index -1 is the last row or column.",
    ),
    "diagonal": Mistake("moves diagonally", "Allow only up, down, left and right."),
    "jump": Mistake(
        "jumps between {node}s that are not neighbours",
        "Look at your moves, and at how you build the route.",
    ),
    "broken-actions": Mistake(
        "returns actions that cannot be taken one after another",
        "Return only the actions that lead to the goal, and not all that you tried.",
    ),
    "visited-cells": Mistake(
        "returns the {node}s that it visited, and not just those on the route",
        "Store the parent of each {node}, and follow the parents back from the exit.",
    ),
    "unmarked": Mistake(
        "finds the exit, but does not mark the route", "Mark each cell of the route as path."
    ),
    "dead-ends": Mistake(
        "leaves dead ends in the route", "When you step back, take that {node} out of the route."
    ),
    "too-long": Mistake("finds a route, but not the best one", _BY_HAND),
    "seldom-best": Mistake(
        "often returns a longer route than the best, so it is not the search that was set",
        _SET_ALGORITHM,
        OTHER_ALGORITHM,
    ),
    "one-exit": Mistake(
        "overlooks an exit when there are several",
        "Every exit counts, in the test for the exit and in a heuristic.",
    ),
    # Another search than the one that was set
    "wrong-order": Mistake("takes {node}s in the wrong order", _SET_ALGORITHM, OTHER_ALGORITHM),
    "stack-not-queue": Mistake(
        "takes the newest {node}, so this is a stack, not a queue",
        "Look at how you take the next {node}. pop() takes the newest.",
        OTHER_ALGORITHM,
    ),
    "queue-not-stack": Mistake(
        "takes the oldest {node}, so this is a queue, not a stack",
        "Look at how you take the next {node}. pop(0) and popleft() take the oldest.",
        OTHER_ALGORITHM,
    ),
    "ignores-costs": Mistake(
        "takes the nearest {node} whatever it costs, so this is breadth-first search",
        "Add up the costs along the path, and use a priority queue.",
        OTHER_ALGORITHM,
    ),
    "follows-costs": Mistake(
        "takes the cheapest {node}, so this is Dijkstra's algorithm",
        "This task does not use the costs.",
        OTHER_ALGORITHM,
    ),
    "no-heuristic": Mistake(
        "goes by the cost so far and no heuristic, so this is Dijkstra's algorithm",
        "The priority must be g + h.",
        OTHER_ALGORITHM,
    ),
    "uses-heuristic": Mistake(
        "adds an estimate of the cost that is left, so this is A*",
        "This task uses no heuristic.",
        OTHER_ALGORITHM,
    ),
    "greedy": Mistake(
        "goes by the heuristic and forgets the cost so far, so this is greedy search",
        _PRIORITY,
        OTHER_ALGORITHM,
    ),
    "last-step-only": Mistake(
        "goes by the cost of the last step, not of the whole path",
        "A neighbour's g is the g of the current {node}, plus the cost of the step.",
        OTHER_ALGORITHM,
    ),
    "max-heap": Mistake(
        "takes the {node} with the highest cost first",
        "heapq gives the smallest entry first. Look for a minus sign, a max(), or a turned <.",
        OTHER_ALGORITHM,
    ),
    # The right search, with a fault in it
    "node-first": Mistake(
        "sorts its heap by {node}, and not by cost",
        "heapq compares the first item of a tuple first. Push (cost, {node}), not ({node}, cost).",
    ),
    "append-to-heap": Mistake(
        "adds to its heap without heappush, so heappop does not give the smallest entry",
        "Use heapq.heappush(heap, entry), not heap.append(entry).",
    ),
    "changes-heap": Mistake(
        "changes its heap, so that heappop does not give the smallest entry",
        "Do not change or remove an entry that is in the heap. Push a new entry in its place.",
    ),
    "expands-again": Mistake(
        "expands the same {node}s again and again", "Skip a {node} that is already visited."
    ),
    "other-heuristic": Mistake(
        "is A*, but not with the heuristic that was set", "Look at your heuristic."
    ),
    "overestimates": Mistake(
        "multiplies the heuristic, which then overestimates the cost that is left",
        "The priority must be g + h, with no factor.",
    ),
    "squared-h": Mistake(
        "uses a squared distance as h, which overestimates the cost that is left",
        "Look in your heuristic for a square, or for a missing square root.",
    ),
    "f-as-g": Mistake(
        "uses f as g, so that the estimates add up along the path",
        "The priority that comes out of the heap is g + h. Keep g by itself, and add to that.",
    ),
    "h-of-current": Mistake(
        "uses the h of the current {node}, and not that of the neighbour",
        "When you push a neighbour, call the heuristic with that neighbour.",
    ),
    "counts-moves": Mistake(
        "counts moves, where it should add up the costs", "Add the step's cost to g, not 1."
    ),
    "never-updates": Mistake(
        "keeps the first path that it finds to a {node}, even when a cheaper one turns up",
        "If the new g is lower than the old, change the cost and the parent, and push it again.",
    ),
    "early-goal-test": Mistake(
        "stops when it first sees the goal, although a cheaper path may come later",
        "Test for the goal when you take a {node} from the queue, not when you add it.",
    ),
    "wrong-parents": Mistake(
        "searches in the right order, but loses track of where each {node} came from",
        "Change the parent of a {node} only when you have found a better path to it.",
    ),
    # A stack
    "missing-method": Mistake("lacks one of push, pop, peek, len() and is_empty", "Add it."),
    "first-in-first-out": Mistake(
        "gives back the oldest item, so this is a queue, not a stack",
        "push and pop must work at the same end.",
        OTHER_ALGORITHM,
    ),
    "shared-items": Mistake(
        "shares its items with every other stack", "Make the list or the top node in __init__."
    ),
    "wrong-pop": Mistake("does not return the newest item from pop", "Look at push and pop."),
    "wrong-peek": Mistake("does not return the newest item from peek", "Look at peek."),
    "peek-removes": Mistake("removes the item in peek", "peek must leave the stack as it is."),
    "wrong-len": Mistake("loses count of its items", "Look at __len__, and at what it counts."),
    "wrong-is-empty": Mistake("is wrong about being empty", "Look at is_empty."),
    "only-few": Mistake(
        "is right for a few items, but fails with many", "Look for a fixed size or a limit."
    ),
}

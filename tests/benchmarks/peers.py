"""File to shortest route with another library:  peers.py networkx|pathfinding FILE"""

import json
import sys


def with_networkx(rows, start, goal):
    import networkx

    graph = networkx.Graph()
    graph.add_edges_from(
        ((r, c), (r + dr, c + dc))
        for r, row in enumerate(rows)
        for c, value in enumerate(row)
        if value != 1
        for dr, dc in ((0, 1), (1, 0))
        if r + dr < len(rows) and c + dc < len(row) and rows[r + dr][c + dc] != 1
    )
    return networkx.shortest_path(graph, start, goal)


def with_pathfinding(rows, start, goal):
    from pathfinding.core.grid import Grid
    from pathfinding.finder.breadth_first import BreadthFirstFinder

    grid = Grid(matrix=[[int(value != 1) for value in row] for row in rows])
    path, _ = BreadthFirstFinder().find_path(grid.node(*start[::-1]), grid.node(*goal[::-1]), grid)
    return [(node.y, node.x) for node in path]


if __name__ == "__main__":
    with open(sys.argv[2]) as file:
        numbers = [list(map(int, line.split())) for line in file]
    ends = [next((r, row.index(n)) for r, row in enumerate(numbers) if n in row) for n in (-1, 2)]
    solve = {"networkx": with_networkx, "pathfinding": with_pathfinding}[sys.argv[1]]
    route = solve(numbers, *ends)
    print(json.dumps({"moves": len(route) - 1, "path": route}))

"""Timings of the player, each in a process of its own.

frames.py first       open the example, and end once its first frame is on the screen
frames.py turtle      the same for an empty turtle window
frames.py FILE NAME   play and scrub FILE with that algorithm; prints milliseconds as JSON
frames.py FILE NAME f the same with that kind of label, and with arrows
"""

import os
import sys
import time


def empty_turtle_window():
    import turtle

    turtle.Screen().update()
    turtle.getcanvas().winfo_pointerxy()  # a round trip: the X server has drawn it
    os._exit(0)


def first_frame():
    import maze
    from visual.window.activities.player import Player

    frame = Player.frame

    def last_frame(player):
        frame(player)
        player.app.root.update()
        player.app.root.winfo_pointerxy()
        os._exit(0)

    Player.frame = last_frame
    maze.main(["example"])


def play_and_scrub(path, algorithm, labels=""):
    import json
    import tkinter
    from random import Random

    import maze
    from labyrinth.formats import read_maze
    from labyrinth.problems.maze import MazeSpace
    from visual.algorithms.searches import catalogue
    from visual.algorithms.selection import Choice, Selection
    from visual.playback import Playback, View
    from visual.window.activities.watch import Watch
    from visual.window.navigation import Navigation

    searches = catalogue(maze.Maze._solve)
    selection = Selection(path, MazeSpace(read_maze(path)[0]), searches, [Choice(algorithm)])
    navigation = Navigation(root := tkinter.Tk(), maze.Maze._provided(maze.DIRECTIONS))
    playback = Playback(view=View(labels, arrows=bool(labels)))
    app, player = navigation.app, Watch(navigation.open_problem(selection, playback))
    app.switch(player)
    root.geometry("1280x690")
    while not player.board_views:
        root.update()

    def frame():
        """One whole frame: the algorithm, the seek, the drawing and the X server's part."""
        began = time.perf_counter()
        app.tick()
        root.after_cancel(app._timer)
        root.update()
        root.winfo_pointerxy()
        return 1000 * (time.perf_counter() - began)

    frames, scrubs, random = [], [], Random(1)
    for _ in range(500):
        frames.append(frame())
        time.sleep(max(0, 16 - frames[-1]) / 1000)
    while not player.clock.complete:
        frame()
    for share in [1, 0, 1, *(random.random() for _ in range(20))]:
        player.clock.jump(int(share * player.clock.length))
        scrubs.append(frame())
        while not player.settled:
            scrubs[-1] += frame()
    print(json.dumps({"frame": sorted(frames)[len(frames) * 95 // 100], "scrub": max(scrubs)}))


if __name__ == "__main__":
    sys.path[0] = os.path.dirname(os.path.dirname(sys.path[0]))
    {"first": first_frame, "turtle": empty_turtle_window}.get(
        sys.argv[1], lambda: play_and_scrub(*sys.argv[1:])
    )()

"""Records a Python program, and finds the search in it.

In the child process, `recorder` fills a `Trace`. It is helped by `source` (what each line
mentions), `values` (what a value holds) and `watching` (how containers, tables and graphs change).

Back home, `trails` lists whatever moved like a position. `on_grids` tries each trail on each table
and scores it by the table in `evidence`; `on_graphs` tries it on each graph. `finder` asks both,
and `replay` makes what they found a recording.
"""

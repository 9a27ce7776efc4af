"""Records a Python program, and finds the search in it.

In the child process, `recorder` fills a `Trace`, helped by `source` (what each line mentions) and
`values` (what a value holds). Back home, `trails` lists whatever moved like a position, `boards`
tries each trail on each table, `finder` picks the search, and `replay` makes it a recording.
"""

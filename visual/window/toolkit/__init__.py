"""Canvas, keys, menus, dialogs and background work. Nothing here knows of mazes."""

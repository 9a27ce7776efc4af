"""PNG and GIF to pixels, by Tk's own decoders."""

import tkinter

from labyrinth.errors import InputError


def decode(root: tkinter.Misc, data: bytes) -> tuple[int, bytes]:
    """The width, and red, green and blue for each pixel. What is see-through becomes white."""
    try:
        image = tkinter.PhotoImage(master=root, data=data)
        ppm = root.tk.call(image, "data", "-format", "ppm", "-background", "white")
    except tkinter.TclError:
        raise InputError("this picture is damaged. Save it again as PNG or GIF.") from None
    return image.width(), bytes(ppm[-3 * image.width() * image.height() :])

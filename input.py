"""Draw a Theseus level, see at once whether it can be won, and play it.

    python input.py [LEVEL]

Finish prints the level as code, ready to paste into main.py. The window itself is in
visual/window/activities/theseus/, so that it can be installed without a module called `input`.
"""

import sys

from theseus import edit

if __name__ == "__main__":
    sys.exit(edit())

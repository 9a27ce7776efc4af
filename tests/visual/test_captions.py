"""The words around a board."""

from visual.drawing.captions import broken


def test_a_line_breaks_inside_no_cell_and_no_equation():
    words = "Looking down from (7, 3): (8, 3) is new. Add it with g = 4, h = 0, f = 4."
    for letters in range(10, len(words)):
        lines = broken(words, letters)
        assert " ".join(lines) == words and max(map(len, lines)) <= letters
        for whole in ("(7, 3)", "(8, 3)", "g = 4", "h = 0", "f = 4"):
            assert any(whole in line for line in lines)

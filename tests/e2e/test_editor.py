"""The editor with a real mouse and keyboard, in the window and in a terminal."""

import os
import signal
from functools import partial
from itertools import count

from glsnake.art.themes import THEMES
from glsnake.levels import formats
from glsnake.rules.geometry import Direction
from glsnake.rules.level import Portal, Start
from tests.e2e.terminal import Terminal
from tests.e2e.window import BORDER, WHITE, mask, wait_for

PLAIN = THEMES["plain"]
WIDTH, HEIGHT = 20, 14
LEFT_BUTTON, RIGHT_BUTTON = 1, 3


def field_above_the_toolbar(window):
    """The toolbar's frame has the border's colour too."""
    edge = mask(window.picture(), BORDER)
    top = edge.getbbox()[1]
    left, _, right, _ = edge.crop((0, top, edge.width, top + 1)).getbbox()
    bottom = next(y for y in count(top) if not edge.getpixel((left, y)))
    thick = next(n for n in count() if not edge.getpixel((left + n, top + n)))
    return left + thick, top + thick, right - thick, bottom - thick


def drag(window, first, last, button=LEFT_BUTTON):
    left, top, right, _ = window.field()
    size = (right - left) // WIDTH
    for (x, y), action in ((first, "mousedown"), (last, "mouseup")):
        window.mouse(left + x * size + size // 2, top + y * size + size // 2, action, button)


def wait_for_head(window, cell):
    wait_for(lambda: cell in window.cells(WHITE, WIDTH, HEIGHT), f"the snake at {cell}")


def test_a_level_is_drawn_tried_saved_and_played(launch, tmp_path):
    path = tmp_path / "moat.level"
    look = ("--theme", "plain", "--mute", "--step", "--window", "640x520")
    window = launch("edit", path, "--resolution", f"{WIDTH}x{HEIGHT}", *look)
    window.field = partial(field_above_the_toolbar, window)
    for button in ("Mirror", "Line"):
        window.mouse(*window.wait_for_text(button, PLAIN["text"]), "click", LEFT_BUTTON)
    drag(window, (2, 2), (6, 2))
    window.press("1")
    drag(window, (4, 2), (4, 2), RIGHT_BUTTON)
    drag(window, (0, 12), (5, 12))
    window.press("ctrl+z", "6")
    drag(window, (7, 7), (7, 7))
    window.press("Down", "Down", "Down", "End", "space")
    window.press("n", "Return", "M", "o", "a", "t", "Return", "Escape")
    walls = {(x, 2) for x in (2, 3, 5, 6, 13, 14, 16, 17)}
    wait_for(lambda: window.cells(PLAIN["wall"], WIDTH, HEIGHT) == walls, "the walls")

    window.press("t", "Right")
    wait_for_head(window, (6, 7))
    window.press("Escape", "ctrl+s")
    wait_for(path.exists, "the file")
    window.quit()
    level = formats.read(path).level
    assert (level.name, level.walls) == ("Moat", walls)
    assert level.starts == (Start((5, 7), Direction.RIGHT),)
    assert level.portals == (Portal((7, 7), (17, 10)),)

    window = launch("--level", path, "--seed", 1, *look)
    window.press("Right")
    wait_for_head(window, (6, 7))
    window.press("d")
    wait_for_head(window, (18, 10))
    assert window.cells(PLAIN["wall"], WIDTH, HEIGHT) == walls
    window.quit()


def test_a_puzzle_is_drawn_with_the_mouse_and_saved_with_its_par(launch, tmp_path):
    path = tmp_path / "hook.level"
    path.write_text(
        f"kind: puzzle\nsize: {WIDTH}x{HEIGHT}\ngrid:\n" + ("." * WIDTH + "\n") * HEIGHT
    )
    window = launch("edit", path, "--theme", "plain", "--mute", "--window", "900x680")
    window.field = partial(field_above_the_toolbar, window)

    def click(button):
        window.mouse(*window.wait_for_text(button, PLAIN["text"]), "click", LEFT_BUTTON)

    click("Snake")
    drag(window, (5, 2), (2, 2))
    click("Apple")
    drag(window, (7, 4), (7, 4))
    window.wait_for_text("Solvable in 4", PLAIN["accent"])
    click("Solution")
    window.wait_for_text("Move 4 of 4", PLAIN["text"])
    click("Esc editor")
    click("Save")
    wait_for(lambda: "par: 4" in path.read_text(), "the par")
    window.quit()
    assert formats.read(path).level.puzzle.body == ((4, 2), (3, 2), (2, 2))


def test_a_puzzle_is_made_and_solved_in_a_terminal():
    with Terminal() as terminal:
        terminal.play("--terminal", "--mute")
        terminal.wait_for("Puzzles")
        terminal.press("2")
        terminal.wait_for("Make your own")
        terminal.press("End", "Left", "Enter")
        terminal.wait_for("Solvable in 6")
        terminal.press("8", "Space")
        terminal.wait_for("There is a lock but no key")
        terminal.press("7", "Down", "Space")
        terminal.wait_for("Solvable in 6")
        terminal.press("C-s")
        terminal.wait_for("my-puzzle.level")
        terminal.press("t", "Right", "Up", "Right", "Right", "Right", "Down")
        terminal.wait_for("Perfect!")


def test_work_in_a_terminal_survives_a_signal(tmp_path):
    path = tmp_path / "moat.level"
    with Terminal() as terminal:
        terminal.play("edit", path, "--terminal", "--mute")
        terminal.wait_for("Pen")
        terminal.press("2", "Space", "Right", "Right", "Space")
        terminal.wait_for("*moat")
        os.kill(terminal.pid, signal.SIGTERM)
        assert terminal.wait_for_exit() == 143
        assert not path.exists()

        terminal.play("edit", path, "--terminal", "--mute")
        terminal.wait_for("Recover it")
        terminal.press("Enter", "C-s")
        terminal.wait_for("Saved moat.level")
        terminal.press("C-q")
        assert (terminal.wait_for_exit(), terminal.stderr) == (0, "")
    assert formats.read(path).level.walls == {(15, 10), (16, 10), (17, 10)}

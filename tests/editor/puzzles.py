"""What the tests of the puzzle editor share."""

from glsnake.editor import puzzle_parts

TOOL_KEYS = {"apple": "3", "exit": "4", "thorns": "5", "key": "7", "lock": "8", "crate": "9"}
TOOL_KEYS["plate"] = "0"


def puzzle_text(grid, *settings):
    return "\n".join(["kind: puzzle", *settings, "grid:", *grid.split(), ""])


def snake(desk):
    return puzzle_parts.snake(desk.level)


def pieces(desk):
    return puzzle_parts.pieces(desk.level)


def put(desk, name, *cells):
    desk.press(TOOL_KEYS[name])
    for cell in cells:
        desk.drag(cell)


def finish_jobs(desk):
    while desk.app.jobs.is_busy:
        desk.wait(0)


def verdict(desk):
    finish_jobs(desk)
    return desk.status[0]

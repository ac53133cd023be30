"""Plays each step of docs/lesson.rst in a real window, and takes its picture into docs/images.

Run it as ``python -m scripts.lesson_pictures``. It needs what tests/e2e needs.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.e2e.lesson import BY_HAND, PAGE, RED, Player, steps
from tests.e2e.window import GameWindow, wait_for
from tests.e2e.xserver import x_server


def play(player: Player, step: int) -> None:
    """Up to the moment that shows what this step adds."""
    if step == 2:
        player.go("d" * 17)
    if step == 3:
        player.go("d" * 8 + "w" * 12 + "a")
    if step >= 4:
        for _ in range(9 if step == 6 else 12):
            player.eat()
    if step == 5:
        player.window.press("a", "w", *["F1"] * 50)
        wait_for(lambda: player.cells(RED), "the crash")


def main() -> None:
    with x_server() as display, TemporaryDirectory() as folder:
        file = Path(folder) / "snake.py"
        for step, program in enumerate(steps(), 1):
            file.write_text(program)
            size, flags = ((20, 12), ["-r", "20x12"]) if step == 6 else ((50, 50), [])
            window = GameWindow(display, file, *flags, command=BY_HAND)
            try:
                play(Player(window.wait_until_shown(), size), step)
                window.picture().save(PAGE.parent / "images" / f"lesson-{step}.png", optimize=True)
            finally:
                window.kill()


if __name__ == "__main__":
    main()

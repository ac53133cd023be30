"""Snake in a GLUT window, on glsnake's engine. WASD steers: python docs/minimal.py -r 30 -i 100"""

import signal
from argparse import ArgumentParser
from collections import deque
from collections.abc import Iterable

from glsnake import Direction, Game, Rules
from glsnake.window import loader

loader.load()  # PyOpenGL alone does not find GLUT on every system.
from OpenGL import GL, GLUT  # noqa: E402

KEYS = {b"w": Direction.UP, b"a": Direction.LEFT, b"s": Direction.DOWN, b"d": Direction.RIGHT}
WHITE, BLUE, RED = (255, 255, 255), (128, 128, 255), (255, 64, 64)

parser = ArgumentParser(description=__doc__)
parser.add_argument("-r", "--resolution", default="50x50", help="the field in cells: WxH or N")
parser.add_argument("-i", "--interval", default=200, type=int, help="milliseconds to each move")
options = parser.parse_args()
try:
    across, _, down = options.resolution.lower().partition("x")
    width, height = int(across), int(down or across)
    rules = Rules.preset("classic", width=width, height=height, interval=options.interval)
except ValueError as error:
    parser.error(f"{error} (try -r 30x20 -i 100)")

game = Game(rules)
turns: deque[Direction] = deque()  # Two quick keys are two turns, a move apart.


def update(_: int) -> None:
    """The timer: move once. A new game waits for its first key."""
    GLUT.glutTimerFunc(rules.interval, update, 0)
    if game.tick or turns:
        game.step(turns.popleft() if turns else None)
    hint = f"You {game.outcome}. Space starts again." if game.outcome else "WASD steers."
    GLUT.glutSetWindowTitle(f"glsnake: score {game.snake.score}. {hint}".encode())
    GLUT.glutPostRedisplay()


def steer(key: bytes, x: int, y: int) -> None:
    """A key: queue a turn, unless the snake will be going that way already."""
    global game
    turn = KEYS.get(key.lower())
    going = turns[-1] if turns else game.snake.heading if game.tick else None
    if turn and turn is not going:
        turns.append(turn)
    elif key == b" " and game.outcome:
        game = Game(rules)
        turns.clear()


def draw() -> None:
    """A frame. The projection makes each cell a unit square, with (0, 0) at the top left."""
    GL.glClear(GL.GL_COLOR_BUFFER_BIT)
    GL.glLoadIdentity()
    GL.glOrtho(0, width, height, 0, -1, 1)
    fill(game.food, BLUE)
    fill(game.snake, WHITE if game.snake.alive else RED)
    GLUT.glutSwapBuffers()


def fill(cells: Iterable[tuple[int, int]], colour: tuple[int, int, int]) -> None:
    GL.glColor3ub(*colour)
    GL.glBegin(GL.GL_QUADS)
    for x, y in cells:
        for corner in (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1):
            GL.glVertex2i(*corner)
    GL.glEnd()


signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C would be swallowed inside a callback.
pixels = 500 // max(width, height)
GLUT.glutInit()
GLUT.glutInitDisplayMode(GLUT.GLUT_RGB | GLUT.GLUT_DOUBLE)
GLUT.glutInitWindowSize(width * pixels, height * pixels)
GLUT.glutCreateWindow(b"glsnake")
GLUT.glutDisplayFunc(draw)
GLUT.glutKeyboardFunc(steer)
GLUT.glutTimerFunc(rules.interval, update, 0)
GLUT.glutMainLoop()

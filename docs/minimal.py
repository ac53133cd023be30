"""Snake in a GLUT window. WASD steers, and after a crash Space starts again."""

import argparse
import os
import random
import sys
import traceback

if sys.platform == "linux":
    os.environ["PYOPENGL_PLATFORM"] = "glx"  # GLUT needs this on a Wayland desktop.
from OpenGL import GL, GLUT

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("-r", "--resolution", default="50x50", help="the field in cells: WxH or N")
parser.add_argument("-i", "--interval", default=200, type=int, help="milliseconds to each move")
options = parser.parse_args()
sides = options.resolution.lower().split("x", 1)
if not all(side.isdecimal() and 4 <= int(side) <= 500 for side in sides):
    parser.error("a side has 4 to 500 cells: try -r 30 or -r 30x20")
if not 10 <= options.interval <= 5000:
    parser.error("a move takes 10 to 5000 milliseconds: try -i 100")
width, height, interval = int(sides[0]), int(sides[-1]), options.interval

WHITE, GREEN, BLUE, RED = (255, 255, 255), (64, 224, 64), (128, 128, 255), (255, 64, 64)
UP, LEFT, DOWN, RIGHT = (0, -1), (-1, 0), (0, 1), (1, 0)
KEYS = {b"w": UP, b"a": LEFT, b"s": DOWN, b"d": RIGHT}
START = [(width // 2 - behind, height // 2) for behind in range(3)]
snake = START.copy()  # Its cells, head first.
headings = [RIGHT]  # The way it is going, and then the turns that it has yet to take.
food: list[tuple[int, int]] = []
alive = True


def fill(cells: list[tuple[int, int]], colour: tuple[int, int, int]) -> None:
    GL.glColor3ub(*colour)
    GL.glBegin(GL.GL_QUADS)
    for x, y in cells:
        for corner in [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]:
            GL.glVertex2f(*corner)
    GL.glEnd()


def draw() -> None:
    GL.glClear(GL.GL_COLOR_BUFFER_BIT)
    fill(food, BLUE)
    fill(snake, WHITE if alive else RED)
    fill([snake[0]], GREEN)
    GLUT.glutSwapBuffers()


def update(_: int) -> None:
    global alive
    GLUT.glutPostRedisplay()  # GLUT will call draw when this function is done.
    if len(headings) > 1:
        headings.pop(0)
    x, y = snake[0]
    dx, dy = headings[0]
    x, y = x + dx, y + dy
    if x < 0 or x >= width or y < 0 or y >= height or (x, y) in snake[:-1]:
        alive = False
        return
    snake.insert(0, (x, y))
    if (x, y) in food:
        food.remove((x, y))
    else:
        snake.pop()
    cell = (random.randrange(width), random.randrange(height))
    if len(food) < 5 and cell not in snake and cell not in food:
        food.append(cell)
    GLUT.glutTimerFunc(interval, update, 0)  # A timer rings only once, so set the next.


def steer(key: bytes, mouse_x: int, mouse_y: int) -> None:
    global snake, headings, food, alive
    dx, dy = headings[-1]
    turn = KEYS.get(key.lower())
    if turn and turn != (dx, dy) and turn != (-dx, -dy):
        headings.append(turn)
    if key == b" " and not alive:
        snake, headings, food, alive = START.copy(), [RIGHT], [], True
        update(0)


def stop(mistake: "sys.UnraisableHookArgs") -> None:
    traceback.print_exception(mistake.exc_value)
    os._exit(1)


sys.unraisablehook = stop  # Without this, the program would carry on after a callback's mistake.
pixels = 500 // max(width, height)
GLUT.glutInit()
GLUT.glutInitDisplayMode(GLUT.GLUT_RGB | GLUT.GLUT_DOUBLE)
GLUT.glutInitWindowSize(width * pixels, height * pixels)
GLUT.glutCreateWindow(b"glsnake")
GL.glMatrixMode(GL.GL_PROJECTION)
GL.glOrtho(0, width, height, 0, -1, 1)  # A unit is a cell, and (0, 0) is at the top left.
GLUT.glutDisplayFunc(draw)
GLUT.glutKeyboardFunc(steer)
GLUT.glutTimerFunc(interval, update, 0)
GLUT.glutMainLoop()

"""Snake as tutorials write it: a list, glBegin for each cell, a redraw from glutIdleFunc.

Arguments: the field's side, the snake's length, the interval, and optionally the seconds after
which it prints what it has used.
"""

import os
import random
import sys
import time

from OpenGL import GL, GLUT

side, length, interval = map(int, sys.argv[1:4])
snake = [(n % side, (2 * side // 5 + n // side) % side) for n in range(length)]
food: list[tuple[int, int]] = []
heading, frames, ticks = (1, 0), 0, 0


def update(_: int) -> None:
    global ticks
    ticks += 1
    snake.insert(0, ((snake[0][0] + heading[0]) % side, (snake[0][1] + heading[1]) % side))
    snake.pop()
    if random.random() < 0.05:
        food.append((random.randrange(side), random.randrange(side)))
    GLUT.glutTimerFunc(interval, update, 0)


def steer(key: bytes, x: int, y: int) -> None:
    global heading
    heading = {b"w": (0, -1), b"a": (-1, 0), b"s": (0, 1), b"d": (1, 0)}.get(key, heading)


def draw() -> None:
    global frames
    frames += 1
    GL.glClear(GL.GL_COLOR_BUFFER_BIT)
    GL.glLoadIdentity()
    GL.glOrtho(0, side, side, 0, -1, 1)
    for colour, cells in (((0.5, 0.5, 1), food), ((1, 1, 1), snake)):
        GL.glColor3f(*colour)
        for x, y in cells:
            GL.glBegin(GL.GL_QUADS)
            GL.glVertex2f(x, y)
            GL.glVertex2f(x + 1, y)
            GL.glVertex2f(x + 1, y + 1)
            GL.glVertex2f(x, y + 1)
            GL.glEnd()
    GLUT.glutSwapBuffers()


def report(last: int) -> None:
    print(time.monotonic(), time.process_time(), frames, ticks, flush=True)
    if last:
        os._exit(0)
    GLUT.glutTimerFunc(1000 * int(sys.argv[4]), report, 1)


GLUT.glutInit()
GLUT.glutInitDisplayMode(GLUT.GLUT_RGB | GLUT.GLUT_DOUBLE)
GLUT.glutInitWindowPosition(710, 274)
GLUT.glutInitWindowSize(500, 500)
GLUT.glutCreateWindow(b"baseline")
GLUT.glutDisplayFunc(draw)
GLUT.glutIdleFunc(draw)
GLUT.glutKeyboardFunc(steer)
GLUT.glutTimerFunc(interval, update, 0)
if sys.argv[4:]:
    GLUT.glutTimerFunc(1000, report, 0)
GLUT.glutMainLoop()

"""Runs a GLUT program with seeded chance, and with timers that ring only when F1 is pressed."""

import random
import runpy
import sys

from OpenGL import GLUT

timers, main_loop = [], GLUT.glutMainLoop


def ring(key, x, y):
    if key != GLUT.GLUT_KEY_F1:
        return
    due = timers.copy()
    timers.clear()
    for callback, value in due:
        callback(value)


def listen_and_loop():
    GLUT.glutSpecialFunc(ring)
    main_loop()


GLUT.glutTimerFunc = lambda milliseconds, callback, value: timers.append((callback, value))
GLUT.glutMainLoop = listen_and_loop
random.seed(1)
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")

"""Takes F9 for itself, as a desktop takes its volume keys, until its input ends."""

import sys
from ctypes import CDLL, c_ulong, c_void_p

F9, ANY_MODIFIER, ASYNC = 75, 1 << 15, 1

x = CDLL("libX11.so.6")
x.XOpenDisplay.restype, x.XDefaultRootWindow.restype = c_void_p, c_ulong
display = c_void_p(x.XOpenDisplay(None))
x.XGrabKey(display, F9, ANY_MODIFIER, c_ulong(x.XDefaultRootWindow(display)), False, ASYNC, ASYNC)
x.XSync(display, False)
print("taken", flush=True)
sys.stdin.read()

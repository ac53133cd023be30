"""What Python does for a gliding frame: the ticks, the view and its shapes, without OpenGL."""

from time import process_time

from benchmarks import cycle
from glsnake.art.themes import THEMES
from glsnake.field.painter import Painter
from glsnake.pixels.renderer import Renderer
from glsnake.ui.stage import Span
from glsnake.ui.view import View

ROUNDS, TICKS, FRAMES = 20, 50, 8


def microseconds_a_frame(lengths: list[int]) -> list[float]:
    """For snakes of these lengths on 50x50: the best of some rounds, taken in turn."""
    games = [cycle.grown(50, length).game for length in lengths]
    subjects = [(game, Painter(game), Renderer()) for game in games]
    best = [float("inf")] * len(games)
    for _ in range(ROUNDS):
        for number, (game, painter, picture) in enumerate(subjects):
            view, began = View(THEMES["default"], painter.canvas, motion="smooth"), process_time()
            for _ in range(TICKS):
                game.step(cycle.follow(game))
                painter.after_step(Span(game.tick, 1))
                for frame in range(FRAMES):
                    picture.update(view, (500, 500), game.tick + frame / FRAMES)
                    for layer in picture.layers:
                        layer.take_stale()
            best[number] = min(best[number], (process_time() - began) / TICKS / FRAMES * 1e6)
    return best

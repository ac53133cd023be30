"""Draws the manual's pictures of the field into docs/images. It needs no display."""

from collections.abc import Callable
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Any

from PIL import Image

from glsnake import load_level
from glsnake.art.names import snake_names
from glsnake.art.themes import THEMES
from glsnake.field.crown import longest
from glsnake.field.painter import Painter
from glsnake.levels.book import book
from glsnake.levels.campaign import campaign
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.pixels.camera import Camera
from glsnake.pixels.film import Film
from glsnake.pixels.gif import save_gif
from glsnake.rules.game import Game
from glsnake.rules.twists import TWISTS
from glsnake.rules.twists.mines import Mines
from glsnake.screens.status import status
from glsnake.solver.search import solve
from glsnake.ui.stage import Span
from glsnake.ui.view import View
from glsnake.work import finish

IMAGES = Path(__file__).parents[1] / "docs" / "images"
MOST_TICKS = 5000
CHAPTER_LEVELS = (5, 13, 19, 29)
PUZZLES = ("clover", "clean plate", "waiting room", "volcano")
FILMED_PUZZLE = 43
"""An early one with gravity, so that the README gives little away."""

Wanted = Callable[[Game], object]


def has(kind: str, apples: int = 3) -> Wanted:
    return lambda game: game.snake.apples >= apples and any(e.kind == kind for e in game.events)


def hungry(apples: int) -> Wanted:
    """The head is two steps from an apple."""

    def wanted(game: Game) -> bool:
        steps = (game.grid.distance(game.snake.body[0], game.grid.square(at)) for at in game.food)
        return game.snake.apples >= apples and min(steps, default=0) == 2

    return wanted


def fasting(game: Game, ticks: int) -> bool:
    meal = game.snake.meal
    return bool(meal and game.snake.apples > 2 and game.tick - meal.tick >= ticks)


def closing_in(game: Game) -> bool:
    """One ring has closed and the next is marked. All four are alive, and one has the crown."""
    rings = game.rings
    is_marked = rings and rings.closed and rings.warned and rings.ticks_left < 10
    return bool(is_marked and longest(game) and all(snake.alive for snake in game.snakes))


AT_WORK: dict[str, Wanted] = {
    "walls": hungry(7),
    "warp": has("warped", 4),
    "keys": lambda game: fasting(game, 4) and game.things,
    "crates": lambda game: has("pushed")(game) and not has("opened")(game),
    "wings": lambda game: has("moved")(game) and fasting(game, 5),
    "mines": lambda game: (mines := game.twist(Mines)) and 2 in mines.fuses.values(),
    "gaps": lambda game: game.board.crossings,
    "statues": has("hardened"),
    "flip": has("flipped"),
    "dark": lambda game: game.snake.head in ((4, 4), (7, 3)) and fasting(game, 9),
}
"""The moment that shows each twist, where any will not do."""


def play(wanted: Wanted, mode: str, pilot: str = "best", **flags: Any) -> tuple[Match, Painter]:
    """The autopilot's game at the first such moment, on the first seed that has one."""
    level = flags.pop("level", None)
    for seed in count(1):
        options = Options(mode, level, seed=seed, flags=flags, autopilot=True, pilot=pilot)
        match = Match.begin(options)
        game, painter = match.game, Painter(match.game)
        while not game.outcome and game.tick < MOST_TICKS:
            match.step(*match.turns())
            painter.after_step(Span(game.elapsed / 1000, game.interval / 1000))
            if not game.outcome and wanted(game):
                match.record.marks.clear()  # The picture is of a game, and not of the autopilot.
                return match, painter
    raise AssertionError


def still(
    played: tuple[Match, Painter], size: tuple[int, int], theme: str = "default", bare: bool = False
) -> Image.Image:
    """Late in the tick. A bare one shows only the field."""
    (match, painter), camera = played, Camera(size)
    view = View(THEMES[theme], painter.canvas, motion="smooth")
    view.status = status(match, snake_names(view.decor))
    image = camera.shoot(view, (match.game.elapsed + 0.95 * match.game.interval) / 1000)
    x, y, width, height = camera.frame.field
    return image.crop((x, y, x + width, y + height)) if bare else image


def puzzle(name: str) -> tuple[Match, Painter]:
    match = Match.begin(Options(level=load_level(name)))
    return match, Painter(match.game)


def save(name: str, images: list[Image.Image], columns: int = 1, gap: int = 0) -> None:
    width, height = (side + gap for side in images[0].size)
    size = width * columns - gap, height * len(images) // columns - gap
    sheet = Image.new("RGB", size, "white")
    for number, image in enumerate(images):
        sheet.paste(image, (number % columns * width, number // columns * height))
    sheet.save(IMAGES / f"{name}.png", optimize=True)


def twist_at_work(twist: str) -> Image.Image:
    played = play(AT_WORK.get(twist, hungry(3)), "meadow", twists=(twist,), width=12, height=8)
    return still(played, (224, 200), bare=True)


def film_a_puzzle() -> None:
    match, painter = puzzle(book()[FILMED_PUZZLE - 1].name)
    for move in finish(solve(deepcopy(match.game))).moves or ():
        match.step(move)
    look = View(THEMES["default"], painter.canvas, motion="smooth")
    finish(save_gif(Film(match.run, look, status, (640, 584)), IMAGES / "puzzle.gif"))


def main() -> None:
    match, painter = play(hungry(22), "meadow", "hard", apples=3)
    look = View(THEMES["default"], painter.canvas, motion="smooth")
    finish(save_gif(Film(match.run, look, status, (760, 584), seconds=10), IMAGES / "play.gif"))
    film_a_puzzle()
    meadow = play(hungry(14), "meadow", "hard", width=14, height=9)
    save("themes", [still(meadow, (512, 400), theme) for theme in THEMES], 3)
    levels = [play(hungry(9), "campaign", level=campaign()[n]) for n in CHAPTER_LEVELS]
    save("chapters", [still(level, (672, 440)) for level in levels], 2)
    save("puzzles", [still(puzzle(name), (560, 420)) for name in PUZZLES], 2)
    save("brawl", [still(play(closing_in, "brawl", "hard"), (864, 680))])
    save("twists", [twist_at_work(twist) for twist in TWISTS], 4, gap=4)


if __name__ == "__main__":
    main()

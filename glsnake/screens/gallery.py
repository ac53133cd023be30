"""Menus whose pictures take a while to make: a game must be played again to show its end."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from math import ceil

from glsnake.art.tiles import WALL, Tile
from glsnake.errors import InputError
from glsnake.field.painter import Painter, level_canvas
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.rules.geometry import Cell, Edges
from glsnake.rules.level import Level
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.menu import Content, Menu
from glsnake.work import Job, Work

SLICE = 500
"""Ticks between two looks at the keyboard."""
PAGE_LINES, PAGE = 2, 6
MOST_DRAWN = 100
"""Cells a side. A larger field's picture has one cell for each few."""
BLANK = Canvas(30, 20, Edges.SOLID)


class Gallery(Menu):
    """Has the pictures made that its content last asked for, and no others."""

    def __init__(self, app: App, title: str, content: Callable[[], Content]) -> None:
        self._pictures: dict[Hashable, Canvas | InputError] = {}
        self._jobs: dict[Hashable, Job[Canvas]] = {}
        self._wanted: set[Hashable] = set()
        super().__init__(app, title, content)

    def picture(self, key: Hashable, make: Callable[[], Work[Canvas]] | None) -> Canvas:
        """Blank until it is made. Without `make`, nothing is begun."""
        if make and key not in self._pictures:
            self._wanted.add(key)
            if key not in self._jobs:
                self._jobs[key] = self.app.jobs.start(make(), partial(self._hang_up, key))
        made = self._pictures.get(key)
        return made if isinstance(made, Canvas) else BLANK

    def failure(self, key: Hashable) -> InputError | None:
        made = self._pictures.get(key)
        return made if isinstance(made, InputError) else None

    def forget(self) -> None:
        """Make every picture again."""
        self._pictures = {}
        self._cancel(set(self._jobs))

    def is_on_page(self, number: int, count: int, first: int = 0) -> bool:
        """Whether a card is on show, of so many that begin at the choice `first`."""
        marks = (self.selected - first, self.panel.anchor - first, 0)
        return number // PAGE == next(n for n in marks if 0 <= n < count) // PAGE

    def refresh(self) -> None:
        self._wanted = set()
        super().refresh()
        self._cancel(self._jobs.keys() - self._wanted)

    def moved(self) -> None:
        self.refresh()

    def close(self) -> None:
        self._cancel(set(self._jobs))

    def _cancel(self, keys: set[Hashable]) -> None:
        for key in keys:
            self._jobs.pop(key).cancel()

    def _hang_up(self, key: Hashable, job: Job[Canvas]) -> None:
        if self._jobs.get(key) is not job:
            return  # It was done too early to be cancelled.
        del self._jobs[key]
        try:
            self._pictures[key] = job.result()
        except InputError as error:
            self._pictures[key] = error
        self.refresh()


def stored_picture(app: App, entry_id: str) -> Work[Canvas]:
    return (yield from last_picture(app.store.load(entry_id)))


def last_picture(run: Run) -> Work[Canvas]:
    """The field as a run left it."""
    match = Match(run)
    while not match.catch_up(SLICE):
        yield match.game.tick / match.record.ticks
    game = match.game
    level = game.grid.level
    if max(level.width, level.height) <= MOST_DRAWN:
        return Painter(game, match.lineup.skins).canvas
    bodies = (game.grid.cell(square) for snake in game.snakes for square in snake.body)
    return _sketch(level, {Tile("apple", "apple"): game.food, Tile("body", "snake0"): bodies})


def level_picture(level: Level) -> Canvas:
    small = max(level.width, level.height) <= MOST_DRAWN
    return level_canvas(level) if small else _sketch(level, {})


def _sketch(level: Level, things: dict[Tile, Iterable[Cell]]) -> Canvas:
    skip = ceil(max(level.width, level.height) / MOST_DRAWN)
    canvas = Canvas(ceil(level.width / skip), ceil(level.height / skip), Edges.SOLID)
    for tile, cells in {WALL: level.walls, **things}.items():
        canvas.tiles |= {y // skip * canvas.width + x // skip: tile for x, y in cells}
    return canvas


def with_run(app: App, entry_id: str, then: Callable[[Run], object]) -> None:
    """Load a run, and go on with it unless the player has moved to another screen meanwhile."""
    asker = app.screens.top

    def go_on(run: Run) -> None:
        if app.screens.top is asker:
            then(run)

    app.store.ask(lambda: app.store.load(entry_id), go_on)

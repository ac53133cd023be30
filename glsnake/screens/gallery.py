"""Menus whose pictures take a while to make: a game must be played again to show its end."""

from collections.abc import Callable, Generator, Hashable, Iterable
from typing import TypeVar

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

T = TypeVar("T")
Work = Generator[bool, None, T]
"""Yields after each slice: True if it can go on at once, False if it waits for the store."""

SLICE = 500
"""Ticks between two looks at the keyboard."""
PAGE_LINES, PAGE = 2, 6
MOST_DRAWN = 100
"""Cells a side. A larger field's picture has one cell for each few."""
BLANK = Canvas(30, 20, Edges.SOLID)


class Gallery(Menu):
    """Works on the pictures that its content last asked for, a slice at a time and in turn."""

    def __init__(self, app: App, title: str, content: Callable[[], Content]) -> None:
        self._pictures: dict[Hashable, Canvas | InputError] = {}
        self._work: dict[Hashable, Work[Canvas]] = {}
        self._wanted: list[Hashable] = []
        super().__init__(app, title, content)

    def picture(self, key: Hashable, make: Callable[[], Work[Canvas]] | None) -> Canvas:
        """Blank until it is made. Without `make`, nothing is begun."""
        if make and key not in self._pictures:
            self._wanted.append(key)
            self._work[key] = self._work.get(key) or make()
        made = self._pictures.get(key)
        return made if isinstance(made, Canvas) else BLANK

    def failure(self, key: Hashable) -> InputError | None:
        made = self._pictures.get(key)
        return made if isinstance(made, InputError) else None

    def forget(self) -> None:
        """Make every picture again."""
        self._pictures, self._work = {}, {}

    def is_on_page(self, number: int, count: int, first: int = 0) -> bool:
        """Whether a card is on show, of so many that begin at the choice `first`."""
        marks = (self.selected - first, self.panel.anchor - first, 0)
        return number // PAGE == next(n for n in marks if 0 <= n < count) // PAGE

    def refresh(self) -> None:
        self._wanted = []
        super().refresh()

    def moved(self) -> None:
        self.refresh()

    def advance(self) -> float | None:
        busy = made = False
        for key in self._wanted:
            try:
                busy |= next(self._work[key])
                continue
            except StopIteration as end:
                self._pictures[key] = end.value
            except InputError as error:
                self._pictures[key] = error
            del self._work[key]
            made = True
        if made:
            self.refresh()
        return self.app.now if self._wanted and (busy or made) else None


def stored(app: App, entry_id: str) -> Work[Run]:
    """An entry's run, once the store has answered."""

    def load() -> Run | InputError:
        try:
            return app.store.load(entry_id)
        except InputError as error:
            return error

    answers: list[Run | InputError] = []
    app.store.ask(load, answers.append)
    while not answers:
        yield False
    if isinstance(answers[0], InputError):
        raise answers[0]
    return answers[0]


def stored_picture(app: App, entry_id: str) -> Work[Canvas]:
    run = yield from stored(app, entry_id)
    return (yield from last_picture(run))


def last_picture(run: Run) -> Work[Canvas]:
    """The field as a run left it."""
    match = Match(run)
    while not match.catch_up(SLICE):
        yield True
    game = match.game
    level = game.grid.level
    if max(level.width, level.height) <= MOST_DRAWN:
        return Painter(game).canvas
    bodies = (game.grid.cell(square) for snake in game.snakes for square in snake.body)
    return _sketch(level, {Tile("apple", "apple"): game.food, Tile("body", "snake0"): bodies})


def level_picture(level: Level) -> Canvas:
    small = max(level.width, level.height) <= MOST_DRAWN
    return level_canvas(level) if small else _sketch(level, {})


def _sketch(level: Level, things: dict[Tile, Iterable[Cell]]) -> Canvas:
    skip = -(-max(level.width, level.height) // MOST_DRAWN)
    canvas = Canvas(-(-level.width // skip), -(-level.height // skip), Edges.SOLID)
    for tile, cells in {WALL: level.walls, **things}.items():
        canvas.tiles |= {y // skip * canvas.width + x // skip: tile for x, y in cells}
    return canvas


def with_run(app: App, entry_id: str, then: Callable[[Run], object]) -> None:
    """Load a run, and go on with it unless the player has moved to another screen meanwhile."""
    asker = app.top
    app.store.ask(lambda: app.store.load(entry_id), lambda run: app.top is asker and then(run))

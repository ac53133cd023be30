"""The book: all fifty puzzles on one screen, a chapter to a row."""

from functools import cache, partial

from glsnake.art.decor import SIDE_VIEWS
from glsnake.field.painter import level_canvas
from glsnake.levels.book import (
    CHAPTER_LENGTH,
    MOST_PUZZLE_STARS,
    Solved,
    best_of,
    book,
    puzzle_chapter,
    puzzle_stars,
    total_puzzle_stars,
)
from glsnake.rules.level import Level
from glsnake.screens.launch import open_puzzle
from glsnake.screens.rewards import UNREAD
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, icon, star_icons, thumbnails

CELLS_FOR_PICTURES = 59
"""In a terminal that is narrower than 120 columns, fifty pictures would only be noise."""


class Book(Menu):
    """Opens at the first puzzle that is not solved. None is locked."""

    hint = "{arrows} choose  {enter} plays  {escape} back"

    def __init__(self, app: App) -> None:
        self._solved: Solved = {}
        self._player_has_moved = False
        super().__init__(app, "Puzzles", self._list)
        app.store.ask(app.store.solved, self._fill)

    def moved(self) -> None:
        self._player_has_moved = True

    def _fill(self, solved: Solved) -> None:
        self._solved = solved
        if solved:
            title = f"Puzzles  {total_puzzle_stars(solved)}/{MOST_PUZZLE_STARS} stars"
            self.panel = self.panel._replace(title=title)
        unsolved = [n for n, level in enumerate(book()) if not puzzle_stars(level, solved)]
        if unsolved and not self._player_has_moved:
            self.selected = unsolved[0]
        self.refresh()

    def _list(self) -> Content:
        items = [self._item(number, level) for number, level in enumerate(book(), 1)]
        to = self.app.open
        note = "Draw a puzzle. It is kept under Levels."
        make = Item("Make your own", to.puzzle_editor, note, icon=icon("pencil"))
        home = Item("More games", to.home, "Every way to play.", icon=icon("home"))
        grid, room = thumbnails(*items, columns=CHAPTER_LENGTH), self.app.host.room
        if room and room[0] < CELLS_FOR_PICTURES:
            grid = grid._replace(height=0)
        return [grid, buttons(make, home)]

    def _item(self, number: int, level: Level) -> Item:
        chapter = puzzle_chapter(level)
        assert level.puzzle and chapter
        note = f"{chapter.name}: {level.name}."
        if best := best_of(level, self._solved):
            note += f" Best {best.moves}, par {level.puzzle.par}."
        return Item(
            str(number),
            partial(open_puzzle, self.app, level),
            UNREAD if self.app.store.read_failure else note,
            picture=_picture(level),
            badges=star_icons(puzzle_stars(level, self._solved)),
        )


@cache
def _picture(level: Level) -> Canvas:
    """With gravity, the empty sky is cut off, so that the rest can be larger."""
    whole = level_canvas(level)
    if whole.scenery not in SIDE_VIEWS:
        return whole
    cells = {(at % whole.width, at // whole.width): tile for at, tile in whole.tiles.items()}
    left, right = min(x for x, _ in cells), max(x for x, _ in cells)
    top = min(y for _, y in cells)
    canvas = Canvas(right - left + 1, whole.height - top, whole.edges, whole.scenery)
    for (x, y), tile in cells.items():
        canvas[(y - top) * canvas.width + x - left] = tile
    return canvas

"""The level picker: the chosen level fills the field, as its preview."""

from glsnake.errors import InputError
from glsnake.levels.library import shelves
from glsnake.rules.geometry import Edges
from glsnake.rules.level import Level
from glsnake.rules.modes import MODES
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.menu import Menu, neighbour
from glsnake.ui.painter import scenery, starts
from glsnake.ui.panel import Item
from glsnake.ui.screens.choosing import start
from glsnake.ui.view import Text, View, clip


class LevelPicker(Menu):
    """A menu of the campaign's levels and the user's own."""

    overlay = False

    def __init__(self, app: App) -> None:
        self._shelves = shelves(app.paths.levels)
        self._entries = [(shelf, entry) for shelf in self._shelves for entry in shelf.entries]
        self._cleared = app.store.cleared()
        self._mode = "campaign"
        self._show(next((n for n in range(len(self._entries)) if not self._is_cleared(n)), 0))
        super().__init__(app, "Levels", self._list)

    def draw(self, view: View) -> None:
        super().draw(view)
        level = self._level
        view.canvas = self._canvas
        view.panel = view.panel and view.panel._replace(place="dock")
        view.status = [Text(self._entries[self._index][1].name)]
        if self._is_cleared(self._index):
            view.status.append(Text("Cleared", "accent"))
        if level:
            view.status += [Text(f"Goal {level.goal}", "dim")] * bool(level.goal)
            view.status.append(Text(f"Starts {len(level.starts)}", "dim"))
            view.status.append(Text(f"{level.width}x{level.height}", "dim"))
        else:
            view.status.append(Text("Broken: Enter says why", "danger"))
        view.hint = "Arrows choose  Enter plays  Esc back"

    def _list(self) -> list[Item]:
        shelf, entry = self._entries[self._index]
        number = f"{self._index + 1}. " if shelf.chapter else ""

        def play() -> None:
            level = entry.load()
            if "rounds" in MODES[self._mode] and len(level.starts) < 2:
                raise InputError("This level has one start. Choose one with more for the arena.")
            start(self.app, self._mode, level)

        def turn_shelf(side: int) -> None:
            other = neighbour(self._shelves, shelf, side)
            self._show(self._entries.index((other, other.entries[0])))

        def turn_mode(side: int) -> None:
            self._mode = neighbour(list(MODES), self._mode, side)

        name = clip(number + entry.name, 24)
        return [
            Item("Level", play, value=name, adjust=lambda side: self._show(self._index + side)),
            Item("From", play, value=shelf.heading, adjust=turn_shelf),
            Item("Mode", play, value=self._mode, adjust=turn_mode),
            Item("Play", play),
        ]

    def _is_cleared(self, index: int) -> bool:
        shelf, entry = self._entries[index]
        return shelf.chapter is not None and entry.name in self._cleared

    def _show(self, index: int) -> None:
        self._index = index % len(self._entries)
        try:
            self._level: Level | None = self._entries[self._index][1].load()
        except InputError:
            self._level = None
        level = self._level or Level("", 20, 10)
        self._canvas = Canvas(level.width, level.height, level.edges or Edges.SOLID)
        self._canvas.tiles.update(scenery(level) | starts(level))

"""Setting a game up by name: its size, speed and apples, and a sprint's goal."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from glsnake.errors import InputError
from glsnake.match.options import Options
from glsnake.rules.modes import MODES
from glsnake.screens.choosing import options_for, play
from glsnake.screens.preview import PreviewMenu
from glsnake.settings.next_game import SETUPS, mode_of
from glsnake.ui.app import App
from glsnake.ui.menu import Content, neighbour
from glsnake.ui.panel import Item, buttons, icon

SOLO = tuple(name for name, row in MODES.items() if not row.keys() & {"lives", "rounds"})
"""The modes that are one game for one snake."""
GOALS = (25, 50, 100, 0)
"""A sprint's. 0 is a full field."""
CONFIGURED = "yours"
"""The name for what config.toml says."""


class Setup(PreviewMenu):
    """A preview, some rows, and Play. Every change is remembered."""

    title = "Set up"

    def __init__(self, app: App, game: str = "") -> None:
        game = game or app.state.game
        self.game = game if game in (*SOLO, "twists", "sprint") else "meadow"
        super().__init__(app, self.title, self._list)

    def close(self) -> None:
        self.app.state.save()

    def _rows(self) -> list[Item]:
        note = "Each game keeps its own set-up."
        game = Item("Game", self._play, note, self.game, self._turn_game, icon("home"))
        return [game, *map(self._row, SETUPS)]

    def _turn_game(self, side: int) -> None:
        others = ["twists", "sprint"] if self.app.state.twists else ["sprint"]
        self.game = neighbour([*SOLO, *others], self.game, side)

    def _list(self) -> Content:
        rows = self._rows()
        shown = self.preview(replace(options_for(self.app, self.game), pilot="hard"), 136)
        if self.problem:
            rows = [replace(row, note=self.problem) for row in rows]
        note = self.problem or "Enter plays from any row."
        return [shown, *rows, buttons(Item("Play", self._play, note, icon=icon("play")))]

    def _play(self) -> None:
        play(self.app, self.game)

    def _row(self, name: str) -> Item:
        options = options_for(self.app, self.game)
        return setup_row(self.app, name, mode_of(self.game), options, self._play)


def setup_row(app: App, name: str, mode: str, options: Options, choose: Callable[[], None]) -> Item:
    """The row for one of SETUPS. Its note tells what these options come to."""
    part = SETUPS[name]
    choices, usual = list(part.factors), "normal"
    if part.rules[0] in app.settings.game:
        choices, usual = [CONFIGURED, *choices], CONFIGURED
    chosen = app.state.setups.get(mode, {}).get(name, "")
    if chosen not in choices:
        chosen = usual

    def adjust(side: int) -> None:
        app.state.setups.setdefault(mode, {})[name] = neighbour(choices, chosen, side)

    note = ""
    with suppress(InputError):
        note = part.detail.format(rules=options.rules())
    return Item(name.capitalize(), choose, note, chosen, adjust, icon(part.icon))


class SprintSetup(Setup):
    """A sprint is run on the meadow, as that is set up."""

    title = "Sprint"

    def __init__(self, app: App) -> None:
        super().__init__(app, "sprint")

    def _rows(self) -> list[Item]:
        state = self.app.state

        def adjust(side: int) -> None:
            state.goal = neighbour(GOALS, state.goal, side)

        goal = f"{state.goal} apples" if state.goal else "a full field"
        row = Item("Goal", self._play, "The lowest time wins.", goal, adjust, icon("flag"))
        return [row, *map(self._row, SETUPS)]

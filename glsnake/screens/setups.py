"""Setting a game up by name: its size, speed and apples."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from glsnake.errors import InputError
from glsnake.match.options import Options
from glsnake.screens.choosing import options_for, play
from glsnake.screens.kinds.card import CLASSICS
from glsnake.screens.preview import PreviewMenu
from glsnake.settings.next_game import SETUPS
from glsnake.ui.app import App
from glsnake.ui.menu import Content, neighbour
from glsnake.ui.panel import Item, buttons, icon

CONFIGURED = "yours"
"""The name for what config.toml says."""


class Setup(PreviewMenu):
    """For the classics: a preview, some rows, and Play. Every change is remembered."""

    def __init__(self, app: App, mode: str) -> None:
        self._mode = mode
        super().__init__(app, "Size and speed", self._list)

    def close(self) -> None:
        self.app.state.save()

    def _list(self) -> Content:
        app, mode = self.app, self._mode
        options, start = options_for(app, mode), partial(play, app, mode)
        rows = [Item("Game", start, "Each game keeps its own.", mode, self._turn, icon("home"))]
        rows += [setup_row(app, name, mode, options, start) for name in SETUPS]
        shown = self.preview(replace(options, pilot="hard"), 136)
        if self.problem:
            rows = [replace(row, note=self.problem) for row in rows]
        note = self.problem or app.hint("{enter} plays from any row.")
        return [shown, *rows, buttons(Item("Play", start, note, icon=icon("play")))]

    def _turn(self, side: int) -> None:
        self._mode = neighbour(list(CLASSICS), self._mode, side)


def setup_row(
    app: App, name: str, mode: str, options: Options, choose: Callable[[], None] | None
) -> Item:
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
        note = part.detail(options.rules())
    return Item(name.capitalize(), choose, note, chosen, adjust, icon(part.icon))

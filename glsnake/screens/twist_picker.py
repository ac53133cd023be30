"""Switching twists on and off, with the selected one at work above them."""

from functools import partial
from random import choice, sample

from glsnake.match.options import Options
from glsnake.rules.twists import TWISTS
from glsnake.screens.choosing import play
from glsnake.screens.preview import PreviewMenu
from glsnake.ui.app import App
from glsnake.ui.menu import Content
from glsnake.ui.panel import Item, buttons, cards, icon

PREVIEW = {"width": 16, "height": 8, "interval": 170, "length": 5}
PREVIEW_APPLES = 12


class TwistPicker(PreviewMenu):
    """The preview shows the selected card's twist or, from a button, all that are on."""

    hint = "{enter} switches  {up} for Play  {escape} back"

    def __init__(self, app: App) -> None:
        self._last_selected = next(iter(TWISTS))
        super().__init__(app, "Twists", self._list)
        if self._on:
            self.selected = len(TWISTS)  # Play, the first button after the cards.
            self.refresh()

    def close(self) -> None:
        self.app.state.save()

    @property
    def _on(self) -> list[str]:
        return [name for name in TWISTS if name in self.app.state.twists]

    def _list(self) -> Content:
        on, names = self._on, list(TWISTS)
        on_a_card = self.selected < len(names)
        if on_a_card:
            self._last_selected = names[self.selected]
        mix = on or [self._last_selected]
        shown = {**PREVIEW, "twists": (self._last_selected,) if on_a_card else tuple(mix)}
        switches = (
            Item(
                name.capitalize(),
                partial(self._switch, name),
                twist.about,
                icon=icon(name),
                on=name in on,
            )
            for name, twist in TWISTS.items()
        )
        playing = " + ".join(mix) if len(mix) <= 3 else f"{len(mix)} twists at once"
        return [
            self.preview(Options("meadow", flags=shown), 136, PREVIEW_APPLES),
            cards(*switches, columns=4),
            buttons(
                Item("Play", partial(self._play, mix), f"Play {playing}.", icon=icon("play")),
                Item("Surprise me", self._surprise, "Two or three, by chance.", icon=icon("dice")),
                Item("Clear", self._clear, "Switch all off.", icon=icon("eraser")),
            ),
        ]

    def _switch(self, name: str) -> None:
        on = self._on
        if name in on:
            on.remove(name)
        else:
            on.append(name)
        self.app.state.twists = sorted(on)

    def _clear(self) -> None:
        self.app.state.twists = []

    def _surprise(self) -> None:
        """A mix that differs from the one that is on."""
        others = [name for name in TWISTS if name not in self._on[:3]]
        self.app.state.twists = sorted(sample(others, choice((2, 3))))

    def _play(self, twists: list[str]) -> None:
        self.app.state.twists = sorted(twists)
        play(self.app, "twists")

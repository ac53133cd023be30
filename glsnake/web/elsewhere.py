"""What a tab shows while the game is open in another one."""

from collections.abc import Callable

from glsnake.ui.app import App
from glsnake.ui.menu import Menu
from glsnake.ui.panel import Item, buttons, heading, text

WHY = "Only one tab at a time can keep your scores. The other one saves its game first."


class Elsewhere(Menu):
    """Nothing can be played from here, since it could not be kept."""

    hint = ""

    def __init__(self, app: App, take_over: Callable[[], None]) -> None:
        content = [heading("Open in another tab"), text(WHY), buttons(Item("Play here", take_over))]
        super().__init__(app, "", lambda: content)

    def paste(self, text: str) -> bool:
        return True

"""The screens that are open, one on top of the other."""

from collections.abc import Iterator

from glsnake.ui.screen import Screen
from glsnake.ui.view import View


class ScreenStack:
    """The top screen gets the input. Leaving the last one ends the program."""

    def __init__(self) -> None:
        self._screens: list[Screen] = []
        self.is_finished = False

    def __iter__(self) -> Iterator[Screen]:
        """From the bottom up."""
        return iter(self._screens)

    def __len__(self) -> int:
        return len(self._screens)

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def bottom(self) -> Screen:
        return self._screens[0]

    def push(self, screen: Screen) -> None:
        if self._screens:
            self.top.suspend()
        self._screens.append(screen)

    def pop(self) -> None:
        if len(self._screens) == 1:
            self.is_finished = True
        else:
            self._screens.pop().close()
            self.top.uncover()

    def remove(self, screen: Screen) -> None:
        """Close a screen, wherever it is, if it is still open."""
        if screen in self._screens:
            self._screens.remove(screen)
            screen.close()

    def switch(self, screen: Screen) -> None:
        """Close every screen and show this one."""
        old, self._screens = self._screens, [screen]
        for closing in reversed(old):
            closing.close()

    def quit(self) -> None:
        """End the program, unless a screen has to ask the player first."""
        self.is_finished = all(screen.may_quit() for screen in reversed(self._screens.copy()))

    def close(self) -> None:
        while self._screens:
            self._screens.pop().close()

    def draw(self, view: View) -> None:
        """The top screen, over the highest one that hides all below it."""
        base = next((screen for screen in reversed(self._screens) if not screen.overlay), None)
        base = base or self.bottom
        base.draw(view)
        if self.top is not base:
            self.top.draw(view)

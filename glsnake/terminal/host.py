"""The terminal as the app's host. Importing this loads no curses."""

import os
from collections.abc import Callable

from glsnake.advice import curses_remedy
from glsnake.errors import InputError, MachineError
from glsnake.ui.host import Desktop

NO_CURSES = f"this Python has no curses module: {curses_remedy()}"


class TerminalHost(Desktop):
    """A host with only characters. `examine` finds out how large a field it has room for."""

    has_pixels = False
    has_own_window = False
    has_pointer = False
    has_key_releases = False
    how_else_to_paste = "copy a code, and use the terminal's own Paste, often Ctrl-Shift-V"

    def copy(self, text: str, then: Callable[[bool], object]) -> None:
        """The terminal is asked too, but it never says whether it did."""
        from glsnake.terminal.console import ask_to_copy

        ask_to_copy(text)
        if _is_remote():
            then(False)
        else:
            super().copy(text, then)

    def read_clipboard(self, then: Callable[[str], object]) -> None:
        if _is_remote():
            raise InputError(f"the game cannot reach your clipboard: {self.how_else_to_paste}")
        super().read_clipboard(then)

    def examine(self) -> None:
        """Find the largest field that fits. Raises MachineError if no game can be shown."""
        if not (os.isatty(0) and os.isatty(1)):
            raise MachineError(
                "the terminal game needs a terminal, not a pipe or a file: "
                "run it without redirection, or with ssh -t"
            )
        try:
            from glsnake.terminal import console, layout
        except ImportError as error:
            raise MachineError(NO_CURSES) from error
        self.room = layout.largest_field(console.examine())


def _is_remote() -> bool:
    """Whether the player sits at another machine, with another clipboard."""
    return "SSH_CONNECTION" in os.environ

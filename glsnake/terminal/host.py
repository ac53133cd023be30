"""The terminal as the app's host. Importing this loads no curses."""

import os

from glsnake.advice import curses_remedy
from glsnake.errors import MachineError
from glsnake.ui.host import Desktop

NO_CURSES = f"this Python has no curses module: {curses_remedy()}"


class TerminalHost(Desktop):
    """A host with only characters. `examine` finds out how large a field it has room for."""

    has_pixels = False
    has_pointer = False
    has_key_releases = False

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

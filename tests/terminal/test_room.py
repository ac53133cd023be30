import os
import sys

import pytest

from glsnake import terminal
from glsnake.errors import MachineError
from glsnake.terminal.host import TerminalHost


def test_a_python_without_curses_gets_a_clear_error(monkeypatch):
    monkeypatch.setattr(os, "isatty", lambda descriptor: True)
    monkeypatch.setitem(sys.modules, "curses", None)
    monkeypatch.delitem(sys.modules, "glsnake.terminal.console", raising=False)
    monkeypatch.delattr(terminal, "console", raising=False)
    with pytest.raises(MachineError, match="no curses"):
        TerminalHost().examine()

"""Standard output whose failures can be told from every other OSError."""

import errno
import os
import sys
from contextlib import suppress
from typing import Any, TextIO

from glsnake.errors import MachineError


class ReaderLeftError(MachineError):
    """The program that was reading has seen enough, as `head` does."""


class Stdout:
    """Stands in for the stream, which is None if it was closed before the start."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream
        with suppress(AttributeError):
            stream.reconfigure(errors="replace")  # type: ignore[union-attr]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, text: str) -> int:
        if self._stream is None:
            raise MachineError("cannot write to standard output: it is closed; send it to a file")
        try:
            return self._stream.write(text)
        except OSError as error:
            raise self._failure(error) from error

    def flush(self) -> None:
        try:
            if self._stream is not None:
                self._stream.flush()
        except OSError as error:
            raise self._failure(error) from error

    def _failure(self, error: OSError) -> MachineError:
        # Python would complain again at its last flush.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self.fileno())
        on_windows = sys.platform == "win32"
        if error.errno == errno.EPIPE or (on_windows and error.errno == errno.EINVAL):
            return ReaderLeftError()
        return MachineError(
            f"cannot write to standard output: {error.strerror}; send it somewhere else"
        )

"""Reading files as people save them, and writing them so that a crash loses nothing."""

import errno
import os
import re
import stat
import sys
from contextlib import suppress
from pathlib import Path

from glsnake.errors import InputError, printable

# Left to choose among all that it knows, chardet misreads a short text such as "Niño".
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes) -> str:
    """The text of a file that a person may have saved, with plain newlines.

    Files that only glsnake writes are read as UTF-8 instead.
    """
    text = data.decode(_encoding_of(data), errors="replace")
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    return text.lstrip("\ufeff").rstrip("\x1a\0")


def _encoding_of(data: bytes) -> str:
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            data.decode("utf-8")
            return "utf-8"  # Nothing to guess, and chardet's models would add 29 MB.
    import chardet

    # Old DOS tools end a file with Ctrl-Z, which would pass for a sign of binary data.
    guess = chardet.detect(data.rstrip(b"\x1a"), include_encodings=ENCODINGS, max_bytes=sys.maxsize)
    # What is not text at all has no encoding. Its reader will say what is wrong with it.
    return guess["encoding"] or "utf-8"


def read_limited(path: Path, limit: int) -> bytes:
    """The bytes of an ordinary file of at most `limit` bytes; InputError for anything else."""
    shown = printable(str(path), 1000)
    try:
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"{shown}: there is no such file: check the name") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"{shown}: {reason}: check the name and its permissions") from None
    if not stat.S_ISREG(mode):
        # Opening a pipe would wait for a writer, and a device may never end.
        kind = "a folder" if stat.S_ISDIR(mode) else "a pipe or a device"
        raise InputError(f"{shown}: this is {kind}: name an ordinary file")
    if len(data) > limit:
        raise InputError(
            f"{shown}: the file is over the limit of {limit / 1e6:.3g} MB: "
            "check that it is the right one"
        )
    return data


def check_replaceable(path: Path, kind: str, beginning: str) -> None:
    """Raise InputError unless writing to this path would lose nothing but a file of this kind.

    `beginning` is a pattern for how such a file begins. An empty file may be replaced too.
    """
    try:
        if stat.S_ISREG(path.stat().st_mode):
            with path.open("rb") as file:
                head = file.read(4096)
            if not head or re.match(beginning, decode(head), re.DOTALL):
                return
    except (FileNotFoundError, NotADirectoryError):
        return
    except OSError as error:
        shown = printable(str(path), 1000)
        raise InputError(f"cannot write {shown}: {error.strerror}; choose another place") from None
    raise InputError(
        f"{printable(str(path), 1000)} is already there, and is not {kind}: choose another name"
    )


def draft_in(folder: Path) -> Path:
    """A path for a temporary file: hidden, and with a name that nothing else has."""
    return folder / f".glsnake-{os.urandom(6).hex()}.tmp"


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file whole or not at all, keeping its mode and any link to it. Raises OSError."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    target = Path(os.path.realpath(path))
    draft = draft_in(target.parent)
    try:
        with draft.open("xb") as file:
            with suppress(FileNotFoundError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
    # The new name is safe once its folder is on disk. Windows cannot open a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)

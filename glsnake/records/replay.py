"""Replay files: save one, load one, and check that it plays as it claims."""

from pathlib import Path

from glsnake import files
from glsnake.errors import InputError, printable
from glsnake.match.ending import Ending
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.records.errors import NewerReplayError, ReplayError
from glsnake.records.replay_format import FORMAT, MAX_BYTES, decode, encode
from glsnake.work import Work

SLICE = 500
"""Ticks between two looks at the keyboard."""


def check_replaceable(path: Path) -> None:
    """Raise InputError if a replay written here would destroy something that is not one."""
    files.check_replaceable(path, "a replay", rf'\s*{{.*"format"\s*:\s*"{FORMAT}"')


def save(run: Run, path: Path) -> None:
    """Write the run, whole or not at all, and over nothing but a replay. Raises InputError."""
    check_replaceable(path)
    cannot = f"cannot write the replay {printable(str(path))}"
    try:
        files.write_atomically(path, encode(run))
    except ReplayError as error:
        raise ReplayError(f"{cannot}: {error}; record a shorter run") from error
    except OSError as error:
        raise ReplayError(f"{cannot}: {error.strerror}; choose another place") from error


def load(path: Path) -> Run:
    """Read and check a replay without playing it. Raises InputError."""
    text = files.decode(files.read_limited(path, MAX_BYTES))
    try:
        return decode(text)
    except InputError as error:
        newer = isinstance(error, NewerReplayError)
        remedy = "upgrade glsnake" if newer else "use a file just as --record wrote it"
        raise ReplayError(f"cannot play {printable(str(path))}: {error}; {remedy}") from error


def verify(run: Run) -> None:
    """Play every game again, and raise ReplayError unless each ends as recorded."""
    for number, record in enumerate(run.games, 1):
        played = Ending.of(record.replay())
        for name, claim, fact in zip(Ending._fields, record.ending, played, strict=True):
            if claim != fact:
                raise ReplayError(
                    f"the replay was altered: game {number} claims {name} {_shown(claim)}, "
                    f"but its turns give {_shown(fact)}; use a file just as --record wrote it"
                )


def verifying(run: Run) -> Work[None]:
    """`verify`, in slices."""
    match = Match(run)
    for number, record in enumerate(run.games):
        while not match.seek(number, record.ticks, SLICE):
            yield (number + match.game.tick / record.ticks) / len(run.games)
    verify(run)  # Quick by now: it starts from each game's last checkpoint.


def _shown(value: object) -> str:
    return "/".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()

"""state.json: the last choices made on screen. It can be lost without harm."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from glsnake.errors import InputError
from glsnake.files import read_limited, write_atomically
from glsnake.settings.values import WINDOW_SIDES

VERSION = 1
MAX_BYTES = 20_000


@dataclass
class State:
    """Only the types are checked here. A name that is no longer known is passed over where used."""

    game: str = ""
    """A mode, or "twists", "sprint" or "daily"; empty until one has been chosen."""
    level: str = ""
    setups: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each mode, the names of its size, its speed and its apples."""
    twists: list[str] = field(default_factory=list)
    goal: int = 25
    """A sprint's."""
    players: int = 1
    bots: int = 3
    window: list[int] = field(default_factory=list)
    """Its width and height, if a person has sized it."""


_CONTENTS: dict[str, Any] = {
    "setups": lambda setups: all(
        isinstance(setup, dict) and _are(str, setup.values()) for setup in setups.values()
    ),
    "twists": lambda names: _are(str, names),
    "window": lambda sides: (
        len(sides) == 2
        and _are(int, sides)
        and all(WINDOW_SIDES[0] <= side <= WINDOW_SIDES[1] for side in sides)
    ),
}


def load_state(path: Path) -> State:
    """Whatever is missing, damaged or of another version has its default."""
    state = State()
    with suppress(InputError, OSError, ValueError, RecursionError):
        if path.exists():
            import json  # A first launch does not wait for it.

            stored = json.loads(read_limited(path, MAX_BYTES))
            known = isinstance(stored, dict) and stored.get("version") == VERSION
            for name, default in asdict(state).items() if known else ():
                value = stored.get(name)
                if type(value) is type(default) and _CONTENTS.get(name, lambda _: True)(value):
                    setattr(state, name, value)
    return state


def save_state(path: Path, state: State) -> None:
    """A failure is not worth a message: the store reports a folder that cannot be written."""
    import json

    with suppress(InputError, OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, json.dumps({"version": VERSION, **asdict(state)}, indent=1).encode())


def _are(kind: type, values: Any) -> bool:
    return all(type(value) is kind for value in values)

"""state.json: the last choices made on screen. It can be lost without harm."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from glsnake.errors import InputError, is_in_range
from glsnake.files import read_limited, write_atomically
from glsnake.match.lineup import USUAL_SKINS
from glsnake.settings.config import Settings
from glsnake.settings.values import WINDOW_SIDES
from glsnake.sizes import Size

VERSION = 1
MAX_BYTES = 20_000


@dataclass
class State:
    """Change its fields, and then `save`. A name that is no longer known is passed over in use."""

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
    asked_bots: int = 0
    """How many the joining screen offers, when as many people join again."""
    fight: str = "brawl"
    pit: str = ""
    """The mode and the name of the level that the joining screen opens with."""
    skins: list[int] = field(default_factory=lambda: list(USUAL_SKINS))
    """For each seat, which of a theme's snakes it looks like."""
    announced_pattern: str = ""
    """The last that a card has offered to wear."""
    path: Path | None = field(default=None, compare=False)
    """Where it is saved."""

    def save(self) -> None:
        """A failure is not worth a message: the store reports a folder that cannot be written."""
        if self.path:
            text = json.dumps({"version": VERSION, **_choices(self)}, indent=1)
            with suppress(InputError, OSError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self.path, text.encode())

    def keep_window(self, size: Size | None, settings: Settings) -> None:
        """Use this size now and at the next launch. None lets the game choose one."""
        settings.window = size
        self.window = list(size) if size else []
        self.save()


def load_state(path: Path) -> State:
    """Whatever is missing, damaged or of another version has its default."""
    stored = _read(path)
    usable = {}
    for name, default in _choices(State()).items():
        if type(stored.get(name)) is type(default) and _has_usable_parts(name, stored[name]):
            usable[name] = stored[name]
    return State(path=path, **usable)


def _choices(state: State) -> dict[str, Any]:
    return {name: value for name, value in asdict(state).items() if name != "path"}


def _read(path: Path) -> dict[str, Any]:
    with suppress(InputError, OSError, ValueError, RecursionError):
        stored = json.loads(read_limited(path, MAX_BYTES))
        if isinstance(stored, dict) and stored.get("version") == VERSION:
            return stored
    return {}


def _has_usable_parts(name: str, value: Any) -> bool:
    """For the fields that are lists or dictionaries."""
    match name:
        case "setups":
            setups = value.values()
            return _all_are(dict, setups) and all(_all_are(str, each.values()) for each in setups)
        case "twists":
            return _all_are(str, value)
        case "skins":
            return _all_are(int, value) and sorted(value) == list(USUAL_SKINS)
        case "window":
            return len(value) == 2 and all(is_in_range(side, *WINDOW_SIDES) for side in value)
    return True


def _all_are(kind: type, values: Iterable[object]) -> bool:
    return all(type(value) is kind for value in values)

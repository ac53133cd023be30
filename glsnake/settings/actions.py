"""Everything that a key can be bound to. To add a command, add a row to COMMANDS."""

from typing import NamedTuple

ARROWS = ("up", "left", "down", "right")
"""The names of the four arrow keys, and of the four ways to steer."""
KEYSETS = {"wasd": "wasd", "azerty": "zqsd", "dvorak": ",aoe", "vi": "khjl"}
"""The first player's keys in each layout: up, left, down, right."""
GUEST_KEYS = (ARROWS, "ijkl", "8456")
"""Those of the second player to the fourth."""
SEAT_ACTIONS = tuple(tuple(way + seat for way in ARROWS) for seat in ("", "2", "3", "4"))
"""Each player's four actions, as config.toml names them: up, left, ... up2, left2, ..."""


class Command(NamedTuple):
    """An action that does not steer. `Keymap.action` gives its name for its key."""

    key: str
    label: str
    icon: str
    help: str
    second_key: str = ""
    """A key that also does it, until that is bound to something else."""
    is_held: bool = False
    """Whether it lasts as long as its key is down."""
    is_essential: bool = False
    """Whether to warn if config.toml leaves it with no key."""
    since: tuple[int, int] = (1, 0)
    """The release that brought it. A message that lists the names has the older ones first."""


COMMANDS = {
    "pause": Command("p", "Pause", "pause", "A direction goes on.", second_key="space"),
    "restart": Command(
        "r", "Start again", "again", "In play, the first press pauses.", since=(1, 1)
    ),
    "rewind": Command(
        "backspace",
        "Rewind",
        "rewind",
        "Three seconds back, as practice.",
        second_key="backspace",
        is_essential=True,
    ),
    "hurry": Command(
        "tab", "Hurry", "bolt", "Twice as fast, when you play alone.", is_held=True, since=(1, 1)
    ),
    "mute": Command("m", "Mute", "note", "Options has more.", is_essential=True),
}
"""By their names in config.toml, and in the order in which Keys and Help show them."""


def all_actions() -> list[str]:
    """The first player's steering, the commands, and then the other players' steering."""
    first, *guests = SEAT_ACTIONS
    commands = sorted(COMMANDS, key=lambda name: COMMANDS[name].since)
    return [*first, *commands, *(action for actions in guests for action in actions)]


def full_label(action: str) -> str:
    """As in "Start again" or "Player 2 up"."""
    for number, actions in enumerate(SEAT_ACTIONS, 1):
        if action in actions:
            return f"Player {number} {ARROWS[actions.index(action)]}"
    return COMMANDS[action].label


def named_keys(action: str) -> tuple[str, ...]:
    """What an action may be bound to, besides a character. An arrow can only steer."""
    keys = ("space", "backspace", "tab")
    return keys if action in COMMANDS else keys + ARROWS

"""Abstract keys, and what they do.

A front end names a key by its printable ASCII character, in the case typed, or as one of: up,
down, left, right, enter, escape, space, backspace, tab, delete, home, end, pageup, pagedown,
f11, ctrl-a to ctrl-z. A pad's shoulder button is "hurry".

After a space may come where the key was pressed, as in "8 keypad" or "up pad2". That matters only
for whose snake it steers: all else sees the `plain` key.
"""

from glsnake.records.setting_values import ACTIONS
from glsnake.rules.geometry import Direction

STEERING = {
    "up": Direction.UP,
    "left": Direction.LEFT,
    "down": Direction.DOWN,
    "right": Direction.RIGHT,
}
KEYSETS = {"wasd": "wasd", "azerty": "zqsd", "dvorak": ",aoe", "vi": "khjl"}
"""Up, left, down, right."""
QUIT_KEYS = frozenset({"ctrl-q", "ctrl-c"})
MOST_PADS = 16
_KEYPAD_DIGITS = dict(zip("84562", (*STEERING.values(), Direction.DOWN), strict=True))
_CONTROLS = {8: "backspace", 9: "tab", 10: "enter", 13: "enter", 27: "escape", 32: "space"}
_ALWAYS = {name: name for name in STEERING} | {"space": "pause", "backspace": "rewind"}


def key_of(code: int) -> str | None:
    """The key that a byte stands for. A byte of a non-Latin letter stands for none."""
    if code in _CONTROLS:
        return _CONTROLS[code]
    if 1 <= code <= 26:
        return f"ctrl-{chr(code + 96)}"
    return chr(code) if 32 < code < 127 else None


def on_keypad(key: str) -> str:
    return f"{key} keypad"


def maybe_on_keypad(key: str) -> str:
    """For a front end that cannot tell the keypad's digits from the others."""
    return on_keypad(key) if key.isdigit() else key


def on_pad(key: str, seat: int) -> str:
    return f"{key} pad{seat + 1}"


def plain(key: str) -> str:
    return key.partition(" ")[0]


class Keymap:
    """A key set with the player's own keys on top. The arrows always steer."""

    def __init__(self, keyset: str, rebound: dict[str, str]) -> None:
        defaults = dict(
            zip(ACTIONS, (*KEYSETS[keyset], "p", "backspace", "m", "r", "tab"), strict=True)
        )
        taken = set(rebound.values())
        self.keys = {action: key for action, key in defaults.items() if key not in taken} | rebound
        self._actions = _ALWAYS | {key.lower(): action for action, key in self.keys.items()}

    def action(self, key: str) -> str:
        """One of ACTIONS, or else the key itself in lower case."""
        key = plain(key).lower()
        return self._actions.get(key, key)

    def name(self, action: str) -> str:
        return self.keys.get(action, "none").capitalize()

    @property
    def letters(self) -> str:
        return self.seat_names(1)[0]

    def steering(self, people: int) -> dict[str, tuple[int, Direction]]:
        """For each key that steers: whose snake, and which way."""
        table = {
            key: (seat if people > 1 else 0, direction)
            for seat, keys in enumerate(self._seats(max(2, people)))
            for key, direction in zip(keys, STEERING.values(), strict=True)
        }
        table |= {on_keypad(key): steer for key, steer in table.items()}
        if people in (1, 4):  # The keypad is the last player's, with NumLock on or off.
            for key, direction in (_KEYPAD_DIGITS | STEERING).items():
                if key in STEERING or key not in self._actions:
                    table[on_keypad(key)] = people - 1, direction
        for pad in range(people if people > 1 else MOST_PADS):
            for key, direction in STEERING.items():
                table[on_pad(key, pad)] = pad if people > 1 else 0, direction
        return table

    def seat_names(self, people: int) -> list[str]:
        return [
            "arrows" if "up" in keys else "".join(key[:1] or "?" for key in keys).upper()
            for keys in self._seats(people)
        ]

    def _seats(self, people: int) -> list[list[str]]:
        own = [self.keys.get(action, "").lower() for action in STEERING]
        others = [list(STEERING), list("ijkl"), list("8456")][: max(0, people - 1)]
        clash = any(key in keys for keys in others for key in own)
        return [list(KEYSETS["wasd"]) if clash else own, *others]

"""Abstract keys, and what they do.

A front end names a key by its printable ASCII character, in the case typed, or as one of: up,
down, left, right, enter, escape, space, backspace, tab, delete, home, end, pageup, pagedown,
f11, ctrl-a to ctrl-z.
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
_CONTROLS = {8: "backspace", 9: "tab", 10: "enter", 13: "enter", 27: "escape", 32: "space"}
_ALWAYS = {name: name for name in STEERING} | {"space": "pause", "backspace": "rewind"}


def key_of(code: int) -> str | None:
    """The key that a byte stands for. A byte of a non-Latin letter stands for none."""
    if code in _CONTROLS:
        return _CONTROLS[code]
    if 1 <= code <= 26:
        return f"ctrl-{chr(code + 96)}"
    return chr(code) if 32 < code < 127 else None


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
        return self._actions.get(key.lower(), key.lower())

    def name(self, action: str) -> str:
        return self.keys.get(action, "none").capitalize()

    @property
    def letters(self) -> str:
        return self.seat_names(1)[0]

    def steering(self, people: int) -> dict[str, tuple[int, Direction]]:
        """For each key that steers: whose snake, and which way."""
        return {
            key: (seat if people > 1 else 0, direction)
            for seat, keys in enumerate(self._seats(max(2, people)))
            for key, direction in zip(keys, STEERING.values(), strict=True)
        }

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

"""Abstract keys, and what they do.

A front end names a key by the printable character that it types, such as "w", "W" or "ö", or as
one of: up, down, left, right, enter, escape, space, backspace, tab, delete, home, end, pageup,
pagedown, f11, ctrl-a to ctrl-z. A pad's shoulder button is "hurry".

After a space may come where the key was pressed, as in "8 keypad" or "up pad2". That matters only
for whose snake it steers: all else sees the `plain` key.
"""

from glsnake.rules.geometry import Direction
from glsnake.settings.values import ARROWS, COMMANDS, SEAT_ACTIONS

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
_SPARE_KEYS = "bcfnotuvxyzeq0123579hijkladsw"
_KEYPAD_DIGITS = dict(zip("84562", (*STEERING.values(), Direction.DOWN), strict=True))
_CONTROLS = {8: "backspace", 9: "tab", 10: "enter", 13: "enter", 27: "escape", 32: "space"}
_UNLESS_BOUND = {"space": "pause", "backspace": "rewind"}
_COMMAND_KEYS = dict(zip(COMMANDS, ("p", "backspace", "m", "r", "tab"), strict=True))
_GUEST_KEYS = {
    action: key
    for actions, keys in zip(SEAT_ACTIONS[1:], (ARROWS, "ijkl", "8456"), strict=True)
    for action, key in zip(actions, keys, strict=True)
}
"""Those of the second player to the fourth."""


def key_of(code: int) -> str | None:
    """The key that types the character with this Unicode number, if there is one."""
    if code in _CONTROLS:
        return _CONTROLS[code]
    if 1 <= code <= 26:
        return f"ctrl-{chr(code + 96)}"
    return chr(code) if chr(code).isprintable() else None


def on_keypad(key: str) -> str:
    return f"{key} keypad"


def maybe_on_keypad(key: str) -> str:
    """For a front end that cannot tell the keypad's digits from the others."""
    return on_keypad(key) if key.isascii() and key.isdigit() else key


def on_pad(key: str, seat: int) -> str:
    return f"{key} pad{seat + 1}"


def plain(key: str) -> str:
    return key.partition(" ")[0]


class Keymap:
    """A key set with the player's own keys on top. The arrows always steer a lone player."""

    def __init__(self, keyset: str, rebound: dict[str, str]) -> None:
        own = dict(zip(ARROWS, KEYSETS[keyset], strict=True)) | _COMMAND_KEYS
        self.defaults = own | _GUEST_KEYS
        # The first player's keys leave a guest's defaults alone: `_seats` settles that clash.
        taken_by_guests = {key for action, key in rebound.items() if action in _GUEST_KEYS}
        self.keys = {
            action: key
            for action, key in self.defaults.items()
            if key not in (rebound.values() if action in own else taken_by_guests)
        } | rebound
        self._steering: dict[int, dict[str, tuple[int, Direction]]] = {}
        bound = self.keys.values()
        self._actions = {key: action for key, action in _UNLESS_BOUND.items() if key not in bound}
        self._actions |= {
            key: action for action, key in self.keys.items() if action in own and key not in ARROWS
        }

    def action(self, key: str) -> str:
        """A direction or one of COMMANDS, or else the key itself in lower case."""
        key = plain(key).lower()
        return self._actions.get(key, key)

    def name(self, action: str) -> str:
        return key_name(self.keys.get(action, "none"))

    @property
    def letters(self) -> str:
        """A lone player's keys, besides the arrows if there are any."""
        return next((name for name in self.seat_names(2, alone=True) if name != "arrows"), "arrows")

    def steering(self, people: int) -> dict[str, tuple[int, Direction]]:
        """For each key that steers: whose snake, and which way."""
        if people not in self._steering:
            self._steering[people] = self._tabulate_steering(people)
        return self._steering[people]

    def _tabulate_steering(self, people: int) -> dict[str, tuple[int, Direction]]:
        alone = people < 2
        seats = [*enumerate(self._seats(max(2, people), alone))]
        table = {key: (0, direction) for key, direction in STEERING.items() if alone}
        for seat, keys in reversed(seats):
            for key, direction in zip(keys, STEERING.values(), strict=True):
                table[key] = 0 if alone else seat, direction
        table |= {on_keypad(key): steer for key, steer in table.items()}
        if people in (1, 4):  # The keypad is the last player's, with NumLock on or off.
            for key, direction in (_KEYPAD_DIGITS | STEERING).items():
                if key in STEERING or (key not in self._actions and key not in table):
                    table[on_keypad(key)] = people - 1, direction
        for pad in range(MOST_PADS if alone else people):
            for key, direction in STEERING.items():
                table[on_pad(key, pad)] = 0 if alone else pad, direction
        return table

    def seat_names(self, people: int, alone: bool = False) -> list[str]:
        """What each of so many people steers with, as in "WASD" or "arrows"."""
        return [name_of(keys) for keys in self._seats(people, alone)]

    def seat_keys(self, seat: int) -> tuple[str, ...]:
        """Up, left, down, right. One that has no key is empty."""
        return tuple(self.keys.get(action, "") for action in SEAT_ACTIONS[seat])

    def rebinding(self, action: str, key: str) -> dict[str, str]:
        """The changes that give an action a key, and leave no other without one."""
        changes, old = {action: key}, self.keys.get(action, "")
        for other in [name for name, its in self.keys.items() if its == key and name != action]:
            used = (self.keys | changes).values()
            spare = (old, self.defaults[other], *_SPARE_KEYS)
            changes[other] = next(
                free
                for free in spare
                if free and free not in used and not (free in ARROWS and other in COMMANDS)
            )
        return changes

    def _seats(self, people: int, alone: bool) -> list[tuple[str, ...]]:
        """A first player who shares a key with a guest in the game falls back on WASD."""
        own, *guests = map(self.seat_keys, range(max(1, people)))
        theirs, wasd = {key for keys in guests for key in keys if key}, tuple(KEYSETS["wasd"])
        moves = not alone and theirs.intersection(own) and theirs.isdisjoint(wasd)
        return [wasd if moves else own, *guests]


def key_name(key: str) -> str:
    return _capitalised(key) + " arrow" * (key in ARROWS)


def name_of(keys: tuple[str, ...]) -> str:
    """A player's four keys, in a word or in four."""
    if keys == ARROWS:
        return "arrows"
    return (" " * any(key[1:] for key in keys)).join(_capitalised(key) or "?" for key in keys)


def _capitalised(key: str) -> str:
    """A letter stays small if its capital would name another key, as "Ss" for "ß" would."""
    capital = key.capitalize()
    return capital if capital.lower() == key else key

"""Whose snake a key steers, and which way, be it on the keyboard, the keypad or a pad."""

from functools import lru_cache

from glsnake.rules.geometry import Direction
from glsnake.rules.rules import MAX_PLAYERS
from glsnake.settings.keymap import Keymap
from glsnake.ui.keys import MOST_PADS, STEERING, on_keypad, on_pad

Steering = dict[str, tuple[int, Direction]]
"""For each key that steers: a seat, and a direction."""

_KEYPAD_DIGITS = {
    "8": Direction.UP,
    "4": Direction.LEFT,
    "5": Direction.DOWN,
    "6": Direction.RIGHT,
    "2": Direction.DOWN,
}


@lru_cache(maxsize=8)
def steering_keys(keymap: Keymap, people: int) -> Steering:
    table = _keyboard(keymap, people)
    table |= {on_keypad(key): steers for key, steers in table.items()}
    if people in (1, MAX_PLAYERS):  # The keypad is the last player's, with NumLock off or on.
        for arrow, direction in STEERING.items():
            table[on_keypad(arrow)] = people - 1, direction
        for digit, direction in _KEYPAD_DIGITS.items():
            is_bound = digit in table or keymap.action(digit) != digit
            if not is_bound:
                table[on_keypad(digit)] = people - 1, direction
    return table | _pads(people)


def _keyboard(keymap: Keymap, people: int) -> Steering:
    """Of two players with the same key, the earlier one has it."""
    if people > 1:
        players = list(enumerate(keymap.keys_of_players(people)))
    else:  # A lone player has the second player's keys and the arrows too.
        players = [(0, keymap.seat_keys(0)), (0, keymap.seat_keys(1)), (0, tuple(STEERING))]
    table: Steering = {}
    for seat, keys in reversed(players):
        for key, direction in zip(keys, STEERING.values(), strict=True):
            table[key] = seat, direction
    return table


def _pads(people: int) -> Steering:
    """Each player has a pad, and a lone player has them all."""
    seats = list(range(people)) if people > 1 else [0] * MOST_PADS
    return {
        on_pad(arrow, pad): (seat, direction)
        for pad, seat in enumerate(seats)
        for arrow, direction in STEERING.items()
    }

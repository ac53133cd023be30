"""Whose snake a key steers, and which way, be it on the keyboard, the keypad or a pad."""

from functools import lru_cache

from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.rules import MAX_PLAYERS
from glsnake.settings.config import Settings
from glsnake.settings.keymap import Keymap, name_of
from glsnake.ui.keys import MOST_PADS, STEERING, on_keypad, on_pad

Steering = dict[str, tuple[int, Direction]]
"""For each key that steers: a seat, and a direction."""

_SIDE_ARROWS = "Left/Right"
_KEYPAD_DIGITS = {
    "8": Direction.UP,
    "4": Direction.LEFT,
    "5": Direction.DOWN,
    "6": Direction.RIGHT,
    "2": Direction.DOWN,
}


def way_of(key: Direction, heading: Direction, settings: Settings) -> Direction:
    """Where a direction key sends a snake that has this heading.

    With ``steering = "turn"`` the key is read as the snake sees it, so up is straight on.
    """
    if settings.steering != "turn":
        return key
    right_turns = DIRECTIONS.index(key)  # They go clockwise from up.
    return DIRECTIONS[(DIRECTIONS.index(heading) + right_turns) % 4]


def steering_names(settings: Settings, people: int) -> list[str]:
    """What each of so many people steers with, as in "WASD", or "A/D" for two keys."""
    keymap = settings.keymap
    if settings.steering != "turn":
        return keymap.seat_names(people) if people > 1 else [keymap.steering]
    if people > 1:
        return [_left_and_right(keys) for keys in keymap.keys_of_players(people)]
    own, second = (_left_and_right(keymap.seat_keys(seat)) for seat in (0, 1))
    others = second if own == _SIDE_ARROWS else own
    return [others if others == _SIDE_ARROWS else f"{others} or {_SIDE_ARROWS}"]


def _left_and_right(keys: tuple[str, ...]) -> str:
    _up, left, _down, right = keys
    return f"{name_of((left,))}/{name_of((right,))}"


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

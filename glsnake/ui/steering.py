"""Whose snake a key steers, and which way, be it on the keyboard, the keypad or a pad."""

from functools import lru_cache

from glsnake.match.lineup import KEY_SETS, MOST_PADS, PADS
from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.rules import MAX_PLAYERS
from glsnake.settings.config import Settings
from glsnake.settings.keymap import Keymap, name_of
from glsnake.ui.keys import STEERING, on_keypad, on_pad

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


def steering_names(settings: Settings, people: int, controls: tuple[str, ...] = ()) -> list[str]:
    """What each of so many people steers with, as in "WASD", or "A/D" for two keys."""
    if controls:
        return [control_name(settings, control) for control in controls]
    keymap = settings.keymap
    if settings.steering != "turn":
        return keymap.seat_names(people) if people > 1 else [keymap.steering]
    if people > 1:
        return [_left_and_right(keys) for keys in keymap.keys_of_players(people)]
    own, second = (_left_and_right(keymap.seat_keys(seat)) for seat in (0, 1))
    others = second if own == _SIDE_ARROWS else own
    return [others if others == _SIDE_ARROWS else f"{others} or {_SIDE_ARROWS}"]


def control_name(settings: Settings, control: str) -> str:
    if control in PADS:
        return f"pad {PADS.index(control) + 1}"
    return steering_names(settings, MAX_PLAYERS)[KEY_SETS.index(control)]


def _left_and_right(keys: tuple[str, ...]) -> str:
    _up, left, _down, right = keys
    return f"{name_of((left,))}/{name_of((right,))}"


@lru_cache(maxsize=8)
def steering_keys(keymap: Keymap, people: int, controls: tuple[str, ...] = ()) -> Steering:
    """`controls` has what each person joined with, if they did."""
    if not controls:
        return _by_seat(keymap, people)
    seats = {control: seat for seat, control in enumerate(controls)}
    # A pad may be gone when the match is resumed, so each has some spare keys too.
    spare_keys = [keys for keys in KEY_SETS if keys not in controls]
    seats.update(zip(spare_keys, [seats[pad] for pad in controls if pad in PADS], strict=False))
    table = _by_seat(keymap, people) if people == 1 else {}
    for key, (control, direction) in joining_keys(keymap).items():
        if control in seats:
            table[key] = seats[control], direction
    return table


@lru_cache(maxsize=2)
def joining_keys(keymap: Keymap) -> dict[str, tuple[str, Direction]]:
    """For each key that could steer: its set of keys or its pad, and its direction."""
    keyboard = _by_seat(keymap, MAX_PLAYERS)
    table = {key: (KEY_SETS[seat], way) for key, (seat, way) in keyboard.items()}
    return table | {key: (PADS[pad], way) for key, (pad, way) in _pads(MOST_PADS).items()}


def _by_seat(keymap: Keymap, people: int) -> Steering:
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

"""Which key does what: the default keys, with those that a person has chosen on top."""

from glsnake.settings.actions import ARROWS, COMMANDS, GUEST_KEYS, KEYSETS, SEAT_ACTIONS

_SPARE_KEYS = "bcfnotuvxyzeq0123579hijkladsw"
"""For an action that loses its key, if neither a swap nor its default is free."""


class Keymap:
    """A guest is any player but the first. A keymap never changes: make a new one."""

    def __init__(self, keyset: str, rebound: dict[str, str]) -> None:
        self.keyset, self.rebound = keyset, dict(rebound)
        own = dict(zip(ARROWS, KEYSETS[keyset], strict=True))
        own |= {name: command.key for name, command in COMMANDS.items()}
        guests: dict[str, str] = {}
        for actions, keys in zip(SEAT_ACTIONS[1:], GUEST_KEYS, strict=True):
            guests.update(zip(actions, keys, strict=True))
        self.defaults = own | guests

        # A default gives way to a chosen key, but a guest's only to another guest's: the first
        # player may use I, J, K and L while nobody else is playing.
        taken_by_guests = {key for action, key in rebound.items() if action in guests}
        self.keys = {action: key for action, key in own.items() if key not in rebound.values()}
        """Each action's key. One that has none is left out."""
        self.keys |= {action: key for action, key in guests.items() if key not in taken_by_guests}
        self.keys |= rebound

        self._action_of: dict[str, str] = {}
        for name, command in COMMANDS.items():
            if command.second_key and command.second_key not in self.keys.values():
                self._action_of[command.second_key] = name
        for action, key in self.keys.items():
            if action in own and key not in ARROWS:  # In a menu, an arrow is always itself.
                self._action_of[key] = action

    def action(self, key: str) -> str:
        """A direction or one of COMMANDS, or else the key itself in lower case."""
        key, _, _where_it_was_pressed = key.lower().partition(" ")
        return self._action_of.get(key, key)

    def name(self, action: str) -> str:
        """What a screen calls the action's key."""
        return key_name(self.keys.get(action, "none"))

    def seat_keys(self, seat: int) -> tuple[str, ...]:
        """Up, left, down, right. One that has no key is empty."""
        return tuple(self.keys.get(action, "") for action in SEAT_ACTIONS[seat])

    def keys_of_players(self, people: int) -> list[tuple[str, ...]]:
        """Each player's four keys. The first falls back on WASD if a guest has one of theirs."""
        own = self.seat_keys(0)
        guests = [self.seat_keys(seat) for seat in range(1, people)]
        taken = {key for keys in guests for key in keys if key}
        if taken.intersection(own) and taken.isdisjoint(KEYSETS["wasd"]):
            own = tuple(KEYSETS["wasd"])
        return [own, *guests]

    def seat_names(self, people: int) -> list[str]:
        """What each of so many people steers with, as in "WASD" or "arrows"."""
        return [name_of(keys) for keys in self.keys_of_players(people)]

    @property
    def steering(self) -> str:
        """What a lone player steers with, as in "WASD or arrows"."""
        own = self.seat_keys(0)
        others = self.seat_keys(1) if own == ARROWS else own
        return "arrows" if others == ARROWS else f"{name_of(others)} or arrows"

    def rebinding(self, action: str, key: str) -> dict[str, str]:
        """The changes that give an action a key, and leave no other without one."""
        changes, old_key = {action: key}, self.keys.get(action, "")
        for other, others_key in self.keys.items():
            if others_key == key and other != action:
                unusable = {"", *(self.keys | changes).values()}
                if other in COMMANDS:
                    unusable.update(ARROWS)
                candidates = (old_key, self.defaults[other], *_SPARE_KEYS)
                changes[other] = next(free for free in candidates if free not in unusable)
        return changes

    def taker_of(self, action: str) -> str | None:
        """If an action has no key, the action that was given its default one."""
        if action not in self.keys:
            for other, key in self.rebound.items():
                if key == self.defaults[action]:
                    return other
        return None


def key_name(key: str) -> str:
    return f"{_capitalised(key)} arrow" if key in ARROWS else _capitalised(key)


def name_of(keys: tuple[str, ...]) -> str:
    """A player's four keys, as in "arrows", "WASD" or "Tab A S D"."""
    if keys == ARROWS:
        return "arrows"
    between = " " if any(len(key) > 1 for key in keys) else ""
    return between.join(_capitalised(key) or "?" for key in keys)


def _capitalised(key: str) -> str:
    """A letter stays small if its capital would name another key, as "Ss" for "ß" would."""
    capital = key.capitalize()
    return capital if capital.lower() == key else key

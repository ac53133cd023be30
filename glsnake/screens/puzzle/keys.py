"""A puzzle's own keys. Any key that a person has bound to something else wins over them."""

from glsnake.settings.keymap import Keymap, key_name
from glsnake.ui.keys import plain
from glsnake.ui.steering import steering_keys

OWN_KEYS = {"z": "undo", "h": "hint", "?": "hint", "hurry": "hint"}
"""The last is a pad's shoulder button."""


def puzzle_action(keymap: Keymap, key: str) -> str:
    """As `Keymap.action`, with "undo" and "hint" besides. It is for keys that do not steer."""
    action = keymap.action(key)
    if action == "rewind":
        return "undo"
    is_unbound = action == plain(key).lower()
    return OWN_KEYS.get(action, action) if is_unbound else action


def key_for(keymap: Keymap, action: str) -> str:
    """What a button calls the first key that is still free for an action."""
    for key in (*OWN_KEYS, *keymap.keys.values()):
        if puzzle_action(keymap, key) == action and key not in steering_keys(keymap, 1):
            return "" if key == "hurry" else key_name(key)
    return ""

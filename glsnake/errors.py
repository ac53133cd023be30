"""The errors that a person can mend, and text that is safe to show them."""

JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in Persian, in Indic scripts and in emoji."""


class InputError(ValueError):
    """A bad argument or file. The message names the cause and the remedy."""


class RulesError(InputError):
    """Rules that no game can be played by."""


class SettingsError(InputError):
    """A setting that cannot be read or saved."""


class MachineError(RuntimeError):
    """This machine cannot run the game. The message names the cause and the remedy."""


def printable(text: str, limit: int = 200) -> str:
    """Make text from outside safe to show: one short line with no control characters."""
    shown = "".join(char if char.isprintable() or char in JOINERS else "?" for char in text[:limit])
    return shown + "..." if len(text) > limit else shown


def check_range(name: str, value: object, low: float, high: float) -> None:
    """Raise RulesError unless the value is in range, and whole if the bounds are."""
    kinds = (int,) if isinstance(low, int) else (int, float)
    if type(value) in kinds and isinstance(value, int | float) and low <= value <= high:
        return
    number = "a whole number" if isinstance(low, int) else "a number"
    shown = printable(repr(value), 30)
    raise RulesError(f"{name} cannot be {shown}: use {number} from {low:.12g} to {high:.12g}")

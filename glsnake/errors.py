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


def is_in_range(value: object, low: float, high: float) -> bool:
    """Whether the value is a number from `low` to `high`. If they are whole, it must be too."""
    if type(value) is int:  # Not isinstance, to which True is a number.
        return low <= value <= high
    if type(value) is float and not isinstance(low, int):
        return low <= value <= high
    return False


def kind_of_number(bound: float) -> str:
    """What a message calls the numbers in a range with this bound."""
    return "a whole number" if isinstance(bound, int) else "a number"


def check_range(name: str, value: object, low: float, high: float) -> None:
    """Raise RulesError unless the value `is_in_range`."""
    if not is_in_range(value, low, high):
        shown, wanted = printable(repr(value), 30), kind_of_number(low)
        raise RulesError(f"{name} cannot be {shown}: use {wanted} from {low:.12g} to {high:.12g}")

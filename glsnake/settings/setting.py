"""The parts that a setting is declared with. The settings themselves are in config.py."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar, cast, overload

from glsnake.errors import check_range
from glsnake.settings.values import WINDOW_SIDES, read_address, read_choice, read_sides, read_switch
from glsnake.sizes import Size

T = TypeVar("T")
LOUDEST = 10


class Abilities(Protocol):
    """What a row may ask of the host, which is the window, the terminal or another front end."""

    has_pixels: bool
    has_own_window: bool
    has_pointer: bool
    has_keyboard: bool


class Row(NamedTuple):
    """A setting's row in Options."""

    label: str
    note: str | Mapping[str, str]
    """The line that explains it, or one for each of its values."""
    only_if: Callable[[Abilities], bool] = lambda host: True


class Flag(NamedTuple):
    """A setting's flag, among the display options. It wins over config.toml, and is not saved."""

    help: str
    shows_in_gif: bool = False
    """Whether ``replay --gif`` heeds it."""
    needs_window: bool = False
    """Whether it is an error beside ``--terminal``."""
    terminal_value: str = ""
    """The one value that a terminal can honour, if there is only one. Others get a warning."""
    terminal_reason: str = ""
    """What that warning gives as the reason."""


class Setting(ABC, Generic[T]):
    """Like a `property`, it is a descriptor: reading it calls `__get__`, and assigning `__set__`.

    On the class, `Settings.theme` is this declaration. On an object, `settings.theme` is the value.
    """

    name: str
    """The same in Python, in config.toml and in its flag."""
    choices: Collection[T] = ()
    """The values that its row turns through."""

    def __init__(self, default: T, flag: Flag | None = None, row: Row | None = None) -> None:
        self.default, self.flag, self.row = default, flag, row

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, settings: None, owner: type) -> Self: ...
    @overload
    def __get__(self, settings: object, owner: type) -> T: ...
    def __get__(self, settings: object, owner: type) -> Self | T:
        return self if settings is None else self.value_in(settings)

    def __set__(self, settings: object, value: T) -> None:
        vars(settings)[self.name] = value

    def value_in(self, settings: Any) -> T:
        value: T = vars(settings).get(self.name, self.default)
        return value

    @abstractmethod
    def read(self, name: str, value: object) -> T:
        """The value that a line of config.toml gives it. Raises InputError."""


class Switch(Setting[bool]):
    """On or off. Its flag switches it on."""

    choices = (False, True)

    def read(self, name: str, value: object) -> bool:
        return read_switch(name, value)


class Choice(Setting[str]):
    """One of some names. The default may be empty, for "none chosen"."""

    def __init__(
        self,
        default: str,
        choices: Collection[str],
        flag: Flag | None = None,
        row: Row | None = None,
    ) -> None:
        super().__init__(default, flag, row)
        self.choices = choices

    def read(self, name: str, value: object) -> str:
        return read_choice(name, value, self.choices)


class Address(Setting[str]):
    """That of a web page. It can have no row."""

    def read(self, name: str, value: object) -> str:
        return read_address(name, value)


class Number(Setting[int]):
    """A whole number within limits. It can have no flag."""

    def __init__(self, default: int, limits: tuple[int, int], row: Row | None = None) -> None:
        super().__init__(default, row=row)
        self.limits = limits
        self.choices = range(limits[0], limits[1] + 1)

    def read(self, name: str, value: object) -> int:
        check_range(name, value, *self.limits)
        return cast(int, value)


class Volume(Number):
    """How loud something is while its switch is on."""

    def __init__(self, switch: Switch, row: Row) -> None:
        super().__init__(LOUDEST, (0, LOUDEST), row)
        self.switch = switch

    def level_in(self, settings: Any) -> int:
        """Its value, or 0 while the switch is off."""
        return self.value_in(settings) if self.switch.value_in(settings) else 0


class WindowSize(Setting[Size | None]):
    """A width and a height in pixels. It can have no row."""

    def __init__(self, flag: Flag | None = None) -> None:
        super().__init__(None, flag)

    def read(self, name: str, value: object) -> Size:
        return read_sides(name, value, WINDOW_SIDES)

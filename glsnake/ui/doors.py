"""How one screen opens another: ``app.open.home()``.

Screens lead to one another in circles, and their files must not import one another so.
"""

from pathlib import Path
from typing import Protocol

from glsnake.levels.stars import Cleared
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.rules.level import Level


class Doors(Protocol):
    """Each puts its screen on top of the others. screens/doors.py makes them."""

    def game(self, match: Match, rival: Run | None = None) -> None:
        """This one closes the others. A rival is raced as a ghost."""

    def trial(self, match: Match) -> None:
        """A game over the editor, which Esc leads back to."""

    def home(self) -> None: ...

    def book(self) -> None: ...

    def meadow(self) -> None: ...

    def classics(self) -> None: ...

    def setup(self, mode: str) -> None:
        """The size and speed of one of the classics."""

    def joining(
        self, mode: str = "", level: Level | None = None, controls: tuple[str, ...] = ()
    ) -> None:
        """With no mode, for the field last chosen. `controls` has who has joined already."""

    def calendar(self) -> None: ...

    def campaign_map(self) -> None: ...

    def finale(self, cleared: Cleared) -> None: ...

    def levels(self) -> None: ...

    def shared(self, text: str) -> None:
        """Whatever a code or a link holds. Raises InputError."""

    def editor(self, file: Path) -> None: ...

    def editor_on_a_copy(self, level: Level) -> None: ...

    def new_level(self) -> None:
        """Asks for a size, and opens the editor."""

    def has_unsaved_work(self) -> bool:
        """Whether `unsaved_work` has anything to offer."""

    def unsaved_work(self) -> None: ...

    def puzzle_editor(self) -> None:
        """The editor, on a new puzzle."""

    def saved_games(self) -> None: ...

    def scores(self) -> None: ...

    def run_card(self, run: Run) -> None:
        """All that can be done with a game that has just ended."""

    def replay(self, run: Run) -> None: ...

    def gif(self, run: Run) -> None: ...

    def options(self) -> None: ...

    def wardrobe(self) -> None: ...

    def keys(self) -> None: ...

    def help(self) -> None: ...

    def message(self, title: str, text: str) -> None: ...

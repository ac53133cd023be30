"""A run on its way into the store."""

from datetime import datetime
from typing import NamedTuple

from glsnake.match.kinds import kind_of
from glsnake.match.run import Run


class Saving(NamedTuple):
    """A snapshot to keep: as a saved game or, if it is finished, as a score."""

    run: Run
    when: datetime
    so_far: bool = False
    """Whether it is the score so far of a game that goes on."""

    @property
    def name(self) -> str:
        """The same for two savings if the later makes the earlier needless."""
        if self.so_far:
            return "-".join([self.run.id, "score", *sorted(self.run.marks)])
        return self.run.id

    @property
    def ranks(self) -> bool:
        """Whether it enters a score table. A lost sprint, for one, does not."""
        return self.run.finished and kind_of(self.run).ranks

"""What tells one kind of game from another. screens/kinds has how each is shown."""

from collections.abc import Sequence
from datetime import date
from typing import ClassVar

from glsnake.match.achievements import Achievement, Tally
from glsnake.match.options import Options
from glsnake.match.run import Run, seed_of_game
from glsnake.rules.rules import Rules

TRIVIAL_SCORE = 4


class Kind:
    """Free play: one game, for a score. Every other kind overrides what it does differently."""

    name: ClassVar[str] = "free"
    """The store keeps it, so it never changes."""
    is_contest: ClassVar[bool] = False
    """Whether a pause must be no help: it hides the field, and ends with a countdown."""
    has_rivals: ClassVar[bool] = False
    """Whether snakes compete. All start on a countdown, and no one snake's score stands alone."""
    has_a_ghost: ClassVar[bool] = True
    """Whether a finished run can be raced."""
    ranks_by_time: ClassVar[bool] = False
    false_start_ms: ClassVar[int] = 0
    """For so much game time, starting again throws a run away. After that it stays saved."""
    scores_when_left: ClassVar[bool] = False

    def __init__(self, run: Run) -> None:
        self.run = run

    @classmethod
    def claims(cls, run: Run) -> bool:
        """Whether a run is of this kind. Free play is asked last."""
        return True

    def begin(self, today: date) -> None:
        """A person's game is about to have its first tick."""

    def following(self) -> Rules | None:
        """The rules of the run's next game, once its last has ended. None ends the run."""
        return None

    def seed_for(self, following: Rules) -> int:
        """The seed of the run's next game."""
        return seed_of_game(self.run.seed, len(self.run.games))

    def again(self, options: Options) -> Options:
        """The options for another run like this one, given those that it was played with."""
        return options

    def new_run(self, options: Options) -> Run:
        """Another run like this one, from the options that `again` gave."""
        return options.new_run()

    @property
    def ranks(self) -> bool:
        """Whether the run, once finished, enters its score table."""
        return True

    def beats(self, best_score: int | None, best_time_ms: int | None) -> bool:
        """Whether the finished run is a record. A first result is none, nor is a trivial one."""
        return bool(best_score and self.run.score > max(best_score, TRIVIAL_SCORE))

    def achievements(self, tallies: Sequence[Tally], saved_on: date) -> list[Achievement]:
        """What the run has earned so far besides its score, given a tally for each game."""
        return []

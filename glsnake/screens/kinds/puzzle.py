"""How a puzzle is shown at home and in a status bar. It is played on screens/puzzle/screen.py."""

from glsnake.levels.book import MOST_PUZZLE_STARS, puzzle_number, total_puzzle_stars
from glsnake.match.kinds.puzzle import PuzzleRun
from glsnake.match.match import Match
from glsnake.screens.kinds.card import Card, Won
from glsnake.screens.kinds.look import KindLook
from glsnake.screens.rewards import Rewards
from glsnake.ui.app import App
from glsnake.ui.panel import icon
from glsnake.ui.view import Text


class BookCard(Card):
    """Counts the stars, and leads to the book."""

    def choose(self, app: App) -> None:
        app.open.book()

    def won(self, app: App, rewards: Rewards) -> Won:
        return Won(f"{total_puzzle_stars(rewards.solved)}/{MOST_PUZZLE_STARS}", (icon("star"),))


class PuzzleLook(KindLook):
    """For a puzzle's replay."""

    kind_name = PuzzleRun.name
    cards = (BookCard("puzzles", "Fifty to think over. No clock.", place=2),)

    def status(
        self, lead: Text | None = None, best: Text | None = None, name: str = ""
    ) -> list[Text]:
        assert self.match.run.rules.puzzle
        return puzzle_status(self.match, self.match.run.rules.puzzle.par)


def puzzle_status(match: Match, par: int | None, remark: str = "") -> list[Text]:
    """The most important first."""
    moves, level = match.game.tick, match.game.grid.level
    assert level.puzzle
    parts = [Text(f"Moves {moves}")]
    if par:
        parts.append(Text(f"Par {par}", "dim"))
    if remark:
        parts.append(Text(remark, "accent"))
    number = puzzle_number(level)
    parts.append(Text(f"{number}. {level.name}" if number else level.name, "dim", aside=True))
    if twists := level.puzzle.twists:
        parts.append(Text("+".join(twists), "dim", tuple(map(icon, twists)), "", aside=True))
    return parts

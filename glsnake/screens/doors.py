"""Makes the screen behind each door. None is imported before it is wanted, to start up quickly."""

from glsnake.levels.stars import Cleared
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.rules.level import Level
from glsnake.screens.play.screen import Play
from glsnake.ui.app import App
from glsnake.ui.menu import Message
from glsnake.ui.screen import Screen


class ScreenDoors:
    """All of `Doors` but the editor's, which editor/doors.py adds."""

    def __init__(self, app: App) -> None:
        self.app = app

    def game(self, match: Match, rival: Run | None = None) -> None:
        self.app.screens.switch(self._screen_to_play(match, rival))

    def trial(self, match: Match) -> None:
        self.app.screens.push(self._screen_to_play(match))

    def _screen_to_play(self, match: Match, rival: Run | None = None) -> Screen:
        if not match.run.rules.puzzle:
            return Play(self.app, match, rival)
        from glsnake.screens.puzzle.screen import PuzzleScreen

        return PuzzleScreen(self.app, match)

    def book(self) -> None:
        from glsnake.screens.puzzle.book import Book

        self.app.screens.push(Book(self.app))

    def message(self, title: str, text: str) -> None:
        self.app.screens.push(Message(self.app, title, text))

    def home(self) -> None:
        from glsnake.screens.home import Home

        self.app.screens.push(Home(self.app))

    def meadow(self) -> None:
        from glsnake.screens.meadow import Meadow

        self.app.screens.push(Meadow(self.app))

    def classics(self) -> None:
        from glsnake.screens.classics import Classics

        self.app.screens.push(Classics(self.app))

    def setup(self, mode: str) -> None:
        from glsnake.screens.setups import Setup

        self.app.screens.push(Setup(self.app, mode))

    def joining(
        self, mode: str = "", level: Level | None = None, controls: tuple[str, ...] = ()
    ) -> None:
        from glsnake.screens.joining.party import Party
        from glsnake.screens.joining.screen import Joining

        self.app.screens.push(Joining(self.app, Party(self.app, mode, level, controls)))

    def calendar(self) -> None:
        from glsnake.screens.daily_calendar import DailyCalendar

        self.app.screens.push(DailyCalendar(self.app))

    def campaign_map(self) -> None:
        from glsnake.screens.journey import ChapterMap

        self.app.screens.push(ChapterMap(self.app))

    def finale(self, cleared: Cleared) -> None:
        from glsnake.screens.journey import Finale

        self.app.screens.push(Finale(self.app, cleared))

    def levels(self) -> None:
        from glsnake.screens.levels import LevelPicker

        self.app.screens.push(LevelPicker(self.app))

    def shared(self, text: str) -> None:
        from glsnake.screens.sharing import open_shared

        open_shared(self.app, text)

    def saved_games(self) -> None:
        from glsnake.screens.saved import SavedGames

        self.app.screens.push(SavedGames(self.app))

    def scores(self) -> None:
        from glsnake.screens.scores import Scores

        self.app.screens.push(Scores(self.app))

    def run_card(self, run: Run) -> None:
        from glsnake.screens.replays import RunCard

        self.app.screens.push(RunCard(self.app, run.snapshot(), "Replay"))

    def replay(self, run: Run) -> None:
        from glsnake.screens.watch import Watch

        self.app.screens.push(Watch(self.app, run))

    def gif(self, run: Run) -> None:
        from glsnake.screens.filming import Filming

        self.app.screens.push(Filming(self.app, run))

    def options(self) -> None:
        from glsnake.screens.options import OptionsMenu

        self.app.screens.push(OptionsMenu(self.app))

    def wardrobe(self) -> None:
        from glsnake.screens.wardrobe import Wardrobe

        self.app.screens.push(Wardrobe(self.app))

    def keys(self) -> None:
        from glsnake.screens.rebinding import KeysMenu

        self.app.screens.push(KeysMenu(self.app))

    def help(self) -> None:
        from glsnake.screens.guide import Guide

        self.app.screens.push(Guide(self.app))

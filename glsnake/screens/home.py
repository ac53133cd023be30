"""Home: a card for each way to play, with the player's best."""

from contextlib import suppress
from functools import partial

from glsnake.art.tiles import Tile
from glsnake.errors import InputError
from glsnake.levels.stars import MOST_STARS, total_stars
from glsnake.match.daily import Daily, medal
from glsnake.records.entry import Ranking
from glsnake.records.tables import table_of
from glsnake.screens.choosing import options_for, play
from glsnake.screens.rewards import NO_REWARDS, Rewards
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, cards, icon

FEATURED = {
    "meadow": "A small, quick lawn. Start here.",
    "daily": "Today: {}.",
    "campaign": "32 levels, from garden to temple.",
    "twists": "Twelve rules to bend, in any mix.",
    "sprint": "Eat 25 apples against the clock.",
    "arena": "Friends and bots. Last one alive wins.",
}
CLASSICS = {
    "classic": "A wide field, where apples pile up.",
    "zen": "Nothing kills. Stop when you like.",
    "retro": "One apple at a time, and quick.",
    "burrow": "Huge, wraps sideways, apples count 2.",
    "arcade": "Ever faster, with bonuses and poison.",
}
WITH_A_SCREEN = ("daily", "campaign", "twists", "sprint", "arena")
DOORS = (
    ("Set up", "setup", "bolt", "Choose size, speed and apples."),
    ("Saved", "saved", "save", "Go on with an unfinished game."),
    ("Scores", "scores", "chart", "Scores, stats and replays."),
    ("Levels", "levels", "pencil", "Play any level, or draw your own."),
    ("Options", "options", "gear", "Your snake, theme, sound and keys."),
    ("Help", "help", "help", "The keys, and what everything does."),
)


class Home(Menu):
    """It opens at once, and the bests appear when the store has answered."""

    def __init__(self, app: App) -> None:
        self._rewards, self._today = NO_REWARDS, app.today()
        self._bests: dict[str, str] = {}
        super().__init__(app, "Games", self._list)
        games = [*FEATURED, *CLASSICS]
        self.selected = games.index(app.state.game) if app.state.game in games else 0
        self.uncover()

    def advance(self) -> float | None:
        if self._today != self.app.today():
            self._today = self.app.today()
            self.refresh()
        return None

    def uncover(self) -> None:
        store = self.app.store
        store.ask(lambda: (Rewards.read(store), store.tables()), self._fill)

    def _fill(self, answer: tuple[Rewards, list[Ranking]]) -> None:
        self._rewards, tables = answer
        results, self._bests = {table.key: table.best.result for table in tables}, {}
        for game in (FEATURED | CLASSICS).keys() - {"daily", "campaign"} if results else ():
            with suppress(InputError):
                table = table_of(options_for(self.app, game).new_run())
                self._bests[game] = results.get(table.key, "")
        if not self.app.state.twists:
            self._bests.pop("twists", None)
        self.refresh()

    def _list(self) -> Content:
        app = self.app
        return [
            cards(*map(self._card, FEATURED), height=64),
            cards(*map(self._card, CLASSICS), columns=len(CLASSICS), height=32),
            buttons(
                *(
                    Item(word, partial(app.open, screen), note, icon=icon(symbol))
                    for word, screen, symbol, note in DOORS
                )
            ),
        ]

    def _card(self, game: str) -> Item:
        app, note, today = self.app, (FEATURED | CLASSICS)[game], self._today
        best, badge = self._bests.get(game, ""), "trophy"
        if game == "campaign" and (stars := total_stars(self._rewards.cleared)):
            best, badge = f"{stars}/{MOST_STARS}", "star"
        elif game == "daily":
            apples, note = self._rewards.apples(today), note.format(" + ".join(Daily(today).twists))
            best, badge = str(apples or ""), medal(apples) or "apple"
        elif game == "sprint" and app.state.goal != 25:
            note = "A race against the clock."
        return Item(
            game.capitalize(),
            partial(app.open, game) if game in WITH_A_SCREEN else partial(play, app, game),
            note,
            best,
            picture=Tile("picture", text=game),
            badges=(icon(badge),) * bool(best),
        )

"""Home: a card for each way to play, with the player's best."""

from functools import partial

from glsnake.art.tiles import Tile
from glsnake.records.entry import Ranking
from glsnake.screens.kinds import home_cards
from glsnake.screens.kinds.card import Best, Card
from glsnake.screens.rewards import Rewards
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, cards, icon


class Home(Menu):
    """It opens at once, and the bests appear when the store has answered."""

    def __init__(self, app: App) -> None:
        self._cards = home_cards()
        self._bests: dict[str, Best] = {}
        self._today = app.today()
        super().__init__(app, "Games", self._list)
        games = [card.game for card in self._cards]
        last = "brawl" if app.state.game == "arena" else app.state.game
        self.selected = games.index(last) if last in games else 0
        self._ask_for_bests()

    def advance(self) -> float | None:
        if self._today != self.app.today():
            self._today = self.app.today()
            self._ask_for_bests()
        return None

    def uncover(self) -> None:
        self._ask_for_bests()

    def _ask_for_bests(self) -> None:
        store = self.app.store
        store.ask(lambda: (Rewards.read(store), store.tables()), self._fill)

    def _fill(self, answer: tuple[Rewards, list[Ranking]]) -> None:
        rewards, tables = answer
        results = {table.key: table.best.result for table in tables}
        self._bests = {card.game: card.best(self.app, rewards, results) for card in self._cards}
        self.refresh()

    def _list(self) -> Content:
        featured = [self._item(card) for card in self._cards if not card.is_classic]
        classics = [self._item(card) for card in self._cards if card.is_classic]
        to = self.app.open
        return [
            cards(*featured, height=64),
            cards(*classics, columns=len(classics), height=32),
            buttons(
                Item("Set up", to.setup, "Choose size, speed and apples.", icon=icon("bolt")),
                Item("Saved", to.saved_games, "Go on with an unfinished game.", icon=icon("save")),
                Item("Scores", to.scores, "Scores, stats and replays.", icon=icon("chart")),
                Item("Levels", to.levels, "Play any level, or draw your own.", icon=icon("pencil")),
                Item(
                    "Options", to.options, "Your snake, theme, sound and keys.", icon=icon("gear")
                ),
                Item("Help", to.help, "The keys, and what everything does.", icon=icon("help")),
            ),
        ]

    def _item(self, card: Card) -> Item:
        best = self._bests.get(card.game, Best())
        key = card.key.upper() if self.app.host.has_keyboard else ""
        return Item(
            card.game.capitalize(),
            partial(card.choose, self.app),
            card.note(self.app),
            best.figure or key,
            picture=Tile("picture", text=card.picture or card.game),
            badges=(icon(best.icon),) if best.figure else (),
            key=card.key,
        )

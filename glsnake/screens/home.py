"""Home: a door for each way to play, with what is won behind it."""

from functools import partial

from glsnake.art.tiles import Tile
from glsnake.field.pictures import model_snake
from glsnake.screens.choosing import play
from glsnake.screens.kinds import home_cards
from glsnake.screens.kinds.card import Card, Won
from glsnake.screens.rewards import Rewards
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, cards, icon, picture


class Home(Menu):
    """It opens at once, and what is won appears when the store has answered."""

    def __init__(self, app: App) -> None:
        self._cards = home_cards()
        self._rewards: Rewards | None = None
        self._today = app.today()
        super().__init__(app, "Games", self._list)
        for number, card in enumerate(self._cards):
            if card.leads_to(app.state.game):
                self.selected = number
        self.uncover()

    def advance(self) -> float | None:
        if self._today != self.app.today():
            self._today = self.app.today()
            self.refresh()
        return None

    def uncover(self) -> None:
        self.app.store.ask(partial(Rewards.read, self.app.store), self._fill)

    def press(self, key: str) -> None:
        """The title's keys work here too."""
        if key == "1":
            play(self.app, "meadow")
        elif key == "2":
            self.app.open.book()
        else:
            super().press(key)

    def _fill(self, rewards: Rewards) -> None:
        self._rewards = None if self.app.store.read_failure else rewards
        self.refresh()

    def _list(self) -> Content:
        app = self.app
        return [
            cards(*map(self._item, self._cards), height=64),
            buttons(
                Item(
                    "Yours",
                    lambda: app.screens.push(yours(app)),
                    "Your snake, scores and saved games.",
                    icon=icon("trophy"),
                ),
                Item("Levels", app.open.levels, "Make a level, or open one.", icon=icon("pencil")),
                Item("Options", app.open.options, "Look, sound, keys and help.", icon=icon("gear")),
            ),
        ]

    def _item(self, card: Card) -> Item:
        won = card.won(self.app, self._rewards) if self._rewards else Won()
        return Item(
            card.game.capitalize(),
            partial(card.choose, self.app),
            card.note(self.app),
            won.figure,
            picture=Tile("picture", text=card.picture(self.app)),
            badges=won.icons,
            key=card.key,
        )


def yours(app: App) -> Menu:
    to = app.open
    content: Content = [
        picture(model_snake(), 48),
        Item("Your snake", to.wardrobe, "Its colour, and its patterns.", icon=icon("star")),
        Item("Scores", to.scores, "Scores, stats and replays.", icon=icon("chart")),
        Item("Saved games", to.saved_games, "Go on with an unfinished game.", icon=icon("save")),
    ]
    return Menu(app, "Yours", lambda: content)

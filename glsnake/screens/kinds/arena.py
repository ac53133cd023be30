"""How a match in the arena is shown: who has won how many rounds."""

from collections.abc import Callable

from glsnake.art.themes import SNAKE_INKS
from glsnake.match.kinds.arena import ArenaMatch
from glsnake.match.seats import seat_name
from glsnake.screens.kinds.card import Card
from glsnake.screens.kinds.look import KindLook
from glsnake.screens.kinds.parts import Result
from glsnake.screens.rewards import Rewards
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.panel import Block, Item, heading, icon, star_icons, text
from glsnake.ui.status import counter, minutes
from glsnake.ui.view import Text


class ArenaCard(Card):
    """First asks who plays."""

    def choose(self, app: App) -> None:
        app.open.arena_setup()


class ArenaLook(KindLook):
    """Standings take the place of a score."""

    kind_name = ArenaMatch.name
    cards = (ArenaCard("arena", "Friends and bots. Last one alive wins.", place=6),)
    win_cue = Cue.ROUND

    @property
    def _wins(self) -> list[int]:
        return ArenaMatch(self.match.run).wins(self.match.winners)

    def status(
        self, lead: Text | None = None, best: Text | None = None, name: str = ""
    ) -> list[Text]:
        game, rules, parts = self.match.game, self.match.game.rules, []
        for snake, won in zip(game.snakes, self._wins, strict=True):
            ink = SNAKE_INKS[snake.seat]
            if snake.seat < rules.players:
                symbol, figure = "person", f"{won}/{rules.rounds}"
            else:
                symbol, figure = "robot", str(won)
            part = counter("", symbol if snake.alive else "skull", figure, ink)
            words = f"{seat_name(rules, snake.seat)}:{won}"
            parts.append(part._replace(text=words, ink=ink if snake.alive else "dim"))
        time_left = minutes((rules.tick_limit - game.tick) * game.interval)
        return [*parts, counter("", "clock", time_left, "dim")._replace(aside=True)]

    def hint_in_countdown(self) -> str:
        return f"First to win {self.match.game.rules.rounds} rounds"

    def open_setup(self, app: App) -> None:
        app.open.arena_setup()

    def story(self, result: Result) -> list[Block]:
        game, wins = self.match.game, self._wins
        ranking = sorted(range(len(wins)), key=lambda seat: wins[seat], reverse=True)
        lines = [self._standing(seat, wins[seat]) for seat in ranking]
        if game.tick == game.rules.tick_limit:
            lines.insert(0, Item("Time is up: the longest wins."))
        return [heading(self.title(result)), text(*lines)]

    def title(self, result: Result) -> str:
        game = self.match.game
        if game.winner is None:
            return "A draw"
        name = seat_name(game.rules, game.winner.seat)
        return f"{name} takes the match!" if self.match.run.finished else f"{name} takes the round"

    def first_button(self, app: App, go_on: Callable[[], None], rewards: Rewards | None) -> Item:
        if self.match.run.finished:
            return super().first_button(app, go_on, rewards)
        note = app.hint("{enter}: on to the next round.")
        return Item("Next round", go_on, note, icon=icon("play"))

    def _standing(self, seat: int, won: int) -> Item:
        rules, ink = self.match.game.rules, SNAKE_INKS[seat]
        if seat < rules.players:
            words, symbol = f"{seat_name(rules, seat)} (player)", "person"
        else:
            words, symbol = f"{seat_name(rules, seat)} (bot)", "robot"
        return Item(words, icon=icon(symbol, ink), ink=ink, badges=star_icons(won, rules.rounds))

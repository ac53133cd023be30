"""How a match in the arena is shown: who is longest, who felled whom, and who has won."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from glsnake.art.themes import SNAKE_INKS
from glsnake.art.tiles import piece
from glsnake.field.crown import longest
from glsnake.match.kinds.arena import ArenaMatch
from glsnake.match.lineup import KEY_SETS
from glsnake.match.names import noted_names
from glsnake.rules.geometry import Direction
from glsnake.screens.kinds.look import KindLook
from glsnake.screens.kinds.parts import Result
from glsnake.screens.knock_outs import knock_outs_at
from glsnake.screens.rewards import Rewards
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.panel import Block, Item, heading, icon, star_icons, text
from glsnake.ui.status import counter, minutes
from glsnake.ui.view import Standing, Text
from glsnake.words import counted

NEWS_MS = 3000
"""For how long a knock-out is told."""


class ArenaLook(KindLook):
    """Standings take the place of a score. The brawl's card at home leads here too."""

    kind_name = ArenaMatch.name
    win_cue = Cue.ROUND
    review_ms = 2000
    seconds_between_games = 2.5

    @property
    def _wins(self) -> list[int]:
        return ArenaMatch(self.match.run).wins(self.match.winners)

    @property
    def _inks(self) -> list[str]:
        return [SNAKE_INKS[skin] for skin in self.match.lineup.skins]

    @property
    def _names(self) -> list[str]:
        colours, bots = self.snake_names(), noted_names(self.match.run)
        return [bot or colours[ink] for bot, ink in zip(bots, self._inks, strict=False)]

    def status(
        self, lead: Text | None = None, best: Text | None = None, name: str = ""
    ) -> list[Text]:
        game, rules, parts = self.match.game, self.match.game.rules, []
        leader = longest(game)
        bots = noted_names(self.match.run)
        for snake, won, ink, called, bot in zip(
            game.snakes, self._wins, self._inks, self._names, bots, strict=False
        ):
            standing = Standing(ink, snake.alive, snake is leader, won, rules.rounds, bot)
            length, shade = str(len(snake)), ink if snake.alive else "dim"
            parts.append(Text(f"{called} {length}", shade, figure=length, standing=standing))
        if rules.tick_limit:
            time_left = minutes((rules.tick_limit - game.tick) * game.interval)
            parts.append(counter("", "clock", time_left, "dim")._replace(aside=True))
        return parts

    def hint_in_countdown(self) -> str:
        rounds = self.match.game.rules.rounds
        return f"You are {self._names[0]}. First to win {counted(rounds, 'round')}"

    def news(self) -> str:
        game = self.match.game
        tick = max((snake.crash.tick for snake in game.snakes if snake.crash), default=0)
        if (game.tick - tick) * game.interval > NEWS_MS:
            return ""
        return ". ".join(knock_outs_at(game, tick, self._names))

    def why_people_are_out(self) -> str:
        game = self.match.game
        people = game.snakes[: game.rules.players]
        tick = max((snake.crash.tick for snake in people if snake.crash), default=0)
        lines = knock_outs_at(game, tick, self._names)
        return lines[0] if len(lines) == 1 else super().why_people_are_out()

    def menu_rows(self, app: App, again: Item) -> list[Item]:
        change = partial(self._change, app)
        row = Item("Players and field", change, "For a new match.", icon=icon("person", "snake0"))
        return [replace(again, text="New match"), row]

    def _change(self, app: App) -> None:
        rules = self.match.game.rules
        controls = self.match.lineup.controls or KEY_SETS[: rules.players]
        app.open.joining(rules.mode, rules.level, controls)

    def story(self, result: Result) -> list[Block]:
        game = self.match.game
        lines = knock_outs_at(game, game.tick, self._names)
        if game.tick == game.rules.tick_limit:
            lines = ["Time is up: the longest wins."]
        return [heading(self.title(result)), text(*lines[:2]), self._standings()]

    def _standings(self) -> Block:
        wins = self._wins
        ranking = sorted(range(len(wins)), key=lambda seat: wins[seat], reverse=True)
        return text(*(self._standing(seat, wins[seat]) for seat in ranking))

    def title(self, result: Result) -> str:
        winner = self.match.game.winner
        if winner is None:
            return "A draw"
        name = self._names[winner.seat]
        return f"{name} takes the match!" if self.match.run.finished else f"{name} takes the round"

    def first_button(self, app: App, go_on: Callable[[], None], rewards: Rewards | None) -> Item:
        if self.match.run.finished:
            note = app.hint("{enter}: the same again.")
            return Item("Rematch", go_on, note, icon=icon("again"))
        note = app.hint("{enter}: on to the next round.")
        return Item("Next round", go_on, note, icon=icon("play"))

    @property
    def is_worth_a_replay(self) -> bool:
        return self.match.run.finished

    def own_buttons(self, app: App, rewards: Rewards | None) -> list[Item]:
        if not self.match.run.finished:
            return []
        note = "Other players, bots or another field."
        return [Item("Change", partial(self._change, app), note, icon=icon("person", "snake0"))]

    def _standing(self, seat: int, won: int) -> Item:
        match, rules, ink = self.match, self.match.game.rules, self._inks[seat]
        name = self._names[seat] if seat < rules.players else f"{self._names[seat]} (bot)"
        felled = ""
        if match.run.finished:
            knock_outs = ArenaMatch(match.run).knock_outs(match.crashes)[seat]
            felled = counted(knock_outs, "knock-out").rjust(len("10 knock-outs"))
        sample = piece(ink, Direction.LEFT, Direction.RIGHT)
        return Item(name, value=felled, icon=sample, ink=ink, badges=star_icons(won, rules.rounds))

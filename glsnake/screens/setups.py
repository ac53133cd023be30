"""Setting a game up by name: its size, speed and apples, a sprint's goal, the arena's seats."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from glsnake.errors import InputError
from glsnake.match.options import Options
from glsnake.rules.level import Level
from glsnake.rules.modes import MODES
from glsnake.rules.rules import MAX_PLAYERS, MAX_SNAKES
from glsnake.screens.choosing import options_for, play
from glsnake.screens.options import turn
from glsnake.screens.preview import PreviewMenu
from glsnake.settings.config import Settings
from glsnake.settings.next_game import SETUPS, mode_of
from glsnake.ui.app import App
from glsnake.ui.menu import Content, neighbour
from glsnake.ui.panel import Item, buttons, icon
from glsnake.ui.steering import steering_names

SOLO = tuple(name for name, row in MODES.items() if not row.keys() & {"lives", "rounds"})
"""The modes that are one game for one snake."""
GOALS = (25, 50, 100, 0)
"""A sprint's. 0 is a full field."""
ARENA_PREVIEW = {"width": 36, "height": 20}
CONFIGURED = "yours"
"""The name for what config.toml says."""


class Setup(PreviewMenu):
    """A preview, some rows, and Play. Every change is remembered."""

    title = "Set up"
    level: Level | None = None

    def __init__(self, app: App, game: str = "") -> None:
        game = game or app.state.game
        self.game = game if game in (*SOLO, *self._other_games()) else "meadow"
        super().__init__(app, self.title, self._list)

    def close(self) -> None:
        self.app.state.save()

    def _other_games(self) -> tuple[str, ...]:
        return "twists", "sprint"

    def _rows(self) -> list[Item]:
        note = "Each game keeps its own set-up."
        game = Item("Game", self._play, note, self.game, self._turn_game, icon("home"))
        return [game, *map(self._row, SETUPS)]

    def _turn_game(self, side: int) -> None:
        others = ["twists", "sprint"] if self.app.state.twists else ["sprint"]
        self.game = neighbour([*SOLO, *others], self.game, side)

    def _list(self) -> Content:
        rows = self._rows()
        shown = self.preview(replace(self._previewed(), pilot="hard"), 136)
        if self.problem:
            rows = [replace(row, note=self.problem) for row in rows]
        note = self.problem or "Enter plays from any row."
        return [shown, *rows, buttons(Item("Play", self._play, note, icon=icon("play")))]

    def _previewed(self) -> Options:
        return options_for(self.app, self.game, self.level)

    def _play(self) -> None:
        play(self.app, self.game, self.level)

    def _row(self, name: str) -> Item:
        """The row for one of SETUPS."""
        app, mode, part = self.app, mode_of(self.game), SETUPS[name]
        choices, usual = list(part.factors), "normal"
        if part.rules[0] in app.settings.game:
            choices, usual = [CONFIGURED, *choices], CONFIGURED
        chosen = app.state.setups.get(mode, {}).get(name, "")
        if chosen not in choices:
            chosen = usual

        def adjust(side: int) -> None:
            app.state.setups.setdefault(mode, {})[name] = neighbour(choices, chosen, side)

        note = ""
        with suppress(InputError):
            note = part.detail.format(rules=options_for(app, self.game, self.level).rules())
        return Item(name.capitalize(), self._play, note, chosen, adjust, icon(part.icon))


class SprintSetup(Setup):
    """A sprint is run on the meadow, as that is set up."""

    title = "Sprint"

    def __init__(self, app: App) -> None:
        super().__init__(app, "sprint")

    def _rows(self) -> list[Item]:
        state = self.app.state

        def adjust(side: int) -> None:
            state.goal = neighbour(GOALS, state.goal, side)

        goal = f"{state.goal} apples" if state.goal else "a full field"
        row = Item("Goal", self._play, "The lowest time wins.", goal, adjust, icon("flag"))
        return [row, *map(self._row, SETUPS)]


class ArenaSetup(Setup):
    """Who plays in the arena, on the open field or on a level."""

    title = "Arena"

    def __init__(self, app: App, level: Level | None = None) -> None:
        self.app, self.level = app, level
        self._most_snakes = min(MAX_SNAKES, len(level.starts)) if level else MAX_SNAKES
        self._most_people = min(MAX_PLAYERS, self._most_snakes)
        self._seat(max(0, min(app.state.players, self._most_people)), app.state.bots)
        super().__init__(app, "arena")

    def _other_games(self) -> tuple[str, ...]:
        return ("arena",)

    def _previewed(self) -> Options:
        """On a field small enough for the snakes to be drawn as snakes."""
        options = super()._previewed()
        sides = MODES["arena"] | dict(options.config)
        small = {side: min(most, sides[side]) for side, most in ARENA_PREVIEW.items()}
        return replace(options, config={**options.config, **small})

    def _seat(self, players: int, bots: int) -> None:
        """The number of people goes round its ends. The bots make up two snakes, and must fit."""
        state = self.app.state
        state.players = players % (self._most_people + 1)
        fewest, most = max(0, 2 - state.players), self._most_snakes - state.players
        state.bots = max(fewest, min(bots, most))

    def _rows(self) -> list[Item]:
        app, players, bots = self.app, self.app.state.players, self.app.state.bots
        turn_skill = partial(turn, app.settings, Settings.opponents)
        parts = ["speed"] if self.level else ["size", "speed"]
        rounds = f"First to win {MODES['arena']['rounds']} rounds."
        return [
            Item(
                "People",
                self._play,
                self._about_keys(players),
                str(players),
                lambda side: self._seat(players + side, bots),
                icon("person", "snake0"),
            ),
            Item(
                "Bots",
                self._play,
                f"This field takes 2 to {self._most_snakes} snakes in all.",
                str(bots),
                lambda side: self._seat(players, bots + side),
                icon("robot"),
            ),
            Item("Skill", self._play, rounds, app.settings.opponents, turn_skill, icon("crown")),
            *map(self._row, parts),
        ]

    def _about_keys(self, players: int) -> str:
        if players == 0:
            return "Just watch."
        return f"Keys: {', '.join(steering_names(self.app.settings, players))}."

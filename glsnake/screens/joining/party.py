"""Who has joined the next match, and where it will be fought."""

from dataclasses import replace

from glsnake.levels.pits import pits
from glsnake.match.lineup import Lineup
from glsnake.match.options import Options
from glsnake.rules.level import Level
from glsnake.rules.rules import MAX_BRAWLERS, MAX_PLAYERS, MAX_SNAKES
from glsnake.screens.choosing import options_for, remember
from glsnake.screens.launch import count_down, new_game
from glsnake.ui.app import App
from glsnake.ui.menu import neighbour

MOST_SNAKES = {"brawl": MAX_BRAWLERS, "arena": MAX_SNAKES}
"""In each mode that people can join."""


class Party:
    """People take the first seats, in the order in which they joined, and bots the next."""

    def __init__(self, app: App, mode: str, level: Level | None, controls: tuple[str, ...]) -> None:
        """With no mode, the mode and the level are those that were last chosen."""
        self._app, state = app, app.state
        if mode not in MOST_SNAKES:
            mode = state.fight if state.fight in MOST_SNAKES else "brawl"
            level = next((pit for pit in pits() if pit.name == state.pit), None)
        self.mode, self.level = mode, level
        self.levels: list[Level | None] = [None, *pits()]
        """Those to choose from. None is the open field."""
        if level not in self.levels:
            self.levels.append(level)
        self.controls = list(controls)
        """What each person steers with."""
        self.skins = list(state.skins)
        self._asked_bots: int | None = None

    @property
    def seats(self) -> int:
        most = MOST_SNAKES[self.mode]
        return min(most, len(self.level.starts)) if self.level else most

    @property
    def has_room(self) -> bool:
        """For another person. A bot gives its seat up."""
        return len(self.controls) < min(self.seats, MAX_PLAYERS)

    @property
    def bots(self) -> int:
        """Those that were asked for, but a person alone needs one."""
        people, state, asked = len(self.controls), self._app.state, self._asked_bots
        if asked is None:
            # The bots of someone who played alone must not spoil the next duel.
            asked = state.asked_bots if people == state.players else 0
        return max(1 if people == 1 else 0, min(asked, self.seats - max(1, people)))

    def add_a_bot(self) -> None:
        """When every seat is taken, the bots leave instead."""
        is_full = max(1, len(self.controls)) + self.bots >= self.seats
        self._asked_bots = 0 if is_full else self.bots + 1

    def leave(self, control: str) -> None:
        """Those in later seats move up, and keep their colours."""
        seat = self.controls.index(control)
        del self.controls[seat]
        self.skins.insert(len(self.controls), self.skins.pop(seat))

    def turn_skin(self, seat: int, side: int) -> None:
        """A person may take a bot's colour, but not another person's."""
        skins, own = self.skins, self.skins[seat]
        wanted = neighbour(sorted([own, *skins[len(self.controls) :]]), own, side)
        skins[skins.index(wanted)], skins[seat] = own, wanted

    def turn_mode(self, side: int) -> None:
        self.mode = neighbour(list(MOST_SNAKES), self.mode, side)

    def turn_level(self, side: int) -> None:
        """Only to one that has a start for everybody."""
        people = len(self.controls)
        roomy = [level for level in self.levels if not level or len(level.starts) >= people]
        self.level = neighbour(roomy, self.level, side)

    def options(self, people: int, bots: int) -> Options:
        controls = tuple(self.controls[:people])
        return replace(
            options_for(self._app, self.mode, self.level),
            flags={"players": people, "bots": bots},
            lineup=Lineup(controls, tuple(self.skins)),
        )

    def fight(self) -> None:
        self._begin(len(self.controls), self.bots)

    def watch_bots(self) -> None:
        self._begin(0, self.seats)

    def _begin(self, people: int, bots: int) -> None:
        app, state = self._app, self._app.state
        new_game(app, self.options(people, bots))
        state.players, state.bots, state.asked_bots, state.skins = people, bots, bots, self.skins
        state.fight, state.pit = self.mode, self.level.name if self.level else ""
        remember(app, self.mode, self.level)
        count_down(app)

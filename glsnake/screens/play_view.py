"""What the game in play looks and sounds like in each phase."""

from enum import Enum, auto
from typing import NamedTuple

from glsnake.art.themes import SNAKE_INKS
from glsnake.field.darkness import covered
from glsnake.field.ghost import Ghost
from glsnake.field.painter import Painter, crash_markers
from glsnake.match.daily import MEDALS, Daily, medal
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.match.splits import has_just_split
from glsnake.rules.geometry import Direction
from glsnake.rules.twists import TWISTS
from glsnake.screens.keeper import Keeper
from glsnake.screens.pace import Pace
from glsnake.screens.status import counter, menu_button, seat_name, status
from glsnake.ui.app import App
from glsnake.ui.panel import icon
from glsnake.ui.stage import Span
from glsnake.ui.view import Marker, Text, View

CONFETTI = {"round": 24, "level": 48, "record": 80, "win": 120}
"""The pieces for each occasion, by its cue."""
AFTER_A_CRASH = 0.45
POINTED_OUT_MS = 1000


class Phase(Enum):
    """Where a game on screen stands."""

    WAITING = auto()
    """For a direction key: at the start, and after a pause, a resume or a rewind."""
    COUNTING = auto()
    RUNNING = auto()
    GRACE = auto()
    """A fatal step waits a moment for a saving turn."""
    PAUSED = auto()
    CRASHED = auto()
    """The moment between a crash and its card."""
    OVER = auto()


MOVING = Phase.RUNNING, Phase.GRACE


class Moment(NamedTuple):
    """What `Play` knows that the match does not."""

    phase: Phase
    countdown: int
    speed: float
    glide: Span | None = None
    """The time over which the last tick's move is shown. None at rest."""
    covered: bool = False
    """Whether the field is hidden, as in a sprint's pause."""
    hurrying: bool = False


class PlayView:
    """Only looks and listens: it never changes the match."""

    def __init__(self, app: App, match: Match, keeper: Keeper, rival: Run | None) -> None:
        self._app, self._match, self._keeper = app, match, keeper
        self.ghost = Ghost(rival) if rival else None
        self._pace = Pace(app, match, keeper)

    def lay_out(self) -> None:
        """Call when the match has another game, or has jumped in this one."""
        self._painter = Painter(self._match.game)
        self.span = self._painter.canvas.span
        self._cover = covered(self._painter.canvas)
        self._since: float | None = None
        if self.ghost:
            self.ghost.join(self._match, self._painter.canvas)

    def after_step(self, tick: Span | None) -> None:
        """A tick with no time of its own is too fast for sounds and effects."""
        app, painter, game = self._app, self._painter, self._match.game
        painter.after_step(tick)
        self.turn_heads()
        self._since = None
        if self.ghost:
            self.ghost.step(tick)
        self._pace.after_step()
        for cue in painter.feedback.cues() if tick else ():
            app.cue(cue)
        won = medal(game.snake.apples) if has_just_split(game) else None
        if won and MEDALS[won] == game.snake.apples and Daily.at_stake(self._match.run):
            app.cue(won)
            painter.feedback.award(app.now, won)

    def turn_heads(self) -> None:
        for queue in self._match.seats.people:
            self._painter.face(queue.snake, queue.facing)

    def show_path(self) -> None:
        self._painter.show_path(self._match.seats.path)

    def game_ended(self) -> None:
        self._painter.show_path(())
        if occasion := self._occasion():
            self._app.cue(occasion)
            wait = 0 if self._match.game.winner else AFTER_A_CRASH
            self._painter.feedback.celebrate(self._app.now + wait, CONFETTI[occasion])

    def _occasion(self) -> str | None:
        game, finished = self._match.game, self._match.run.finished
        if self._keeper.is_record and finished and not game.rules.rounds:
            return "record"
        if not game.winner or game.winner.seat >= (game.rules.players or len(game.snakes)):
            return None
        return "win" if finished else "round" if game.rules.rounds else "level"

    def draw(self, view: View, moment: Moment) -> None:
        game, phase = self._match.game, moment.phase
        if moment.glide is None:
            self._since = self._since or self._app.now or None
            self._painter.rest(self._since if phase is Phase.WAITING else None)
        view.canvas = self._cover if moment.covered else self._painter.canvas
        view.status = self._status(moment)
        view.hint = self._hint(moment)
        if phase in (Phase.CRASHED, Phase.OVER):
            view.markers = crash_markers(game)
        elif phase not in MOVING and not moment.covered:
            several = len(game.snakes) > 1
            view.markers = [
                Marker("beacon", snake.head, SNAKE_INKS[seat], seat_name(game.rules, seat))
                if several
                else Marker("beacon", snake.head)
                for seat, snake in enumerate(game.snakes[: max(1, game.rules.players)])
                if snake.alive
            ]
        elif phase in MOVING and game.rules.rounds and game.elapsed < POINTED_OUT_MS:
            # Behind a moving snake, the pointer hides nothing that its head could enter.
            view.markers = [
                Marker("beacon", queue.snake.tail, SNAKE_INKS[queue.snake.seat])
                for queue in self._match.seats.people
                if queue.snake.heading is not Direction.UP
            ]
        if phase is Phase.COUNTING:
            view.count = str(moment.countdown)

    def _status(self, moment: Moment) -> list[Text]:
        match, lead = self._match, self._pace.split
        if self.ghost and not match.game.rules.sprint:
            lead = counter("Lead", "ghost", f"{match.score - self.ghost.match.score:+}", "accent")
        hurry = [Text("Hurry", "accent", (icon("bolt"),), "", aside=True)] * moment.hurrying
        name = "Trial" if match.options.one_game else "Race" if self.ghost else ""
        if match.game.rules.twists and moment.phase is Phase.WAITING and not match.game.tick:
            name = "Steer to start"  # The twists' lines have the hint's place.
        return [
            *status(match, lead, self._pace.best, name),
            *hurry,
            menu_button(moment.phase in MOVING),
        ]

    def _hint(self, moment: Moment) -> str:
        match, keymap, phase = self._match, self._app.keymap, moment.phase
        rules, seats = match.game.rules, match.seats
        leave = "Esc editor" if match.options.one_game else "Esc menu"
        if phase in (Phase.CRASHED, Phase.OVER):
            return ""
        if seats.autopilot and rules.players:
            return f"Autopilot x{moment.speed}  +/- speed  Steer to play"
        if phase in MOVING:
            if not seats.people:
                return f"{'You are out' if rules.players else f'Bots x{moment.speed}'}  +/- speed"
            if match.options.step:
                return "The snake moves only when you press a key"
            return f"{rules.stage}. {rules.level.name}" if rules.stage and rules.level else ""
        if not seats.people:
            return f"Space to go on  {leave}"
        if len(seats.queues) > 1:
            keys = keymap.seat_names(rules.players)
            names = " ".join(f"{seat} {name}" for seat, name in enumerate(keys, 1))
            return names if phase is Phase.COUNTING else f"Steer: {names}"
        if phase is Phase.COUNTING:
            return f"First to win {rules.rounds} rounds" if rules.rounds else ""
        if rules.twists and not match.game.tick and phase is Phase.WAITING:
            return "\n".join(TWISTS[name].about for name in rules.twists)
        if rules.stage and rules.level and not match.game.tick:
            return f"{rules.stage}. {rules.level.name}: steer to start"
        if self.ghost and not match.game.tick and phase is Phase.WAITING:
            return f"Steer to race the ghost  {leave}"
        begun = match.game.tick or phase is Phase.PAUSED
        return f"{keymap.letters} or arrows to {'go on' if begun else 'start'}  {leave}"

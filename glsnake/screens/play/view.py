"""What the game in play looks and sounds like in each phase."""

from typing import NamedTuple

from glsnake.art.themes import SNAKE_INKS
from glsnake.field.darkness import covered
from glsnake.field.ghost import Ghost
from glsnake.field.painter import Painter, crash_markers
from glsnake.rules.twists import TWISTS
from glsnake.screens.play.markers import markers_at_rest, markers_in_play
from glsnake.screens.play.phase import Phase
from glsnake.screens.play.review import Review
from glsnake.screens.play.session import Session
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.panel import icon
from glsnake.ui.stage import Span
from glsnake.ui.status import menu_button
from glsnake.ui.steering import steering_names
from glsnake.ui.view import Marker, Text, View

CONFETTI = {Cue.ROUND: 24, Cue.LEVEL: 48, Cue.RECORD: 80, Cue.WIN: 120}
"""The pieces for each occasion."""
AFTER_A_CRASH = 0.45


class Moment(NamedTuple):
    """What the loop knows that the match does not."""

    phase: Phase
    countdown: int
    speed: float
    glide: Span | None
    """The time over which the last tick's move is shown. None at rest."""
    is_covered: bool
    is_hurrying: bool
    ready: set[int]
    """The seats of the people who wait for the others."""
    review: Review | None


class PlayView:
    """Only looks and listens: it never changes the match."""

    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session
        self._match, self._look = session.match, session.look
        self.ghost = Ghost(session.rival) if session.rival else None

    def set_up(self) -> None:
        """Call when the match has another game, or has jumped in this one."""
        self._painter = Painter(self._match.game, self._match.lineup.skins)
        self._cover = covered(self._painter.canvas)
        self._at_rest_since: float | None = None
        if self.ghost:
            self.ghost.join(self._match, self._painter.canvas)

    def after_step(self, tick: Span | None) -> None:
        """A tick with no time of its own is too fast for sounds and effects."""
        self._painter.after_step(tick)
        self.turn_heads()
        self._at_rest_since = None
        if self.ghost:
            self.ghost.step(tick)
        if tick:
            for cue in self._painter.feedback.cues():
                self._app.sounds.cue(cue)
        if medal := self._session.medal_just_won:
            self._app.sounds.cue(Cue(medal))
            self._painter.feedback.award(self._app.now, medal)
        self._look.after_tick(self._app, self._session.saver.table)

    def turn_heads(self) -> None:
        for queue in self._match.seats.people:
            self._painter.face(queue.snake, queue.facing)

    def show_path(self) -> None:
        self._painter.show_path(self._match.seats.path)

    def game_ended(self) -> None:
        self._painter.show_path(())
        if not self._look.review_ms:
            self._celebrate()

    def show_the_result(self) -> None:
        """Where a crash is shown again first, the fanfare has waited for this."""
        if self._look.review_ms:
            self._celebrate()

    def _celebrate(self) -> None:
        if occasion := self._occasion():
            self._app.sounds.cue(occasion)
            wait = 0 if self._match.game.winner else AFTER_A_CRASH
            self._painter.feedback.celebrate(self._app.now + wait, CONFETTI[occasion])

    def _occasion(self) -> Cue | None:
        """What there is to celebrate. A bot's win is something only when bots alone play."""
        game, is_finished = self._match.game, self._match.run.finished
        if is_finished and self._session.saver.is_record and not self._match.kind.has_rivals:
            return Cue.RECORD
        if not game.winner or 0 < game.rules.players <= game.winner.seat:
            return None
        return Cue.WIN if is_finished else self._look.win_cue

    def draw(self, view: View, moment: Moment) -> None:
        if moment.glide is None:
            self._at_rest_since = self._at_rest_since or self._app.now or None
            self._painter.rest(self._at_rest_since if moment.phase is Phase.WAITING else None)
        view.canvas = self._cover if moment.is_covered else self._painter.canvas
        view.status = self._status(moment)
        view.hint = self._hint(moment)
        view.markers = [] if moment.is_covered else self._markers(moment)
        news = "" if moment.phase.is_resting else self._look.news()
        if news and moment.phase not in (Phase.COUNTING, Phase.OVER):
            view.hint, view.hint_ink = news, "accent"
        if moment.review:
            moment.review.draw(view)
            skip = "Any key" if self._app.host.has_keyboard else "A tap"
            view.hint = f"Slow motion: {news}. {skip} skips"
        if moment.phase is Phase.COUNTING:
            view.count = str(moment.countdown)

    def _markers(self, moment: Moment) -> list[Marker]:
        match, phase = self._match, moment.phase
        if phase.has_ended:
            return crash_markers(match.game)
        if not match.kind.has_rivals:
            return [] if phase.is_moving else [Marker("beacon", match.game.snake.head)]
        if phase.is_moving:
            return markers_in_play(match)
        return markers_at_rest(match, self._app.settings, moment.ready)

    def _status(self, moment: Moment) -> list[Text]:
        name = ""
        if self._shows_twists(moment.phase):
            # The twists' lines have the hint's place.
            name = "Steer to start" if self._app.host.has_keyboard else "Swipe to start"
        elif self._match.options.one_game:
            name = "Trial"
        elif self.ghost:
            name = "Race"
        lead = self._look.lead(self.ghost.match if self.ghost else None)
        parts = self._look.status(lead, self._look.best(self._session.saver.bests), name)
        hurry = Text("Hurry", "accent", (icon("bolt"),), "", aside=True)
        is_alone = len(self._match.seats.people) == 1
        if moment.phase.is_moving and is_alone and not self._app.host.has_keyboard:
            parts.append(
                hurry._replace(ink="accent" if moment.is_hurrying else "text", key="hurry")
            )
        elif moment.is_hurrying:
            parts.append(hurry)
        return [*parts, menu_button(moment.phase.is_moving)]

    def _shows_twists(self, phase: Phase) -> bool:
        game = self._match.game
        return bool(game.rules.twists) and phase is Phase.WAITING and not game.tick

    def _hint(self, moment: Moment) -> str:
        seats, players = self._match.seats, self._match.game.rules.players
        if moment.phase.has_ended:
            return ""
        if seats.autopilot and players:
            return self._app.hint(f"Autopilot x{moment.speed}  {{speed}} speed  Steer to play")
        if moment.is_covered:
            return "The field shows again when you go on"
        if not moment.phase.is_moving:
            return self._hint_at_rest(moment.phase)
        if not seats.people:
            who = "You are out" if players else f"Bots x{moment.speed}"
            return self._app.hint(who + "  {speed} speed")
        if self._match.options.step:
            return "The snake moves only when you press a key"
        return self._look.hint_in_play()

    def _hint_at_rest(self, phase: Phase) -> str:
        app, game, seats = self._app, self._match.game, self._match.seats
        leave = "  {escape} editor" if self._match.options.one_game else "  {escape} menu"
        if not seats.people:
            return app.hint("{space} to go on" + leave)
        if len(seats.queues) > 1:
            return self._hint_for_several(phase)
        if phase is Phase.COUNTING:
            return self._look.hint_in_countdown()
        if self._shows_twists(phase):
            return "\n".join(TWISTS[name].about for name in game.rules.twists)
        if not game.tick and (hint := self._look.hint_to_start()):
            return hint
        or_click = ", or click" if app.has_a_mouse else ""
        if game.tick or phase is Phase.PAUSED:
            return app.hint("{steer} to go on" + or_click + leave)
        if self.ghost:
            return app.hint("Steer to race the ghost" + leave)
        return app.hint("{steer} to start" + or_click + leave)

    def _hint_for_several(self, phase: Phase) -> str:
        if phase is not Phase.COUNTING:
            return self._app.hint("Everyone: press one of your keys  {escape} menu")
        lineup, names = self._match.lineup, self._app.snake_names()
        keys = steering_names(self._app.settings, len(self._match.seats.queues), lineup.controls)
        inks = [SNAKE_INKS[skin] for skin in lineup.skins]
        return "  ".join(f"{names[ink]} {own}" for ink, own in zip(inks, keys, strict=False))

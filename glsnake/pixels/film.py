"""The frames of a run's film: what each shows, and for how long. It draws none of them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from glsnake.art.names import snake_names
from glsnake.field.painter import Painter, crash_markers
from glsnake.match.match import Match
from glsnake.match.playback import Playback
from glsnake.match.run import GameRecord, Run
from glsnake.pixels.layouts import layout_of
from glsnake.rules.level import MIN_INTERVAL
from glsnake.ui.stage import Span
from glsnake.ui.view import Text, View

FRAME_MS = 20
"""The shortest frame that browsers honour."""
MOST_GLIDING_MS = 60_000
"""A longer film has a frame a tick."""
MOST_MOMENTS = 600
"""A film that does not glide is thinned to this many ticks."""
MOST_PIXELS = 300_000_000
"""Or to fewer, so that its frames have at most this many pixels together."""
THINNED_MS = 60
END_MS = 2000
"""How long a game's last tick is shown."""
AFTERMATH_MS = 600
"""The part of that in which a crash or a win still moves."""
SETTLED_MS = 10_000
"""By this long after a tick, nothing moves."""
TICKS_A_SLICE = 5000


class Shot(NamedTuple):
    """One frame. Draw it before asking for the next, which changes its view."""

    view: View
    time: float
    """The time to draw the view at, in seconds."""
    milliseconds: int
    """How long it is shown: a multiple of 10, as a GIF needs."""


class Film:
    """A run, or its last seconds, in the theme, colours and motion of a view."""

    def __init__(
        self,
        run: Run,
        appearance: View,
        status: Callable[[Match, Mapping[str, str]], list[Text]],
        size: tuple[int, int] | None = None,
        seconds: float = 0,
    ) -> None:
        """It takes its own copy of the run, so it can be shot on any thread."""
        self._playback, self._status = Playback(run), status
        self.size = size or _size_for_a_web_page(run, appearance)
        self.progress = 0.0
        """The share of its ticks that have been shot."""
        last = self._playback.last
        if seconds:
            ticks = _ticks_in_last(seconds * 1000, run.games[-1])
            is_short = seconds * 1000 <= MOST_GLIDING_MS
        else:
            ticks, is_short = last, _is_short(run)
        self._glides = appearance.motion != "off" and is_short
        self._appearance = appearance if self._glides else replace(appearance, motion="off")
        self.moments = ticks + 1
        most = min(MOST_MOMENTS, max(2, MOST_PIXELS // (self.size[0] * self.size[1])))
        count = self.moments if self._glides else min(self.moments, most)
        self.positions = [last - ticks + ticks * n // max(1, count - 1) for n in range(count)]
        """The moments that it shows."""

    def shots(self) -> Iterator[Shot | None]:
        """Each frame in turn, and None now and then while it winds on through a long game."""
        playback, painter = self._playback, None
        # Frames are cut where the game's own time has got to, so that rounding does not add up.
        game_ms, film_ms = 0.0, 0
        for done, position in enumerate(self.positions, 1):
            before, jump = playback.match.game, position - playback.position
            while not playback.seek(position, TICKS_A_SLICE):
                yield None
            match, game = playback.match, playback.match.game
            if painter and jump == 1 and game is before:
                painter.after_step(Span(game_ms / 1000, game.interval / 1000))
            else:
                painter = Painter(game, match.lineup.skins)
            status = self._status(match, snake_names(self._appearance.decor))
            view = replace(self._appearance, canvas=painter.canvas, status=status)
            view.markers = crash_markers(game)
            self.progress = done / len(self.positions)

            moves_until = game_ms + (AFTERMATH_MS if match.at_end else game.interval)
            while self._glides and film_ms < moves_until:
                yield Shot(view, film_ms / 1000, FRAME_MS)
                film_ms += FRAME_MS
            game_ms += self._length_of_this_moment()
            rest = int(round(game_ms - film_ms, -1))
            if rest >= FRAME_MS:
                yield Shot(view, (game_ms + SETTLED_MS) / 1000, rest)
                film_ms += rest

    def _length_of_this_moment(self) -> float:
        match = self._playback.match
        if match.at_end:
            return END_MS
        if len(self.positions) < self.moments:
            return THINNED_MS
        return match.game.interval


def _is_short(run: Run) -> bool:
    if run.ticks * MIN_INTERVAL > MOST_GLIDING_MS:
        return False  # There is no need to play it through to learn its time.
    return sum(record.game.elapsed for record in run.games) <= MOST_GLIDING_MS


def _ticks_in_last(milliseconds: float, record: GameRecord) -> int:
    """They are counted, because a game may speed up and slow down."""
    start = record.game.elapsed - milliseconds
    game = record.replay(record.ticks - ceil(milliseconds / MIN_INTERVAL))
    while game.elapsed < start:
        game.step(*record.turns_at(game.tick))
    return record.ticks - game.tick


def _size_for_a_web_page(run: Run, appearance: View) -> tuple[int, int]:
    """One that suits the largest of its fields."""
    columns = max(game.rules.width for game in run.games)
    rows = max(game.rules.height for game in run.games)
    return layout_of(appearance.theme).film_size(columns, rows)

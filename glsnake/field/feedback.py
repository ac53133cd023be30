"""Answers each of a tick's events with an effect on the field, and with a sound."""

from itertools import islice
from math import ceil
from typing import Any

from glsnake.art.catalogue import APPLE_NOTES, THINGS
from glsnake.art.tiles import Tile
from glsnake.field.animator import Animator, is_watched
from glsnake.field.effects import Burst, Confetti, Puff, Rise, Shake, Stun
from glsnake.field.fall import fall_of
from glsnake.field.twists.look import TwistLook
from glsnake.rules.events import Event, EventKind
from glsnake.rules.food import APPLE
from glsnake.rules.game import Game
from glsnake.rules.puzzle.gravity import FALL
from glsnake.sound.cues import AnyCue, Cue
from glsnake.ui.stage import Span

MOST_EVENTS, MOST_PUFFS = 40, 16
_USUAL_CUES = {
    EventKind.CRASHED: Cue.CRASH,
    EventKind.TELEPORTED: Cue.PORTAL,
    EventKind.WARNED: Cue.ALARM,
    EventKind.CLOSED: Cue.SPIKES,
}


class Feedback:
    """Answers the events that any game has. The twists' looks answer their own."""

    def __init__(self, game: Game, animator: Animator, looks: list[TwistLook[Any]]) -> None:
        self._game, self._animator, self._looks = game, animator, looks
        self._cues: dict[EventKind, AnyCue] = {**_USUAL_CUES}
        for look in looks:
            self._cues.update(look.sounds)
        self._quick_apples, self._last_apple_tick = 0, 0

    def after_step(self, tick: Span | None) -> None:
        """Call before the canvas is painted again: what has gone is still on it."""
        self._animator.begin_tick(tick)
        if tick:
            for event in self._game.events[:MOST_EVENTS]:
                self._animate(event)
                for look in self._looks:
                    look.animate(event, self._animator)

    def cues(self) -> list[AnyCue]:
        """The sounds of the tick just played. Call it once."""
        heard = [self._cue(event) for event in self._game.events if self._is_heard(event)]
        return [cue for cue in heard if cue]

    def celebrate(self, now: float, confetti: int) -> None:
        self._animator.play_over(Confetti(Span(now, 2.4), self._game.grid.height, confetti))

    def award(self, now: float, icon: str) -> None:
        """An icon rises from the first snake's head."""
        head = self._game.snake.head
        self._animator.rise(Span(now, 1.1), head, Tile("icon", text=icon), side=1)
        self._animator.play_over(Burst(Span(now, 0.6), head, "sparkle", "accent", reach=2.4))

    def _is_heard(self, event: Event) -> bool:
        """Of what a computer's snake does, only its crash is."""
        by_nobody = event.seat is None
        return by_nobody or event.kind == EventKind.CRASHED or is_watched(self._game, event.seat)

    def _cue(self, event: Event) -> AnyCue | None:
        if event.kind == EventKind.ATE and event.what == APPLE.name:
            return self._apple_note()
        if event.kind == EventKind.CRASHED and self._is_a_knock_out(event):
            return Cue.KNOCK_OUT
        thing = THINGS.get(event.what)
        if thing and (cue := thing.cue(event.kind)):
            return cue
        return self._cues.get(event.kind)

    def _is_a_knock_out(self, event: Event) -> bool:
        crash = self._game.snakes[event.seat or 0].crash
        return crash is not None and crash.by is not None

    def _apple_note(self) -> AnyCue:
        """It climbs while apples follow each other about as fast as they can."""
        game = self._game
        quick = game.tick - self._last_apple_tick <= (game.grid.width + game.grid.height) // 2
        self._quick_apples = self._quick_apples + 1 if quick else 1
        self._last_apple_tick = game.tick
        return APPLE_NOTES[min(self._quick_apples, len(APPLE_NOTES)) - 1]

    def _animate(self, event: Event) -> None:
        animator = self._animator
        if event.kind == EventKind.ATE:
            animator.dwindle(event.cell, animator.bite)
            animator.crumbs(event.cell, event.what)
            animator.show_points(event)
        elif event.kind == EventKind.APPEARED:
            animator.pop(event.cell)
        elif event.kind == EventKind.VANISHED:
            animator.dwindle(event.cell, animator.bite)
            if event.what in THINGS and THINGS[event.what].crumbles:
                span = Span(animator.bite, 0.3)
                animator.play_over(Burst(span, event.cell, "crumb", "snake5", count=3, reach=0.7))
        elif event.kind == EventKind.CRASHED:
            self._animate_crash(event)

    def _animate_crash(self, event: Event) -> None:
        game, animator, start = self._game, self._animator, self._animator.tick.start
        snake = game.snakes[event.seat or 0]
        if fall := fall_of(game, animator.tick):
            start = fall.span.end
        if event.what == FALL:
            animator.play_over(Burst(Span(start, 0.5), event.cell, "crumb", "slow", 14, reach=1.8))
            return
        if is_watched(game, snake.seat):
            animator.play_over(Shake(Span(start, 0.2)))
        if self._is_a_knock_out(event):
            animator.play_over(Burst(Span(start, 0.5), event.cell, "sparkle", "accent", reach=2.2))
        if game.outcome:
            sparks = Burst(Span(start, 0.3), event.cell, "sparkle", "accent", count=4, reach=0.9)
            animator.play_over(sparks)
            animator.play_over(Stun(Span(start + 0.25, 2.0), snake.head))
            return
        # The game goes on without this snake, so it goes up in smoke.
        animator.play_under(Rise(Span(start, 0.9), snake.head, Tile("icon", text="skull")))
        stride = ceil(len(snake) / MOST_PUFFS)
        for number, cell in enumerate(islice(snake, 0, None, stride)):
            animator.play_under(Puff(Span(start + number * 0.02, 0.3), cell))

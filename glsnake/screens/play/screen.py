"""The screen of the game in play: what its keys and buttons do."""

from functools import partial

from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.rules.geometry import Direction
from glsnake.screens.play.end_card import EndCard
from glsnake.screens.play.loop import SPEEDS, Loop
from glsnake.screens.play.menu import GameMenu
from glsnake.screens.play.phase import Phase
from glsnake.screens.play.session import Session
from glsnake.ui.app import App
from glsnake.ui.keys import plain
from glsnake.ui.menu import ButtonBar
from glsnake.ui.panel import Item, Spot, buttons
from glsnake.ui.pointer import Pointer
from glsnake.ui.screen import Position, Screen, Touch
from glsnake.ui.steering import steering_keys
from glsnake.ui.view import View

FASTER = {"+": 1, "=": 1, "pageup": 1, "-": -1, "_": -1, "pagedown": -1}
NEVER_FOR_THE_CARD = ("escape", "rewind", "restart")
LATE_KEYS = 0.6
"""For so many seconds after a review, a direction key was meant to skip it, not for the card."""


class Play(Screen):
    """Turns input into calls of the loop, and shows the end card once a game has ended."""

    repeats_keys = False
    has_seats = True

    def __init__(self, app: App, match: Match, rival: Run | None = None) -> None:
        self.app, self.match = app, match
        self.session = Session(app, match, rival)
        self.loop = Loop(app, self.session)
        self._pointer = Pointer()
        self._card: EndCard | None = None
        self._card_settles_at = 0.0
        self._is_closed = False
        self._follow_the_loop()

    def advance(self) -> float | None:
        if self.loop.phase is Phase.REVIEW:
            self._card_settles_at = self.app.now + LATE_KEYS
        due = self.loop.advance()
        self._follow_the_loop()
        return due

    def draw(self, view: View) -> None:
        self.loop.view.draw(view, self.loop.moment)
        if panel := self._buttons():
            panel.draw(view)

    @property
    def lively(self) -> bool:
        return self.loop.phase.is_moving

    def needs(self, key: str) -> bool:
        return self._steering(key) is not None

    def press(self, key: str) -> None:
        steering, action = self._steering(key), self.app.keymap.action(key)
        if self.loop.has_just_stalled() and (steering or action == "pause"):
            return
        if steering and not self.loop.phase.has_ended:
            self.loop.press_direction(*steering)
        elif self._is_between_rounds:
            self._press_between_rounds("" if steering else action)
        elif steering and self.app.now < self._card_settles_at:
            return
        elif action == "g" and self.match.can_be_raced:
            self.session.race(self.match.run)
        elif self._card and self.loop.phase is Phase.OVER and action not in NEVER_FOR_THE_CARD:
            self._card.press(plain(key))
        else:
            self._act(action)
        self._follow_the_loop()

    def release(self, key: str) -> None:
        if self.app.keymap.action(key) == "hurry":
            self.loop.is_hurrying = False

    def click(self, choice: int, side: int) -> None:
        if panel := self._buttons():
            panel.click(choice, side)
        self._follow_the_loop()

    def hover(self, choice: int) -> None:
        if panel := self._buttons():
            panel.hover(choice)

    def point(self, position: Position, touch: Touch, right_button: bool) -> None:
        """The left button steers the first snake, and the right one pauses."""
        loop = self.loop
        if loop.phase is Phase.REVIEW:
            if touch == "down":
                self._press_between_rounds("pause" if right_button else "")
        elif not right_button:
            head = self.match.game.snake.head
            for direction in self._pointer.follow(position, touch, head, loop.useless_ways()):
                if not (loop.phase.has_ended or loop.has_just_stalled()):
                    loop.steer(0, direction)
        elif touch == "down" and not loop.has_just_stalled():
            self._act("pause")
        self._follow_the_loop()

    def suspend(self) -> None:
        self.loop.suspend()
        self._follow_the_loop()

    def look_away(self) -> None:
        if self.match.seats.people:
            self.loop.suspend()
        else:
            self.loop.hold()
        self._follow_the_loop()

    def uncover(self) -> None:
        self.loop.unpause()
        if self._card:
            self._card.refresh()  # In another theme, the snakes have other names.
        self._follow_the_loop()

    def close(self) -> None:
        self._is_closed = True
        self._follow_the_loop()
        self.session.close()

    def _follow_the_loop(self) -> None:
        """Have an end card exactly while the game has ended."""
        wants_a_card = self.loop.phase.has_ended and not self._is_closed
        if wants_a_card and not self._card:
            self._card = EndCard(self.app, self.loop)
        elif self._card and not wants_a_card:
            self._card.close()
            self._card = None

    def _steering(self, key: str) -> tuple[int, Direction] | None:
        """Whose snake a key steers, and which way."""
        people, controls = len(self.match.seats.queues), self.match.lineup.controls
        return steering_keys(self.app.keymap, people, controls).get(key.lower())

    @property
    def _is_paused(self) -> bool:
        """A covered field counts, so that nobody has to steer blind to go on."""
        return self.loop.phase is Phase.PAUSED or self.loop.is_covered

    @property
    def _is_between_rounds(self) -> bool:
        """Whether a round has ended, and what follows needs no key."""
        loop = self.loop
        if not (loop.phase.has_ended and self.match.kind.has_rivals):
            return False
        return loop.phase is not Phase.OVER or loop.goes_on_by_itself

    def _press_between_rounds(self, action: str) -> None:
        """A key that ends the review does no more, unless it asks for a break."""
        loop = self.loop
        if action in ("pause", "escape"):
            loop.hold()
        if loop.phase is Phase.REVIEW or (loop.phase is Phase.CRASHED and action == "enter"):
            loop.skip_the_review()
            self._card_settles_at = self.app.now + LATE_KEYS
        elif action in (*NEVER_FOR_THE_CARD, "enter"):
            self._act(action)

    def _act(self, action: str) -> None:
        loop, seats = self.loop, self.match.seats
        if action == "escape" and self.match.options.one_game:
            self.app.screens.pop()
        elif action == "escape":
            self.app.screens.push(GameMenu(self.app, loop))
        elif action == "rewind":
            loop.rewind()
        elif action == "restart":
            self._ask_to_start_again()
        elif loop.phase.has_ended:
            if action == "enter":
                loop.go_on()
        elif action == "pause" or (action == "enter" and self._is_paused):
            loop.toggle_pause()
        elif action == "enter" and seats.all_people_are_out:
            loop.set_speed(SPEEDS[-1])
        elif action == "enter":
            loop.start_together()
        elif action == "hurry" and self.lively and len(seats.people) == 1:
            # Where a key cannot be held, it is a switch.
            can_hold = self.app.host.has_key_releases and self.app.host.has_keyboard
            loop.is_hurrying = can_hold or not loop.is_hurrying
        elif action in FASTER and not seats.people:
            loop.change_speed(FASTER[action])

    def _ask_to_start_again(self) -> None:
        """The first press only pauses, but for a false start."""
        if self.loop.phase.has_ended or self._is_paused or self.session.saver.is_false_start:
            self.session.start_again()
        else:
            self.loop.toggle_pause()

    def _buttons(self) -> Screen | None:
        """The end card, or the strip of a pause or of a round that only bots are left in."""
        loop = self.loop
        if loop.phase is Phase.OVER:
            return self._card
        if self._is_paused:
            return self._strip(
                "Paused",
                self._button("Go on", "pause", "{space}"),
                self._button("Again", "restart", "{restart}"),
                self._button(
                    "Editor" if self.match.options.one_game else "Menu", "escape", "{escape}"
                ),
            )
        if self.lively and self.match.seats.all_people_are_out and loop.speed < SPEEDS[-1]:
            skip = self._button("Skip the round", "enter", "{enter}")
            return self._strip(self.session.look.why_people_are_out(), skip)
        return None

    def _button(self, words: str, action: str, key: str) -> Item:
        return Item(words, partial(self._act, action), value=self.app.hint(key), key=action)

    def _strip(self, title: str, *items: Item) -> Screen:
        place: Spot = "card" if self.loop.is_covered else "bar"
        return ButtonBar(self.app, title, lambda: [buttons(*items)], place)

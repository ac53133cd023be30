"""The screen of a puzzle in play: what its keys, its buttons and the pointer do."""

from functools import partial
from math import floor

from glsnake.match.match import Match
from glsnake.screens.kinds.puzzle import puzzle_status
from glsnake.screens.puzzle.keys import key_for, puzzle_action
from glsnake.screens.puzzle.lessons import LESSONS, lesson_of
from glsnake.screens.puzzle.menu import PuzzleMenu
from glsnake.screens.puzzle.player import NO_SOLUTION, Player
from glsnake.screens.puzzle.solved import SolvedCard
from glsnake.ui.app import App
from glsnake.ui.clock import earliest
from glsnake.ui.keys import plain
from glsnake.ui.menu import ButtonBar
from glsnake.ui.panel import Item, buttons, icon
from glsnake.ui.pointer import Pointer
from glsnake.ui.screen import Position, Screen, Touch
from glsnake.ui.status import editor_button, menu_button
from glsnake.ui.steering import steering_keys, way_of
from glsnake.ui.view import Marker, View

BEFORE_THE_CARD = 0.45
"""Seconds in which the winning move can be seen."""


class PuzzleScreen(Screen):
    """The snake moves only on a key. Once the puzzle is solved, a card leads to the next."""

    has_seats = True

    def __init__(self, app: App, match: Match) -> None:
        self.app, self.match = app, match
        self.player = Player(app, match)
        self._lesson = lesson_of(match.game.grid.level)
        self._pointer = Pointer()
        self._card: SolvedCard | None = None
        self._card_due = 0.0

    @property
    def lively(self) -> bool:
        return self._card is None

    def needs(self, key: str) -> bool:
        return key.lower() in steering_keys(self.app.keymap, 1)

    def press(self, key: str) -> None:
        action = puzzle_action(self.app.keymap, key)
        if self._card:
            self._press_on_the_card(self._card, key, action)
        elif self.needs(key):
            _seat, direction = steering_keys(self.app.keymap, 1)[key.lower()]
            self.player.move(way_of(direction, self.match.game.snake.heading, self.app.settings))
        else:
            self._act(action)
        self._end_if_solved()

    def point(self, position: Position, touch: Touch, erase: bool) -> None:
        if self._card:
            return
        if erase:
            if touch == "down":
                self.player.undo()
            return
        head = self.match.game.snake.head
        if touch == "down":  # Nobody can swipe a whole number of cells, unless they hold the head.
            holds_the_head = (floor(position[0]), floor(position[1])) == head
            self._pointer.counts_cells = self.app.host.has_keyboard or holds_the_head
        for way in self._pointer.follow(position, touch, head):
            if not self.player.attempt.is_solved:
                self.player.move(way)
        self._end_if_solved()

    def click(self, choice: int, side: int) -> None:
        if panel := self._panel():
            panel.click(choice, side)

    def hover(self, choice: int) -> None:
        if panel := self._panel():
            panel.hover(choice)

    def advance(self) -> float | None:
        self._end_if_solved()
        card_due = self._card_due if self._card_due > self.app.now else None
        return earliest(self.player.advance(), card_due)

    def draw(self, view: View) -> None:
        player = self.player
        player.view.draw(view)
        view.has_buttons = True
        remark = player.remark or self._standing_remark()
        button = editor_button() if self.match.options.one_game else menu_button(False)
        view.status = [*puzzle_status(self.match, player.hints.par, remark), button]
        if self._lesson == LESSONS["apple"] and not player.attempt.moves:
            view.markers = [*view.markers, self._how_to_move()]
        if panel := self._panel():
            panel.draw(view)

    def suspend(self) -> None:
        self.player.saver.save()

    def close(self) -> None:
        self.player.close()

    def _standing_remark(self) -> str:
        hints = self.player.hints
        if hints.par is None and hints.knows_every_way:
            return NO_SOLUTION
        if self.player.has_no_move:
            return "No move left: undo"
        return "" if self._card else self._lesson

    def _how_to_move(self) -> Marker:
        words = self.app.hint("{steer}, or drag" if self.app.has_a_mouse else "{steer} to move")
        return Marker("beacon", self.match.game.snake.head, label=words)

    def _act(self, action: str) -> None:
        player = self.player
        if action == "undo":
            player.undo()
        elif action == "restart":
            player.start_again()
        elif action == "hint":
            player.ask_for_a_hint()
        elif action == "enter" and player.is_stuck:
            player.go_back_to_a_way()
        elif action == "escape" and self.match.options.one_game:
            self.app.screens.pop()
        elif action in ("escape", "pause") and not self.match.options.one_game:
            self.app.screens.push(PuzzleMenu(self.app, player))

    def _press_on_the_card(self, card: SolvedCard, key: str, action: str) -> None:
        """Before the card is there, a direction is one move too many, and must not choose."""
        if action == "escape":
            card.leave()
        elif self._panel() or not self.needs(key):
            card.press(plain(key))

    def _end_if_solved(self) -> None:
        if self.player.attempt.is_solved and not self._card:
            self.repeats_keys = False
            self._card = SolvedCard(self.app, self.player)
            self._card_due = self.player.view.still_at + BEFORE_THE_CARD
            self.player.saver.game_ended()
            self._card.look_for_a_new_pattern()

    def _panel(self) -> Screen | None:
        """The card, or the buttons below the field."""
        if self._card:
            return self._card if self.app.now >= self._card_due else None
        title, items = "", [self._button("Undo", "undo", "undo")]
        if self.player.is_stuck:
            knows = self.player.hints.knows_every_way
            title = "No way from here" if knows else "No hint from here"
            back = partial(self._act, "enter")
            items.insert(0, Item("Go back", back, value=self.app.hint("{enter}"), key="enter"))
        else:
            items += [
                self._button("Again", "restart", "again"),
                self._button("Hint", "hint", "bulb"),
            ]
        if not (self.app.host.has_pointer or self.match.options.one_game):  # It has no gear.
            items.append(Item("Menu", partial(self._act, "escape"), value="Esc"))
        return ButtonBar(self.app, title, lambda: [buttons(*items)], "bar")

    def _button(self, words: str, action: str, symbol: str) -> Item:
        key = key_for(self.app.keymap, action) if self.app.host.has_keyboard else ""
        return Item(words, partial(self._act, action), value=key, icon=icon(symbol), key=action)

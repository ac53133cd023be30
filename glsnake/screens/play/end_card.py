"""The card after a game, a level or a round: what happened, and what to do next."""

from dataclasses import replace
from functools import partial

from glsnake.screens.kinds.parts import Result
from glsnake.screens.new_pattern import NewPattern
from glsnake.screens.play.loop import Loop
from glsnake.screens.play.menu import REWIND
from glsnake.screens.rewards import Rewards
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Block, Item, Panel, buttons, icon, text
from glsnake.ui.panel_plan import plan
from glsnake.ui.view import View

MOST_BUTTONS = 4


class EndCard(Menu):
    """The kind of game tells the story. This adds the rewards, and the buttons that all share."""

    def __init__(self, app: App, loop: Loop) -> None:
        self._loop = loop
        self._rewards: Rewards | None = None
        self._new_pattern: NewPattern | None = None
        self._is_passing = False
        """Whether it was last listed while the next game was to follow by itself."""
        super().__init__(app, "", self._list, "card")
        match = loop.match
        ends_a_try_for_medals = match.run.finished and loop.session.look.marks
        if not match.options.one_game and (ends_a_try_for_medals or not match.kind.has_rivals):
            app.store.ask(partial(Rewards.read, app.store), self._fill)

    def draw(self, view: View) -> None:
        # A crash into the bottom edge is marked where the hint would be.
        is_marked = any(marker.cell[1] >= view.canvas.height for marker in view.markers)
        if self._is_passing != self._loop.goes_on_by_itself:
            self.refresh()
        view.panel = self.panel
        view.hint = "" if is_marked and not self.selected else self.panel.note

    def close(self) -> None:
        """Let go of the game at once: a large one should not wait for the garbage collector."""
        self._content, self.panel = list, Panel("")
        plan.cache_clear()
        del self._loop

    def _fill(self, rewards: Rewards) -> None:
        if not self.panel.blocks:  # It has been closed meanwhile.
            return
        look = self._loop.session.look
        self._rewards = rewards
        if self._has_won_something:
            look.cheer(self.app, rewards)
        self._new_pattern = NewPattern.announce(self.app, rewards)
        self.refresh()
        if self._new_pattern:
            self.selected = 1  # Still the first button, which its card has come before.

    @property
    def _has_won_something(self) -> bool:
        now, before = self._rewards, self._loop.session.look.rewards_before
        return bool(now and before and now.points > before.points)

    def _list(self) -> Content:
        session = self._loop.session
        saver, self._is_passing = session.saver, self._loop.goes_on_by_itself
        result = Result(
            saver.bests, saver.is_record, session.rival, self._rewards, self.app.today()
        )
        return [*session.look.story(result), self._pattern_news(), buttons(*self._buttons())]

    def _pattern_news(self) -> Block | None:
        if self._new_pattern:
            return self._new_pattern.card(self.refresh)
        rewards = self._rewards
        if rewards and rewards.next_pattern and self._has_won_something:
            return text(Item(f"Next pattern: {rewards.lacking(rewards.next_pattern)}", ink="dim"))
        return None

    def _buttons(self) -> list[Item]:
        app, loop, match = self.app, self._loop, self._loop.match
        look = loop.session.look
        items = [look.first_button(app, loop.go_on, self._rewards)]
        if self._is_passing and match.kind.has_rivals:
            return [replace(items[0], note=app.hint("Get ready!  {space} waits"))]
        if match.options.one_game:
            note = app.hint("{escape}: back to the editor.")
            return [
                *items,
                *self._rewind(),
                Item("Editor", app.screens.pop, note, icon=icon("pencil")),
            ]
        items += look.own_buttons(app, self._rewards)
        if look.is_worth_a_replay:
            replay = partial(app.open.run_card, match.run)
            items.append(Item("Replay", replay, "Watch it, or pass it on.", icon=icon("watch")))
        if match.game.snake.apples:
            items += self._rewind()
        room = MOST_BUTTONS - 1 if self._new_pattern else MOST_BUTTONS
        return [*items[: room - 1], look.last_button(app)]

    def _rewind(self) -> list[Item]:
        match = self._loop.match
        if not match.game.snake.crash or match.kind.has_rivals:
            return []
        return [Item("Rewind", self._loop.rewind, REWIND, icon=icon("rewind"))]

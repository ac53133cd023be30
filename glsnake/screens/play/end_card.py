"""The card after a game, a level or a round: what happened, and what to do next."""

from dataclasses import replace
from functools import partial

from glsnake.errors import MachineError
from glsnake.screens.kinds.parts import Result
from glsnake.screens.play.loop import Loop
from glsnake.screens.rewards import Rewards
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, Panel, buttons, icon, text
from glsnake.ui.panel_plan import plan
from glsnake.ui.view import View


class EndCard(Menu):
    """The kind of game tells the story. This adds the rewards, and the buttons that all share."""

    def __init__(self, app: App, loop: Loop) -> None:
        self._loop = loop
        self._rewards: Rewards | None = None
        self._is_passing = False
        """Whether it was last listed while the next game was to follow by itself."""
        super().__init__(app, "", self._list, "card")
        if not (loop.match.options.one_game or loop.match.kind.has_rivals):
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
        self._rewards, before = rewards, look.rewards_before
        self.refresh()
        if before and rewards.points > before.points:
            if rewards.patterns != before.patterns:
                self.app.sounds.cue(Cue.PATTERN)
            look.cheer(self.app, rewards)

    def _list(self) -> Content:
        session = self._loop.session
        saver, self._is_passing = session.saver, self._loop.goes_on_by_itself
        result = Result(
            saver.bests, saver.is_record, session.rival, self._rewards, self.app.today()
        )
        return [*session.look.story(result), text(*self._pattern_news()), buttons(*self._buttons())]

    def _pattern_news(self) -> list[Item]:
        session, match = self._loop.session, self._loop.match
        now, before = self._rewards, session.look.rewards_before
        if not now or not (match.run.finished or match.game.winner):
            return []
        if before and now.patterns != before.patterns:
            return [Item(f"New pattern in Options: {now.patterns[-1]}!", ink="accent")]
        pattern = now.next_pattern
        if pattern is None:
            return []
        if session.look.earns_rewards:
            return [Item(f"Next pattern: {pattern}, in {now.lacking(pattern)}", ink="dim")]
        # Only after a best game, so that it does not nag.
        if match.run.score and match.run.score == session.saver.bests.score:
            words = "Campaign stars and Daily medals dress your snake"
            return [Item(f"{words}: {pattern} in {now.lacking(pattern)}.", ink="dim")]
        return []

    def _buttons(self) -> list[Item]:
        app, loop, match = self.app, self._loop, self._loop.match
        look = loop.session.look
        items = [look.first_button(app, loop.go_on, self._rewards)]
        if self._is_passing and match.kind.has_rivals:
            return [replace(items[0], note=app.hint("Get ready!  {space} waits"))]
        if match.game.snake.crash and not match.kind.has_rivals:
            note = app.hint("{rewind}: 3 s back, as practice.")
            items.append(Item("Rewind", loop.rewind, note, icon=icon("rewind")))
        if match.options.one_game:
            note = app.hint("{escape}: back to the editor.")
            return [*items, Item("Editor", app.screens.pop, note, icon=icon("pencil"))]
        items += look.own_buttons(app)
        if match.run.finished:
            watch = partial(app.open.replay, match.run)
            items.append(Item("Watch", watch, "The whole replay.", icon=icon("watch")))
        items.append(Item("GIF", self._film, "Save the last ten seconds.", icon=icon("gif")))
        if look.offers_race:
            race = partial(loop.session.race, match.run)
            note = app.hint("{race}: against this game's ghost.")
            items.append(Item("Race", race, note, icon=icon("ghost")))
        return [*items, look.last_button(app)]

    def _film(self) -> None:
        try:
            self.app.open.gif(self._loop.match.run)
        except MachineError as error:
            self.app.open.message("No GIF", str(error))

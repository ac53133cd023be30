"""The card after a game, a level or a round: what happened, and what to do next."""

from collections.abc import Callable
from functools import partial

from glsnake.errors import MachineError
from glsnake.levels.stars import stars
from glsnake.match.daily import Daily
from glsnake.screens import results
from glsnake.screens.play import Play, race
from glsnake.screens.rewards import Rewards
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, Panel, buttons, icon, text
from glsnake.ui.panel_plan import plan
from glsnake.ui.view import View


class EndCard(Menu):
    """`Play` holds it, and hands it the input that is not the game's own."""

    def __init__(self, app: App, play: Play) -> None:
        self._play = play
        self._rewards: Rewards | None = None
        super().__init__(app, "", self._list, "card")
        if not (play.match.options.one_game or play.match.game.rules.rounds):
            app.store.ask(partial(Rewards.read, app.store), self._fill)

    def draw(self, view: View) -> None:
        # A crash into the bottom edge is marked where the hint would be.
        marked = any(marker.cell[1] >= view.canvas.height for marker in view.markers)
        view.panel, view.hint = self.panel, "" if marked and not self.selected else self.panel.note

    def close(self) -> None:
        """Let go of the game at once: a large one should not wait for the garbage collector."""
        self._content, self.panel = list, Panel("")
        plan.cache_clear()
        del self._play

    def _fill(self, rewards: Rewards) -> None:
        if not self.panel.blocks:  # It has been closed meanwhile.
            return
        self._rewards, before, match = rewards, self._play.rewards_before, self._play.match
        self.refresh()
        level = match.game.rules.level
        if not before or rewards.points <= before.points:
            return
        if rewards.patterns != before.patterns:
            self.app.cue(Cue.PATTERN)
        if level:
            self.app.cue(("", "star", "star2", "star3")[stars(level.name, rewards.cleared)])

    def _list(self) -> Content:
        play = self._play
        story = results.story(play.match, play.keeper, play.rival, self._rewards, self.app.today())
        return [*story, text(*self._pattern_news()), buttons(*self._buttons())]

    def _film(self) -> None:
        try:
            self.app.open("gif", self._play.match.run)
        except MachineError as error:
            self.app.tell("No GIF", str(error))

    def _pattern_news(self) -> list[Item]:
        now, before, match = self._rewards, self._play.rewards_before, self._play.match
        if not now or not (match.run.finished or match.game.winner):
            return []
        if before and now.patterns != before.patterns:
            return [Item(f"New pattern in Options: {now.patterns[-1]}!", ink="accent")]
        pattern, best = now.next_pattern, self._play.keeper.best
        if pattern and (match.game.rules.stage or Daily.of(match.run)):
            return [Item(f"Next pattern: {pattern}, in {now.lacking(pattern)}", ink="dim")]
        if pattern and best and best == match.run.score:  # After a best, and not after every game.
            words = "Campaign stars and Daily medals dress your snake"
            return [Item(f"{words}: {pattern} in {now.lacking(pattern)}.", ink="dim")]
        return []

    def _buttons(self) -> list[Item]:
        app, play = self.app, self._play
        match, game = play.match, play.match.game
        rules, trial = game.rules, match.options.one_game

        def button(word: str, symbol: str, choose: Callable[[], object], note: str) -> Item:
            return Item(word, choose, note, icon=icon(symbol))

        again = "Enter: again." + f" This was seed {match.run.seed}." * (not trial)
        again = (
            "Enter: again. Quitting prints the line."
            if app.last_words and Daily.of(match.run)
            else again
        )
        if not match.run.finished:
            what = "round" if rules.rounds else "level" if game.winner else "life"
            word = "Try again" if what == "life" else f"Next {what}"
            first = button(word, "play", play.go_on, f"Enter: on to the next {what}.")
        elif rules.stage and game.winner and (rewards := self._rewards):
            first = button(
                "The end", "crown", partial(app.open, "finale", rewards), "Enter: see how it ends."
            )
        else:
            first = button("Again", "again", play.go_on, again)
        rewind = f"{app.keymap.name('rewind')}: 3 s back, as practice."
        run, finished, cleared = match.run, match.run.finished, bool(rules.stage and game.winner)
        watch = partial(app.open, "watch", run)
        offers = (
            (True, first),
            (
                game.snake.crash and not rules.rounds,
                button("Rewind", "rewind", play.rewind, rewind),
            ),
            (cleared, button("Retry", "again", play.retry_level, "This level, for more stars.")),
            (finished and not trial, button("Watch", "watch", watch, "The whole replay.")),
            (not trial, button("GIF", "gif", self._film, "Save the last ten seconds.")),
            (
                match.can_be_raced and not cleared,
                button("Race", "ghost", partial(race, app, run), "G: against this game's ghost."),
            ),
            (rules.stage, button("Map", "flag", partial(app.open, "campaign"), "Choose a level.")),
            (
                not (rules.stage or trial),
                button("Games", "home", partial(app.open, "home"), "More ways to play."),
            ),
            (trial, button("Editor", "pencil", app.pop, "Esc: back to the editor.")),
        )
        return [offer for applies, offer in offers if applies]

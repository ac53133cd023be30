"""The card after a puzzle is solved: its stars, and the way to the next."""

from functools import partial

from glsnake.levels.book import Best, Solved, best_of, book, puzzle_number, puzzle_stars
from glsnake.match.match import Match
from glsnake.rules.level import Level
from glsnake.screens.keeping import Keeping
from glsnake.screens.launch import open_puzzle
from glsnake.screens.new_pattern import NewPattern
from glsnake.screens.puzzle.player import Player
from glsnake.screens.rewards import Rewards
from glsnake.screens.sharing import share_button
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Block, Item, buttons, heading, icon, text
from glsnake.ui.view import View
from glsnake.words import counted


class SolvedCard(Menu):
    """A star that an earlier try has won stays lit."""

    def __init__(self, app: App, player: Player) -> None:
        self._player, self._match = player, player.attempt.match
        assert self._match.run.rules.level
        self._level = self._match.run.rules.level
        self._solved: Solved = {}
        self._new_pattern: NewPattern | None = None
        self._keeping = Keeping(app, None if self._match.options.one_game else self._level)
        super().__init__(app, "", self._list, "card")
        is_perfect = all(self._stars())
        app.sounds.cue(Cue.RECORD if is_perfect else Cue.LEVEL)
        player.view.celebrate(80 if is_perfect else 40)
        if not self._match.options.one_game:
            app.store.ask(app.store.solved, self._fill)

    def look_for_a_new_pattern(self) -> None:
        """Once the solution has been saved, so that its stars count."""
        if not self._match.options.one_game:
            self.app.store.ask(partial(Rewards.read, self.app.store), self._announce)

    def draw(self, view: View) -> None:
        view.panel, view.hint = self.panel, self.panel.note

    def press(self, key: str) -> None:
        if self.app.keymap.action(key) == "restart":
            self._again()
        else:
            super().press(key)

    def click(self, choice: int, side: int) -> None:
        super().click(choice, side)
        self.refresh()  # A menu does so only as the top screen, and a card is never that.

    def leave(self) -> None:
        if self._match.options.one_game:
            self.app.screens.pop()
        else:
            self.app.open.book()

    def _fill(self, solved: Solved) -> None:
        self._solved = solved
        self.refresh()

    def _announce(self, rewards: Rewards) -> None:
        self._new_pattern = NewPattern.announce(self.app, rewards)
        if self._new_pattern:
            self.refresh()
            self.selected = 1  # Still the first button, which its card has come before.

    def _stars(self) -> tuple[bool, bool, bool]:
        attempt = self._player.attempt
        now = Best(attempt.moves, not attempt.had_a_hint)
        before = best_of(self._level, self._solved) or now
        best = Best(min(now.moves, before.moves), now.without_hint or before.without_hint)
        return best.stars(self._player.hints.par)

    def _list(self) -> Content:
        moves, par, stars = self._player.attempt.moves, self._player.hints.par, self._stars()
        _, without_hint, in_par = stars
        lines = [Item(f"{self._level.name}, in {counted(moves, 'move')}.")]
        if not without_hint:
            lines.append(Item("Another star is for using no hint.", ink="dim"))
        if par and not in_par:
            lines.append(Item(f"Another star is for {counted(par, 'move')}.", ink="dim"))
        lit = tuple(icon("star" if won else "star-empty") for won in sorted(stars, reverse=True))
        title = "Perfect!" if all(stars) else "Solved!"
        if self._finishes_the_book():
            title = "The book is done!"
        return [
            heading(title),
            Block("number", (Item(badges=lit),)),
            text(*lines),
            self._new_pattern.card(self.refresh) if self._new_pattern else None,
            self._buttons(),
        ]

    def _buttons(self) -> Block:
        app = self.app
        again = Item("Again", self._again, "From the start.", icon=icon("again"))
        share = share_button(app, self._level)
        if self._match.options.one_game:
            return buttons(Item("Editor", self.leave, icon=icon("pencil")), again, share)
        all_puzzles = Item("Puzzles", self.leave, "Choose another.", icon=icon("puzzle"))
        others = [] if all(self._stars()) else [again]
        if not (others and self._new_pattern):  # Four choices are enough.
            others.append(share)
        if following := self._following():
            note = app.hint("{enter}: the next puzzle.")
            play_it = partial(open_puzzle, app, following)
            return buttons(Item("Next", play_it, note, icon=icon("play")), *others, all_puzzles)
        return buttons(all_puzzles, *others, *self._keeping.items())

    def _following(self) -> Level | None:
        """The next in the book. After the last, it is the first that is still unsolved."""
        number = puzzle_number(self._level)
        if number is None:
            return None
        return next(iter([*book()[number:], *self._unsolved()]), None)

    def _unsolved(self) -> list[Level]:
        others = [level for level in book() if level != self._level]
        return [level for level in others if not puzzle_stars(level, self._solved)]

    def _finishes_the_book(self) -> bool:
        is_new = puzzle_number(self._level) and not best_of(self._level, self._solved)
        return bool(is_new) and not self._unsolved()

    def _again(self) -> None:
        options = self._match.options
        if options.one_game:
            self.app.screens.pop()
            self.app.open.trial(Match.begin(options))
        else:
            open_puzzle(self.app, self._level)

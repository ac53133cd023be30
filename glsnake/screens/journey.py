"""The campaign as a journey: a map for each chapter, and its ending."""

from functools import partial
from itertools import pairwise

from glsnake.art.tiles import FAR, STEPS, Tile, piece
from glsnake.field.painter import level_canvas
from glsnake.levels.campaign import CHAPTER_LENGTH, CHAPTERS, campaign
from glsnake.levels.stars import (
    LEVEL_COUNT,
    MOST_STARS,
    Cleared,
    best_time,
    levels_cleared,
    pars,
    stars,
    total_stars,
)
from glsnake.records.entry import stopwatch
from glsnake.rules.geometry import Direction, Edges
from glsnake.rules.level import Level
from glsnake.screens.choosing import play
from glsnake.screens.rewards import NO_REWARDS, UNREAD, Rewards
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, cards, icon, number, picture, star_icons, text
from glsnake.ui.view import View
from glsnake.words import counted

LAST_WORDS = "At the heart of the temple, the snake found its own tail, and was full at last."


class ChapterMap(Menu):
    """Opens at the first level not cleared. None is locked."""

    overlay = False

    def __init__(self, app: App) -> None:
        self._rewards = NO_REWARDS
        self._chapter = 0
        self._player_has_moved = False
        self._next: Level | None = None
        self._canvases: dict[Level, Canvas] = {}
        super().__init__(app, "", self._list)
        app.store.ask(partial(Rewards.read, app.store), self._fill)

    def moved(self) -> None:
        self._player_has_moved = True

    def draw(self, view: View) -> None:
        super().draw(view)
        view.canvas = self._backdrop

    def _fill(self, rewards: Rewards) -> None:
        self._rewards = rewards
        to_clear = [level for level in campaign() if not stars(level, rewards.cleared)]
        if to_clear and not self.app.store.read_failure:
            self._next = to_clear[0]
        if self._next and not self._player_has_moved:
            self._chapter, self.selected = divmod(campaign().index(self._next), CHAPTER_LENGTH)
        self.refresh()

    def _list(self) -> Content:
        here, chapter = self._chapter, CHAPTERS[self._chapter]
        self.panel = self.panel._replace(title=f"{here + 1}. {chapter.name}")
        self._backdrop = level_canvas(chapter.levels[0])
        onward = CHAPTERS[(here + 1) % len(CHAPTERS)]
        beyond = Canvas(5, 3, Edges.SOLID, onward.scenery)
        beyond[7] = Tile("portal", "portal0")
        gate = Item(
            "Onward" if here + 1 < len(CHAPTERS) else "The start",
            partial(self._show_chapter, here + 1, 0),
            f"To {onward.name.replace('The', 'the')}.",
            icon=icon("right"),
            picture=beyond,
        )
        return [
            text(Item(UNREAD, ink="danger") if self.app.store.read_failure else chapter.opening),
            cards(*map(self._card, chapter.levels), gate, trail=True),
            buttons(*map(self._tab, range(len(CHAPTERS)))),
        ]

    def _tab(self, number: int) -> Item:
        chapter = CHAPTERS[number]
        won = sum(stars(level, self._rewards.cleared) for level in chapter.levels)
        keys = {
            (self._chapter + 1) % len(CHAPTERS): "pagedown",
            (self._chapter - 1) % len(CHAPTERS): "pageup",
        }
        return Item(
            chapter.name.removeprefix("The "),
            partial(self._show_chapter, number),
            UNREAD if self.app.store.read_failure else f"{won} of {3 * CHAPTER_LENGTH} stars.",
            on=number == self._chapter,
            key=keys.get(number, ""),
        )

    def _card(self, level: Level) -> Item:
        cleared = self._rewards.cleared
        if level not in self._canvases:
            self._canvases[level] = level_canvas(level)
        won = stars(level, cleared)
        second_star, third_star = pars(level)
        note = f"2 stars in {second_star} s, 3 in {third_star} s."
        if time_ms := best_time(level, cleared):
            note += f" Best {stopwatch(time_ms)}."
        return Item(
            level.name,
            partial(play, self.app, "campaign", level),
            note,
            picture=self._canvases[level],
            badges=star_icons(won) if won or level is self._next else (),
        )

    def _show_chapter(self, chapter: int, selected: int | None = None) -> None:
        self._chapter = chapter % len(CHAPTERS)
        self._player_has_moved = True
        if selected is not None:
            self.selected = selected


class Finale(Menu):
    """After the last level."""

    def __init__(self, app: App, cleared: Cleared) -> None:
        left = LEVEL_COUNT - levels_cleared(cleared)
        won = total_stars(cleared)
        if left:
            words = f"{counted(left, 'level')} still to clear on the way."
        elif won < MOST_STARS:
            words = "Every level is cleared. Thank you for playing."
        else:
            words = "Every star is yours. Thank you for playing."
        content = [
            picture(_ouroboros(), 96),
            text(LAST_WORDS),
            number(f"{won}/{MOST_STARS}", icon("star"), "accent"),
            text(Item(words, ink="dim")),
            buttons(
                Item("The map", app.open.campaign_map, icon=icon("flag")),
                Item("More games", app.open.home, icon=icon("home")),
            ),
        ]
        super().__init__(app, "The End", lambda: content)
        app.sounds.cue(Cue.WIN)


def _ouroboros() -> Canvas:
    """A snake in a ring, about to bite its tail, with the temple's apples in the middle."""
    canvas = Canvas(11, 6, Edges.SOLID, CHAPTERS[-1].scenery)
    up, right, down, left = Direction
    ways = [right] * 3 + [down] * 3 + [left] * 6 + [up] * 3 + [right] * 3
    x, y = 6, 1
    for count, (came, goes) in enumerate(pairwise(ways)):
        canvas[y * canvas.width + x] = piece("snake0", came.opposite, goes, FAR, count * STEPS)
        x, y = x + goes.delta[0], y + goes.delta[1]
    canvas[y * canvas.width + x] = Tile("gape", "snake0", right, (left,))
    for square in (26, 28, 38):
        canvas[square] = Tile("bonus", "bonus")
    return canvas

"""The score tables, and the page of stats."""

from functools import partial

from glsnake.art.tiles import Tile
from glsnake.match.run import Run
from glsnake.records.entry import Entry, Ranking
from glsnake.records.stats import Stats, stats_of, stats_rows
from glsnake.rules.twists import TWISTS
from glsnake.screens.gallery import with_run
from glsnake.screens.kinds import title_of
from glsnake.screens.replays import Replays, RunCard
from glsnake.screens.saved import when
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import COLUMNS, Item, buttons, icon, rows, text
from glsnake.ui.view import clip
from glsnake.words import counted

SHOWN = 100
LINES = 6
"""Tables on show at once. The buttons take a seventh line."""
MOST_BADGES = 3
READING = text(Item("Reading...", ink="dim"))
_MARK_ICONS = {"autopilot": "robot", "practice": "rewind", "step": "right"}


class Scores(Menu):
    """Each table with its best, the most recently played first."""

    def __init__(self, app: App) -> None:
        self._tables: list[Ranking] | None = None
        super().__init__(app, "Scores", self._list)
        app.store.ask(app.store.tables, self._fill)

    def _fill(self, tables: list[Ranking]) -> None:
        self._tables = tables
        self.refresh()

    def _list(self) -> Content:
        app = self.app
        if self._tables is None:
            return [READING]
        listed = rows(*map(self._row, self._tables))._replace(lines=LINES)
        return [
            listed if self._tables else text("Finish a game with a point or more."),
            buttons(
                Item(
                    "Stats",
                    lambda: app.screens.push(StatsPage(app)),
                    "All that you have played.",
                    icon=icon("chart"),
                ),
                Item(
                    "Replays",
                    lambda: app.screens.push(Replays(app)),
                    "The files in your replays folder.",
                    icon=icon("watch"),
                ),
            ),
        ]

    def _row(self, table: Ranking) -> Item:
        best = table.best
        badges = _twist_icons(best) if self.app.host.has_pixels else ()
        columns_for_name = COLUMNS - 5 - len(best.result) - 2 * len(badges)
        return Item(
            clip(_title(table), columns_for_name),
            lambda: self.app.screens.push(_TableMenu(self.app, table)),
            f"{_title(table)}. {counted(table.games, 'game')}.",
            best.result,
            icon=_icon_if_drawn(self.app, _table_icon(best)),
            ink="dim" if best.marks else "text",
            badges=badges,
        )


def _icon_if_drawn(app: App, name: str) -> Tile | None:
    """A terminal has glyphs for only some icons, which would leave a list ragged."""
    return icon(name) if app.host.has_pixels else None


def _table_icon(best: Entry) -> str:
    for mark in best.marks:
        if mark in _MARK_ICONS:
            return _MARK_ICONS[mark]
    return "clock" if best.sprint else "trophy"


def _twist_icons(entry: Entry) -> tuple[Tile, ...]:
    return tuple(icon(name) for name in entry.twists if name in TWISTS)[:MOST_BADGES]


def _title(table: Ranking) -> str:
    return title_of(table.best.kind, table.mode, table.details)


class _TableMenu(Menu):
    """One table's entries, the best first."""

    hint = "{enter}: watch, race, share  {escape} back"

    def __init__(self, app: App, table: Ranking) -> None:
        self._table, self._entries = table, list(table.top)
        super().__init__(app, clip(_title(table), COLUMNS - 12), self._list)
        app.store.ask(lambda: app.store.top(table.key, SHOWN), self._fill)

    def _fill(self, entries: list[Entry]) -> None:
        self._entries = entries or self._entries
        self.refresh()

    def _list(self) -> Content:
        return [
            Item(
                f"{rank:>2}. {when(entry, time=False)}",
                partial(with_run, self.app, entry.id, partial(self._open, entry)),
                f"Length {entry.length:,} after {counted(entry.ticks, 'move')}.",
                entry.result,
            )
            for rank, entry in enumerate(self._entries, 1)
        ]

    def _open(self, entry: Entry, run: Run) -> None:
        self.app.screens.push(RunCard(self.app, run, when(entry)))


class StatsPage(Menu):
    """What `glsnake stats` prints."""

    hint = "{escape} back"

    def __init__(self, app: App) -> None:
        self._stats: Stats | None = None
        super().__init__(app, "Stats", self._list)
        app.store.ask(lambda: stats_of(app.store, app.today()), self._fill)

    def _fill(self, stats: Stats) -> None:
        self._stats = stats
        self.refresh()

    def _list(self) -> Content:
        if self._stats is None:
            return [READING]
        return [
            Item(row.name, None, row.note, row.figure, icon=_icon_if_drawn(self.app, row.icon))
            for row in stats_rows(self._stats)
        ]

"""The score tables, and the page of stats."""

from functools import partial

from glsnake.art.tiles import Tile
from glsnake.levels.stars import MOST_STARS, PARS
from glsnake.match.run import Run
from glsnake.records.entry import Entry, Ranking
from glsnake.records.stats import Stats, duration, stats_of
from glsnake.rules.twists import TWISTS
from glsnake.screens.gallery import with_run
from glsnake.screens.replays import Replays, RunCard
from glsnake.screens.saved import when
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import COLUMNS, Item, buttons, icon, rows, text
from glsnake.ui.view import clip
from glsnake.words import counted

SHOWN = 100
LINES = 6
"""With the buttons under them, seven."""
MOST_BADGES = 3
READING = text(Item("Reading...", ink="dim"))
_PLACES = {1: "gold", 2: "silver", 3: "bronze"}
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
        symbol = next((_MARK_ICONS[mark] for mark in best.marks if mark in _MARK_ICONS), None)
        return Item(
            _short_name(table, COLUMNS - 5 - len(best.result) - 2 * len(badges)),
            lambda: self.app.screens.push(_TableMenu(self.app, table)),
            f"{table.name}. {counted(table.games, 'game')}.",
            best.result,
            icon=_adornment(self.app, symbol or ("clock" if best.sprint else "trophy")),
            ink="dim" if best.marks else "text",
            badges=badges,
        )


def _adornment(app: App, name: str) -> Tile | None:
    """A terminal has glyphs for only some icons, which would leave a list ragged."""
    return icon(name) if app.host.has_pixels else None


def _twist_icons(entry: Entry) -> tuple[Tile, ...]:
    return tuple(icon(name) for name in entry.twists if name in TWISTS)[:MOST_BADGES]


def _short_name(table: Ranking, columns: int) -> str:
    """The fullest name that fits."""
    for name in table.short_names:
        if len(name) <= columns:
            return name
    return clip(table.short_names[-1], columns)


class _TableMenu(Menu):
    """One table's entries, the best first."""

    hint = "{enter}: watch, race, export  {escape} back"

    def __init__(self, app: App, table: Ranking) -> None:
        self._table, self._entries = table, list(table.top)
        super().__init__(app, _short_name(table, COLUMNS - 12), self._list)
        app.store.ask(lambda: app.store.top(table.key, SHOWN), self._fill)

    def _fill(self, entries: list[Entry]) -> None:
        self._entries = entries or self._entries
        self.refresh()

    def _list(self) -> Content:
        medals = _PLACES if self.app.host.has_pixels and not self._table.best.marks else {}
        return [
            Item(
                f"{rank:>2}. {when(entry, time=False)}",
                partial(with_run, self.app, entry.id, partial(self._open, entry)),
                f"Length {entry.length:,} after {entry.ticks:,} moves.",
                entry.result,
                badges=(icon(medals[rank]),) if rank in medals else (),
            )
            for rank, entry in enumerate(self._entries, 1)
        ]

    def _open(self, entry: Entry, run: Run) -> None:
        self.app.screens.push(RunCard(self.app, run, when(entry), entry))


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
        if not (stats := self._stats):
            return [READING]
        untimed = f"{stats.untimed:,} games from release 1.0.0 have no time." * bool(stats.untimed)
        medals = ", ".join(f"{count} {name}" for name, count in reversed(stats.medals.items()))
        lines = (
            ("trophy", "Games", f"{stats.games:,}", "Finished: practice does not count."),
            ("apple", "Apples", f"{stats.apples:,}", "Eaten in those games."),
            ("clock", "Time", duration(stats.time_ms), untimed or "On the move, without pauses."),
            ("flag", "Levels", f"{stats.cleared} of {len(PARS)}", "Cleared in the campaign."),
            ("star", "Stars", f"{stats.stars} of {MOST_STARS}", "One a level, and two for speed."),
            ("gold", "Medals", f"{sum(stats.medals.values()):,}", f"Daily: {medals}."),
            ("flame", "Streak", counted(stats.streak, "day"), "In a row, with a daily medal."),
        )
        return [
            Item(name, None, note, value, icon=_adornment(self.app, i))
            for i, name, value, note in lines
        ]

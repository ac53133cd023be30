"""The choices behind the joining screen: the brawl or the arena, the field and the bots' skill."""

from dataclasses import replace
from functools import partial

from glsnake.match.medals import BRAWL, BRAWL_RESULTS, MEDALS
from glsnake.match.options import Options
from glsnake.rules.modes import MODES
from glsnake.screens.joining.party import Party
from glsnake.screens.options import turn
from glsnake.screens.preview import PreviewMenu
from glsnake.screens.setups import setup_row
from glsnake.settings.config import Settings
from glsnake.ui.app import App
from glsnake.ui.menu import Content
from glsnake.ui.panel import Item, buttons, icon

ABOUT = {"brawl": "It closes in. Head-on, length wins.", "arena": "Room for six, and no hurry."}
LARGEST_PREVIEW = {"width": 36, "height": 20}
"""On a larger field, the snakes would not be drawn as snakes."""


def about(app: App, party: Party) -> str:
    where = party.level.name if party.level else "The open field"
    if party.bots:
        return f"{where}, with {app.settings.opponents} bots."
    return f"{where}. First to win {MODES[party.mode]['rounds']} rounds."


def previewed(party: Party) -> Options:
    """Bots stand in for everybody."""
    snakes = max(2, len(party.controls) + party.bots)
    options = party.options(people=0, bots=snakes)
    sides = MODES[party.mode] | dict(options.config)
    small = {side: min(most, sides[side]) for side, most in LARGEST_PREVIEW.items()}
    return replace(options, config={**options.config, **small}, pilot=options.bots[0])


class FightChoices(PreviewMenu):
    """Enter leads back to those who have joined, from any row."""

    def __init__(self, app: App, party: Party) -> None:
        self._party = party
        super().__init__(app, "Field and bots", self._list)

    def close(self) -> None:
        self.app.state.save()

    def _list(self) -> Content:
        app, party, done = self.app, self._party, self.app.screens.pop
        field = party.level.name if party.level else "open"
        skill, turn_skill = app.settings.opponents, partial(turn, app.settings, Settings.opponents)
        about_bots = "How well they play."
        if party.mode == BRAWL and skill in BRAWL_RESULTS:
            about_bots = f"Beat them alone for {MEDALS[BRAWL_RESULTS[skill] - 1]}."
        parts = ["speed"] if party.level else ["speed", "size"]
        return [
            self.preview(previewed(party), 100),
            Item("Field", done, f"Room for {party.seats}.", field, party.turn_level, icon("walls")),
            Item("Rules", done, ABOUT[party.mode], party.mode, party.turn_mode, icon("crown")),
            Item("Bots", done, about_bots, skill, turn_skill, icon("robot")),
            *(setup_row(app, name, party.mode, party.options(0, 2), done) for name in parts),
            buttons(
                Item("Done", done, "Back to who plays.", icon=icon("tick")),
                Item("Watch bots", party.watch_bots, "They fight it out.", icon=icon("watch")),
            ),
        ]

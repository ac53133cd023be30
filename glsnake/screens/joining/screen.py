"""People join by pressing their own keys, and see their snakes."""

from collections.abc import Callable
from functools import partial

from glsnake.art.themes import SNAKE_INKS
from glsnake.field.pictures import model_snake
from glsnake.match.lineup import KEY_SETS, PADS
from glsnake.rules.geometry import Edges
from glsnake.screens.joining.choices import FightChoices, about, previewed
from glsnake.screens.joining.party import Party
from glsnake.screens.preview import PreviewMenu
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.keys import plain
from glsnake.ui.menu import Content
from glsnake.ui.panel import Item, buttons, cards, icon
from glsnake.ui.steering import control_name, joining_keys
from glsnake.ui.view import View

MOST_IN_A_LINE = 4


class Joining(PreviewMenu):
    """Every direction key is somebody's, so the selection stays put, and each button has a key."""

    has_seats = True
    repeats_keys = False

    def __init__(self, app: App, party: Party) -> None:
        self._party = party
        self._models = [model_snake(4, ink) for ink in SNAKE_INKS]
        self._nobody = Canvas(self._models[0].width, self._models[0].height, Edges.SOLID)
        super().__init__(app, "", self._list)

    def refresh(self) -> None:
        super().refresh()
        self.selected = self._party.seats

    def hover(self, choice: int) -> None:
        """The selection stays on the button that starts the match."""

    def needs(self, key: str) -> bool:
        return key.lower() in joining_keys(self.app.keymap)

    def draw(self, view: View) -> None:
        super().draw(view)
        if not self.app.host.has_keyboard:
            view.hint = "Tap your snake for another colour" if self._party.controls else ""
        elif self._party.controls:
            view.hint = self.app.hint("Left/right: colour  {rewind} leave  {enter} fight")
        else:
            view.hint = self.app.hint("Press your own keys, or your pad's A  {escape} back")

    def press(self, key: str) -> None:
        party, action = self._party, self.app.keymap.action(key)
        place = key.partition(" ")[2]
        control, way = joining_keys(self.app.keymap).get(key.lower(), (place, None))
        is_new_pad = control in PADS and control not in party.controls and action == "enter"
        if way and control in party.controls:
            if side := way.delta[0]:
                party.turn_skin(party.controls.index(control), side)
            self.app.sounds.cue(Cue.MOVE)
        elif way or is_new_pad:
            self._join(control)
        elif action == "rewind" and party.controls:
            party.leave(control if control in party.controls else party.controls[-1])
            self.app.sounds.cue(Cue.BACK)
        elif action in ("enter", "escape", "rewind", "pause", "hurry"):
            super().press(plain(key))
            return
        self.refresh()

    def _join(self, control: str) -> None:
        if self._party.has_room:
            self._party.controls.append(control)
            self.app.sounds.cue(Cue.JOIN)
        else:
            self.app.notice.show("There is no seat left.", 1.5)

    def _list(self) -> Content:
        party = self._party
        self.panel = self.panel._replace(title=party.mode.capitalize())
        seats = self._seats()
        columns = len(seats) if len(seats) <= MOST_IN_A_LINE else 3
        shown = self.preview(previewed(party), 100)
        return [shown, cards(*seats, columns=columns, height=34), buttons(*self._buttons())]

    def _seats(self) -> list[Item]:
        party, seats = self._party, []
        for seat, control in enumerate(party.controls):
            turn = partial(party.turn_skin, seat, 1)
            seats.append(self._taken(seat, self._name_of(control), turn))
        free_keys = [keys for keys in KEY_SETS if keys not in party.controls]
        if not self.app.host.has_keyboard:  # Fingers steer only the first snake.
            free_keys = [] if party.controls else free_keys[:1]
        # While nobody has joined, the first seat is kept for whoever does.
        first_bot = max(1, len(party.controls))
        for seat in range(len(seats), party.seats):
            if first_bot <= seat < first_bot + party.bots:
                seats.append(self._taken(seat, "bot", party.add_a_bot))
            elif free_keys:
                keys = free_keys.pop(0)
                join, name = partial(self._join, keys), self._name_of(keys)
                seats.append(Item("Join", join, value=name, ink="dim", picture=self._nobody))
            else:
                seats.append(Item("Free", party.add_a_bot, ink="dim", picture=self._nobody))
        return seats

    def _name_of(self, control: str) -> str:
        is_swiped = control in KEY_SETS and not self.app.host.has_keyboard
        return "swipe" if is_swiped else control_name(self.app.settings, control)

    def _taken(self, seat: int, by: str, choose: Callable[[], None]) -> Item:
        skin = self._party.skins[seat]
        ink = SNAKE_INKS[skin]
        return Item(self.app.snake_names()[ink], choose, value=by, picture=self._models[skin])

    def _buttons(self) -> list[Item]:
        app, party = self.app, self._party
        words, go = "Fight!", party.fight
        if not party.controls:
            words, go = "Join in", partial(self._join, KEY_SETS[0])
        note = self.problem or about(app, party)
        return [
            Item(words, go, note, icon=icon("play")),
            Item("Bots", party.add_a_bot, value=app.hint("{space}"), key="pause"),
            Item("Set up", self._open_choices, value=app.hint("{hurry}"), key="hurry"),
        ]

    def _open_choices(self) -> None:
        self.app.screens.push(FightChoices(self.app, self._party))

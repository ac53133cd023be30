"""The app as on a touch screen, with no browser, and the way to each of its screens."""

from unittest.mock import Mock

from glsnake.levels.book import book
from glsnake.levels.campaign import campaign
from glsnake.screens.choosing import play
from glsnake.screens.launch import open_puzzle
from glsnake.screens.title import open_front_door
from glsnake.web.host import WebHost
from tests.driver import Driver

UPRIGHT, SIDEWAYS, THUMB = (1170, 2532), (2532, 1170), 3 * 44

DOORS = [
    *([door] for door in ("home", "book", "meadow", "classics", "joining", "calendar")),
    *([door] for door in ("campaign_map", "levels", "new_level", "saved_games", "scores")),
    *([door] for door in ("options", "wardrobe", "help")),
    ["setup", "classic"],
    ["run_card", "run"],
    ["replay", "run"],
    ["message", "That did not work", "This code was cut short: ask for it again."],
]


class Phone(Driver):
    def __init__(self):
        self.page = Mock(**{"address.return_value": "https://example.org/snake/"})
        super().__init__("meadow", host=WebHost(self.page, has_keyboard=False))

    @property
    def view(self):
        view = self.app.view()
        view.thumb = THUMB
        return view

    def open(self, door, *arguments):
        getattr(self.app.open, door)(*arguments)
        self.advance()

    def do(self, action, *arguments):
        action(self.app, *arguments)
        self.advance()

    def tap(self, *labels):
        for label in labels:
            self.app.click(
                [item.text for item in self.view.panel.choices].index(label), 0, self.now
            )
            self.advance()


def tour(phone):
    """Leads the phone from screen to screen, and yields the name of each."""
    phone.press("escape")
    yield "menu"
    phone.press("escape")
    phone.press("up")
    yield "playing"
    phone.press("space")
    yield "paused"
    phone.press("space")
    phone.eat(2)
    phone.crash()
    yield "end card"
    run = phone.play.match.run
    for door, *arguments in DOORS:
        depth = len(phone.app.screens)
        phone.open(door, *(run if each == "run" else each for each in arguments))
        yield door
        while len(phone.app.screens) > depth:
            phone.app.screens.pop()
    phone.open("help")
    for page in ("Food", "Twists"):
        phone.tap(page)
        yield page
    phone.open("home")
    phone.tap("Yours")
    yield "yours"
    phone.open("joining")
    phone.tap("Join in")
    yield "joined"
    phone.tap("Set up")
    yield "fight's choices"
    phone.open("shared", "#daily")
    yield "daily"
    phone.crash()
    yield "daily's end"
    for mode in ("campaign", "brawl"):
        phone.do(play, mode)
        yield mode
    phone.do(open_puzzle, book()[0])
    yield "puzzle"
    phone.press("escape")
    yield "puzzle's menu"
    phone.press("escape", "right", "right", "up", "up", "up", "left", "left")
    phone.wait(2)
    yield "solved"
    phone.open("puzzle_editor")
    yield "puzzle editor"
    phone.tap("Menu")
    yield "puzzle editor's menu"
    phone.press("escape")
    phone.tap("Rules")
    yield "puzzle's rules"
    phone.open("editor_on_a_copy", campaign()[0])
    yield "editor"
    phone.tap("Menu")
    yield "editor's menu"
    phone.press("escape")
    phone.tap("Resize")
    yield "resize"
    phone.app.screens.close()
    phone.app.state.game = ""
    phone.do(open_front_door)
    yield "title"

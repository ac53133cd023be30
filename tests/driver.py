"""Drives the app as a front end does, on a clock of the test's own."""

from dataclasses import replace

from glsnake import Direction
from glsnake.cli import new_app
from glsnake.cli import play as play_command
from glsnake.cli.commands import parse
from glsnake.editor.doors import AllDoors
from glsnake.match import options
from glsnake.match.options import Options
from glsnake.pilot.choose import make_pilot
from glsnake.records.paths import find_paths
from glsnake.screens.launch import new_game
from glsnake.screens.play.phase import Phase
from glsnake.settings.config import load_settings
from glsnake.ui.app import App
from glsnake.ui.keys import STEERING
from glsnake.window import loader
from tests.host import ThreadlessHost


class Driver:
    def __init__(self, mode="classic", *, seed=None, record=None, setup=None, host=None, **flags):
        paths = find_paths()
        settings = load_settings(paths.config)
        chosen = Options(mode, seed=seed, flags=flags, **(setup or {}))
        if seed is None and not chosen.rules().stage:  # A built-in level has a seed of its own.
            chosen = replace(chosen, seed=1)
        self.app = App(host or ThreadlessHost(), AllDoors, paths, settings, Options(), record)
        self.now = 100.0
        new_game(self.app, chosen)
        self.advance()

    @property
    def play(self):
        return self.app.screens.bottom

    @property
    def game(self):
        return self.play.match.game

    @property
    def view(self):
        return self.app.view()

    @property
    def text(self):
        """Every word on the screen."""
        view = self.view
        lines = [part.text for part in view.status] + [view.hint]
        if panel := view.panel:
            items = (item for block in panel.blocks for item in block.items)
            lines += [panel.title, *(f"{item.text} {item.value}" for item in items), panel.note]
        return "\n".join(lines)

    @property
    def heading(self):
        """The first words on a card."""
        return self.view.panel.blocks[0].items[0].text

    def sound(self):
        """What has been asked for since the last call."""
        self.app.play_sound()
        return self.app.host.played.pop()

    def advance(self):
        self.deadline = self.app.advance(self.now)
        while self.app.store.is_asked:
            self.app.attempt(lambda: self.app.store.deliver(wait=True))
            self.deadline = self.app.advance(self.now)

    def press(self, *keys):
        for key in keys:
            self.app.press(key, self.now)
            self.advance()

    def paste(self, text):
        self.app.paste(text, self.now)
        self.advance()

    def point(self, position, touch, right_button=False):
        self.app.point(position, touch, right_button, self.now)
        self.advance()

    def click_beside_the_head(self, dx, dy):
        x, y = self.game.snake.head
        for touch in ("down", "up"):
            self.point((x + 0.5 + dx, y + 0.5 + dy), touch)

    def wait(self, seconds):
        """Let time pass, waking the app at each deadline that it names."""
        end = self.now + seconds
        while self.deadline is not None and self.deadline <= end:
            self.now = max(self.now, self.deadline)
            self.advance()
        self.now = end

    def until(self, condition, most=1_000_000):
        for _ in range(most):
            if condition():
                return
            assert self.deadline is not None, "the app is waiting for a key"
            self.wait(max(0, self.deadline - self.now) + 1e-9)
        raise AssertionError("it never happened")

    def ticks(self, count):
        target = self.game.tick + count
        self.until(lambda: self.game.tick >= target)

    def headings(self, ticks):
        """Where the snake goes on each of the next ticks."""
        found = []
        for _ in range(ticks):
            self.ticks(1)
            found.append(self.game.snake.heading)
        return found

    def to_the_end(self):
        self.until(lambda: self.play.loop.phase is Phase.OVER)

    def eat(self, apples):
        """Steer by keys, as the autopilot would, until so many apples are eaten."""
        game, pilot = self.game, make_pilot("best", 0, 1)
        while game.snake.apples < apples and not game.outcome:
            tick, way = game.tick, pilot(game) or game.snake.heading
            self.press(self.play.match.seats.meaning(way).name.lower())
            self.until(lambda tick=tick: game.tick > tick)

    def crash(self):
        """Go straight on, or turn to the nearest death."""
        game = self.game
        ways = [way for way in Direction if way is not game.snake.back and not game.is_safe(way)]
        self.press(self.play.match.seats.meaning([*ways, game.snake.heading][0]).name.lower())
        self.to_the_end()

    def go_to(self, text):
        """Select the choice that begins with this text, by the arrow keys alone."""
        panel = self.view.panel
        names = [item.text.strip() for item in panel.choices]
        wanted = [n for n, name in enumerate(names) if name.startswith(text)]
        assert wanted, f"no {text} among {names}"
        routes, queue = {panel.selected: ()}, [panel.selected]
        for here in queue:
            for key in ("up", "down") if panel.choices[here].adjust else STEERING:
                there = panel._replace(selected=here).beside(*STEERING[key].delta)
                if there not in routes:
                    routes[there] = (*routes[here], key)
                    queue.append(there)
        self.press(*routes[names.index(text) if text in names else wanted[0]])

    def choose(self, *texts, side=0):
        """Go to each named choice, and press Enter, Right or Left."""
        for text in texts:
            self.go_to(text)
            self.press(("enter", "right", "left")[side])


class Launch(Driver):
    """The app as this command line opens it."""

    def __init__(self, monkeypatch, *words):
        def show(app, open_first_screen):
            self.app = app
            open_first_screen()

        monkeypatch.setattr(play_command, "show", show)
        monkeypatch.setattr(new_app, "WindowHost", ThreadlessHost)
        monkeypatch.setattr(options, "random_seed", lambda: 1)
        monkeypatch.setattr(loader, "has_display", lambda: True)
        play_command.main(parse(words))
        self.now = 100.0
        self.advance()

"""Hosts for tests: like the window's, but they keep their sound and their clipboard."""

from glsnake.window.host import WindowHost
from glsnake.work import SliceWorker


class ThreadedHost(WindowHost):
    def __init__(self):
        super().__init__()
        self.played = []
        self.clipboard = ""

    def play(self, mix):
        self.played.append(mix)

    def copy(self, text, then):
        self.clipboard = text
        then(True)

    def read_clipboard(self, then):
        then(self.clipboard)


class ThreadlessHost(ThreadedHost):
    """As a browser is."""

    def new_worker(self):
        return SliceWorker()


class CharacterHost(ThreadlessHost):
    """As a terminal is."""

    has_pixels = has_own_window = has_pointer = has_key_releases = False

    def __init__(self, room):
        super().__init__()
        self.room = room

"""Hosts for tests: like the window's, but they keep their sound for the test to hear."""

from glsnake.window.host import WindowHost
from glsnake.work import SliceWorker


class ThreadedHost(WindowHost):
    def __init__(self):
        super().__init__()
        self.played = []

    def play(self, mix):
        self.played.append(mix)


class ThreadlessHost(ThreadedHost):
    """As a browser is."""

    def new_worker(self):
        return SliceWorker()


class CharacterHost(ThreadlessHost):
    """As a terminal is."""

    has_pixels = has_pointer = has_key_releases = False

    def __init__(self, room):
        super().__init__()
        self.room = room

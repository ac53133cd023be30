"""A puzzle's solution, played back over the editor."""

from glsnake.match.run import Run
from glsnake.screens.watch import Watch
from glsnake.ui.app import App
from glsnake.ui.status import editor_button
from glsnake.ui.view import Text, View


class SolutionScreen(Watch):
    """A slow replay, in which Left and Right always go one move at a time."""

    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, run)
        self.speed = 0.5

    def press(self, key: str) -> None:
        if self.app.keymap.action(key) in ("left", "right"):
            self.paused = True
        super().press(key)

    def draw(self, view: View) -> None:
        super().draw(view)
        moves = f"Move {self.playback.position} of {self.playback.last}"
        view.status = [Text("Solution", "accent"), Text(moves), editor_button()]
        if not self.app.host.has_pixels:  # Otherwise the timeline has the hint's place.
            space = "{space} pause" if self.lively else "{space} play"
            view.hint = self.app.hint(space + "  {sideways} step")

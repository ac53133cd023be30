"""How the gaps twist looks and sounds."""

from glsnake.field.twists.look import TwistLook
from glsnake.rules.twists.gaps import Gaps


class GapsLook(TwistLook[Gaps]):
    """The chequer is a rule here, so it must be plain to see."""

    name = Gaps.name

    def start(self) -> None:
        self.canvas.bold_chequer = True

"""Gamepads through GLUT, which knows two at most, with their sticks and buttons but no D-pad."""

from itertools import zip_longest

from OpenGL import GLUT

from glsnake.ui.gamepad import BUTTONS, Gamepad, Pads

NEVER = 2**30
"""In milliseconds: how often GLUT should read the pads by itself."""
AT_REST = 0, 0, 0


class GlutPads(Pads):
    """GLUT gives all its devices to one callback, unnamed. Asked by hand, they answer in order."""

    def __init__(self) -> None:
        super().__init__()
        self._pads = [Gamepad(seat, self.events) for seat in range(2)]
        self._answers: list[tuple[int, int, int]] = []
        self._present: bool | None = None
        self._is_first_read = True

    def search(self) -> bool:
        if self._present is None:
            self._present = GLUT.glutDeviceGet(GLUT.GLUT_HAS_JOYSTICK) > 0
            if self._present:
                GLUT.glutJoystickFunc(lambda *answer: self._answers.append(answer[:3]), NEVER)
        return self._present

    def read(self) -> None:
        self._answers.clear()
        GLUT.glutForceJoystickFunc()
        # A pad that is missing gives no answer.
        for pad, answer in zip_longest(self._pads, self._answers[: len(self._pads)]):
            buttons, x, y = answer or AT_REST
            held = {key for bit, key in enumerate(BUTTONS) if buttons & (1 << bit)}
            pad.update(held, x, y, silently=self._is_first_read)
        self._is_first_read = False

"""What people chose as they joined a match: what each steers with, and which snake is whose."""

from typing import NamedTuple

from glsnake.match.run import Notes
from glsnake.rules.rules import MAX_PLAYERS, MAX_SNAKES

MOST_PADS = 16
KEY_SETS = tuple(f"keys{number + 1}" for number in range(MAX_PLAYERS))
"""The first is WASD, or what has taken its place. Then come the arrows, IJKL and 8456."""
PADS = tuple(f"pad{number + 1}" for number in range(MOST_PADS))
USUAL_SKINS = tuple(range(MAX_SNAKES))


class Lineup(NamedTuple):
    """The rules know nothing of it. A run notes it, so that it is resumed and replayed alike."""

    controls: tuple[str, ...] = ()
    """One of KEY_SETS or PADS for each person. With none, each has their seat's keys and pad."""
    skins: tuple[int, ...] = USUAL_SKINS
    """For each seat, which of a theme's snakes it looks like. No two are the same."""

    @classmethod
    def from_notes(cls, notes: Notes, people: int) -> "Lineup":
        """The notes come from a file, so what makes no sense is passed over."""
        controls = str(notes.get("controls", "")).split()
        if not len(controls) == len({*controls} & {*KEY_SETS, *PADS}) == people:
            controls = []
        skins = str(notes.get("skins", "")).split()
        if sorted(skins) != [str(skin) for skin in USUAL_SKINS]:
            return cls(tuple(controls))
        return cls(tuple(controls), tuple(map(int, skins)))

    def notes(self) -> Notes:
        notes: Notes = {}
        if self.controls:
            notes["controls"] = " ".join(self.controls)
        if self.skins != USUAL_SKINS:
            notes["skins"] = " ".join(map(str, self.skins))
        return notes

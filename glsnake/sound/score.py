"""The notes of every `Cue`. `notes` explains the notation.

An effect's volumes add up to 0.27 at most and a tune's to 0.15, so that the mixer can play
three effects over the tune without clipping.
"""

from glsnake.sound.cues import Cue, GameCue
from glsnake.sound.notes import BELL, NOISE, SAW, SQUARE, TRIANGLE, Sound, Voice

# Good news rises and bad news falls. What is heard most often is shortest.
EFFECTS: dict[str, Sound] = {
    Cue.CRASH: Sound(
        60,
        [
            Voice(NOISE, 0.15, "A5 - - - - - - -", decay=8),
            Voice(SQUARE, 0.12, "A3 F3 D3 A2 - - - -", decay=7),
        ],
    ),
    Cue.KNOCK_OUT: Sound(
        50,
        [
            Voice(NOISE, 0.10, "E6 - A5 - - - - - - -", decay=8),
            Voice(SQUARE, 0.17, "E6 B5 E6 B5 G5 E5 B4 G4 E4 -", decay=5),
        ],
    ),
    Cue.ALARM: Sound(110, [Voice(SAW, 0.22, "A5 E5 . A5 E5 . A5 E5")]),
    Cue.SPIKES: Sound(
        40,
        [
            Voice(NOISE, 0.12, "C7 G6 - - - -", decay=14),
            Voice(SQUARE, 0.12, "B5 F4 - - - -", decay=10),
        ],
    ),
    Cue.JOIN: Sound(45, [Voice(SQUARE, 0.16, "C5 G5 C6 -", decay=10)]),
    Cue.WIN: Sound(
        95,
        [
            Voice(SQUARE, 0.16, "E5 G5 C6 . F5 A5 C6 . B5 D6 C6 - - - - -"),
            Voice(TRIANGLE, 0.11, "C4 -  -  . F4 -  -  . G4 -  E4 - - - - -"),
        ],
    ),
    Cue.RECORD: Sound(
        70,
        [
            Voice(SQUARE, 0.16, "G5 G5 C6 - D6 D6 E6 - G6 - - - - -"),
            Voice(TRIANGLE, 0.11, "E4 E4 G4 - B4 B4 C5 - E5 - - - - -"),
        ],
    ),
    Cue.COUNT: Sound(60, [Voice(SQUARE, 0.16, "G4 -")]),
    Cue.GO: Sound(60, [Voice(SQUARE, 0.18, "G5 - - - -")]),
    Cue.MOVE: Sound(30, [Voice(TRIANGLE, 0.16, "E5", decay=30)]),
    Cue.STEP: Sound(30, [Voice(TRIANGLE, 0.14, "A4", decay=30)]),
    Cue.BUMP: Sound(45, [Voice(SQUARE, 0.12, "E3 C3", decay=22)]),
    Cue.SELECT: Sound(40, [Voice(TRIANGLE, 0.22, "E5 A5 -", decay=12)]),
    Cue.BACK: Sound(40, [Voice(TRIANGLE, 0.22, "E5 A4 -", decay=12)]),
    Cue.REWIND: Sound(22, [Voice(SAW, 0.14, "A5 E5 C5 G5 D5 B4 F5 C5 A4")]),
    Cue.PORTAL: Sound(20, [Voice(TRIANGLE, 0.22, "C4 F#4 D4 A#4 F#4 D5 A#4 F#5 D5 A#5")]),
    Cue.LEVEL: Sound(
        80,
        [
            Voice(SQUARE, 0.16, "C5 E5 G5 C6 - G5 C6 - - -"),
            Voice(TRIANGLE, 0.11, "C4 -  -  E4 - -  G4 - - -"),
        ],
    ),
    Cue.ROUND: Sound(
        75,
        [
            Voice(SQUARE, 0.16, "G5 . G5 A5 C6 - - -"),
            Voice(TRIANGLE, 0.11, "G3 . G3 F4 E4 - - -"),
        ],
    ),
    Cue.PATTERN: Sound(55, [Voice(BELL, 0.24, "F5 A5 C6 E6 G5 B5 D6 G6 - - - -", decay=6)]),
    # The better the medal, the further its chime climbs.
    Cue.BRONZE: Sound(75, [Voice(BELL, 0.26, "G4 C5 E5 - - - -", decay=5)]),
    Cue.SILVER: Sound(75, [Voice(BELL, 0.26, "G4 C5 E5 G5 C6 - - - -", decay=5)]),
    Cue.GOLD: Sound(
        75,
        [
            Voice(BELL, 0.18, "G4 C5 E5 G5 C6 E6 G6 - E6 G6 - - - - -", decay=4),
            Voice(TRIANGLE, 0.09, "C4 -  -  E4 -  -  G4 - -  C5 - - - - -"),
        ],
    ),
    Cue.STAR: Sound(50, [Voice(BELL, 0.26, "G5 C6 - - -", decay=7)]),
    Cue.STAR2: Sound(50, [Voice(BELL, 0.26, "C6 E6 - - -", decay=7)]),
    Cue.STAR3: Sound(50, [Voice(BELL, 0.26, "E6 G6 - - - - -", decay=7)]),
}


def sound_of(cue: str) -> Sound | None:
    """The notes of a Cue or a GameCue."""
    return cue.sound if isinstance(cue, GameCue) else EFFECTS.get(cue)

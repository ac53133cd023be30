"""The notes of every `Cue`. `notes` explains the notation.

The volumes put each effect above all of a lower `Rank`, as a laptop's speaker plays them: it has
little below 300 Hz, which is D4. The tests measure that.
"""

from glsnake.sound.cues import Cue, GameCue
from glsnake.sound.notes import BELL, NOISE, SAW, SQUARE, TRIANGLE, Rank, Sound, Voice

# Good news rises and bad news falls. What is heard most often is shortest.
EFFECTS: dict[str, Sound] = {
    Cue.CRASH: Sound(
        60,
        [
            Voice(NOISE, 0.295, "A6 - - - - - - -", decay=5),
            Voice(SQUARE, 0.235, "D5 A#4 F4 D4 - - - -", decay=5),
        ],
        Rank.CRASH,
    ),
    Cue.KNOCK_OUT: Sound(
        50,
        [
            Voice(NOISE, 0.16, "E6 - A5 - - - - - - -", decay=8),
            Voice(SQUARE, 0.27, "E6 B5 E6 B5 G5 E5 B4 G4 E4 -", decay=5),
        ],
        Rank.CRASH,
    ),
    Cue.ALARM: Sound(110, [Voice(SAW, 0.24, "A5 E5 . A5 E5 . A5 E5")], Rank.WARNING),
    Cue.SPIKES: Sound(
        40,
        [
            Voice(NOISE, 0.16, "C7 G6 - - - -", decay=14),
            Voice(SQUARE, 0.16, "B5 F4 - - - -", decay=10),
        ],
        Rank.WARNING,
    ),
    Cue.JOIN: Sound(45, [Voice(SQUARE, 0.10, "C5 G5 C6 -", decay=10)]),
    Cue.WIN: Sound(
        95,
        [
            Voice(SQUARE, 0.23, "E5 G5 C6 . F5 A5 C6 . B5 D6 C6 - - - - -"),
            Voice(TRIANGLE, 0.155, "C4 -  -  . F4 -  -  . G4 -  E4 - - - - -"),
        ],
        Rank.JINGLE,
    ),
    Cue.RECORD: Sound(
        70,
        [
            Voice(SQUARE, 0.20, "G5 G5 C6 - D6 D6 E6 - G6 - - - - -"),
            Voice(TRIANGLE, 0.14, "E4 E4 G4 - B4 B4 C5 - E5 - - - - -"),
        ],
        Rank.JINGLE,
    ),
    Cue.COUNT: Sound(60, [Voice(SQUARE, 0.105, "G4 -")]),
    Cue.GO: Sound(60, [Voice(SQUARE, 0.105, "G5 - - - -")]),
    Cue.MOVE: Sound(30, [Voice(TRIANGLE, 0.165, "E5", decay=30)], Rank.CLICK),
    Cue.STEP: Sound(30, [Voice(TRIANGLE, 0.155, "A4", decay=30)], Rank.CLICK),
    Cue.BUMP: Sound(45, [Voice(SQUARE, 0.115, "E4 C4", decay=22)], Rank.CLICK),
    Cue.SELECT: Sound(40, [Voice(TRIANGLE, 0.11, "E5 A5 -", decay=12)], Rank.CLICK),
    Cue.BACK: Sound(40, [Voice(TRIANGLE, 0.115, "E5 A4 -", decay=12)], Rank.CLICK),
    Cue.REWIND: Sound(22, [Voice(SAW, 0.14, "A5 E5 C5 G5 D5 B4 F5 C5 A4")]),
    Cue.PORTAL: Sound(20, [Voice(TRIANGLE, 0.135, "C4 F#4 D4 A#4 F#4 D5 A#4 F#5 D5 A#5")]),
    Cue.LEVEL: Sound(
        80,
        [
            Voice(SQUARE, 0.19, "C5 E5 G5 C6 - G5 C6 - - -"),
            Voice(TRIANGLE, 0.13, "C4 -  -  E4 - -  G4 - - -"),
        ],
        Rank.JINGLE,
    ),
    Cue.ROUND: Sound(
        75,
        [
            Voice(SQUARE, 0.175, "G5 . G5 A5 C6 - - -"),
            Voice(TRIANGLE, 0.12, "G3 . G3 F4 E4 - - -"),
        ],
        Rank.JINGLE,
    ),
    Cue.PATTERN: Sound(
        55, [Voice(BELL, 0.235, "F5 A5 C6 E6 G5 B5 D6 G6 - - - -", decay=6)], Rank.JINGLE
    ),
    # The better the medal, the further its chime climbs.
    Cue.BRONZE: Sound(75, [Voice(BELL, 0.21, "G4 C5 E5 - - - -", decay=5)], Rank.JINGLE),
    Cue.SILVER: Sound(75, [Voice(BELL, 0.235, "G4 C5 E5 G5 C6 - - - -", decay=5)], Rank.JINGLE),
    Cue.GOLD: Sound(
        75,
        [
            Voice(BELL, 0.26, "G4 C5 E5 G5 C6 E6 G6 - E6 G6 - - - - -", decay=4),
            Voice(TRIANGLE, 0.13, "C4 -  -  E4 -  -  G4 - -  C5 - - - - -"),
        ],
        Rank.JINGLE,
    ),
    Cue.STAR: Sound(50, [Voice(BELL, 0.215, "G5 C6 - - -", decay=7)], Rank.JINGLE),
    Cue.STAR2: Sound(50, [Voice(BELL, 0.235, "C6 E6 - - -", decay=7)], Rank.JINGLE),
    Cue.STAR3: Sound(50, [Voice(BELL, 0.26, "E6 G6 - - - - -", decay=7)], Rank.JINGLE),
}


def sound_of(cue: str) -> Sound | None:
    """The notes of a Cue or a GameCue."""
    return cue.sound if isinstance(cue, GameCue) else EFFECTS.get(cue)

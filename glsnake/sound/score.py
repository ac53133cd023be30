"""The effects, as notes. `synth` explains the notation.

An effect's volumes add up to 0.27 at most and a tune's to 0.15, so that the mixer can play
three effects over the tune without clipping.
"""

from glsnake.sound.synth import BELL, NOISE, SAW, SQUARE, TRIANGLE, Sound, Voice

# Good news rises and bad news falls. What is heard most often is shortest.
EFFECTS: dict[str, Sound] = {
    "bonus": Sound(45, [Voice(SQUARE, 0.20, "C5 G5 E5 C6 G5 E6 - - -", decay=9)]),
    "poison": Sound(
        90,
        [
            Voice(SAW, 0.16, "F#4 F4 D#4 D4 B3 - - -"),
            Voice(SQUARE, 0.10, "C4  B3 A3  G#3 F3 - - -"),
        ],
    ),
    "shrink": Sound(35, [Voice(TRIANGLE, 0.26, "E6 C6 A5 E5 C5 A4 -")]),
    "slow": Sound(60, [Voice(TRIANGLE, 0.26, "G5 E5 - C5 - - G4 - - - -")]),
    "double": Sound(50, [Voice(SQUARE, 0.20, "D5 A5 . D6 A5 D6 - -", decay=10)]),
    "crash": Sound(
        60,
        [
            Voice(NOISE, 0.15, "A5 - - - - - - -", decay=8),
            Voice(SQUARE, 0.12, "A3 F3 D3 A2 - - - -", decay=7),
        ],
    ),
    "win": Sound(
        95,
        [
            Voice(SQUARE, 0.16, "E5 G5 C6 . F5 A5 C6 . B5 D6 C6 - - - - -"),
            Voice(TRIANGLE, 0.11, "C4 -  -  . F4 -  -  . G4 -  E4 - - - - -"),
        ],
    ),
    "record": Sound(
        70,
        [
            Voice(SQUARE, 0.16, "G5 G5 C6 - D6 D6 E6 - G6 - - - - -"),
            Voice(TRIANGLE, 0.11, "E4 E4 G4 - B4 B4 C5 - E5 - - - - -"),
        ],
    ),
    "count": Sound(60, [Voice(SQUARE, 0.16, "G4 -")]),
    "go": Sound(60, [Voice(SQUARE, 0.18, "G5 - - - -")]),
    "move": Sound(30, [Voice(TRIANGLE, 0.16, "E5", decay=30)]),
    "select": Sound(40, [Voice(TRIANGLE, 0.22, "E5 A5 -", decay=12)]),
    "back": Sound(40, [Voice(TRIANGLE, 0.22, "E5 A4 -", decay=12)]),
    "rewind": Sound(22, [Voice(SAW, 0.14, "A5 E5 C5 G5 D5 B4 F5 C5 A4")]),
    "portal": Sound(20, [Voice(TRIANGLE, 0.22, "C4 F#4 D4 A#4 F#4 D5 A#4 F#5 D5 A#5")]),
    "block": Sound(
        50, [Voice(TRIANGLE, 0.18, "G3 C3 - -", decay=12), Voice(NOISE, 0.08, ". C3 - -", decay=20)]
    ),
    "warp": Sound(22, [Voice(BELL, 0.22, "C6 G5 D5 G4 D5 G5 C6 G6 - -", decay=10)]),
    "unlock": Sound(
        50,
        [
            Voice(NOISE, 0.08, "A6 .  A6 .  .  . . .", decay=50),
            Voice(BELL, 0.19, ".  .  B5 D6 G6 - - -", decay=9),
        ],
    ),
    "push": Sound(
        45, [Voice(NOISE, 0.10, "E3 -", decay=14), Voice(TRIANGLE, 0.12, "A2 B2", decay=10)]
    ),
    "open": Sound(
        50,
        [
            Voice(NOISE, 0.09, "E5 -  .  .  . .", decay=25),
            Voice(SQUARE, 0.17, ".  E5 G5 C6 - -", decay=10),
        ],
    ),
    "fuse": Sound(
        50,
        [
            Voice(NOISE, 0.09, "A7 -  -   -  -", decay=6),
            Voice(SQUARE, 0.14, "A5 D#6 A5 D#6 -", decay=12),
        ],
    ),
    "blast": Sound(
        70,
        [
            Voice(NOISE, 0.16, "E4 C3 -  -  - - - -", decay=6),
            Voice(TRIANGLE, 0.11, "E3 B2 F2 C2 - - - -", decay=6),
        ],
    ),
    "dizzy": Sound(45, [Voice(TRIANGLE, 0.24, "E5 G#5 C6 G#5 D5 F#5 A#5 F#5 C5 E5 G#5 E5 -")]),
    "stone": Sound(
        40, [Voice(NOISE, 0.09, "G4 . .", decay=30), Voice(BELL, 0.15, "D4 G3 -", decay=18)]
    ),
    "crumble": Sound(40, [Voice(NOISE, 0.17, "A4 E4 . F4 C4 . G3 -", decay=22)]),
    "flip": Sound(28, [Voice(TRIANGLE, 0.22, "C5 E5 A5 . A5 E5 C5 -", decay=10)]),
    "level": Sound(
        80,
        [
            Voice(SQUARE, 0.16, "C5 E5 G5 C6 - G5 C6 - - -"),
            Voice(TRIANGLE, 0.11, "C4 -  -  E4 - -  G4 - - -"),
        ],
    ),
    "round": Sound(
        75,
        [
            Voice(SQUARE, 0.16, "G5 . G5 A5 C6 - - -"),
            Voice(TRIANGLE, 0.11, "G3 . G3 F4 E4 - - -"),
        ],
    ),
    "pattern": Sound(55, [Voice(BELL, 0.24, "F5 A5 C6 E6 G5 B5 D6 G6 - - - -", decay=6)]),
    # The better the medal, the further its chime climbs.
    "bronze": Sound(75, [Voice(BELL, 0.26, "G4 C5 E5 - - - -", decay=5)]),
    "silver": Sound(75, [Voice(BELL, 0.26, "G4 C5 E5 G5 C6 - - - -", decay=5)]),
    "gold": Sound(
        75,
        [
            Voice(BELL, 0.18, "G4 C5 E5 G5 C6 E6 G6 - E6 G6 - - - - -", decay=4),
            Voice(TRIANGLE, 0.09, "C4 -  -  E4 -  -  G4 - -  C5 - - - - -"),
        ],
    ),
}


def _ladder(cue: str, step: int, voice: Voice, rungs: str) -> dict[str, Sound]:
    """`cue`, `cue2`, `cue3` and so on, each higher than the last."""
    return {
        f"{cue}{number if number > 1 else ''}": Sound(step, [voice._replace(notes=notes)])
        for number, notes in enumerate(rungs.split("|"), 1)
    }


EFFECTS |= _ladder(
    "apple",
    40,
    Voice(SQUARE, 0.20, "", decay=14),
    "G5 C6 - | A5 D6 - | B5 E6 - | C6 F6 - | D6 G6 - | E6 A6 - | G6 B6 - | G6 C7 -",
)
EFFECTS |= _ladder(
    "star", 50, Voice(BELL, 0.26, "", decay=7), "G5 C6 - - - | C6 E6 - - - | E6 G6 - - - - -"
)

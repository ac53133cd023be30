"""A tune for each scenery, and one for puzzles. Each one's last bar leads to its first.

A tune's volumes add up to 0.15 at most, which leaves room for the effects.
"""

from glsnake.sound.notes import BELL, NOISE, SAW, SQUARE, TRIANGLE, Sound, Voice

# A stroll in C major.
_GARDEN_MELODY = """
    E5 -  G5 E5 D5 -  C5 -  | A4 -  C5 E5 -  -  .  .  |
    F5 -  A5 F5 E5 -  C5 -  | D5 -  B4 G4 -  -  .  .  |
    E5 -  G5 E5 D5 -  C5 -  | B4 -  E5 G5 -  -  .  E5 |
    A5 -  G5 F5 D5 -  B4 D5 | C5 -  -  -  .  .  .  .  |
    .  C5 F5 G5 A5 -  F5 -  | .  B4 D5 F5 G5 -  D5 -  |
    .  B4 E5 F5 G5 -  B5 G5 | A5 -  E5 C5 -  -  .  .  |
    F5 -  E5 D5 A4 -  D5 F5 | G5 -  F5 D5 B4 -  G4 -  |
    C5 -  E5 G5 E5 -  C5 A4 | D5 -  -  -  B4 -  .  .  |
"""
_GARDEN_OFFBEATS = """
    .  E4 .  G4 .  E4 .  G4 | .  E4 .  A4 .  E4 .  C4 |
    .  F4 .  A4 .  F4 .  A4 | .  D4 .  B3 .  D4 .  F4 |
    .  E4 .  G4 .  E4 .  G4 | .  E4 .  G4 .  E4 .  G4 |
    .  F4 .  A4 .  G4 .  F4 | .  E4 .  G4 .  E4 .  C4 |
    .  F4 .  C4 .  F4 .  A4 | .  G4 .  D4 .  G4 .  B4 |
    .  G4 .  B3 .  E4 .  G4 | .  E4 .  A4 .  E4 .  C4 |
    .  F4 .  A4 .  F4 .  A4 | .  D4 .  G4 .  D4 .  B3 |
    .  E4 .  G4 .  E4 .  C4 | .  F4 .  A4 .  G4 .  F4 |
"""
_GARDEN_BASS = """
    C3 -  -  .  G3 -  C3 -  | A2 -  -  .  E3 -  A2 -  |
    F3 -  -  .  C3 -  F3 -  | G3 -  -  .  D3 -  B2 -  |
    C3 -  -  .  G3 -  C3 -  | E3 -  -  .  B2 -  E3 -  |
    F3 -  -  .  G3 -  G2 -  | C3 -  -  .  G3 -  E3 -  |
    F3 -  -  .  C3 -  F3 -  | G3 -  -  .  D3 -  G3 -  |
    E3 -  -  .  B2 -  E3 -  | A2 -  -  .  E3 -  C3 -  |
    D3 -  -  .  F3 -  D3 -  | G3 -  -  .  D3 -  B2 -  |
    C3 -  -  .  A2 -  E3 -  | D3 -  -  .  G2 -  B2 -  |
"""

# A boat song in G major, rocking in six-eight.
_SEA_MELODY = """
    B4  -  D5 G5  -  -  | F#5 -  E5 D5  -  -  | E5 -  G5 E5 -  C5 | D5  -  -  -   .  .   |
    B4  -  D5 G5  -  A5 | B5  -  G5 E5  -  -  | C5 -  E5 A5 -  G5 | F#5 -  -  -   .  D5  |
    E5  -  -  G5  E5 C5 | D5  -  -  G5  D5 B4 | C5 -  B4 A4 -  E5 | D#5 -  -  F#5 -  .   |
    G5  -  F#5 E5 -  B4 | C5  -  E5 G5  -  E5 | D5 -  B4 A4 -  D5 | G4  -  -  -   .  A4  |
"""
_SEA_RIPPLES = """
    .   D4 G4  B4 G4 D4 | .  D4 F#4 A4 F#4 D4 | .  E4 G4 C5 G4 E4 | .  D4  F#4 A4 F#4 D4  |
    .   D4 G4  B4 G4 D4 | .  E4 G4  B4 G4  E4 | .  C4 E4 A4 E4 C4 | .  D4  F#4 A4 F#4 D4  |
    .   E4 G4  C5 G4 E4 | .  D4 G4  B4 G4  D4 | .  C4 E4 A4 E4 C4 | .  D#4 F#4 B4 F#4 D#4 |
    .   E4 G4  B4 G4 E4 | .  E4 G4  C5 G4  E4 | .  D4 G4 .  D4 F#4 | . B3  D4  G4 D4  B3  |
"""
_SEA_BASS = """
    G2 - - D3 - - | D3 - - A2 - - | C3 - - G2 - - | D3 - - F#3 - - |
    G3 - - D3 - - | E3 - - B2 - - | A2 - - C3 - - | D3 - - A2  - - |
    C3 - - G3 - - | B2 - - D3 - - | A2 - - C3 - - | B2 - - D#3 - - |
    E3 - - B2 - - | C3 - - E3 - - | D3 - - D3 - - | G2 - - D3  - - |
"""

# Slow bells in F Lydian, over a turning figure.
_STARS_MELODY = """
    A5 - -  -  C6 - E6 - | D6 - -  -  B5 - -  -  | A5 - -  -  G5 - E5 - | G5 - - - -  - .  . |
    A5 - -  -  C6 - E6 - | G6 - -  -  D6 - B5 -  | C6 - B5 -  A5 - E5 - | B5 - - - -  - .  . |
    F5 - A5 -  D6 - -  - | E5 - G5 -  B5 - -  -  | F5 - A5 -  C6 - E6 - | D6 - - - B5 - G5 - |
    E6 - -  -  C6 - A5 - | B5 - -  -  G5 - E5 -  | F5 - -  -  A5 - D5 - | G5 - - - -  - .  . |
"""
_F, _G = "F4 C5 A4 E5 F4 C5 A4 C5 | ", "G4 D5 B4 D5 G4 D5 B4 A4 | "
_A, _E = "E4 C5 A4 E5 E4 C5 A4 C5 | ", "E4 B4 G4 D5 E4 B4 G4 B4 | "
_D = "D4 A4 F4 C5 D4 A4 F4 A4 | "
_STARS_ORBIT = "".join((_F, _G, _F, _E, _F, _G, _A, _E, _D, _E, _F, _G, _A, _E, _D, _G))
_STARS_BASS = "".join(f"{root}3 - - - - - - - | " for root in "FFFEFGAEDEFGAEDG")

# A snake charmer's pipe in the Phrygian dominant on E, over a drone and a hand drum.
_TEMPLE_MELODY = """
    E5 -  F5 G#5 A5 -   G#5 F5 | E5  -  -  -   .  B4 C5  D5 |
    F5 -  E5 D5  C5 -   D5  F5 | E5  -  -  -   .  .  .   .  |
    E5 -  F5 G#5 A5 -   B5  C6 | B5  -  A5 G#5 A5 -  .   E5 |
    F5 A5 G#5 F5 E5 D5  F5  -  | E5  -  -  -   .  .  .   .  |
    A4 -  C5 E5  A5 -   E5  C5 | D5  -  F5 A5  -  F5 D5  -  |
    C5 -  F5 A5  C6 B5  A5  F5 | G#5 -  -  -   B5 -  .   .  |
    A5 -  G#5 A5 E5 -   C5  E5 | F5  -  E5 F5  D5 -  A4  D5 |
    C5 D5 F5 E5  D5 C5  A4  F4 | G#4 -  B4 -   E5 -  .   .  |
"""
_FIFTHS = {"E": "B2", "D": "A2", "A": "E3", "F": "C3"}
_TEMPLE_BASS = "".join(
    f"{root}3 - . {root}3 {_FIFTHS[root]} - {root}3 . | " for root in "EEDEEADEADFEADFE"
)
_TEMPLE_DRUM = "C3 . . A5 . A5 C4 . | C3 . . A5 C4 . A5 A5 | " * 8

# Quiet, for thinking, in D major. It takes over a minute and a half to come round.
_PUZZLE_MELODY = """
    .   .   F#5 -   A5  -   -   -   | .   .   E5  -   D5  -   B4  -   |
    .   .   D5  -   G5  -   F#5 -   | E5  -   -   -   -   -   .   .   |
    .   .   F#5 -   A5  -   D6  -   | C#6 -   -   -   A5  -   -   -   |
    B5  -   -   A5  G5  -   D5  -   | E5  -   -   -   .   .   .   .   |
    .   .   .   .   D5  -   F#5 -   | B5  -   -   -   -   -   G5  -   |
    A5  -   F#5 -   D5  -   -   -   | .   .   .   .   C#5 -   E5  -   |
    D5  -   -   -   .   .   B4  D5  | G5  -   -   -   B5  -   -   -   |
    G5  -   E5  -   C#5 -   E5  -   | D5  -   -   -   -   -   .   .   |
    .   .   B5  -   D6  -   B5  -   | A5  -   -   -   .   .   E5  -   |
    .   .   A5  -   C#6 -   A5  -   | F#5 -   -   -   -   -   .   .   |
    .   .   G5  -   B5  -   E6  -   | D6  -   -   -   A5  -   -   -   |
    B5  -   G5  -   D5  -   G5  -   | A5  -   -   -   -   -   .   .   |
    F#5 -   -   -   .   .   .   .   | .   .   D5  -   F#5 -   -   -   |
    .   .   B4  -   D5  -   G5  -   | F#5 -   -   -   D5  -   .   .   |
    .   .   E5  -   G5  -   B5  -   | A5  -   -   -   F#5 -   -   -   |
    G5  -   -   -   D5  -   B4  -   | C#5 -   -   -   E5  -   .   .   |
"""
_PUZZLE_CHORDS = {
    "D": "D3 - A3 - F#4 - - - | ",
    "e": "E3 - B3 - G4 - - - | ",
    "f": "F#3 - C#4 - A4 - - - | ",
    "G": "G3 - D4 - B3 - - - | ",
    "A": "A2 - E3 - C#4 - - - | ",
    "b": "B2 - F#3 - D4 - - - | ",
}
_PUZZLE_BASS = "".join(_PUZZLE_CHORDS[chord] for chord in "DbGADfGAbGDAbeADGAfbeDGADbGDeDGA")

TUNES = {
    "garden": Sound(
        260,
        [
            Voice(SQUARE, 0.045, _GARDEN_MELODY, decay=2.5),
            Voice(TRIANGLE, 0.030, _GARDEN_OFFBEATS, decay=9),
            Voice(TRIANGLE, 0.070, _GARDEN_BASS, decay=1.5),
        ],
    ),
    "sea": Sound(
        250,
        [
            Voice(TRIANGLE, 0.060, _SEA_MELODY, decay=1.2),
            Voice(BELL, 0.028, _SEA_RIPPLES, decay=7),
            Voice(TRIANGLE, 0.060, _SEA_BASS, decay=1.5),
        ],
    ),
    "stars": Sound(
        270,
        [
            Voice(BELL, 0.052, _STARS_MELODY, decay=2),
            Voice(TRIANGLE, 0.034, _STARS_ORBIT, decay=6),
            Voice(TRIANGLE, 0.060, _STARS_BASS, decay=0.6),
        ],
    ),
    "temple": Sound(
        220,
        [
            Voice(SAW, 0.048, _TEMPLE_MELODY, decay=1.8),
            Voice(TRIANGLE, 0.070, _TEMPLE_BASS, decay=3),
            Voice(NOISE, 0.028, _TEMPLE_DRUM, decay=32),
        ],
    ),
    "puzzle": Sound(
        370,
        [
            Voice(BELL, 0.045, _PUZZLE_MELODY, decay=1.8),
            Voice(TRIANGLE, 0.045, _PUZZLE_BASS, decay=1.6),
        ],
    ),
}

"""Import GNOME Nibbles' `.gnl` levels: a bare grid, in box drawing or the older letters."""

from dataclasses import replace

from glsnake.levels.adapt import clear_steps, turn_starts_from_walls
from glsnake.levels.errors import Excerpt
from glsnake.levels.text import MAX_STARTS, LevelFile, check_size, lines_of, name_from_file
from glsnake.rules.geometry import DIRECTIONS, Cell, Direction, Edges
from glsnake.rules.grid import Grid
from glsnake.rules.level import Level, Portal, Start

EXTENSION = ".gnl"
FLOORS = ".+a "
WALLS = "┃━┗┛┏┓┻┣┫┳╋bcdefghijkl"
RANDOM_PORTAL = "Q"
PORTALS = RANDOM_PORTAL + "RSTUVWXYZ"
EXITS = "rstuvwxyz"
HEADINGS = {
    "▲": Direction.UP,
    "◀": Direction.LEFT,
    "▼": Direction.DOWN,
    "▶": Direction.RIGHT,
    "m": Direction.UP,
    "n": Direction.LEFT,
    "o": Direction.DOWN,
    "p": Direction.RIGHT,
}
MOST_SAMPLES = 5000


def parse(text: str, source: str) -> LevelFile:
    """Read a level of any size; Nibbles' own are 92x66."""
    rows = [line for line in lines_of(text, source) if line.text]
    width = max((len(row.text) for row in rows), default=0)
    height = len(rows)
    check_size(width, height, rows[0] if rows else Excerpt(source))
    walls: set[Cell] = set()
    starts: list[Start] = []
    letters: dict[str, list[Cell]] = {letter: [] for letter in PORTALS + EXITS}
    for y, row in enumerate(rows):
        for x, char in enumerate(row.text):
            if char in WALLS:
                walls.add((x, y))
            elif char in HEADINGS:
                starts.append(Start((x, y), HEADINGS[char]))
            elif char in letters:
                letters[char].append((x, y))
            elif char not in FLOORS:
                raise row.part(x).error(
                    f"{row.part(x, x + 1).quoted} is not part of a Nibbles level",
                    "use . for floor and ━ for a wall, and save the file as UTF-8",
                )
    if len(starts) > MAX_STARTS:
        raise _place(rows, starts[MAX_STARTS].cell).error(
            f"there are over {MAX_STARTS} starts", "remove some"
        )

    portals = [portal for capital in PORTALS if (portal := _portal(capital, letters, rows))]
    _check_room(portals, walls | {start.cell for start in starts}, rows)
    level = Level(
        name_from_file(source),
        width,
        height,
        frozenset(walls),
        tuple(starts),
        tuple(portals),
        edges=Edges.WRAP,
    )
    level, fixed = _fix_random_portal(level)
    level, turned = turn_starts_from_walls(level)
    return LevelFile(level, notes=(*fixed, *turned), imported=True)


def _place(rows: list[Excerpt], cell: Cell) -> Excerpt:
    return rows[cell[1]].part(cell[0])


def _portal(capital: str, letters: dict[str, list[Cell]], rows: list[Excerpt]) -> Portal | None:
    marks = letters[capital]
    exits = letters.get(capital.lower(), [])
    if not marks and not exits:
        return None
    corners = [(x - 1, y - 1) for x, y in marks]  # A letter marks the bottom right of 2x2 cells.
    if (len(marks), len(exits)) == (2, 0):
        return Portal(corners[0], corners[1], 2, 2)
    if (len(marks), len(exits)) == (1, 1):
        return Portal(corners[0], exits[0], 2, 2, one_way=True)
    if len(marks) == 1 and capital == RANDOM_PORTAL:
        return Portal(corners[0], None, 2, 2, one_way=True)
    raise _place(rows, (marks + exits)[-1]).error(
        f"portal {capital} needs two ends, and has {len(marks)} '{capital}' "
        f"and {len(exits)} '{capital.lower()}'",
        "use the capital twice, or once with its small letter as the exit",
    )


def _check_room(portals: list[Portal], taken: set[Cell], rows: list[Excerpt]) -> None:
    for portal in portals:
        for left, top in portal.mouths():
            cells = set(Portal((left, top), None, 2, 2).cells())
            if left < 0 or top < 0 or not taken.isdisjoint(cells):
                raise _place(rows, (left + 1, top + 1)).error(
                    "this portal has no room",
                    "its letter is the bottom right of 2x2 cells, so make the other three floor",
                )
            taken |= cells


def _fix_random_portal(level: Level) -> tuple[Level, list[str]]:
    """Lead the portal that has no exit to the floor cell with most room in all directions."""
    if not level.portals or level.portals[0].exit is not None:
        return level, []
    grid = Grid(level, Edges.WRAP)

    def room_around(cell: Cell) -> int:
        return min(clear_steps(grid, cell, direction) for direction in DIRECTIONS)

    # A sample of the floor keeps this quick on the largest field.
    stride = len(grid.floor) // MOST_SAMPLES + 1
    cells = [grid.cell(square) for square in grid.floor[::stride]]
    landing = max(cells, key=room_around, default=None)
    if landing is None:
        return level, []
    portals = (level.portals[0]._replace(exit=landing), *level.portals[1:])
    x, y = landing
    note = f"portal Q leads to a random cell in Nibbles; here it always leads to {x},{y}"
    return replace(level, portals=portals), [note]

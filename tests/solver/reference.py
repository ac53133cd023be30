"""The rules of a puzzle written a second time, from the manual, with no part of the engine."""

STEPS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}
WON = "won"


class Reference:
    """A state is the body and the pieces. The snake starts as three cells, heading right."""

    def __init__(self, rows, twists):
        cells = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
        self.width, self.height, self.twists = len(rows[0]), len(rows), twists
        self.floor = {cell for cell, letter in cells.items() if letter not in "#1"}
        self.walls = {cell for cell, letter in cells.items() if letter == "#"}
        ends = [cell for cell, letter in cells.items() if letter == "1"]
        self.portals = dict(zip(ends, reversed(ends), strict=True))
        [(x, y)] = [cell for cell, letter in cells.items() if letter == ">"]
        pieces = frozenset(item for item in cells.items() if item[1] in "oxEkLc_")
        self.start = ((x, y), (x - 1, y), (x - 2, y)), pieces

    def par(self):
        layer, seen, moves = [self.start], {self.start}, 0
        while layer:
            moves += 1
            found = {self.move(state, way) for state in layer for way in STEPS} - {None}
            if WON in found:
                return moves
            layer = found - seen
            seen |= found
        return None

    def move(self, state, way):
        """The next state; WON; or None for a move that cannot be made or that loses."""
        (body, pieces), (dx, dy) = state, STEPS[way]
        things = dict(pieces)
        head = body[0][0] + dx, body[0][1] + dy
        for _ in range(2):
            if head in self.portals:
                head = self.portals[head][0] + dx, self.portals[head][1] + dy
        met = things.get(head, ".")
        if head not in self.floor or head == body[1] or met in "xL":
            return None
        staying = body if met == "o" or "gravity" in self.twists else body[:-1]
        if head in staying and not ("gaps" in self.twists and sum(head) % 2):
            return None
        image = self.width - 1 - head[0], self.height - 1 - head[1]
        if "mirror" in self.twists and image in (head, *staying):
            return None
        if met == "c":
            beyond = head[0] + dx, head[1] + dy
            is_centre = (2 * beyond[0] + 1, 2 * beyond[1] + 1) == (self.width, self.height)
            if beyond not in self.floor or beyond in body or things.get(beyond, "_") != "_":
                return None
            if is_centre and "mirror" in self.twists:
                return None
            things[beyond] = "o" if beyond in things else "c"
        if met in "okc":
            del things[head]
        if met == "k":
            things = {cell: name.replace("L", "o") for cell, name in things.items()}
        body = (head, *body) if met == "o" else (head, *body[:-1])
        if met == "o" and "flip" in self.twists:
            body = body[::-1]
        return self.settle(body, things)

    def settle(self, body, things):
        left = set(things.values())
        while True:
            if left.isdisjoint("oLc") and ("E" not in left or things.get(body[0]) == "E"):
                return WON
            lower = tuple((x, y + 1) for x, y in body)
            is_held = any(cell in self.walls or things.get(cell) == "o" for cell in lower)
            if is_held or "gravity" not in self.twists:
                return body, frozenset(things.items())
            if any(things.get(cell) == "x" or cell[1] == self.height for cell in lower):
                return None
            body = lower

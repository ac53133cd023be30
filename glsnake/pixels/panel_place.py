"""Where a panel goes, so that what the player wants to see stays in view."""

from collections.abc import Iterator, Sequence
from itertools import product

from glsnake.ui.drawing import Box
from glsnake.ui.panel import CHOICES, Panel
from glsnake.ui.panel_plan import Metrics, Plan, plan

STEPS = 16
FAVOURITE_STEP = {"dock": STEPS, "bar": STEPS}
"""From the top. Any other panel likes the middle."""
ALWAYS_TOLD = 2
"""The blocks of a card that are never left out."""


def place_panel(
    panel: Panel,
    metrics: Metrics,
    area: Box,
    clear: Sequence[Box],
    worth_seeing: Sequence[Box] = (),
) -> tuple[Plan, Box]:
    """Plan a panel, and choose its place in an area.

    A card or a banner keeps off the first of the `clear` boxes that it can, and hides as little as
    it can of what is `worth_seeing`. If it can keep off none, a card leaves out its last blocks.
    """

    def hidden_by(spot: Box) -> int:
        return len([box for box in worth_seeing if spot.overlaps(box)])

    if panel.place == "banner" and clear:
        _, side = sides(area, clear[0])
        laid, spots = _spots(panel, metrics, side)
        if laid.height <= side.height:
            return laid, min(spots, key=hidden_by)
    if panel.place in ("card", "banner"):
        for version, avoid in product(_ever_shorter(panel), clear):
            laid, spots = _spots(version, metrics, area)
            if free := [spot for spot in spots if not spot.overlaps(avoid)]:
                return laid, min(free, key=hidden_by)
    laid, spots = _spots(panel, metrics, area)
    return laid, next(spots)


def sides(area: Box, avoid: Box) -> tuple[Box, Box]:
    """The room for the logo and the room for a banner, above and below the box to avoid."""
    above = area._replace(height=max(0, avoid.y - area.y))
    below = area._replace(y=avoid.bottom, height=max(0, area.bottom - avoid.bottom))
    return (below, above) if above.height > 1.5 * below.height else (above, below)


def _ever_shorter(panel: Panel) -> Iterator[Panel]:
    yield panel
    told = [block for block in panel.blocks if block.kind not in CHOICES]
    choices = [block for block in panel.blocks if block.kind in CHOICES]
    for count in range(len(told) - 1, ALWAYS_TOLD - 1, -1):
        yield panel._replace(blocks=(*told[:count], *choices))


def _spots(panel: Panel, metrics: Metrics, area: Box) -> tuple[Plan, Iterator[Box]]:
    """The panel's plan, and the places where it could stand, the best first."""
    laid = plan(panel, metrics, area.width, max(1, area.height))
    spare_x, spare_y = max(0, area.width - laid.width), max(0, area.height - laid.height)
    favourite = FAVOURITE_STEP.get(panel.place, STEPS // 2)
    steps = sorted(
        ((x, y) for x in range(0, STEPS + 1, 2) for y in range(STEPS + 1)),
        key=lambda at: 3 * abs(at[0] - STEPS // 2) + abs(at[1] - favourite),
    )
    return laid, (
        Box(area.x + spare_x * x // STEPS, area.y + spare_y * y // STEPS, laid.width, laid.height)
        for x, y in steps
    )

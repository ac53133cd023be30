"""How a brawl's rings look and sound: stripes that warn, and then spikes.

Neither blinks, and each has both light and dark in it, so it stands out from any floor.
"""

from glsnake.art.catalogue import by_theme, declare
from glsnake.art.thing import Role, Thing
from glsnake.art.tiles import Tile
from glsnake.rules.rings import Rings

STRIPES = declare(
    Thing(
        name="stripes",
        role=Role.HAZARD,
        colours=by_theme(
            "default=a01f3c plain=909090 lcd=46572e light=a01f3c contrast=f0e442 night=ffd23c"
        ),
        glyphs="!/",
        rich_glyphs="▞▞",
        gym_number=None,
    )
)
SPIKES = declare(
    Thing(
        name="spikes",
        role=Role.HAZARD,
        colours=by_theme(
            "default=3a1414 plain=707070 lcd=1c2612 light=3a1414 contrast=d55e00 night=d02838"
        ),
        glyphs="AA",
        rich_glyphs="▲▲",
        gym_number=None,
    )
)


def ring_tile(rings: Rings, square: int) -> Tile | None:
    if square in rings.closed:
        return SPIKES.tile
    return STRIPES.tile if square in rings.warned else None

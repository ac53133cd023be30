from glsnake.field.pictures import PICTURES
from glsnake.pixels.picture import draw_picture
from tests.art.eye import DAYLIGHT


def test_every_card_has_an_opaque_picture_of_its_own():
    rasters = {draw_picture(name, DAYLIGHT, 8) for name in PICTURES}
    assert len(rasters) == len(PICTURES)
    assert {(r.width, r.height, *set(r.rgba[3::4])) for r in rasters} == {(48, 32, 255)}

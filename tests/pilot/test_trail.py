from hypothesis import given
from hypothesis import strategies as st

from glsnake.pilot.filler.streets import BORDER, Streets
from glsnake.pilot.filler.trail import Trail
from glsnake.rules.grid import BLOCKED

sides = st.integers(2, 6).map(lambda half: 2 * half)
streets = st.builds(Streets, sides, sides, st.booleans())


def test_the_streets_of_two_blocks():
    clockwise = Streets(4, 4, clockwise=True)
    assert [clockwise[square].round for square in range(8)] == [1, 5, 3, 7, 0, 4, 2, 6]
    assert [clockwise[square].out for square in range(4)] == [BLOCKED, 2, BLOCKED, BLOCKED]
    assert [square for square in range(16) if clockwise[square].corner != BORDER] == [5, 6, 9, 10]


@given(streets, st.randoms(use_true_random=True))
def test_whatever_it_chooses_a_trail_that_stops_shrinking_covers_the_field(streets, random):
    size = 4 * streets.blocks
    body = [random.randrange(size)]
    trail = Trail(streets, body)
    for tick in range(4 * size):
        if len(body) == size:
            break
        square = random.choice(trail.exits())
        assert square not in body
        trail.advance(square)
        body.insert(0, square)
        if tick < 3 * size and random.random() < 0.8:
            body.pop()
            trail.shorten(len(body))
        assert Trail(streets, body).exits() == trail.exits()
    assert sorted(body) == list(range(size))
    assert body[-1] in (streets[body[0]].round, streets[body[0]].out)


@given(streets, st.randoms(use_true_random=True))
def test_the_swept_area_is_the_size_of_the_pocket(streets, random):
    trail = Trail(streets, [random.randrange(4 * streets.blocks)])
    promised = {}
    while len(trail) < 4 * streets.blocks:
        here = streets[trail.head]
        if trail.exits() == [here.out] and trail.on_square[here.round] < 0:
            before = trail.swept_at_corner[streets[here.round].corner]
            pocket = (trail.round_swept + here.round_sweep - before) % streets.blocks
            promised[here.round] = trail.now + 4 * pocket + 1
        if trail.exits() == [here.round] and here.out != BLOCKED and trail.on_square[here.out] < 0:
            before = trail.swept_in_block[streets[here.out].block]
            pocket = (trail.out_swept + here.out_sweep - before) % streets.blocks
            promised[here.out] = trail.now + 4 * pocket + 1
        trail.advance(random.choice(trail.exits()))
    assert {square: trail.on_square[square] for square in promised} == promised


def test_a_body_counts_only_from_where_it_joined_the_streets():
    against_then_with = [7, 3, 2, 1, 5, 9, 8]
    assert len(Trail(Streets(4, 4, clockwise=True), against_then_with)) == 4

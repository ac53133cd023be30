from collections import deque
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glsnake.pilot.filler.streets import BORDER, Streets, layouts
from glsnake.pilot.filler.trail import Trail
from glsnake.rules.grid import BLOCKED
from tests.pilot.games import field

FOUR = field(4, 4).grid
chance = st.randoms(use_true_random=True)


def any_streets(sides):
    grids = st.builds(field, sides, sides, edges=st.sampled_from(["solid", "sides"]))
    return grids.flatmap(lambda rules: st.sampled_from(list(layouts(rules.grid))))


def squares_of(streets):
    return [square for square in range(streets.grid.size) if square not in streets.twins[1:]]


def ways_on(place):
    return {place.round, place.out} - {BLOCKED}


def test_the_streets_of_two_blocks():
    clockwise = Streets(FOUR)
    assert [clockwise[square].round for square in range(8)] == [1, 5, 3, 7, 0, 4, 2, 6]
    assert [clockwise[square].out for square in range(4)] == [BLOCKED, 2, BLOCKED, BLOCKED]
    assert [square for square in range(16) if clockwise[square].corner != BORDER] == [5, 6, 9, 10]


@pytest.mark.parametrize("edges", ["solid", "sides"])
def test_what_the_argument_needs_of_the_streets(edges):
    for width, height in product(range(4, 14), repeat=2):
        grid = field(width, height, edges=edges).grid
        for streets in layouts(grid):
            ways_in = {square: set() for square in squares_of(streets)}
            for square in ways_in:
                for ahead in ways_on(streets[square]):
                    assert grid.distance(square, ahead) == 1
                    ways_in[ahead].add(square)
            # A lone way on is also the only way in; a fork shares its two with one other fork.
            for before in ways_in.values():
                shared = {frozenset(ways_on(streets[at])) for at in before}
                assert [len(ways) for ways in shared] == [len(before)]

            assert bool(streets.twins) is (edges == "solid" and grid.size % 2 == 1)
            if streets.twins:
                inner, twin = streets.twins
                beside = {row[twin] for row in grid.neighbours.values()} - {BLOCKED}
                assert beside == ways_in[inner] | ways_on(streets[inner])


@given(any_streets(st.integers(4, 12)), chance)
def test_whatever_it_chooses_a_strict_trail_that_stops_shrinking_covers_the_field(streets, random):
    squares = squares_of(streets)
    size = len(squares)
    body = [random.choice(squares)]
    trail = Trail(streets, body, strict=True)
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
        if tick % 7 == 0:
            assert set(Trail(streets, body, strict=True).exits()) == set(trail.exits())
    assert sorted(body) == squares
    assert trail.joined == 0
    assert trail.exits() == [body[-1]]


@given(any_streets(st.integers(4, 9)), chance)
def test_whatever_it_cuts_off_a_trail_has_a_way_on_and_then_a_way_everywhere(streets, random):
    squares = squares_of(streets)
    body = deque([random.choice(squares)])
    trail = Trail(streets, body, strict=False)

    def step(square, grows):
        tail = body.pop()
        assert square not in body
        if grows and square != tail:
            body.append(tail)
        body.appendleft(square)
        trail.advance(square)

    for _ in range(random.randrange(6 * len(squares))):
        trail.shorten(max(1, len(body) - 1))
        trail.lenience = random.choice([0, 5, 1000, 1000])
        step(random.choice(trail.exits()), grows=random.random() < 0.2)
    tour_start = trail.now
    for _ in range(6 * len(squares)):
        step(trail.exits()[0], grows=False)
    assert min(trail.on_square[square] for square in squares) > tour_start


@given(any_streets(st.sampled_from([4, 6, 8, 10, 12])), chance)
def test_the_swept_area_is_the_size_of_the_pocket(streets, random):
    trail = Trail(streets, [random.randrange(4 * streets.blocks)], strict=True)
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


@pytest.mark.parametrize("strict", [False, True])
def test_a_body_counts_only_from_where_it_joined_the_streets(strict):
    against_then_with = [7, 3, 2, 1, 5, 9, 8]
    assert Trail(Streets(FOUR), against_then_with, strict).joined == 3

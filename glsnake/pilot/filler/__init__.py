"""The board filler: its method, and why it always finishes. The code begins in filler.py.

Streets (`streets.py`). This is Twan van Laarhoven's idea, which he calls a cell tree. Cut the field
into 2x2 blocks, each a roundabout, all turning the same way. A cell then has two exits at most:
round its block, or out into the next. Any spanning tree of the blocks gives a cycle through them
all.

An odd side leaves a spare row or column, which the street along the border takes in two cells at a
time. Two odd sides leave one cell more, and there is then no cycle through every cell. But the
cells marked `T` are twins: the street can pass through either. The snake takes the one that holds
the apple.

    > v > > > > v        One cycle on the streets of 7x5.
    ^ v ^ < < v <
    ^ > > > ^ > v        The last row and column are spare.
    ^ v < v < T <
    ^ < ^ < ^ < T

Where left and right wrap, the spare row is a ring. One long detour takes it in, with no twins.

The trail (`trail.py`). Two rules keep the free cells in one piece. The head may come back to a
block that the body lies in only by the way it left, or the links between blocks would form a loop.
Likewise it may come back to a corner, the point where four blocks meet, only by the way it left, or
it would cut off a pocket of blocks; the whole border counts as one corner. Each block and corner
holds the time of the head's last visit, so the check takes constant time on any field.

A pocket that the tail is about to open does little harm, and filling it first wastes steps. So the
rules overlook the oldest part of the body: twice the number of free cells to the power 3/4. Where a
meal adds more than one cell, as in `burrow`, the trail is strict and overlooks nothing.

The route (`route.py`). An A* search finds a cheap way to the apple, and counts a body cell as free
from the tick on which the tail leaves it. Steps beside the body and the border are cheap. A step
that the trail would refuse costs the wait that makes it legal, and one that cuts off a pocket costs
the chance that an apple falls there. The pocket's size comes from a running sum along the body. The
search runs again at a fork, five ticks apart at least, and visits 2,500 cells at most.

Why it finishes. The starting body is a straight line, which lies on the streets in one of the two
senses of rotation. The filler takes only the steps that the trail offers, so nothing below depends
on the search.

It cannot crash. Forks come in pairs that share two exits, and no other street leads to those. When
the head is at a fork, the body can have entered an exit only from the other fork, and it lies there
once at most. So one exit is free, or holds the tail. Likewise for a lone exit, which no other
street leads to. The tail's cell is safe: no food lies under it, so the tail moves on.

It always gets its next meal. After as many ticks without one as the field has cells, it stops
searching, and from its second visit to a fork takes the exit that it left longer ago. That one is
always safe. The two exits of a pair then get equal shares of the pair's visits, and the streets are
connected, so in the long run every cell is visited equally often, the apple's included.

Twins count as one cell in both arguments. The only danger is to eat on one while the tail is on the
other, so the snake then follows its tail and comes back. In the long run a lap from twin to twin
averages all the cells but one, so a shorter snake will arrive with its tail out of the way. A snake
of just that length has one apple left, and eats it to win.

A strict trail cannot count on the tail, which may stand still for many ticks. Its two rules say
that the links it uses between blocks form no loop, and that those it has passed by leave every
block connected. So the links extend to a spanning tree, and the body lies on a cycle through every
cell. The next cell of that cycle is free until the field is full, and stepping on it keeps both
rules. When hungry, it pretends that its tail stands still, and so must visit every free cell.

The arguments hold from any position that the filler itself reached, so they survive saving and
rewinding. `tests/pilot/test_filler.py` plays every size from 4x4 to 13x13, and
`tests/pilot/test_trail.py` checks on each what the arguments assume of the streets.
"""

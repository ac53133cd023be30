"""The game, one tick at a time. A game is its rules, a seed and the turns taken."""

from collections.abc import Mapping
from copy import copy, deepcopy
from enum import StrEnum
from random import SystemRandom
from typing import TypeVar

from glsnake.errors import RulesError, check_range
from glsnake.rules.board import FOOD, SNAKE, SOLID, Board
from glsnake.rules.brawl import judge_meeting, turn_into_apples
from glsnake.rules.copying import shallow_copy
from glsnake.rules.events import Event, EventKind
from glsnake.rules.fairness import keep_a_way_out
from glsnake.rules.food import Food
from glsnake.rules.geometry import Cell, Direction, Edges
from glsnake.rules.grid import BLOCKED
from glsnake.rules.meetings import Targets, heads_met, knocked_out_by
from glsnake.rules.puzzle import start_puzzle
from glsnake.rules.puzzle.body import puzzle_snake
from glsnake.rules.puzzle.pieces import Pieces
from glsnake.rules.rings import Rings
from glsnake.rules.rooms import Rooms
from glsnake.rules.rules import Rules
from glsnake.rules.snake import Cause, Crash, Meal, Snake, starting_snakes
from glsnake.rules.spawner import Spawner
from glsnake.rules.twists import start_twists
from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.world import World

T = TypeVar("T")


class Outcome(StrEnum):
    """How a game ended for its first snake."""

    WON = "won"
    LOST = "lost"
    DRAW = "draw"


Position = tuple[tuple[int, ...], bytes, int, Outcome | None, Crash | None]
"""A puzzle's snapshot: the body, its links, the pieces, and how it has ended, if it has."""


def random_seed() -> int:
    """A seed short enough to read out to a friend."""
    return SystemRandom().randrange(1_000_000)


class Game:
    """One game of Snake. The same rules, seed and turns always give the same game."""

    # Without slots, Python 3.11 steps a game half as fast once it has been pickled or copied.
    __slots__ = (  # noqa: RUF023
        "rules", "seed", "grid", "board", "snakes", "snake", "tick", "interval", "elapsed",
        "outcome", "winner", "_living", "_log", "_meals", "_full_speed", "_timed", "spawner",
        "food", "world", "twists", "_aiming", "_judging", "_moving", "_best",
        "keeps_a_way_out", "_rooms", "_is_plain", "pieces", "_restoring", "rings",
        "__dict__", "__weakref__",
    )  # fmt: skip

    def __init__(self, rules: Rules, seed: int | None = None) -> None:
        self.rules = rules
        self.seed = random_seed() if seed is None else seed
        self.grid = rules.grid
        self.board = Board(self.grid)
        if rules.puzzle:
            self.snakes = [puzzle_snake(self.grid)]
        else:
            self.snakes = starting_snakes(self.grid, rules.starts, rules.length)
        self.snake = self.snakes[0]
        self.tick = 0
        self.interval: float = rules.interval
        """Milliseconds to the next tick."""
        self.elapsed: float = 0
        """Game time in milliseconds: the sum of the ticks' intervals."""
        self.outcome: Outcome | None = None
        """The first snake's; None while the game runs."""
        self.winner: Snake | None = None
        self._best: list[Snake] = []
        """Once the game has ended: the winner, or those that have drawn."""
        self._living = list(self.snakes)
        self._log: list[Event] = []
        self._meals = 0
        self._full_speed: float = rules.interval
        self._timed = bool(rules.specials or rules.food_period or rules.tick_limit)

        for snake in self.snakes:
            for square in snake.body:
                self.board.put(square, SNAKE)
        self.spawner = Spawner(rules.diet, self.seed, self.grid, self.board, self._log)
        self.food: Mapping[Cell, Food] = self.spawner.food
        self.world = World(
            self.grid, self.board, self.snake, self.spawner, self._log, rules.revision
        )
        self.rings = Rings(rules.first_ring, rules.ring_period) if rules.brawl else None
        if rules.puzzle:
            self._set_twists(start_puzzle(rules.puzzle.twists, self.world))
        else:
            self._set_twists(start_twists(rules.twists, self.world, self.seed))
        self.keeps_a_way_out = rules.revision >= 1 and rules.chance_can_trap
        self._rooms: Rooms | None = None
        if rules.revision >= 1 and rules.has_rooms:
            self._rooms = Rooms(self.world, self.twists)
            self._rooms.shut_those_left_by(self.snakes)
        self._is_plain = not (self._timed or self.twists or self._rooms or self.rings)
        if not rules.puzzle:
            self.place_again()
        if self.keeps_a_way_out:
            keep_a_way_out(self, self.snakes, 0)
        self._log.clear()

    def step(self, turn: Direction | None = None, *others: Direction | None) -> None:
        """Play one tick, with one turn per snake. None goes straight on, and so does a reversal.

        In a puzzle, a reversal is no move at all. A game that has ended stays as it is.
        """
        if self.outcome is not None:
            return

        # Steer.
        if others:
            self._steer_others(others)
        if turn is not None and turn is not self.snake.heading:
            self._steer(self.snake, turn)
            if self.pieces and turn is not self.snake.heading:
                return
        self.tick += 1
        self.elapsed += self.interval
        board = self.board
        board.touched.clear()
        self._log.clear()

        # Aim, and judge every snake before any moves, so that their order gives no advantage.
        targets = {}
        for snake in self._living:
            targets[snake] = self.aim(snake.body[0], snake.heading)
        for snake, target in targets.items():
            if cause := self.judge(snake.heading, target, targets, snake):
                self._crash(snake, cause, targets)

        # Move: put the tail at the head. That is a new cell in front, and the last one taken
        # away. A snake that grows keeps its last cell.
        for snake, target in targets.items():
            if snake.crash:
                self._remove(snake)
            elif target != BLOCKED:
                eats = board.table[target] == FOOD
                if snake.body[0] in self.grid.beside_portals:
                    self._note_teleport(snake, target)
                snake.body.appendleft(target)
                snake.links.appendleft(snake.heading)
                board.put(target, SNAKE)
                if eats:
                    snake.growth += max(0, self.food[snake.head].growth)
                if snake.growth:
                    snake.growth -= 1
                else:
                    snake.links.pop()
                    board.clear(snake.body.pop())
                if eats:
                    self._eat(snake)
                for twist in self._moving:
                    twist.moved(target)

        # End, or else spawn. A plain move with food still lying about cannot have ended it.
        may_have_ended = self._log or not self.food
        if self._is_plain and not may_have_ended:
            self.spawner.add_apples()
        elif self.pieces:
            self._settle(self.pieces)
        else:
            if self.rings:
                self._settle_brawl(self.rings, [*targets])
            if not (may_have_ended and self._end_if_decided([*targets])):
                self._spawn()

    def aim(self, square: int, heading: Direction) -> int:
        """The square in which a step from this one ends, or BLOCKED."""
        target = self.grid.neighbours[heading][square]
        for twist in self._aiming:
            target = twist.aim(target)
        return target

    def judge(
        self, heading: Direction, target: int, targets: Targets, snake: Snake | None = None
    ) -> str | None:
        """What kills a head that enters the target, while these snakes enter theirs; or None.

        Real moves, `is_safe` and the pilots' look-ahead all ask here. Where heads can meet, it
        needs to be told whose head this is.
        """
        content = self.board.table[target]
        cause: str | None = None
        if content == SOLID:
            cause = Cause.WALL
        elif content == FOOD and self.food[self.grid.cell(target)].deadly:
            cause = Cause.POISON
        elif content == SNAKE and not self._is_vacated(target, targets):
            cause = Cause.SNAKE
        if len(targets) > 1 and snake is not None and heads_met(snake, targets):
            cause = judge_meeting(snake, targets, cause) if self.rules.brawl else Cause.HEAD_ON
        # Something solid may be any twist's thing, and the crash is then named after it.
        judges = self.twists if content == SOLID else self._judging
        for judge in judges:
            cause = judge.judge(heading, target, cause)
        if cause and self.rules.harmless and cause is not Cause.HEAD_ON:
            return None
        return cause

    def is_safe(self, direction: Direction, snake: Snake | None = None) -> bool:
        """Whether a snake, by default the first, can take this step and live.

        Other snakes count as standing still.
        """
        snake = snake or self.snake
        if direction is snake.back and not self.can_reverse(snake):
            return False
        if self.pieces:  # What follows the move may kill too.
            trial = self.trial(snake)
            trial.step(direction)
            return trial.snake.alive
        target = self.aim(snake.body[0], direction)
        return self.judge(direction, target, {snake: target}) is None

    def can_reverse(self, snake: Snake) -> bool:
        """A single cell can, and so can a harmless snake that faces a wall."""
        return len(snake.body) == 1 or (
            self.rules.harmless and self.grid.neighbours[snake.heading][snake.body[0]] == BLOCKED
        )

    @property
    def events(self) -> tuple[Event, ...]:
        """What happened on the last tick, in order. A plain move is no event."""
        return tuple(self._log)

    @property
    def things(self) -> dict[Cell, str]:
        """The name of what a twist has put on each cell. On a shared cell the first twist wins."""
        cell, twists = self.grid.cell, reversed(self.twists)
        return {cell(at): name for twist in twists for at, name in twist.things.items()}

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @property
    def edges(self) -> Edges:
        return self.grid.edges

    @property
    def walls(self) -> frozenset[Cell]:
        return self.grid.level.walls

    @property
    def portals(self) -> frozenset[Cell]:
        """The cells that send a head elsewhere. `neighbour` says where."""
        return frozenset(cell for portal in self.grid.level.portals for cell in portal.cells())

    def neighbour(self, cell: Cell, direction: Direction) -> Cell | None:
        """Where a step lands, through portals and round edges. None for a wall or a solid edge."""
        # A bot's search asks this and `is_free` for every cell, so both spell the squares out.
        (x, y), width = cell, self.grid.width
        if not (0 <= x < width and 0 <= y < self.grid.height):
            return None
        target = self.aim(y * width + x, direction)
        return None if target == BLOCKED else (target % width, target // width)

    def is_free(self, cell: Cell | None) -> bool:
        """Whether a head could enter the cell now and live, if every snake stood still."""
        if cell is None:
            return False
        (x, y), width = cell, self.grid.width
        if not (0 <= x < width and 0 <= y < self.grid.height):
            return False
        square = y * width + x
        return self.board.table[square] != SOLID and not self.judge(self.snake.heading, square, {})

    def seen_by(self, seat: int) -> "Game":
        """A copy in which this seat is the first, and the others follow it in turn."""
        count, rules = len(self.snakes), self.rules
        check_range("seat", seat, 0, count - 1)
        # Telling `deepcopy` what to put for these parts saves most of its time.
        parts: dict[int, object] = {
            id(each): each for each in (rules, rules.apple, *rules.specials)
        }
        parts |= {id(stream): copy(stream) for stream in self.spawner.streams}
        twin = deepcopy(self, parts)

        twin.snakes = twin.snakes[seat:] + twin.snakes[:seat]
        twin.snake = twin.snakes[0]
        for snake in twin.snakes:
            snake.seat = (snake.seat - seat) % count
            if snake.crash and snake.crash.by is not None:
                snake.crash = snake.crash._replace(by=(snake.crash.by - seat) % count)
        for number, event in enumerate(twin._log):
            if event.seat is not None:
                twin._log[number] = event._replace(seat=(event.seat - seat) % count)
        if seat and twin.outcome is not None:
            twin._end(twin._best)
        return twin

    def twist(self, kind: type[T]) -> T | None:
        """The twist of this class, if the game has it."""
        return next((twist for twist in self.twists if isinstance(twist, kind)), None)

    def snapshot(self) -> Position:
        """A puzzle's position, for `restore`. It is equal for games that will play on alike."""
        snake = self.snake
        if not self.pieces:
            raise RulesError("only a puzzle has snapshots: use copy.deepcopy for another game")
        crash = snake.crash and snake.crash._replace(tick=0)
        return tuple(snake.body), bytes(snake.links), self.pieces.present, self.outcome, crash

    def restore(self, position: Position) -> None:
        """Go to a `snapshot` of this puzzle. `tick` and `elapsed` count on."""
        snake, pieces = self.snake, self.pieces
        if not pieces:
            raise RulesError("only a puzzle has snapshots: use copy.deepcopy for another game")
        body, links, present, self.outcome, snake.crash = position
        self._living = [] if snake.crash else [snake]
        self.winner = snake if self.outcome and not snake.crash else None
        pieces.restore(present, body, links)
        for twist in self._restoring:
            twist.restored()
        self._log.clear()

    def trial(self, snake: Snake) -> "Game":
        """A quick copy in which only this snake moves, and nothing happens by chance."""
        twin = shallow_copy(self)
        twin.world = world = self.world.trial(snake)
        twin.board, twin.spawner, twin._log = world.board, world.spawner, world.log
        twin.snake, twin.snakes, twin._living = world.snake, [world.snake], [world.snake]
        twin.food, twin.rings = world.spawner.food, self.rings and copy(self.rings)
        twin._set_twists(tuple(t.copy(world) for t in self.twists if t.acts_in_trials))
        twin._is_plain = False
        return twin

    def place_again(self) -> None:
        """Add the apples that are missing, and the twists' things."""
        self.spawner.top_up()
        self._let_twists_place()

    def _set_twists(self, twists: tuple[Twist, ...]) -> None:
        """A search calls these hooks very often, so only the twists that have one are asked."""
        self.twists = twists
        self._aiming = [twist for twist in twists if type(twist).aim is not Twist.aim]
        self._judging: list[Twist | Rings] = [self.rings] if self.rings else []
        self._judging += [twist for twist in twists if type(twist).judge is not Twist.judge]
        self._moving = [twist for twist in twists if type(twist).moved is not Twist.moved]
        self._restoring = [twist for twist in twists if type(twist).restored is not Twist.restored]
        self.pieces = self.twist(Pieces) if self.rules.puzzle else None

    def _settle(self, pieces: Pieces) -> None:
        """The end of a move in a puzzle: the snake may fall, and may have won."""
        snake = self.snake
        if snake.crash is None and (mishap := pieces.settle()):
            cause, cell = mishap
            snake.crash = Crash(self.tick, cause, cell)
            self._log.append(Event(EventKind.CRASHED, cell, snake.seat, cause))
            self._remove(snake)
        if snake.crash or pieces.is_solved_at(snake.body[0]):
            self._end(self._living)

    def _settle_brawl(self, rings: Rings, movers: list[Snake]) -> None:
        """The end of a tick in a brawl: a ring may close, and the dead turn into apples."""
        rings.pass_tick(self.world)
        for snake in movers:
            if snake.crash:
                turn_into_apples(snake, self.world)

    def _spawn(self) -> None:
        """For a tick with more to it than a plain move."""
        if self.world.is_trial:
            self.spawner.expire(self.tick)
            if self.world.ate:
                self._let_twists_place()
            return
        if self._rooms and any(
            event.kind in (EventKind.TELEPORTED, EventKind.CRASHED) for event in self._log
        ):
            self._rooms.shut_those_left_by(self._living)
        first_event = len(self._log)
        self.spawner.add_apples()
        if self._timed:
            self._pass_time()
        self._let_twists_place()
        if self._log and self.keeps_a_way_out and self.outcome is None:
            keep_a_way_out(self, self._living, first_event)

    def _steer(self, snake: Snake, turn: Direction) -> None:
        if type(turn) is not Direction:
            raise TypeError(f"a turn is a Direction or None, not {turn!r}")
        if snake.crash is None and (turn is not snake.back or self.can_reverse(snake)):
            snake.heading = turn

    def _steer_others(self, turns: tuple[Direction | None, ...]) -> None:
        if len(turns) >= len(self.snakes):
            raise ValueError(f"{len(turns) + 1} turns for {len(self.snakes)} snakes: give one each")
        for snake, turn in zip(self.snakes[1:], turns, strict=False):
            if turn is not None:
                self._steer(snake, turn)

    def _is_vacated(self, square: int, targets: Targets) -> bool:
        """Whether a tail leaves the square on this tick."""
        for snake, target in targets.items():
            if snake.body[-1] == square:
                return snake.vacates(square, self.food.get(self.grid.cell(target)))
        return False

    def _crash(self, snake: Snake, cause: str, targets: Targets) -> None:
        target = targets[snake]
        cell = self.grid.cell(target)
        if target == BLOCKED:
            cell = self.grid.destination(snake.head, snake.heading)
            cause = cause if self.grid.contains(cell) else Cause.EDGE
        elif cause is Cause.SNAKE and target in snake.body:
            cause = Cause.SELF
        snake.crash = Crash(self.tick, cause, cell, knocked_out_by(snake, cause, targets))
        self._log.append(Event(EventKind.CRASHED, cell, snake.seat, cause))

    def _remove(self, snake: Snake) -> None:
        self._living.remove(snake)
        for square in snake.body:
            self.board.clear(square)

    def _note_teleport(self, snake: Snake, target: int) -> None:
        mouth = self.grid.adjacent(snake.head, snake.heading)
        if not self.grid.is_open(mouth):
            self._log.append(
                Event(EventKind.TELEPORTED, self.grid.cell(target), snake.seat, origin=mouth)
            )

    def _eat(self, snake: Snake) -> None:
        rules = self.rules
        food, points = self.spawner.take(snake.head, self.tick)
        points = snake.add_points(points)
        if food is rules.apple:
            snake.apples += 1
        snake.meal = Meal(self.tick, food, points)
        self._log.append(Event(EventKind.ATE, snake.head, snake.seat, food.name, points))
        for _ in range(min(-food.growth, len(snake) - rules.length)):
            snake.links.pop()
            self.board.clear(snake.body.pop())
        if food.duration:
            snake.effects[food] = self.tick + food.duration
        self._meals += 1
        if self._meals % rules.speedup_meals == 0 and self._full_speed > rules.min_interval:
            faster = self._full_speed * (100 - rules.speedup) / 100
            self._full_speed = max(rules.min_interval, faster)
        self._set_interval()

    def _set_interval(self) -> None:
        paces = [effect.pace for snake in self.snakes for effect in snake.effects]
        self.interval = self._full_speed * max(paces, default=100) / 100

    def _pass_time(self) -> None:
        self.spawner.pass_time(self.tick, self.interval, self._living)
        for snake in self.snakes:
            if snake.effects:
                snake.effects = {
                    food: end for food, end in snake.effects.items() if end > self.tick
                }
                self._set_interval()
        if self.tick == self.rules.tick_limit:
            longest = max(map(len, self._living))
            self._end([snake for snake in self._living if len(snake) == longest])

    def _let_twists_place(self) -> None:
        for twist in self.twists:
            twist.place()
        for twist in self.twists:
            twist.after_placing(self.is_safe)

    def _end_if_decided(self, movers: list[Snake]) -> bool:
        rules, living = self.rules, self._living
        if len(self.snakes) > 1:
            if len(living) <= 1:
                self._end(living or movers)
        elif not living:
            self._end([])
        elif not rules.harmless and (0 < rules.goal <= self.snake.apples or self._is_full()):
            self._end(living)
        return self.outcome is not None

    def _is_full(self) -> bool:
        return not (self.food or self.board.free or any(t.holds_food for t in self.twists))

    def _end(self, best: list[Snake]) -> None:
        self._best = best
        self.winner = best[0] if len(best) == 1 else None
        if self.snake not in best:
            self.outcome = Outcome.LOST
        else:
            self.outcome = Outcome.WON if self.winner else Outcome.DRAW

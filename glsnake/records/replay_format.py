"""A run as JSON, and back. docs/formats.rst is the specification."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from hashlib import sha256
from math import isfinite
from typing import Any, TypeVar

from glsnake.errors import check_range
from glsnake.levels import native
from glsnake.match.ending import Ending
from glsnake.match.run import MARKS, GameRecord, Notes, Run, seed_of_game
from glsnake.records.errors import NewerReplayError, ReplayError
from glsnake.records.fields import check_limit, item_of, one_of, parse_json, typed, with_keys
from glsnake.records.rule_rows import row_of, rules_of, version_needed
from glsnake.rules.game import Outcome
from glsnake.rules.geometry import DIRECTIONS
from glsnake.rules.level import Level
from glsnake.rules.rules import Rules

FORMAT, VERSION = "glsnake replay", 3
"""The newest version. A run is written in the earliest that can hold it."""
GAME_MARKS_SINCE = 3
"""Before this version, every game has all the marks of its run."""
GAME_SEED_SINCE = 3
"""Before this version, every game's seed follows from its run's."""

MAX_BYTES = 16_000_000
MAX_TURNS = 30_000_000
MAX_GAMES = 1000
MAX_LEVEL_TEXT = 1_000_000
MAX_FIELD_CELLS = 2_000_000
"""Over all distinct rules, since each builds a grid of its own."""
MAX_SEED_DIGITS = 100
MAX_OPTIONS, MAX_OPTION_TEXT = 32, 1000

T = TypeVar("T")

_SUMMARY = ("format", "version", "mode", "seed", "score", "ticks", "finished", "marks")
_KEYS = (*_SUMMARY, "options", "levels", "rules", "games", "checksum")
_GAME_KEYS = ("rules", *Ending._fields, "turns")
_TURN_BYTES = bytes([0, *DIRECTIONS])


def encode(run: Run) -> bytes:
    """Raises ReplayError for a run that is over the limits, and so could not be read back."""
    rules = _without_repeats(game.rules for game in run.games)
    levels = _without_repeats(each.level for each in rules if each.level)
    check_limit("games", len(run.games), MAX_GAMES)
    check_limit("turns", sum(len(game.turns) for game in run.games), MAX_TURNS)
    _check_cells(rules)
    version = max(map(version_needed, rules))
    if any(game.marks != run.marks for game in run.games):
        version = max(version, GAME_MARKS_SINCE)
    if any(_has_own_seed(run, number) for number in range(len(run.games))):
        version = max(version, GAME_SEED_SINCE)
    content = _summary(run, version) | {
        "options": _options(run.options),
        "levels": _level_texts([native.write(level) for level in levels]),
        "rules": [row_of(each, levels, version) for each in rules],
        "games": [_game_row(run, number, rules, version) for number in range(len(run.games))],
    }
    data = _compact(content | {"checksum": checksum(content)}) + b"\n"
    check_limit("bytes", len(data), MAX_BYTES)
    return data


def decode(text: str, most_turns: int = MAX_TURNS) -> Run:
    """Check all that can be checked without playing. Raises InputError."""
    content = _checked_content(text)
    version = max(1, content["version"])
    levels = _read_levels(_level_texts(content["levels"]))
    rules = [rules_of(row, levels, version) for row in _rows("rules", content["rules"])]
    _check_cells(rules)
    run = Run(
        _games(content, rules, most_turns),
        _options(content["options"]),
        typed("finished", content["finished"], bool),
    )
    for key, value in _summary(run, version).items():
        if content[key] != value:
            raise ReplayError(f"its '{key}' does not agree with its games")
    return run


def checksum(content: dict[str, Any]) -> str:
    """Over the values, not their layout: a replay may be indented or have its keys sorted."""
    rest = {key: value for key, value in content.items() if key != "checksum"}
    return sha256(_compact(rest, sort_keys=True)).hexdigest()


def _without_repeats(things: Iterable[T]) -> list[T]:
    return list(dict.fromkeys(things))


def _compact(content: dict[str, Any], sort_keys: bool = False) -> bytes:
    return json.dumps(content, separators=(",", ":"), sort_keys=sort_keys).encode()


def _summary(run: Run, version: int) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": version,
        "mode": run.games[0].rules.mode,
        "seed": _seed(run.seed),
        "score": run.score,
        "ticks": run.ticks,
        "finished": run.finished,
        "marks": sorted(run.marks),
    }


def _has_own_seed(run: Run, number: int) -> bool:
    """Whether this game's seed does not follow from the run's."""
    return run.games[number].seed != seed_of_game(run.seed, number)


def _game_row(run: Run, number: int, rules: list[Rules], version: int) -> dict[str, Any]:
    game = run.games[number]
    turns = b64encode(zlib.compress(game.turns)).decode()
    row = {"rules": rules.index(game.rules), **game.ending._asdict(), "turns": turns}
    if version >= GAME_MARKS_SINCE:
        row["marks"] = sorted(game.marks)
    if _has_own_seed(run, number):
        row["seed"] = _seed(game.seed)
    return row


def _checked_content(text: str) -> dict[str, Any]:
    content = parse_json(text)
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise ReplayError("it is not a glsnake replay")
    if typed("version", content.get("version"), int) > VERSION:
        raise NewerReplayError("it was recorded by a newer glsnake")
    with_keys("top level", content, _KEYS)
    if content["checksum"] != checksum(content):
        raise ReplayError("its checksum is wrong, so it is damaged or was changed")
    return content


def _rows(name: str, value: object) -> list[object]:
    rows = typed(name, value, list)
    if not rows:
        raise ReplayError(f"it has no {name}")
    check_limit(name, len(rows), MAX_GAMES)
    return rows


def _seed(value: object) -> int:
    seed = typed("seed", value, int)
    if abs(seed) >= 10**MAX_SEED_DIGITS:
        raise ReplayError(f"its seed is over the limit of {MAX_SEED_DIGITS} digits")
    return seed


def _options(value: object) -> Notes:
    options: Notes = typed("options", value, dict)
    check_limit("options", len(options), MAX_OPTIONS)
    for name, option in options.items():
        is_a_fraction = type(option) is float and isfinite(option)
        if not (isinstance(option, str | int) or is_a_fraction):
            raise ReplayError("one of its options is neither text nor a number")
        check_limit("characters in an option", len(f"{name}{option}"), MAX_OPTION_TEXT)
    return options


def _level_texts(value: object) -> list[str]:
    texts = [typed("level", text, str) for text in typed("levels", value, list)]
    check_limit("levels", len(texts), MAX_GAMES)
    check_limit("characters of levels", sum(map(len, texts)), MAX_LEVEL_TEXT)
    return texts


def _read_levels(texts: list[str]) -> list[Level]:
    levels: list[Level] = []
    cells = 0
    for text in texts:
        level = native.parse(text, "its level")
        levels.append(level)
        cells += level.width * level.height
        check_limit("cells of fields", cells, MAX_FIELD_CELLS)
    return levels


def _check_cells(rules: list[Rules]) -> None:
    check_limit("cells of fields", sum(each.width * each.height for each in rules), MAX_FIELD_CELLS)


def _marks(value: object) -> set[str]:
    return {one_of("marks", mark, MARKS) for mark in typed("marks", value, list)}


def _games(content: dict[str, Any], all_rules: list[Rules], most_turns: int) -> list[GameRecord]:
    first_seed = _seed(content["seed"])
    games: list[GameRecord] = []
    total = 0
    for number, value in enumerate(_rows("games", content["games"])):
        row = _checked_game(value, content["version"])
        seed = _seed(row["seed"]) if "seed" in row else seed_of_game(first_seed, number)
        rules = item_of("rules", row["rules"], all_rules)
        if rules.snakes != all_rules[0].snakes:
            raise ReplayError("its games have different numbers of snakes")
        size = typed("ticks", row["ticks"], int) * rules.snakes
        total += size
        check_limit("turns", total, most_turns)
        turns = _inflate(typed("turns", row["turns"], str), size)
        game = GameRecord(rules, seed, turns, _ending(row, rules.snakes))
        if rules.puzzle and _has_a_reversal(game):
            raise ReplayError("one of its turns is no move in its puzzle")
        game.marks = _marks(row.get("marks", content["marks"]))
        games.append(game)
    return games


def _checked_game(value: object, version: int) -> dict[str, Any]:
    keys = [*_GAME_KEYS]
    if version >= GAME_MARKS_SINCE:
        keys.append("marks")
    if version >= GAME_SEED_SINCE and "seed" in typed("game", value, dict):
        keys.append("seed")
    return with_keys("game", value, keys)


def _has_a_reversal(puzzle: GameRecord) -> bool:
    """It would take no tick, so nothing could ever play past it."""
    return puzzle.replay().tick < puzzle.ticks


def _inflate(text: str, size: int) -> bytes:
    """The turns that were compressed. It never makes much more than `size` bytes."""
    stream = zlib.decompressobj()
    try:
        turns = stream.decompress(b64decode(text, validate=True), max(0, size) + 1)
    except (ValueError, zlib.error):
        raise ReplayError("its turns are damaged") from None
    if len(turns) != size or not stream.eof or stream.unused_data:
        raise ReplayError("its turns do not match its ticks")
    other_bytes = turns.translate(None, delete=_TURN_BYTES)
    if other_bytes:
        raise ReplayError("one of its turns is not a direction")
    return turns


def _ending(row: dict[str, Any], snakes: int) -> Ending:
    for name in ("scores", "lengths"):
        if len(typed(name, row[name], list)) != snakes:
            raise ReplayError(f"its '{name}' are not one for each snake")
        for number in row[name]:
            check_range(f"one of its {name}", number, 0, 10**12 - 1)
    if not re.fullmatch("[0-9a-f]{8}", typed("state", row["state"], str)):
        raise ReplayError("its 'state' is not a checksum")
    outcome, winner = row["outcome"], row["winner"]
    if outcome is not None:
        outcome = one_of("outcome", outcome, tuple(Outcome))
    if winner is not None:
        winner = item_of("a winner", winner, list(range(snakes)))
    return Ending(
        row["ticks"], tuple(row["scores"]), tuple(row["lengths"]), outcome, winner, row["state"]
    )

"""A level or a replay as one line of letters and digits. docs/formats.rst is the specification."""

import re
import zlib
from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import unquote

from glsnake.errors import InputError
from glsnake.levels import typed
from glsnake.levels.checks import first_fatal
from glsnake.levels.text import MAX_BYTES
from glsnake.match.daily import BEGAN, NOTE
from glsnake.match.kinds.puzzle import HINTED
from glsnake.match.options import CARRIED, OWN_SEEDS
from glsnake.match.run import Run
from glsnake.pilot.skills import OPPONENTS
from glsnake.records import replay_format
from glsnake.records.errors import NewerReplayError
from glsnake.rules.level import Level

MARK, VERSION = "GLS", "1"
LEVEL, REPLAY = "L", "R"
MAX_LENGTH = 100_000
MAX_TURNS = 200_000
"""Fewer than a file may have, since a short code could unpack to hours of checking."""

ALPHABET = digits + ascii_uppercase + ascii_lowercase
"""No "-" or "_": a chat takes them for dashes and italics, and a shell for an option."""
BLOCK_BYTES, BLOCK_DIGITS = 8, 11
LENGTH_DIGITS, CHECKSUM_DIGITS = 3, 6
HEAD_LENGTH = len(MARK + VERSION + LEVEL) + LENGTH_DIGITS
RAW_DEFLATE = -15
"""What zlib calls its format without a header or a checksum."""
COMMON_TEXT = (
    b'{"format":"glsnake replay","version":1,"mode":"meadow","seed":,"score":,"ticks":,'
    b'"finished":true,"marks":[],"options":{"daily":"20","began":"20"},"levels":[],"rules":[{'
    b'"mode":"meadow","width":17,"height":15,"interval":135,"length":4,"twists":["edges":"solid",'
    b'"level":null,"food_chance":0,"food_period":0,"apples":1,"apple":{"name":"apple","growth":1,'
    b'"points":1,"chance":0,"most":1,"lifetime":0,"fades":false,"deadly":false,"duration":0,'
    b'"pace":100,"multiplier":1},"specials":[],"speedup":0,"speedup_meals":5,"min_interval":60,'
    b'"harmless":false,"goal":0,"lives":0,"stage":0,"players":1,"bots":0,"rounds":0,'
    b'"tick_limit":0,"first_start":0}],"games":[{"rules":0,"ticks":,"scores":[],"lengths":[],'
    b'"outcome":"lost","winner":null,"state":"","turns":"eJ"}],"checksum":"'
    b"format: 1\nname: \ngoal: \ninterval: \nedges: solid\napples: 1\nfood: none\nportal: \n"
    b"format: 2\nkind: puzzle\nname: \nsize: \ntwists: gravity\nbody: \npar: \ngrid:\n"
)
"""Both ends know it, so a code need not spell it out. Stored codes depend on every byte."""

_SHARED_NOTES = (*CARRIED, OWN_SEEDS, NOTE, BEGAN, HINTED, "skins")
START = re.compile(f"{MARK}[0-9][A-Z]")


class CodeError(InputError):
    """A code that cannot be made or read."""


def code_of(thing: Level | Run) -> str:
    """Raises InputError for what could not be opened again."""
    if isinstance(thing, Level):
        if problem := first_fatal(thing):
            raise CodeError(f"this level cannot be played yet: {problem.message}")
        return pack(LEVEL, typed.write(thing).encode(errors="replace"))
    if sum(len(game.turns) for game in thing.games) > MAX_TURNS:
        raise _too_large()
    return pack(REPLAY, replay_format.encode(_without_private_notes(thing)))


def read(text: str) -> Level | Run:
    """What the first code in a text holds. A replay is not played. Raises InputError."""
    kind, data = unpack(text)
    file = data.decode(errors="replace")
    try:
        if kind == REPLAY:
            return _without_private_notes(replay_format.decode(file, MAX_TURNS))
        return _playable(typed.parse(file, "Shared level").level)
    except NewerReplayError:
        raise _newer() from None
    except InputError as error:
        raise CodeError(f"this code cannot be played: {error}; ask for a new one") from error


def _playable(level: Level) -> Level:
    if problem := first_fatal(level):
        raise CodeError(problem.cause)
    return level


def _without_private_notes(run: Run) -> Run:
    """Only the notes that are about the game. Others may name a file on somebody's machine."""
    notes = {
        name: note
        for name, note in run.options.items()
        if name in _SHARED_NOTES or (name == "opponents" and note in OPPONENTS)
    }
    return replace(run, options=notes)


def pack(kind: str, file: bytes) -> str:
    """The code for the bytes of a file."""
    packer = zlib.compressobj(9, wbits=RAW_DEFLATE, zdict=COMMON_TEXT)
    body = _spell(packer.compress(file) + packer.flush())
    length = HEAD_LENGTH + len(body) + CHECKSUM_DIGITS
    if length > MAX_LENGTH or len(file) > MAX_BYTES:
        raise _too_large()
    code = MARK + VERSION + kind + _digits_of(length, LENGTH_DIGITS) + body
    return code + _checksum(code)


def unpack(text: str) -> tuple[str, bytes]:
    """The kind of the first code in a text, and the bytes of its file."""
    code = _find(text)
    kind, body = code[len(MARK + VERSION)], code[HEAD_LENGTH:-CHECKSUM_DIGITS]
    if kind not in (LEVEL, REPLAY):
        raise _newer()
    unpacker = zlib.decompressobj(RAW_DEFLATE, zdict=COMMON_TEXT)
    try:
        file = unpacker.decompress(_bytes_of(body), MAX_BYTES + 1)
    except (OverflowError, zlib.error):
        raise _damaged() from None
    if len(file) > MAX_BYTES:
        raise CodeError("this code unpacks to over the limit of 1 MB: ask for the file instead")
    if not unpacker.eof:
        raise _damaged()
    return kind, file


def _find(text: str) -> str:
    """The code alone, whole and unchanged. It gives its own length, so anything may follow it."""
    if len(text) > 2 * MAX_LENGTH:
        raise CodeError("this text is too long to be a code: copy only the code")
    text = unquote(text)
    if f"#{MARK}" in text:  # Pass over a link's address, whatever it spells.
        text = text[text.index(f"#{MARK}") :]
    text = re.sub(f"[^{ALPHABET}]", "", text)
    start = START.search(text)
    if not start:
        raise CodeError(f"there is no code in this: copy all of it, from {MARK}{VERSION} on")
    code = text[start.start() :]
    if not code.startswith(MARK + VERSION):
        raise _newer()
    length = _number_of(code[HEAD_LENGTH - LENGTH_DIGITS : HEAD_LENGTH])
    if len(code) < max(length, HEAD_LENGTH + CHECKSUM_DIGITS):
        raise CodeError("this code is cut short: copy all of it, or ask for it again")
    code = code[:length]
    if code[-CHECKSUM_DIGITS:] != _checksum(code[:-CHECKSUM_DIGITS]):
        raise _damaged()
    return code


def _checksum(text: str) -> str:
    return _digits_of(zlib.crc32(text.encode()), CHECKSUM_DIGITS)


def _spell(data: bytes) -> str:
    """Each block of bytes as one number. The last is filled up with zeros."""
    text = []
    for start in range(0, len(data), BLOCK_BYTES):
        block = data[start : start + BLOCK_BYTES].ljust(BLOCK_BYTES, b"\0")
        text.append(_digits_of(int.from_bytes(block), BLOCK_DIGITS))
    return "".join(text)


def _bytes_of(text: str) -> bytes:
    """Raises OverflowError for a number that is too large for a block."""
    blocks = [text[start : start + BLOCK_DIGITS] for start in range(0, len(text), BLOCK_DIGITS)]
    return b"".join(_number_of(block).to_bytes(BLOCK_BYTES) for block in blocks)


def _digits_of(number: int, count: int) -> str:
    text = ""
    for _ in range(count):
        number, digit = divmod(number, len(ALPHABET))
        text = ALPHABET[digit] + text
    return text


def _number_of(text: str) -> int:
    number = 0
    for digit in text:
        number = number * len(ALPHABET) + ALPHABET.index(digit)
    return number


def _damaged() -> CodeError:
    return CodeError("this code is damaged, or part of it is missing: ask for it again")


def _newer() -> CodeError:
    return CodeError("this code is from a newer glsnake: upgrade to open it")


def _too_large() -> CodeError:
    return CodeError("this is too large for a code: send it as a file instead")

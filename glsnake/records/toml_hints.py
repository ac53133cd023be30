"""Says what is wrong with a line that TOML refuses, where it is a slip that people often make."""

import re

from glsnake.errors import printable

_KEY = r"\s*(?P<key>[\w.-]+)\s*"
_QUOTE = "[\"'“”‘’„]"
# A line's pattern, the cause, and the value to write in its place. The first that fits counts.
_SLIPS = (
    (_KEY + r"=\s*(?:true|yes|on)", "a switch is true or false, in small letters", "true"),
    (_KEY + r"=\s*(?:false|no|off)", "a switch is true or false, in small letters", "false"),
    (_KEY + r"=\s*(0|1),(\d+)", "a decimal needs a point, not a comma", r"\2.\3"),
    (_KEY + r"=\s*[.,](\d+)", "a decimal needs a digit and a point first", r"0.\2"),
    (_KEY + r"=\s*(\d+)\s*ms", "a number takes no unit", r"\2"),
    (_KEY + r"=\s*0+([1-9]\d*)", "a number cannot begin with 0", r"\2"),
    (_KEY + r"=\s*(\d+)\s*[x×,\s]\s*(\d+)", "a size needs quotes", r'"\2x\3"'),
    (_KEY + rf"=\s*{_QUOTE}([^\"\\]*?){_QUOTE}?", "text needs two straight quotes", r'"\2"'),
    (_KEY + r"=\s*([^\s\"'\\]+)", "text needs quotes", r'"\2"'),
    (_KEY + r":\s*(.+)", "a setting needs '=', not ':'", r"\2"),
)
_GENERAL = 'write each setting once, like theme = "plain" or mute = true'


def explain(text: str, error: ValueError) -> str:
    """The cause and the remedy, for an error that tomllib raised on this text."""
    place = re.search(r"\(at line (\d+)", str(error))
    if place and not str(error).startswith("Cannot"):  # Those are about a repeated name.
        line = re.sub(r"\s+#.*", "", text.split("\n")[int(place[1]) - 1]).rstrip()
        if "\N{NO-BREAK SPACE}" in line:
            return f"line {place[1]}: it has a no-break space: type its spaces again"
        for pattern, cause, value in _SLIPS:
            if found := re.fullmatch(pattern, line, re.IGNORECASE):
                mended = printable(f"{found['key']} = {found.expand(value)}", 60)
                if mended != line.strip():
                    return f"line {place[1]}: {cause}: write {mended}"
    return f"{printable(str(error))}: {_GENERAL}"

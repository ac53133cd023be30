"""Says what is wrong with a line that TOML refuses, where it is a slip that people often make."""

import re

from glsnake.errors import printable
from glsnake.settings.toml_lines import MAX_LINE, Line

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
    (_KEY + r"=\s*(?![\[{].)([^\s\"'\\]+)", "text needs quotes", r'"\2"'),
    (_KEY + r":\s*(.+)", "a setting needs '=', not ':'", r"\2"),
)


def explain(line: Line) -> str:
    """The cause and the remedy, for a line that is not TOML."""
    if len(line.text) > MAX_LINE:
        return f"it is too long: keep to {MAX_LINE} characters"
    text = re.sub(r"\s+#.*", "", line.text).strip(" \t")
    if "\N{NO-BREAK SPACE}" in text:
        return "it has a no-break space: type its spaces again"
    if line.is_header:
        return "a table's name stands alone, in square brackets: write [game] or [keys]"
    for pattern, cause, value in _SLIPS:
        if found := re.fullmatch(pattern, text, re.IGNORECASE):
            mended = printable(f"{found['key']} = {found.expand(value)}", 60)
            if mended != text:
                return f"{cause}: write {mended}"
    return (
        f"'{printable(text, 40)}' is not a name, '=' and a value: "
        'write it like theme = "plain", or put # before it'
    )

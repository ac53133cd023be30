"""Draws a panel in art pixels, and marks what the pointer can choose."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from glsnake.art.font import ADVANCE, CAP_HEIGHT, LINE
from glsnake.art.interface import ICON
from glsnake.art.tiles import Tile
from glsnake.field.pictures import COLUMNS, ROWS
from glsnake.pixels.miniature import fitted_miniature, miniature, still_miniature
from glsnake.pixels.panel_place import place_panel, sides
from glsnake.pixels.picture import draw_picture
from glsnake.pixels.zoom import Zoom
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box, Drawing, text_width
from glsnake.ui.panel import Item, Panel, icon
from glsnake.ui.panel_plan import Metrics, Plan, Slot
from glsnake.ui.view import clip

DISABLED = 130
"""How much of a choice that cannot be made is veiled, of 255."""
RIM = 2
"""Of a card, round its picture."""
PIP = 6
"""From one of a thumbnail's stars to the next."""
LOGO = Tile("logo", "snake0")
ABOVE_A_MARKER = 12
"""Room for its label."""
LEAST_PICTURE, LARGE_PICTURE = 24, 44
"""Heights from which a picture is shown at all, and in the large art."""


class Choice(NamedTuple):
    """What a click hits. The side is -1 or 1 on a row with a value to turn, and otherwise 0."""

    number: int
    side: int = 0


class PageTurn(NamedTuple):
    """What a click on one of the arrows beside a page's number hits."""

    choice: int
    """The first one on the page that it leads to."""


def _picture_size(art: Tile | None, height: int) -> tuple[int, int]:
    cell = 16 if height >= LARGE_PICTURE else 8
    width = COLUMNS * cell if art else min(2 * height + 6, 256)
    return width + 2 * RIM, height + RIM if height >= LEAST_PICTURE else 0


_HEIGHTS = {"title": 16, "heading": 13, "number": 25, "text": LINE, "rows": 16}
_HEIGHTS |= {"cards": 17, "pictured": 14, "thumbnails": 11, "buttons": 19, "stacked": 30}
PIXELS = Metrics(ADVANCE, ICON + 3, tuple(_HEIGHTS.items()), (8, 7), (3, 3), 4, _picture_size)


def lay_out(
    drawing: Drawing,
    panel: Panel,
    area: Box,
    avoid: Box | None,
    window: Box,
    worth_seeing: Sequence[Box] = (),
    sky: Box | None = None,
) -> Box:
    """Draw a panel, in the area if it fits and off the box to avoid. Returns its own box.

    The `sky` is what lies above the status bar. A banner's logo goes there if it is tall enough.
    """
    clear = [avoid, avoid.grown(-(avoid.height // 3))] if avoid else []
    metrics = PIXELS._replace(thumb=drawing.thumb)
    laid, box = place_panel(
        panel, metrics, window if panel.place == "bar" else area, clear, worth_seeing
    )
    if panel.dims:
        taller = place_panel(panel, metrics, area._replace(y=0, height=area.bottom), clear)
        if taller[0] != laid:
            laid, box = taller
    if panel.place != "bar":
        drawing.frame(box, "panel")
    if panel.place == "banner" and avoid:
        room = sides(area, avoid.grown(ABOVE_A_MARKER))[0]
        if sky and sky.height >= drawing.size(LOGO)[1] and not sky.overlaps(box):
            room = sky
        _draw_logo(drawing, room, box)
    painter = _SlotPainter(drawing, panel, laid)
    for slot in laid.slots:
        painter.draw(
            slot._replace(box=slot.box._replace(x=box.x + slot.box.x, y=box.y + slot.box.y))
        )
    return box


def _draw_logo(drawing: Drawing, room: Box, banner: Box) -> None:
    """As large as fits."""
    logo = LOGO if drawing.decor.theme.style.has_logo else Tile("heading", "accent", text="glsnake")
    width, height = drawing.size(logo)
    zoom = min(2, room.width // width, room.height // height)
    if zoom == 2 and room.height < 2 * height + LINE:  # It would touch the status bar.
        zoom = 1
    if zoom and not room.overlaps(banner):
        drawing.centre(room.x + room.width // 2, room.y + room.height // 2, logo, zoom=zoom)


class _SlotPainter:
    """Draws the slots of a panel's plan, with a method for each kind."""

    def __init__(self, drawing: Drawing, panel: Panel, laid: Plan) -> None:
        self._drawing, self._panel, self._plan = drawing, panel, laid
        self._by_kind: dict[str, Callable[[Slot], None]] = {
            "title": self._title,
            "caption": self._caption,
            "heading": self._heading,
            "number": self._number,
            "text": self._text,
            "picture": self._picture,
            "rows": self._rows,
            "cards": self._cards,
            "thumbnails": self._thumbnail,
            "buttons": self._buttons,
            "stacked": self._stacked,
            "icons": self._icons,
        }

    def draw(self, slot: Slot) -> None:
        if slot.item == Item():
            return
        if slot.choice is not None:
            self._drawing.hit(slot.box, Choice(slot.choice))
        self._by_kind[slot.kind](slot)
        item = slot.item
        idle = item.ink == "dim" and not (item.choose or item.adjust or item.picture)
        if idle and slot.choice not in (None, self._panel.selected):
            self._drawing.fill(slot.box, "panel", DISABLED)

    def _title(self, slot: Slot) -> None:
        drawing, laid = self._drawing, self._plan
        box = slot.box._replace(height=max(ICON, min(drawing.thumb, slot.box.height)))
        right = box.right
        if self._panel.dims:
            right = self._title_button(right, box, "escape", Tile("effect", "dim", text="cross"))
        if laid.pages > 1:
            pages = f"{laid.page}/{laid.pages}"
            right = self._title_button(right - 3, box, PageTurn(laid.next_page), icon("right"))
            right -= text_width(pages) + 1
            drawing.text(right, _middle(box), pages, "dim")
            right = self._title_button(right - 1, box, PageTurn(laid.page_before), icon("left"))
        title, room = Tile("heading", slot.item.ink, text=slot.item.text), right - box.x - 2
        if drawing.size(title)[0] <= room:
            drawing.put(box.x, box.y + 1 + (box.height - ICON) // 2, title)
        else:
            drawing.text(box.x, _middle(box), clip(title.text, room // ADVANCE), title.ink)

    def _title_button(self, right: int, line: Box, what: str | PageTurn, symbol: Tile) -> int:
        box = line._replace(x=right - line.height, width=line.height)
        if self._drawing.thumb:
            self._drawing.frame(box.grown(-2), "button")
        self._centre(box, symbol)
        self._drawing.hit(box.grown(1), what)
        return box.x

    def _caption(self, slot: Slot) -> None:
        self._drawing.frame(slot.box, "panel")
        self._label(slot.box, slot.item, centred=True)

    def _heading(self, slot: Slot) -> None:
        tile = Tile("heading", slot.item.ink, text=slot.item.text)
        if self._drawing.size(tile)[0] <= slot.box.width:
            self._centre(slot.box, tile)
        else:
            self._label(slot.box, slot.item, centred=True)

    def _number(self, slot: Slot) -> None:
        """Its icon stands before it. After it come its badges, enlarged."""
        drawing, item, box = self._drawing, slot.item, slot.box
        digits, step = Tile("number", item.ink, text=item.text), 2 * ICON - 2
        lead = _icon_room(item)
        width = drawing.size(digits)[0] + 4 if item.text else 0
        tail = step * len(item.badges)
        x = box.x + (box.width - lead - width - tail) // 2
        if item.text:
            x += 2
        if item.icon:
            self._centre(box._replace(x=x, width=ICON), item.icon)
        if item.text:
            drawing.put(x + lead, box.y + 4, digits)
        x += lead + width
        for n, badge in enumerate(item.badges):
            drawing.put(x + n * step - 1, box.y - 1, badge, zoom=2)

    def _text(self, slot: Slot) -> None:
        self._label(slot.box, slot.item, centred=not slot.item.is_table_row)

    def _picture(self, slot: Slot) -> None:
        drawing, item, box = self._drawing, slot.item, slot.box
        decor = drawing.decor
        drawing.decor = decor._replace(pattern=item.pattern or decor.pattern)
        if isinstance(item.picture, Canvas) and slot.kind == "picture":
            fitted_miniature(drawing, item.picture, box)
        elif isinstance(item.picture, Canvas):
            miniature(drawing, item.picture, box)
        elif item.picture:
            self._art(box, item.picture)
        drawing.decor = decor

    def _art(self, box: Box, art: Tile) -> None:
        cell = 16 if box.height >= LARGE_PICTURE and box.width >= 4 * 16 else 8
        x, y = box.x + (box.width - COLUMNS * cell) // 2, box.y + (box.height - ROWS * cell) // 2
        self._drawing.paste(x, y, draw_picture(art.text, self._drawing.decor, cell), clip=box)

    def _rows(self, slot: Slot) -> None:
        drawing, item, box = self._drawing, slot.item, slot.box.grown(-3)
        selected = slot.choice == self._panel.selected
        if selected:
            drawing.frame(slot.box._replace(x=box.x - 5, width=box.width + 10), "card-on")
        elif drawing.thumb and (item.choose or item.adjust):
            drawing.frame(box.grown(2)._replace(x=box.x - 5, width=box.width + 10), "button")
        box = box._replace(x=box.x + 1, width=box.width - 2)
        if not item.adjust or slot.choice is None:
            self._label(box, item)
            return
        drawing.hit(slot.box, Choice(slot.choice, 1))
        # The arrows stay where they are as the value changes, so that one can click on and on.
        free = box.width - text_width(item.text) - _icon_room(item) - 4
        reach = max(ICON, drawing.thumb - 8)
        width = min(free, max(box.width * 9 // 16, text_width(item.value) + 2 * reach))
        self._label(box, Item(item.text, icon=item.icon, ink=item.ink))
        value = Box(box.right + 3 - width, slot.box.y, width, slot.box.height)
        shown = Item(item.value, ink="accent" if selected else "text", badges=item.badges)
        inset = reach // 2 + 4
        self._label(value._replace(x=value.x + inset, width=width - 2 * inset), shown, centred=True)
        for side, sign, x in ((-1, "<", value.x), (1, ">", value.right - reach)):
            arrow = value._replace(x=x, width=reach)
            self._label(arrow, Item(sign, ink="accent" if selected else "dim"), centred=True)
            drawing.hit(arrow._replace(x=x - 4, width=reach + 8), Choice(slot.choice, side))

    def _cards(self, slot: Slot) -> None:
        drawing, item, box = self._drawing, slot.item, slot.box
        if slot.trail:
            drawing.fill(Box(box.x - 4, box.y + box.height // 2 - 2, 5, 4), "accent")
        if item.choose or item.picture or item.ink != "dim" or slot.choice == self._panel.selected:
            self._plate(slot, "card")
        label = Box(box.x + 1, box.y + slot.picture, box.width - 2, box.height - slot.picture)
        if not slot.picture:
            item = next((i for i in item.ever_plainer() if _width(i) <= label.width), item)
            spread = bool(item.value or item.icon) and _width(item) + 4 <= label.width
            self._label(label.grown(-2) if spread else label, item, centred=not spread)
            return
        shown = Box(box.x + RIM, box.y + RIM, box.width - 2 * RIM, slot.picture - RIM)
        self._picture(slot._replace(box=shown))
        if slot.choice == self._panel.selected:  # The picture has covered the frame's inner line.
            right, top = shown._replace(x=shown.right - 1, width=1), shown._replace(height=1)
            for edge in (shown._replace(width=1), top, right):
                drawing.fill(edge, "accent")
        name, tag = Item(item.text, icon=item.icon), Item(value=item.value, badges=item.badges)
        if item.key and not item.badges:  # Its value names the key.
            name, tag = item, Item()
        self._label(label._replace(height=label.height - 1), name, True, self._ink(slot))
        if width := min(_width(tag), shown.width - 4):
            corner = Box(shown.right - width - 3, shown.bottom - ICON, width + 3, ICON)
            drawing.fill(corner, "card", 230)
            self._label(corner._replace(x=corner.x + 1, width=width), tag, centred=True)

    def _thumbnail(self, slot: Slot) -> None:
        """Its number and its stars share a line. A short one has the stars, once any is won."""
        drawing, item, box = self._drawing, slot.item, slot.box
        drawing.frame(box, "card")
        if slot.picture and isinstance(item.picture, Canvas):
            shown = Box(box.x + RIM, box.y + RIM, box.width - 2 * RIM, slot.picture - RIM)
            on_screen = Zoom(drawing.scale).box(shown)
            drawing.fine_shapes += still_miniature(item.picture, drawing.decor, on_screen)
        if slot.choice == self._panel.selected:
            drawing.outline(box.grown(2), "accent", 2)
        y, stars = box.y + slot.picture + 1, PIP * len(item.badges)
        x = box.x + (box.width - stars) // 2
        has_room_for_both = box.width >= 2 * ADVANCE + stars + 6
        if not has_room_for_both and icon("star") not in item.badges:
            self._label(box._replace(y=y, height=CAP_HEIGHT), Item(item.text), centred=True)
            return
        if has_room_for_both:
            drawing.text(box.x + 3, y, item.text, self._ink(slot))
            x = box.right - stars - 2
        for n, badge in enumerate(item.badges):
            empty, won = (2, 3) if drawing.decor.theme.monochrome else (0, 1)
            pip = Tile("effect", text="pip", frame=won if badge == icon("star") else empty)
            drawing.put(x + n * PIP, y + 2, pip)

    def _buttons(self, slot: Slot) -> None:
        self._plate(slot, "button")
        self._label(slot.box.grown(-1), slot.item, centred=True, ink=self._ink(slot))

    def _stacked(self, slot: Slot) -> None:
        box, item = slot.box, slot.item
        self._plate(slot, "button")
        if item.icon:
            top = box.y + 3 + (box.height - _HEIGHTS["stacked"]) // 2
            self._centre(box._replace(y=top, height=ICON), item.icon)
            box = box._replace(y=top + ICON, height=LINE)
        self._label(box, Item(item.text), centred=True, ink=self._ink(slot))

    def _icons(self, slot: Slot) -> None:
        self._plate(slot, "button")
        item = slot.item
        self._label(slot.box, Item(icon=item.icon) if item.icon else item, centred=True)

    def _plate(self, slot: Slot, name: str) -> None:
        self._drawing.frame(slot.box, "card-on" if slot.choice == self._panel.selected else name)
        if slot.item.on:
            alpha = self._drawing.decor.theme.switched_on_alpha
            self._drawing.fill(slot.box.grown(-RIM), "leaf", alpha)
        if slot.item.on and slot.kind == "cards":  # A button that is on is a tab.
            self._drawing.centre(slot.box.right - 3, slot.box.y + 1, icon("tick"))

    def _ink(self, slot: Slot) -> str:
        plain = slot.item.ink == "text" and not slot.item.on
        return "accent" if plain and slot.choice == self._panel.selected else slot.item.ink

    def _label(self, box: Box, item: Item, centred: bool = False, ink: str = "") -> None:
        """The icon and the text; then, at the right unless centred, the badges and the value."""
        drawing, y = self._drawing, _middle(box)
        badges = item.badges
        fits_with_icon = _width(Item(item.text, icon=item.icon)) <= box.width
        if item.text and not fits_with_icon and text_width(item.text) <= box.width:
            item = replace(item, icon=None)  # A whole word says more.
        fixed = _width(Item("x", icon=item.icon, badges=badges)) - text_width("x")
        if badges and not item.text:
            fixed -= 2
        columns = max(0, (box.width + 1 - fixed) // ADVANCE)
        value = clip(item.value, max(columns // 2, columns - _with_space(item.text)))
        words = clip(item.text, columns - _with_space(value))
        width = _width(Item(words, value=value, icon=item.icon, badges=badges))
        if item.key and value:
            width += min(4, max(0, box.width - width - 4))
        x = box.x + (box.width - width) // 2 if centred else box.x
        right = x + width if centred else box.right
        if item.icon:
            self._centre(box._replace(x=x, width=ICON), item.icon)
            x += ICON + 3
        drawing.text(x, y, words, ink or item.ink)
        right -= text_width(value)
        drawing.text(right, y, value, "accent" if item.key and item.text else item.ink)
        if value:
            right -= 2
        for n, badge in enumerate(reversed(badges), 1):
            left = right - n * (ICON - 1) - 1
            self._centre(box._replace(x=left, width=ICON), badge)

    def _centre(self, box: Box, tile: Tile) -> None:
        """Field tiles stand in for icons in their small art."""
        cell = 16 if tile.text else 8
        width, height = self._drawing.size(tile, cell)
        x, y = box.x + (box.width - width) // 2, box.y + (box.height - height) // 2
        self._drawing.put(x, y, tile, cell)


def _middle(box: Box) -> int:
    return box.y + (box.height - CAP_HEIGHT) // 2


def _icon_room(item: Item) -> int:
    return ICON + 3 if item.icon else 0


def _with_space(text: str) -> int:
    """The columns that a text takes, with the space that parts it from the next."""
    return len(text) + 1 if text else 0


def _width(item: Item) -> int:
    """Of its icon, text, badges and value, two pixels apart."""
    parts = []
    if item.icon:
        parts.append(ICON + 1)
    if item.text:
        parts.append(text_width(item.text) + (3 if item.value else 0))
    if item.badges:
        parts.append((ICON - 1) * len(item.badges) + 1)
    if item.value:
        parts.append(text_width(item.value))
    return sum(parts) + 2 * (len(parts) - 1) if parts else 0

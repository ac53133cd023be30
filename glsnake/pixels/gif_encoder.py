"""Packs pictures into an animated GIF, one at a time."""

from PIL import GifImagePlugin, Image, ImageChops

LONGEST_FRAME_MS = 655_350
"""The format has 16 bits for a frame's hundredths of a second."""
_CLEAR = 255


class GifEncoder:
    """Keeps only what differs from one picture to the next, compressed.

    Pillow's own `save_all` would keep every picture until the end.
    """

    def __init__(self) -> None:
        self._chunks: list[bytes] = []
        self._shown: Image.Image | None = None
        self._patch: tuple[Image.Image, tuple[int, int]] | None = None
        self._milliseconds = 0

    def add(self, image: Image.Image, milliseconds: int) -> None:
        if self._shown is None:
            patch = _in_few_colours(image)
            self._chunks += GifImagePlugin.getheader(patch.copy(), info={"loop": 0})[0]
            self._patch = patch, (0, 0)
        else:
            difference = ImageChops.difference(image, self._shown)
            if box := difference.getbbox():
                self._flush()
                patch = _in_few_colours(image.crop(box))
                patch.paste(_CLEAR, mask=_unchanged(difference.crop(box)))
                self._patch = patch, box[:2]
        self._shown = image
        self._milliseconds += milliseconds

    def finish(self) -> bytes:
        self._flush()
        return b"".join([*self._chunks, b";"])

    def _flush(self) -> None:
        while self._patch and self._milliseconds:
            duration = min(self._milliseconds, LONGEST_FRAME_MS)
            self._chunks += GifImagePlugin.getdata(
                *self._patch,
                duration=duration,
                disposal=1,
                transparency=_CLEAR,
                include_color_table=True,
            )
            self._milliseconds -= duration


def _unchanged(difference: Image.Image) -> Image.Image:
    """A mask of the pixels that differ in no colour."""
    red, green, blue = difference.split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return most.point([255] + [0] * 255)


def _in_few_colours(image: Image.Image) -> Image.Image:
    """The last of the 256 is left for what is clear."""
    patch = image.quantize(_CLEAR, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    palette = patch.getpalette() or []
    patch.putpalette(palette + [0] * (768 - len(palette)))
    return patch

"""A layer's `shadow`: its silhouette, blurred and moved. It is a bitmap, since a PDF cannot blur."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, Any

from punchboard.scene.color import BLACK, Color
from punchboard.scene.fingerprint import digest, paint_digest
from punchboard.scene.geometry import MM_PER_INCH, Box
from punchboard.scene.items import Image, Item, group
from punchboard.scene.piece import Page
from punchboard.scene.pixels import Pixels
from punchboard.scene.walk import ink_box
from punchboard.template.canvas import Canvas
from punchboard.template.placeholders import Scope
from punchboard.template.values import ColorName, Position, Templated, Value, length_from, read, read_color

_OFFSET, _BLUR, _COLOR = 0.5, 0.6, BLACK.faded(0.45)
_MOST_BLUR = 50  # mm
_SHARPEST, _PIXELS_IN_BLUR, _MOST_PIXELS = 24, 6, 2000  # pixels a mm; across the blur; along a side


@dataclass(frozen=True)
class _Silhouette:
    """A Bitmap of one colour. `alphas` has a byte for each pixel."""

    width: int
    height: int
    color: Color
    alphas: bytes = field(repr=False)

    @property
    def digest(self) -> str:
        return digest("shadow", [self.width, self.height], paint_digest(self.color), self.alphas.hex())

    def pixels(self) -> Pixels:
        from PIL import Image as Picture

        picture = Picture.new("RGB", (self.width, self.height), self.color.hex)
        picture.putalpha(
            Picture.frombytes("L", picture.size, self.alphas).point(lambda alpha: alpha * self.color.alpha)
        )
        return Pixels(picture)


class Shadow(Templated):
    offset: Position | None = None
    blur: Annotated[Value[float], length_from(0)] | None = None
    color: ColorName | None = None

    shorthand_types = ("boolean",)

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {} if value == "true" else value

    def under(self, art: Item, scope: Scope, canvas: Canvas) -> Image | None:
        from PIL import ImageFilter

        from punchboard.write.png import Raster

        blur, offset = min(read(self.blur, scope, _BLUR), _MOST_BLUR), read(self.offset, scope, None)
        across, down = canvas.point(offset) if offset else (_OFFSET, _OFFSET)
        ink = ink_box(art)
        box = ink and ink.grown(1.5 * blur + 0.1).overlap(
            canvas.outline.box.grown(canvas.look.overdraw + abs(across) + abs(down))
        )
        if not box or canvas.look.low_ink:
            return None
        per_mm = min(_SHARPEST, _PIXELS_IN_BLUR / (blur or 1e-6), _MOST_PIXELS / max(box.width, box.height))
        mask = Raster.of(Page(box, group(art)), per_mm * MM_PER_INCH).image().getchannel("A")
        mask = mask.filter(ImageFilter.GaussianBlur(blur * per_mm / 2))
        bitmap = _Silhouette(mask.width, mask.height, read_color(self.color, scope) or _COLOR, mask.tobytes())
        return Image(bitmap, Box(box.x + across, box.y + down, box.width, box.height))

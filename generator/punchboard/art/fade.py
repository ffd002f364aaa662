"""A gradient with see-through colours. It is drawn as a narrow bitmap, since a scene's gradients are opaque."""

from dataclasses import dataclass

from punchboard.scene.color import Color
from punchboard.scene.fingerprint import digest, paint_digest
from punchboard.scene.pixels import Pixels


@dataclass(frozen=True)
class Fade:
    """A Bitmap whose colours blend from `start` to `end`, which are shares of its height."""

    colors: tuple[Color, ...]
    start: float
    end: float
    width: int = 2
    height: int = 512

    @property
    def digest(self) -> str:
        return digest("fade", [self.start, self.end, self.width, self.height], *map(paint_digest, self.colors))

    def pixels(self) -> Pixels:
        from PIL import Image

        rows = (bytes(round(255 * part) for part in self._at((row + 0.5) / self.height)) for row in range(self.height))
        return Pixels(Image.frombytes("RGBA", (self.width, self.height), b"".join(row * self.width for row in rows)))

    def _at(self, share: float) -> Color:
        last = len(self.colors) - 1
        place = last * min(1, max(0, (share - self.start) / (self.end - self.start)))
        step = min(int(place), last - 1)
        first, second, along = self.colors[step], self.colors[step + 1], place - step
        alpha = first.alpha + (second.alpha - first.alpha) * along
        # Each colour counts by its opacity, so that a fade to nothing does not pass through grey.
        weight = second.alpha * along / alpha if alpha else float(not first.alpha)
        return first.mixed(second, weight)._replace(alpha=alpha)

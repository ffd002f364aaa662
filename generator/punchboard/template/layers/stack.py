"""The `stack` layer: its layers follow one another downwards."""

from collections.abc import Sequence

from punchboard.art.text import SHARE_BEFORE
from punchboard.base.problems import InputError
from punchboard.scene.geometry import Box
from punchboard.scene.items import Item
from punchboard.template.canvas import Canvas
from punchboard.template.layer import Flowing
from punchboard.template.layers.flow import LEAST_FILLER, Flow, FlowLayer, Member
from punchboard.template.placeholders import Scope
from punchboard.template.values import read


class StackLayer(FlowLayer):
    def contents(self, box: Box, scope: Scope, canvas: Canvas) -> Flow:
        return _Stack(self, box, scope, canvas)

    def flowing(self, box: Box, scope: Scope, canvas: Canvas) -> Flowing | None:
        # A bare stack inside another fills what is left over, so that its `valign` can push its layers down.
        return super().flowing(box, scope, canvas) if self.is_panel else None


class _Stack(Flow):
    def size(self, width: float, share: float) -> tuple[float, float]:
        sizes = self._sizes(width - 2 * self.padding, share)
        return max(wide for wide, _ in sizes) + 2 * self.padding, self._height(sizes) + 2 * self.padding

    def arranged(self, box: Box, share: float, canvas: Canvas) -> Item:
        for tried in self.shares(share):
            sizes = self._sizes(box.width, tried)
            spare = box.height - self._height(sizes)
            if spare >= -1e-6 and all(wide <= box.width + 1e-6 for wide, _ in sizes):
                break
        if spare < -1e-6:  # a word that is still too wide is reported as its text is drawn
            raise self._overfull(sizes, box.height)
        fillers = sum(self._fixed_height(each) is None and not each.flowing for each in self.members)
        top = y = box.y + (0 if fillers else spare * SHARE_BEFORE[read(self.layer.valign, self.scope, "top")])
        items = []
        for member, (_, height) in zip(self.members, sizes, strict=True):
            drop, room = _drop(member), Box(0, 0, box.width, box.height)
            if self._fixed_height(member) is None:
                height += 0 if member.flowing else spare / fillers
                room = room._replace(height=drop + height)
            centred = member.box.y - drop if member.is_sized else 0
            items.append(
                member.drawn(
                    room if not member.is_sized else self.inside.box, box.x, y - centred, tried, self.scope, canvas
                )
            )
            y += drop + height + self.gap
        return self.on_panel(Box(box.x, top, box.width, y - self.gap - top), items, canvas)

    def _fixed_height(self, member: Member) -> float | None:
        """None for a layer that takes the height of what it holds, or that fills what is left over."""
        if member.is_sized or member.flowing:
            return None if member.flowing else member.box.height
        return member.layer.depth(self.scope, self.inside)

    def _sizes(self, width: float, share: float) -> list[tuple[float, float]]:
        """Return how far across each layer's text reaches, and each layer's height."""
        sizes = []
        for member in self.members:
            if member.flowing:
                margins = self.inside.box.width - member.box.width
                wide, height = member.flowing.size(width - margins, share)
                sizes.append((wide + margins, height))
            else:
                fixed = self._fixed_height(member)
                sizes.append((min(width, member.box.width), LEAST_FILLER if fixed is None else fixed))
        return sizes

    def _height(self, sizes: Sequence[tuple[float, float]]) -> float:
        return sum(height for _, height in sizes) + sum(map(_drop, self.members)) + self.gap * (len(sizes) - 1)

    def _overfull(self, sizes: Sequence[tuple[float, float]], room: float) -> InputError:
        texts = [(height, n) for n, (_, height) in enumerate(sizes) if self.members[n].flowing]
        tallest = self.members[max(texts, key=lambda text: text[0])[1]].flowing if texts else None
        fault = "the text does not fit in its stack: at its smallest" if texts else "the stack is full:"
        message = f"{fault} it needs a height of {self._height(sizes):.1f} mm, and has {room:.4g}"
        where = tallest.where if tallest else self.layer.where
        return InputError(message, where, "shorten it, or give the stack more room", "text-does-not-fit")


def _drop(member: Member) -> float:
    """How far below the gap a layer with `at` begins."""
    return member.box.y if member.is_moved else 0
